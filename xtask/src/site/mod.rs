//! The static site: which files it has, and what they are called.

mod locale;
mod page;
mod style;
mod weight;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use base64::prelude::*;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use self::locale::Locale;
use self::page::Pages;
use self::style::Sheet;
use self::weight::Weight;
use crate::files::{read, read_text};
use crate::wasm::Linked;

/// Who asks for a file.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Fetched {
    /// The page, on its way to the first question.
    AtStart,
    /// The page, if this is the player's language.
    InOneLanguage,
    /// The page, once the first screen has been painted.
    AfterFirstPaint,
    /// The browser, to install the app or its worker.
    Later,
}

struct File {
    name: String,
    bytes: Vec<u8>,
    fetched: Fetched,
}

impl File {
    /// Its address and digest, as `ReleaseFile` in `web/globals.d.ts`.
    fn reference(&self) -> Value {
        json!({ "url": format!("./{}", self.name), "integrity": digest(&self.bytes) })
    }
}

/// The files of one release.
///
/// Sources refer to one another by plain names in quotes, such as `"./tiles.webp"`. A file is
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
        site.add_hashed("tiles.webp", read("assets/tiles/tiles.webp")?, Fetched::AtStart);
        site.add_hashed("zanku.wasm", app.wasm.clone(), Fetched::AtStart);
        let second = app.second.clone().context("the app has not been split")?;
        let second = site.add_hashed("second.wasm", second, Fetched::AfterFirstPaint);
        site.add_script_with("split.js", "SECOND_MODULE", &second)?;
        site.add_script("zanku.js", &app.glue)?;
        site.add_script("warm-up.js", &read_text("web/warm-up.js")?)?;

        let locales = Locale::all()?;
        let crash_messages =
            Locale::each(&locales, |locale| locale.plain_messages(|id| id.starts_with("crash-")))?;
        let language_files = Locale::each(&locales, |locale| Ok(site.add_language(locale)))?;
        site.add_script_with("crash.js", "MESSAGES", &crash_messages)?;
        site.add_script_with("boot.js", "LANGUAGE_FILES", &language_files)?;
        site.add_script("update.js", &read_text("web/update.js")?)?;
        let sheets = site.style_sheets()?;
        site.add_hashed("style.css", style::bundle(&sheets)?.into(), Fetched::AtStart);

        // Browsers come back to the rest at the addresses they know.
        for locale in &locales {
            site.add_manifest(locale)?;
        }
        site.add_page_and_worker(&page::fill(&site, &read_text("index.html")?, &locales, &sheets)?)?;
        Ok(site)
    }

    /// The minimal app that the benchmark compares ours with. It has our worker, and nothing else of ours.
    pub fn assemble_floor(floor: &Linked) -> Result<Self> {
        let mut site = Self::default();
        site.add_hashed("floor.wasm", floor.wasm.clone(), Fetched::AtStart);
        site.add_script("floor.js", &floor.glue)?;
        let page = read_text("xtask/floor/index.html")?;
        site.add_page_and_worker(&Pages { hosted: page.clone(), cached: page })?;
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

    /// Returns what a script needs to fetch it.
    fn add_hashed(&mut self, name: &str, bytes: Vec<u8>, fetched: Fetched) -> Value {
        let hashed = name.replacen('.', &format!("-{}.", short_hash(&bytes)), 1);
        self.add(&hashed, bytes, fetched);
        self.addresses.push((name.to_owned(), format!("./{hashed}")));
        self.files.last().map(File::reference).unwrap_or_default()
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

    fn add_script_with(&mut self, name: &str, constant: &str, value: &Value) -> Result<()> {
        self.add_hashed(name, self.script_with(name, constant, value)?.into(), Fetched::AtStart);
        Ok(())
    }

    /// A script from `web/`, ready to ship.
    fn script(&self, name: &str) -> Result<String> {
        let source = self.resolve(&read_text(Path::new("web").join(name))?);
        minify_script(&source).with_context(|| format!("cannot minify {name}"))
    }

    /// The same with one of the constants that `web/globals.d.ts` declares.
    fn script_with(&self, name: &str, constant: &str, value: &Value) -> Result<String> {
        Ok(with_constant(constant, value, &self.script(name)?))
    }

    /// Addresses are written in before minifying, which drops the quotes that mark them.
    fn style_sheets(&self) -> Result<Vec<Sheet>> {
        let sheets = Sheet::all(Path::new("assets/style"))?;
        Ok(sheets.into_iter().map(|sheet| Sheet { source: self.resolve(&sheet.source), ..sheet }).collect())
    }

    /// Returns what a script needs to fetch the messages. They are `.txt` so that hosts compress them.
    fn add_language(&mut self, locale: &Locale) -> Value {
        let (Locale { language, .. }, [first, second]) = (locale, locale.parts());
        json!({
            "first": self.add_hashed(&format!("messages-{language}.txt"), first.into(), Fetched::InOneLanguage),
            "second": self.add_hashed(&format!("second-{language}.txt"), second.into(), Fetched::AfterFirstPaint),
        })
    }

    /// `manifest.json` is the English one, and web/first-screen.js picks among the others.
    fn add_manifest(&mut self, locale: &Locale) -> Result<()> {
        let mut manifest: Value = serde_json::from_str(&self.resolve(&read_text("web/manifest.json")?))
            .context("web/manifest.json is not JSON")?;
        manifest["lang"] = json!(locale.language);
        manifest["description"] = json!(locale.plain_message("tagline")?);
        let suffix = if locale.language == "en" { String::new() } else { format!("-{}", locale.language) };
        self.add(&format!("manifest{suffix}.json"), manifest.to_string().into(), Fetched::Later);
        Ok(())
    }

    /// These come last, since each names the files before it.
    fn add_page_and_worker(&mut self, Pages { hosted, cached }: &Pages) -> Result<()> {
        let [hosted, cached] = [hosted, cached].map(|page| unindent(&self.resolve(page)));
        let worker = self.worker(&read_text("web/sw.js")?, &cached)?;
        self.add("index.html", hosted.into(), Fetched::AtStart);
        self.add("sw.js", worker.into(), Fetched::Later);
        Ok(())
    }

    /// Writes the addresses of the files added so far into `text`.
    fn resolve(&self, text: &str) -> String {
        self.addresses.iter().fold(text.to_owned(), |text, (plain, address)| {
            text.replace(&format!("\"./{plain}\""), &format!("\"{address}\""))
        })
    }

    /// The service worker, with the page itself and the address and digest of every file added so far.
    fn worker(&self, source: &str, page: &str) -> Result<String> {
        let files: Value = self.files.iter().map(File::reference).collect();
        let id = short_hash(format!("{files}{page}{source}").as_bytes());
        let script = minify_script(source).context("cannot minify sw.js")?;
        Ok(with_constant("RELEASE", &json!({ "id": id, "page": page, "files": files }), &script))
    }
}

fn with_constant(name: &str, value: &Value, script: &str) -> String {
    format!("const {name}={value};{script}")
}

fn minify_script(source: &str) -> Result<String> {
    Ok(minifier::js::minify(source).map_err(|cause| anyhow!(cause))?.to_string())
}

/// Drops indentation and one-line comments, which is all that there is to save in our HTML.
fn unindent(html: &str) -> String {
    let is_comment = |line: &str| line.starts_with("<!--") && line.ends_with("-->");
    html.lines().map(str::trim).filter(|line| !is_comment(line)).collect::<Vec<_>>().join("\n")
}

/// As `integrity` and the security policy write it.
fn digest(bytes: &[u8]) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(bytes)))
}

fn short_hash(bytes: &[u8]) -> String {
    Sha256::digest(bytes)[..5].iter().map(|byte| format!("{byte:02x}")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn site_with_sprite(sprite: &str) -> Site {
        let mut site = Site::default();
        site.add_hashed("tiles.webp", sprite.into(), Fetched::AtStart);
        site.add_script("boot.js", r#"fetch("./tiles.webp");"#).unwrap();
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
    fn a_change_to_the_page_alone_is_a_new_release_with_a_cache_of_its_own() {
        let id = |page| {
            let worker = site_with_sprite("").worker("", page).unwrap();
            let release = worker.trim_start_matches("const RELEASE=").trim_end_matches(';');
            serde_json::from_str::<Value>(release).unwrap()["id"].clone()
        };
        assert_ne!(id("<h1>Old</h1>"), id("<h1>New</h1>"));
        assert_eq!(id("<h1>Old</h1>"), id("<h1>Old</h1>"));
    }
}
