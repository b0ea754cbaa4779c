//! The site of release 2, which the benchmark sets this one beside.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};

use crate::command::{Run, cargo, target_dir};
use crate::dist::DIST;

const COMMIT: &str = "994e6ba8f37fd2b20a48ca33ecac228f37855c63";

/// Builds it from the repository's history, by its own `cargo xtask dist`, unless that has been done.
pub fn site() -> Result<PathBuf> {
    let checkout = target_dir()?.join("last-release");
    let site = checkout.join(DIST);
    // The worker is the last file to be written.
    if !site.join("sw.js").exists() {
        fs::create_dir_all(&checkout).with_context(|| format!("cannot create {}", checkout.display()))?;
        let sources = checkout.join("sources.tar");
        let archived = Command::new("git").args(["archive", COMMIT, "--output"]).arg(&sources).run();
        archived.context("release 2 is built from git history, so the benchmark needs a full clone")?;
        Command::new("tar").arg("-xf").arg(&sources).current_dir(&checkout).run()?;
        let target = checkout.join("target");
        cargo(["xtask", "dist"]).current_dir(&checkout).env("CARGO_TARGET_DIR", target).run()?;
    }
    Ok(site)
}
