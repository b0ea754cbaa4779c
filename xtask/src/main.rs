//! Builds, serves, checks and measures Zanku, setting up whatever that needs.

mod archive;
mod bench;
mod browser;
mod checks;
mod command;
mod dist;
mod files;
mod last_release;
mod node;
mod serve;
mod site;
mod toolchain;
mod wasm;

use std::env;
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use lexopt::prelude::*;

use crate::dist::{DIST, Dist};
use crate::wasm::Profile;

const USAGE: &str = "\
usage: cargo xtask COMMAND

  serve [--port N] [--quick]  Build the app and serve it on this machine
  dist [--quick]              Build the site into dist/, and a release archive
  test                        Run every test, those in browsers too
  test --browser [--quick] [-- PLAYWRIGHT_ARGS]
                              Run only the browser tests
  lint                        Check formatting, lints and types
  bench [--json] [--engine]   Measure the engine beside two others, then the app beside release 2

--quick builds the app unoptimised, and skips the size ceiling and the archive.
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

    // Every path in this crate is relative to the workspace. Cargo is asked now and not at compile time,
    // because a checkout may have been moved or copied together with what was built in it.
    let xtask = env::var_os("CARGO_MANIFEST_DIR").context("run this as `cargo xtask`")?;
    env::set_current_dir(Path::new(&xtask).join(".."))?;

    match task.as_str() {
        "serve" => {
            Dist::build(profile)?;
            serve::serve(Path::new(DIST), port)
        }
        "dist" => Dist::build(profile)?.finish(),
        "test" if browser_only => checks::test_in_browsers(Dist::build(profile)?, &playwright_args),
        "test" => checks::test_all(profile, &playwright_args),
        "bench" => bench::run(json, engine_only),
        "lint" => checks::lint(),
        "help" => {
            println!("{USAGE}");
            Ok(())
        }
        _ => bail!("there is no command `{task}`\n\n{USAGE}"),
    }
}
