//! Finds or installs a Rust toolchain that can build for the web.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use crate::command::Run;

/// The target that the app is built for.
pub const TARGET: &str = "wasm32-unknown-unknown";

/// Behind some firewalls rustup neither downloads nor gives up.
const RUSTUP_LIMIT: Duration = Duration::from_secs(90);

/// A wasm library only works with the very compiler that built it, so the two come together.
const CONDA_PACKAGES: [&str; 3] = ["rust=1.96.0", "rust-std-wasm32-unknown-unknown=1.96.0", "binaryen=121"];

/// A toolchain that has the wasm target.
pub struct Toolchain {
    /// The `PATH` on which its programs come first.
    path: OsString,
}

impl Toolchain {
    /// Takes the user's own if it has the target, then one installed earlier, and only then
    /// installs anything: the target through rustup, or else a whole toolchain from conda-forge.
    pub fn set_up() -> Result<Self> {
        let own = Self { path: env::var_os("PATH").unwrap_or_default() };
        if own.has_target() {
            return Ok(own);
        }

        let dir = cache_dir()?.join("toolchain");
        let bins = [dir.join("bin"), dir.join("Library").join("bin")];
        let cached = Self { path: env::join_paths(bins.into_iter().chain(env::split_paths(&own.path)))? };
        if cached.has_target() {
            return Ok(cached);
        }

        if env::var_os("ZANKU_NO_RUSTUP").is_none() {
            eprintln!("Adding the {TARGET} target with rustup");
            match Command::new("rustup").args(["target", "add", TARGET]).run_within(RUSTUP_LIMIT) {
                Ok(()) if own.has_target() => return Ok(own),
                Ok(()) => eprintln!("warning: the rustc on PATH is not the one that rustup manages"),
                Err(error) => eprintln!("warning: {error:#}"),
            }
        }

        install_from_conda(&dir)?;
        ensure!(cached.has_target(), "{} lacks the {TARGET} target; delete it and try again", dir.display());
        Ok(cached)
    }

    /// One of its programs, or any other on `PATH`.
    pub fn command(&self, program: &str) -> Result<Command> {
        let found = which::which_in(program, Some(&self.path), ".");
        let mut command = Command::new(found.with_context(|| format!("`{program}` is not on PATH"))?);
        // Cargo finds rustc on PATH, and clippy finds cargo in CARGO, which names the one that started us.
        command.env("PATH", &self.path).env_remove("CARGO");
        Ok(command)
    }

    /// The folder that holds its standard library.
    pub fn sysroot(&self) -> Result<PathBuf> {
        Ok(self.command("rustc")?.args(["--print", "sysroot"]).read()?.into())
    }

    fn has_target(&self) -> bool {
        self.sysroot().is_ok_and(|sysroot| sysroot.join("lib/rustlib").join(TARGET).is_dir())
    }
}

fn install_from_conda(dir: &Path) -> Result<()> {
    let conda = ["micromamba", "mamba", "conda"].into_iter().find_map(|name| which::which(name).ok());
    let conda = conda.with_context(|| {
        format!("Rust's {TARGET} target is missing: run `rustup target add {TARGET}`, or install micromamba")
    })?;
    eprintln!("Installing a toolchain with the {TARGET} target in {}", dir.display());
    Command::new(conda)
        .args(["create", "--yes", "--quiet", "--override-channels", "--channel", "conda-forge", "--prefix"])
        .arg(dir)
        .args(CONDA_PACKAGES)
        .run()
}

/// Where installed tools are kept: outside the checkout, so that every clone shares them.
fn cache_dir() -> Result<PathBuf> {
    let configured = env::var_os("XDG_CACHE_HOME").map(PathBuf::from).filter(|dir| dir.is_absolute());
    let base = configured.or_else(|| Some(env::home_dir()?.join(".cache")));
    Ok(base.context("there is no home folder to cache tools in; set XDG_CACHE_HOME")?.join("zanku"))
}
