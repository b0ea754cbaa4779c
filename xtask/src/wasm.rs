//! Compiles the app and links it to the browser.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, anyhow, bail, ensure};
use memchr::memmem;
use wasm_bindgen_cli_support::Bindgen;

use crate::command::{Run, target_dir};
use crate::files::read;
use crate::toolchain::{TARGET, Toolchain};

/// The package that is the app.
pub const APP: &str = "zanku";
/// The package that is the least Yew app, for comparison.
pub const FLOOR: &str = "floor";

/// The name under which the first module imports the loader of the second.
const LOADER: &str = "split_loader";

/// What rustc uses by default. Stripping removes the section that would tell wasm-opt so.
const WASM_FEATURES: [&str; 6] = [
    "--enable-bulk-memory",
    "--enable-multivalue",
    "--enable-mutable-globals",
    "--enable-nontrapping-float-to-int",
    "--enable-reference-types",
    "--enable-sign-ext",
];

/// Whether to spend time on size.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Profile {
    /// As small as it gets.
    Release,
    /// Soon there.
    Quick,
}

impl Profile {
    /// Its name in `Cargo.toml`.
    pub fn cargo_name(self) -> &'static str {
        match self {
            Self::Release => "wasm",
            Self::Quick => "wasm-quick",
        }
    }
}

/// The app as a browser loads it. Each part works only with the others.
pub struct Linked {
    pub wasm: Vec<u8>,
    /// What `src/split.rs` has moved out of `wasm`, which the one-button app does not have.
    pub second: Option<Vec<u8>>,
    pub glue: String,
    /// Whether wasm-opt has been at it, which the ceiling on the download counts on.
    pub is_optimised: bool,
}

impl Linked {
    /// Compiles a package and generates its JavaScript glue.
    pub fn build(toolchain: &Toolchain, package: &str, profile: Profile) -> Result<Self> {
        let whole = compile(toolchain, package, profile)?;
        let (first, second) = if package == APP { split(&whole)? } else { (whole.clone(), None) };
        let release = profile == Profile::Release;
        let mut output = Bindgen::new()
            .input_bytes(package, read(first)?)
            .web(true)?
            .omit_default_module_path(true)
            .keep_lld_exports(second.is_some())
            .remove_producers_section(true)
            .generate_output()?;
        ensure!(
            output.snippets().values().all(Vec::is_empty) && output.local_modules().is_empty(),
            "the app imports JavaScript snippets, which the site does not ship; put the code in web/"
        );
        let finish = |wasm| {
            if release { optimise(toolchain, wasm, &whole.with_extension("opt.wasm")) } else { Ok(wasm) }
        };
        Ok(Self {
            wasm: finish(output.wasm_mut().emit_wasm())?,
            second: second.map(|path| finish(read(path)?)).transpose()?,
            is_optimised: release && toolchain.command("wasm-opt").is_ok(),
            glue: output.js().replace(&format!("from \"{LOADER}\""), "from \"./split.js\";"),
        })
    }

    /// The same app as a later release would have it, for the update tests: neither half works with
    /// the other of `self`, so a mixture of the two releases cannot start.
    pub fn next_release(&self) -> Result<Self> {
        // The name under which the wasm imports its glue. One of equal length moves nothing in the wasm.
        let (name, next_name) = ("./zanku_bg.js", "./zanku_v2.js");
        ensure!(self.glue.contains(name), "the glue no longer calls itself {name}");
        let mut wasm = self.wasm.clone();
        for start in memmem::find_iter(&self.wasm, name) {
            wasm[start..][..name.len()].copy_from_slice(next_name.as_bytes());
        }
        // An empty custom section, so that the second module too has another address.
        let second = self.second.as_ref().map(|second| [second.as_slice(), &[0, 1, 0]].concat());
        Ok(Self { wasm, second, glue: self.glue.replace(name, next_name), ..*self })
    }
}

/// Returns the module as rustc leaves it.
fn compile(toolchain: &Toolchain, package: &str, profile: Profile) -> Result<PathBuf> {
    let name = profile.cargo_name();
    let mut cargo = toolchain.command("cargo")?;
    cargo.args(["rustc", "--lib", "--crate-type", "cdylib", "--target", TARGET, "--profile", name]);
    cargo.args(["--package", package]);
    if package == APP {
        cargo.args(["--features", "app", "--", "-Clink-args=--emit-relocs"]);
    }
    if profile == Profile::Release {
        // On a fresh machine this creates the folders that are remapped next.
        toolchain.command("cargo")?.args(["fetch", "--target", TARGET]).run()?;
        cargo.env("CARGO_ENCODED_RUSTFLAGS", path_remapping(toolchain)?.join("\x1f"));
    }
    cargo.run()?;
    Ok(target_dir()?.join(TARGET).join(name).join(package).with_extension("wasm"))
}

/// Returns the first module and the second.
fn split(whole: &Path) -> Result<(PathBuf, Option<PathBuf>)> {
    let (bytes, folder) = (read(whole)?, whole.with_extension("split"));
    let first = folder.join("first.wasm");
    let mut options = wasm_split_cli_support::Options::new(&bytes);
    (options.output_dir, options.main_out_path) = (&folder, &first);
    // The site has web/split.js in place of the loader that is written here.
    options.link_name = LOADER;
    let split = wasm_split_cli_support::transform(options)
        .map_err(|cause| anyhow!("cannot split the wasm: {cause:?}"))?;
    let [second] = split.split_modules.as_slice() else {
        bail!("the app must split into two modules, and not into {:?}", split.split_modules);
    };
    Ok((first.clone(), Some(second.clone())))
}

/// Applies wasm-opt where it is installed, and drops the names of the functions.
/// In order of name, the copies of a generic function lie together, which gzip likes.
fn optimise(toolchain: &Toolchain, wasm: Vec<u8>, scratch: &Path) -> Result<Vec<u8>> {
    let Ok(mut wasm_opt) = toolchain.command("wasm-opt") else {
        eprintln!("note: wasm-opt is not on PATH, so the wasm is a little larger than it could be");
        return Ok(walrus::ModuleConfig::new().generate_name_section(false).parse(&wasm)?.emit_wasm());
    };
    fs::write(scratch, wasm).with_context(|| format!("cannot write {}", scratch.display()))?;
    wasm_opt
        .args(["-Oz", "--reorder-functions-by-name", "--strip-debug", "--strip-producers"])
        .args(WASM_FEATURES)
        .arg(scratch)
        .arg("-o")
        .arg(scratch)
        .run()?;
    read(scratch)
}

/// Compiler flags that keep the builder's folders out of the wasm.
fn path_remapping(toolchain: &Toolchain) -> Result<Vec<String>> {
    let cargo_home = env::var_os("CARGO_HOME").map(PathBuf::from);
    let cargo_home =
        cargo_home.or_else(|| Some(env::home_dir()?.join(".cargo"))).context("set CARGO_HOME")?;
    let mut prefixes = vec![env::current_dir()?, toolchain.sysroot()?, cargo_home.clone()];
    // The last match wins. There are no registries when the dependencies are vendored.
    if let Ok(registries) = fs::read_dir(cargo_home.join("registry").join("src")) {
        let start = prefixes.len();
        prefixes.extend(registries.flatten().map(|registry| registry.path()));
        prefixes[start..].sort();
    }
    let flag = |prefix: &Path| format!("--remap-path-prefix={}=", prefix.display());
    Ok(prefixes.iter().map(|prefix| flag(prefix)).collect())
}
