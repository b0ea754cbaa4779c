//! Running other programs, with errors that name them.

use std::ffi::OsStr;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use wait_timeout::ChildExt;

/// Ways to run a command in which anything but success is an error.
pub trait Run {
    /// Runs it on our own terminal.
    fn run(&mut self) -> Result<()>;
    /// Runs it, and kills it if it takes longer than `limit`.
    fn run_within(&mut self, limit: Duration) -> Result<()>;
    /// Runs it and returns what it printed, trimmed.
    fn read(&mut self) -> Result<String>;
}

impl Run for Command {
    fn run(&mut self) -> Result<()> {
        let status = self.status().with_context(|| format!("cannot start `{}`", describe(self)))?;
        ensure!(status.success(), "`{}` failed ({status})", describe(self));
        Ok(())
    }

    fn run_within(&mut self, limit: Duration) -> Result<()> {
        let mut child = self.spawn().with_context(|| format!("cannot start `{}`", describe(self)))?;
        let Some(status) = child.wait_timeout(limit)? else {
            child.kill()?;
            child.wait()?;
            bail!("`{}` did not finish in {} s", describe(self), limit.as_secs());
        };
        ensure!(status.success(), "`{}` failed ({status})", describe(self));
        Ok(())
    }

    fn read(&mut self) -> Result<String> {
        let output = self.stderr(Stdio::inherit()).output();
        let output = output.with_context(|| format!("cannot start `{}`", describe(self)))?;
        ensure!(output.status.success(), "`{}` failed ({})", describe(self), output.status);
        Ok(String::from_utf8(output.stdout)?.trim().to_owned())
    }
}

fn describe(command: &Command) -> String {
    let words = std::iter::once(command.get_program()).chain(command.get_args());
    words.map(OsStr::to_string_lossy).collect::<Vec<_>>().join(" ")
}

/// The user's own cargo, with these arguments.
pub fn cargo<'a>(args: impl IntoIterator<Item = &'a str>) -> Command {
    let mut command = Command::new("cargo");
    command.args(args);
    command
}

/// Where cargo puts what it builds, which the user may have moved.
pub fn target_dir() -> Result<PathBuf> {
    let metadata = cargo(["metadata", "--no-deps", "--format-version=1"]).read()?;
    let metadata: serde_json::Value = serde_json::from_str(&metadata)?;
    metadata["target_directory"].as_str().map(PathBuf::from).context("cargo names no target directory")
}
