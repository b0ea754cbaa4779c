//! The tests and the lints.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};

use crate::browser;
use crate::command::{Run, cargo, target_dir};
use crate::node::Node;
use crate::site::Site;
use crate::toolchain::{TARGET, Toolchain};
use crate::wasm::{APP, Build, FLOOR, Profile};

pub fn test_natively() -> Result<()> {
    cargo(["test", "--workspace"]).run()
}

pub fn test_in_browsers(profile: Profile, playwright_args: &[OsString]) -> Result<()> {
    let node = Node::set_up()?;
    let toolchain = Toolchain::set_up()?;
    let build = Build::compile(&toolchain, APP, profile)?;
    let site = crate::build_dist(&build)?;

    // The update tests need a second release. Under other import names neither its wasm nor its
    // glue works with the first one's, so a mixture of the two cannot start.
    let next_release = target_dir()?.join("next-release");
    Site::assemble(&build.link("$next")?)?.write(&next_release)?;

    let mut playwright = node.command("playwright")?;
    playwright.args(["test", "--config", "tests/browser"]).args(playwright_args);
    playwright.envs(browser::set_up(&node)?).env("ZANKU_NEXT_DIST", next_release).run()?;

    // Last, so that a few bytes too many do not hide what the tests have to say.
    if build.is_smallest() { site.weigh().check_budget() } else { Ok(()) }
}

pub fn lint() -> Result<()> {
    let deny_warnings = ["--", "--deny", "warnings"];
    cargo(["fmt", "--all", "--check"]).run()?;
    cargo(["clippy", "--workspace", "--all-targets"]).args(deny_warnings).run()?;
    Toolchain::set_up()?
        .command("cargo")?
        .args(["clippy", "--lib", "--package", APP, "--package", FLOOR, "--target", TARGET])
        .args(deny_warnings)
        .run()?;

    let node = Node::set_up()?;
    node.command("eslint")?.args(["--max-warnings", "0"]).run()?;
    // A page and a worker have different globals, so each is a project of its own.
    for project in ["web/tsconfig.json", "web/tsconfig.worker.json"] {
        node.command("tsc")?.args(["--project", project]).run()?;
    }

    if Path::new("tools").is_dir() {
        python_tool("ruff")?.args(["check", "."]).run()?;
        python_tool("ruff")?.args(["format", "--check", "."]).run()?;
        python_tool("mypy")?.args(["--strict", "tools"]).run()?;
    }
    Ok(())
}

fn python_tool(name: &str) -> Result<Command> {
    let tool =
        which::which(name).with_context(|| format!("`{name}` is not on PATH; run `pip install {name}`"))?;
    Ok(Command::new(tool))
}
