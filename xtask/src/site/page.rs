//! Fills in `index.html`, so that it paints the first screen with no other file.

use anyhow::Result;
use serde_json::{Value, json};

use super::locale::Locale;
use super::style::{Sheet, bundle};
use super::{Site, digest, unindent, with_constant};
use crate::command::{Run, cargo};

/// The sheets in `assets/style` that the first screen needs.
const FIRST_SHEETS: [&str; 11] = [
    "layers.css",
    "tokens/tokens.css",
    "base/elements.css",
    "base/utilities.css",
    "components/buttons.css",
    "components/felt.css",
    "components/frame.css",
    "components/hand.css",
    "components/icon.css",
    "components/tiles.css",
    "pages/start.css",
];

const STYLE_SHEET: &str = r#"<link rel="stylesheet" href="./style.css">"#;

/// The two forms of the page.
pub struct Pages {
    /// What the host serves. It carries the first screen, with its styles.
    pub hosted: String,
    /// What the worker serves. The app is then as soon there as a first screen would be, and sooner without one.
    pub cached: String,
}

pub fn fill(site: &Site, page: &str, locales: &[Locale], sheets: &[Sheet]) -> Result<Pages> {
    let is_named = |id: &str| page.contains(&format!("data-text=\"{id}\""));
    let words = Locale::each(locales, |locale| locale.plain_messages(is_named))?;
    let script = site.script_with("first-screen.js", "WORDS", &words)?;

    // The whole page is unindented later, which must not change what the digests were taken of.
    let is_first = |sheet: &&Sheet| FIRST_SHEETS.iter().any(|name| sheet.path.ends_with(name));
    let style = unindent(&bundle(sheets.iter().filter(is_first))?);

    // With no script there is nothing to choose a language.
    let no_script = locales.iter().map(|locale| {
        Ok(format!("<p lang=\"{}\">{}</p>", locale.language, locale.plain_message("crash-no-script")?))
    });
    let download = unindent(&site.script("download.js")?);
    let page = page
        .replace("{{download-digest}}", &digest(download.as_bytes()))
        .replace("{{download}}", &download)
        .replace("{{style-digest}}", &digest(style.as_bytes()))
        .replace("{{no-script}}", &no_script.collect::<Result<String>>()?);

    let form = |screens: Value, first_style: &str, later_style: &str| {
        let script = unindent(&with_constant("SCREENS", &screens, &script));
        page.replace("{{script-digest}}", &digest(script.as_bytes()))
            .replace("{{script}}", &script)
            .replace("{{first-style}}", first_style)
            .replace("{{later-style}}", later_style)
    };
    Ok(Pages {
        hosted: form(first_screens()?, &format!(r#"<style id="first-style">{style}</style>"#), STYLE_SHEET),
        cached: form(json!({}), STYLE_SHEET, ""),
    })
}

/// The app draws them itself, so their hand, amounts and words are its own.
fn first_screens() -> Result<Value> {
    Ok(cargo(["run", "--bin", "prerender", "--features", "prerender"]).read()?.parse()?)
}
