//! Compiles the app and links it to the browser.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use wasm_bindgen_cli_support::Bindgen;

use crate::command::{Run, target_dir};
use crate::reorder;
use crate::site::gzip;
use crate::toolchain::{TARGET, Toolchain};

/// The package that is the app.
pub const APP: &str = "zanku";
/// The package that is the least Yew app, for comparison.
pub const FLOOR: &str = "floor";

/// What the short names of the wasm's imports start with.
pub const IMPORT_PREFIX: &str = "$";

/// What rustc uses by default. Stripping removes the section that would tell wasm-opt so.
const WASM_FEATURES: [&str; 6] = [
    "--enable-bulk-memory",
    "--enable-multivalue",
    "--enable-mutable-globals",
    "--enable-nontrapping-float-to-int",
    "--enable-reference-types",
    "--enable-sign-ext",
];

/// Rebuilding the control flow first gives `-Oz` more to find. The lowest kilobyte is the far end of the stack.
const WASM_OPT_PASSES: [&str; 6] =
    ["--low-memory-unused", "--zero-filled-memory", "--flatten", "--rereloop", "-Oz", "-Oz"];

/// The data lies above the stack, and an address below a megabyte takes a byte less in the code.
const SMALL_STACK: &str = "-Clink-arg=-zstack-size=524288";

/// Whether to spend time on size.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Profile {
    /// As small as it gets.
    Release,
    /// Soon there.
    Quick,
}

/// The app as rustc leaves it.
pub struct Build<'a> {
    toolchain: &'a Toolchain,
    profile: Profile,
    module: PathBuf,
}

/// The app as a browser loads it.
pub struct Linked {
    pub wasm: Vec<u8>,
    pub glue: String,
}

impl<'a> Build<'a> {
    pub fn compile(toolchain: &'a Toolchain, package: &str, profile: Profile) -> Result<Self> {
        let name = match profile {
            Profile::Release => "wasm",
            Profile::Quick => "wasm-quick",
        };
        // On a fresh machine this creates the folders that are remapped next.
        toolchain.command("cargo")?.args(["fetch", "--target", TARGET]).run()?;
        toolchain
            .command("cargo")?
            .args(["rustc", "--lib", "--crate-type", "cdylib", "--target", TARGET, "--profile", name])
            .args(["--package", package, "--", SMALL_STACK])
            .env("CARGO_ENCODED_RUSTFLAGS", path_remapping(toolchain)?.join("\x1f"))
            .run()?;
        let module = target_dir()?.join(TARGET).join(name).join(package).with_extension("wasm");
        Ok(Self { toolchain, profile, module })
    }

    /// Generates the JavaScript glue. The two halves only work with each other, or with those of
    /// another call with the same `import_prefix`.
    pub fn link(&self, import_prefix: &str) -> Result<Linked> {
        let release = self.profile == Profile::Release;
        let mut output = Bindgen::new()
            .input_path(&self.module)
            .web(true)?
            .omit_default_module_path(true)
            .remove_name_section(release)
            .remove_producers_section(true)
            .generate_output()?;
        ensure!(
            output.snippets().values().all(Vec::is_empty) && output.local_modules().is_empty(),
            "the app imports JavaScript snippets, which the site does not ship; put the code in web/"
        );

        // Each import's name ends in a hash that gzip cannot shrink, and is sent in both halves.
        let mut glue = output.js().to_owned();
        let imports = output.wasm_mut().imports.iter_mut();
        let mut imports: Vec<_> =
            imports.filter(|import| import.name.starts_with("__wb")).enumerate().collect();
        imports.sort_by_key(|(_, import)| Reverse(import.name.len())); // One name may contain another.
        for (index, import) in imports {
            let short = format!("{import_prefix}{index}");
            glue = glue.replace(&import.name, &short);
            import.name = short;
        }

        let wasm = output.wasm_mut().emit_wasm();
        Ok(Linked {
            wasm: if release { reorder::alike_together(&self.optimise(wasm)?)? } else { wasm },
            glue,
        })
    }

    /// Whether this build gets every optimisation, as the size budget assumes.
    pub fn is_smallest(&self) -> bool {
        self.profile == Profile::Release && self.toolchain.command("wasm-opt").is_ok()
    }

    /// Applies wasm-opt where it is installed and its output compresses better, which is not a given.
    fn optimise(&self, wasm: Vec<u8>) -> Result<Vec<u8>> {
        let Ok(mut wasm_opt) = self.toolchain.command("wasm-opt") else { return Ok(wasm) };
        let scratch = self.module.with_extension("opt.wasm");
        fs::write(&scratch, &wasm)?;
        wasm_opt.args(WASM_OPT_PASSES).args(WASM_FEATURES).arg(&scratch).arg("-o").arg(&scratch).run()?;
        let optimised = fs::read(&scratch)?;
        Ok(if gzip(&optimised).len() < gzip(&wasm).len() { optimised } else { wasm })
    }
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
