//! The static site: which files it has, and what they are called.

mod weight;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use base64::prelude::*;
use serde_json::json;
use sha2::{Digest, Sha256};

pub use self::weight::{Weight, gzip};
use crate::wasm::Linked;

/// Where the site is written.
pub const DIST: &str = "dist";

/// The line of `web/sw.js` that is replaced by the list of a release's files.
const RELEASE_DECLARATION: &str = "/* global RELEASE */";

/// Who asks for a file.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Fetched {
    /// The page, on its way to the first question.
    AtStart,
    /// The browser, to install the app or its worker.
    Later,
}

struct File {
    name: String,
    bytes: Vec<u8>,
    fetched: Fetched,
}

/// The files of one release.
///
/// Sources refer to one another by plain names in quotes, such as `"./tiles.svg"`. A file is
/// added after those it refers to, whose hashed names are written into it and so into its own hash.
#[derive(Default)]
pub struct Site {
    files: Vec<File>,
    /// Plain names, each with the address that takes its place.
    addresses: Vec<(String, String)>,
}

impl Site {
    pub fn assemble(app: &Linked) -> Result<Self> {
        let mut site = Self::default();
        for icon in ["icon-192.png", "icon-512.png", "icon-maskable.png", "apple-touch-icon.png"] {
            site.add_hashed(icon, read(Path::new("assets/icons").join(icon))?, Fetched::Later);
        }
        // Chromium asks for the icon again at each step through the history. That request would wake the
        // old worker just as the player leaves a run, and keep a waiting release from taking over.
        site.add_inline_svg("favicon.svg", &read("assets/icons/favicon.svg")?);
        site.add_hashed("tiles.svg", read("assets/tiles/tiles.svg")?, Fetched::AtStart);
        site.add_hashed("zanku.wasm", app.wasm.clone(), Fetched::AtStart);
        site.add_script("zanku.js", &app.glue)?;
        for script in ["crash.js", "boot.js", "update.js"] {
            site.add_script(script, &read_text(Path::new("web").join(script))?)?;
        }
        site.add_hashed("style.css", site.resolve(&style_sheet()?).into(), Fetched::AtStart);

        // Browsers come back to these three at the addresses they know.
        let manifest: serde_json::Value =
            serde_json::from_str(&site.resolve(&read_text("web/manifest.json")?))
                .context("web/manifest.json is not JSON")?;
        site.add("manifest.json", manifest.to_string().into(), Fetched::AtStart);
        site.add_page_and_worker("index.html")?;
        Ok(site)
    }

    /// The minimal app that the benchmark compares ours with. It has our worker, and nothing else of ours.
    pub fn assemble_floor(floor: &Linked) -> Result<Self> {
        let mut site = Self::default();
        site.add_hashed("floor.wasm", floor.wasm.clone(), Fetched::AtStart);
        site.add_script("floor.js", &floor.glue)?;
        site.add_page_and_worker("xtask/floor/index.html")?;
        Ok(site)
    }

    /// Each file's name and content.
    pub fn files(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.files.iter().map(|file| (file.name.as_str(), file.bytes.as_slice()))
    }

    /// Replaces `dir` with this site.
    pub fn write(&self, dir: &Path) -> Result<()> {
        if dir.exists() {
            fs::remove_dir_all(dir).with_context(|| format!("cannot clear {}", dir.display()))?;
        }
        fs::create_dir_all(dir).with_context(|| format!("cannot create {}", dir.display()))?;
        self.files().try_for_each(|(name, bytes)| {
            fs::write(dir.join(name), bytes)
                .with_context(|| format!("cannot write {name} in {}", dir.display()))
        })
    }

    pub fn weigh(&self) -> Weight {
        Weight::of(&self.files)
    }

    fn add(&mut self, name: &str, bytes: Vec<u8>, fetched: Fetched) {
        self.files.push(File { name: name.to_owned(), bytes, fetched });
    }

    fn add_hashed(&mut self, name: &str, bytes: Vec<u8>, fetched: Fetched) {
        let hashed = name.replacen('.', &format!("-{}.", short_hash(&bytes)), 1);
        self.add(&hashed, bytes, fetched);
        self.addresses.push((name.to_owned(), format!("./{hashed}")));
    }

    fn add_inline_svg(&mut self, name: &str, bytes: &[u8]) {
        let address = format!("data:image/svg+xml;base64,{}", BASE64_STANDARD.encode(bytes));
        self.addresses.push((name.to_owned(), address));
    }

