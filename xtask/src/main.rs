//! Builds, serves, checks and measures Zanku, setting up whatever that needs.

mod archive;
mod bench;
mod browser;
mod checks;
mod command;
mod node;
mod reorder;
mod serve;
mod site;
mod toolchain;
mod wasm;

use std::path::Path;
use std::process::ExitCode;

use anyhow::{Result, bail};
use lexopt::prelude::*;

use crate::site::Site;
use crate::toolchain::Toolchain;
use crate::wasm::{Build, Profile};

const USAGE: &str = "\
usage: cargo xtask COMMAND

  serve [--port N] [--quick]  Build the app and serve it on this machine
  dist [--quick]              Build the site into dist/, and a release archive
  test                        Run every test, those in browsers too
  test --browser [--quick] [-- PLAYWRIGHT_ARGS]
                              Run only the browser tests
  lint                        Check formatting, lints and types
  bench [--json] [--engine]   Measure the engine beside two others, then the app in Chromium

--quick skips the slow optimisations, and with them the size budget and the archive.
--engine stops after the engine. --json adds a last line with every figure.

environment:
  ZANKU_NO_RUSTUP=1           Do not ask rustup for the wasm target
  ZANKU_ALL_BROWSERS=1        Fail, not skip, when WebKit or Firefox cannot be driven
  ZANKU_CHROMIUM=PATH         The Chromium to test with, if it is not on PATH";

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run() -> Result<()> {
    let mut args = lexopt::Parser::from_env();
    let task = match args.next()? {
        Some(Value(task)) => task.string()?,
        Some(Short('h') | Long("help")) | None => "help".to_owned(),
        Some(other) => bail!("{}\n\n{USAGE}", other.unexpected()),
    };

    let mut profile = Profile::Release;
    let mut port = None;
    let mut json = false;
    let mut engine_only = false;
    let mut browser_only = false;
    let mut playwright_args = Vec::new();
    while let Some(arg) = args.next()? {
        match (task.as_str(), arg) {
            ("serve" | "dist" | "test", Long("quick")) => profile = Profile::Quick,
            ("serve", Long("port")) => port = Some(args.value()?.parse()?),
            ("bench", Long("json")) => json = true,
            ("bench", Long("engine")) => engine_only = true,
            ("test", Long("browser")) => browser_only = true,
            ("test", Value(value)) => playwright_args.push(value),
            (_, other) => bail!("{}\n\n{USAGE}", other.unexpected()),
        }
    }

    // Every path in this crate is relative to the workspace.
    std::env::set_current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(".."))?;

    match task.as_str() {
        "serve" => {
            build_dist(&Build::compile(&Toolchain::set_up()?, wasm::APP, profile)?)?;
            serve::serve(Path::new(site::DIST), port)
        }
        "dist" => dist(profile),
        "test" if browser_only => checks::test_in_browsers(profile, &playwright_args),
        "test" => checks::test_natively().and_then(|()| checks::test_in_browsers(profile, &playwright_args)),
        "bench" => bench::run(json, engine_only),
        "lint" => checks::lint(),
        "help" => {
            println!("{USAGE}");
            Ok(())
        }
        _ => bail!("there is no command `{task}`\n\n{USAGE}"),
    }
}

fn dist(profile: Profile) -> Result<()> {
    let toolchain = Toolchain::set_up()?;
    let build = Build::compile(&toolchain, wasm::APP, profile)?;
    let site = build_dist(&build)?;
    if build.is_smallest() {
        site.weigh().check_budget()?;
    }
    if profile == Profile::Release {
        println!("Release archive: {}", archive::write(&site)?.display());
    }
    Ok(())
}

/// Writes the site to `dist/` and prints what it weighs.
fn build_dist(build: &Build) -> Result<Site> {
    let site = Site::assemble(&build.link(wasm::IMPORT_PREFIX)?)?;
    site.write(Path::new(site::DIST))?;
    println!("{}", site.weigh());
    Ok(site)
}
