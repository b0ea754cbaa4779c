//! The tests and the lints.

use std::ffi::OsString;
use std::panic::resume_unwind;
use std::process::Command;
use std::thread;

use anyhow::{Context, Result, ensure};

use crate::browser;
use crate::command::{Run, cargo, target_dir};
use crate::dist::Dist;
use crate::node::Node;
use crate::site::Site;
use crate::toolchain::{TARGET, Toolchain};
use crate::wasm::{APP, FLOOR, Profile};

const DENY_WARNINGS: [&str; 3] = ["--", "--deny", "warnings"];

/// Runs the Rust tests, and then those in browsers. Linking the site uses one core for minutes, so it starts at once.
pub fn test_all(profile: Profile, playwright_args: &[OsString]) -> Result<()> {
    let dist = thread::scope(|scope| {
        let building = scope.spawn(|| Dist::build(profile));
        test_natively()?;
        building.join().unwrap_or_else(|panic| resume_unwind(panic))
    })?;
    test_in_browsers(dist, playwright_args)
}

fn test_natively() -> Result<()> {
    // The property tests deal and score many thousands of hands, which repays a slower compile. An incremental
    // one would not inline across modules.
    cargo(["test", "--workspace", "--exclude", "xtask", "--features", "app"])
        .args(["--config", "profile.dev.package.zanku.opt-level=2"])
        .args(["--config", "profile.dev.package.zanku.incremental=false"])
        .run()?;
    // On its own, so that its dependencies keep the features with which they were just built to run it.
    cargo(["test", "--package", "xtask"]).run()
}

pub fn test_in_browsers(dist: Dist, playwright_args: &[OsString]) -> Result<()> {
    let node = Node::set_up()?;
    let next_release = target_dir()?.join("next-release");
    Site::assemble(&dist.app.next_release()?)?.write(&next_release)?;

    let mut playwright = node.command("playwright")?;
    playwright.args(["test", "--config", "tests/browser"]).args(playwright_args);
    playwright.envs(browser::set_up(&node)?).env("ZANKU_NEXT_DIST", next_release).run()?;

    // Last, so that too many bytes do not hide what the tests have to say.
    dist.finish()
}

pub fn lint() -> Result<()> {
    lint_rust()?;
    lint_without_app()?;
    lint_javascript()?;
    lint_python()
}

fn lint_rust() -> Result<()> {
    cargo(["fmt", "--all", "--check"]).run()?;
    cargo(["clippy", "--workspace", "--all-targets", "--features", "prerender"]).args(DENY_WARNINGS).run()?;
    // Under the site's profile, so that the two share their procedural macros and build scripts.
    Toolchain::set_up()?
        .command("cargo")?
        .args(["clippy", "--all-targets", "--package", APP, "--package", FLOOR, "--features", "app"])
        .args(["--target", TARGET, "--profile", Profile::Release.cargo_name()])
        .args(DENY_WARNINGS)
        .run()
}

/// Whoever wants only the library or the command gets nothing of the web.
fn lint_without_app() -> Result<()> {
    cargo(["clippy", "--package", APP, "--all-targets"]).args(DENY_WARNINGS).run()?;
    let tree = cargo(["tree", "--package", APP, "--edges", "no-dev", "--prefix", "none"]).read()?;
    for name in tree.lines().filter_map(|line| line.split(' ').next()) {
        ensure!(!["yew", "wasm-bindgen"].contains(&name), "{APP} needs {name} without the `app` feature");
    }
    Ok(())
}

fn lint_javascript() -> Result<()> {
    let node = Node::set_up()?;
    node.command("eslint")?.args(["--max-warnings", "0"]).run()?;
    // A page and a worker have different globals, so each is a project of its own.
    for project in ["web/tsconfig.json", "web/tsconfig.worker.json"] {
        node.command("tsc")?.args(["--project", project]).run()?;
    }
    Ok(())
}

fn lint_python() -> Result<()> {
    python_tool("ruff")?.args(["check", "."]).run()?;
    python_tool("ruff")?.args(["format", "--check", "."]).run()?;
    python_tool("mypy")?.args(["--strict", "tools"]).run()
}

fn python_tool(name: &str) -> Result<Command> {
    let tool =
        which::which(name).with_context(|| format!("`{name}` is not on PATH; run `pip install {name}`"))?;
    Ok(Command::new(tool))
}