    fn add_script(&mut self, name: &str, source: &str) -> Result<()> {
        let script = minify_script(&self.resolve(source)).with_context(|| format!("cannot minify {name}"))?;
        self.add_hashed(name, script.into(), Fetched::AtStart);
        Ok(())
    }

    /// These come last, since each names the files before it.
    fn add_page_and_worker(&mut self, page: &str) -> Result<()> {
        self.add("index.html", unindent(&self.resolve(&read_text(page)?)).into(), Fetched::AtStart);
        self.add("sw.js", self.worker(&read_text("web/sw.js")?)?.into(), Fetched::Later);
        Ok(())
    }

    /// Writes the addresses of the files added so far into `text`.
    fn resolve(&self, text: &str) -> String {
        self.addresses.iter().fold(text.to_owned(), |text, (plain, address)| {
            text.replace(&format!("\"./{plain}\""), &format!("\"{address}\""))
        })
    }

    /// The service worker, told the address and digest of every file added so far.
    fn worker(&self, source: &str) -> Result<String> {
        ensure!(source.contains(RELEASE_DECLARATION), "web/sw.js lacks the line `{RELEASE_DECLARATION}`");
        let files = self.files().map(|(name, bytes)| {
            // Some hosts redirect `index.html` to its folder, and a redirect cannot answer a navigation.
            let url = format!("./{}", if name == "index.html" { "" } else { name });
            json!({ "url": url, "integrity": format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(bytes))) })
        });
        let files: serde_json::Value = files.collect();
        let release = json!({ "id": short_hash(format!("{files}{source}").as_bytes()), "files": files });
        minify_script(&source.replace(RELEASE_DECLARATION, &format!("const RELEASE = {release};")))
            .context("cannot minify sw.js")
    }
}

/// Every sheet in `assets/style`, in the order of their names.
fn style_sheet() -> Result<String> {
    let entries = fs::read_dir("assets/style").context("cannot list assets/style")?;
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "css"));
    paths.sort();
    let minify = |path: &Path| match minifier::css::minify(&read_text(path)?) {
        Ok(sheet) => Ok(sheet.to_string()),
        Err(cause) => Err(anyhow!("cannot minify {}: {cause}", path.display())),
    };
    paths.iter().map(|path| minify(path)).collect()
}

fn minify_script(source: &str) -> Result<String> {
    Ok(minifier::js::minify(source).map_err(|cause| anyhow!(cause))?.to_string())
}

/// Drops indentation and one-line comments, which is all that there is to save in our HTML.
fn unindent(html: &str) -> String {
    let is_comment = |line: &str| line.starts_with("<!--") && line.ends_with("-->");
    html.lines().map(str::trim).filter(|line| !is_comment(line)).collect::<Vec<_>>().join("\n")
}

fn short_hash(bytes: &[u8]) -> String {
    Sha256::digest(bytes)[..5].iter().map(|byte| format!("{byte:02x}")).collect()
}

pub fn read(path: impl AsRef<Path>) -> Result<Vec<u8>> {
    let path = path.as_ref();
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

fn read_text(path: impl AsRef<Path>) -> Result<String> {
    let path = path.as_ref();
    String::from_utf8(read(path)?).with_context(|| format!("{} is not UTF-8", path.display()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn site_with_sprite(sprite: &str) -> Site {
        let mut site = Site::default();
        site.add_hashed("tiles.svg", sprite.into(), Fetched::AtStart);
        site.add_script("boot.js", r#"fetch("./tiles.svg");"#).unwrap();
        site
    }

    #[test]
    fn a_change_renames_the_file_and_those_that_refer_to_it() {
        let (old, new) = (site_with_sprite("old"), site_with_sprite("new"));
        for (old, new) in old.files().zip(new.files()) {
            assert_ne!(old.0, new.0);
        }
        assert!(String::from_utf8_lossy(&new.files[1].bytes).contains(&new.files[0].name));
        assert!(new.files().eq(site_with_sprite("new").files()));
    }

    #[test]
    fn a_worker_without_a_place_for_the_file_list_is_refused() {
        let error = site_with_sprite("").worker("self.skipWaiting();").unwrap_err();
        assert!(error.to_string().contains(RELEASE_DECLARATION));
    }
}
