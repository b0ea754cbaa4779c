//! Fills in `index.html`, so that it paints the first screen with no other file.

use anyhow::Result;

use super::locale::Locale;
use super::style::{Sheet, bundle};
use super::{Site, digest, unindent};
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

pub fn fill(site: &Site, page: &str, locales: &[Locale], sheets: &[Sheet]) -> Result<String> {
    let is_named = |id: &str| page.contains(&format!("data-text=\"{id}\""));
    let words = Locale::each(locales, |locale| locale.plain_messages(is_named))?;

    // The whole page is unindented later, which must not change what these digests were taken of.
    let script = unindent(&site.script_with("first-screen.js", "WORDS", &words)?);
    let is_first = |sheet: &&Sheet| FIRST_SHEETS.iter().any(|name| sheet.path.ends_with(name));
    let style = unindent(&bundle(sheets.iter().filter(is_first))?);

    // With no script there is nothing to choose a language.
    let no_script = locales.iter().map(|locale| {
        Ok(format!("<p lang=\"{}\">{}</p>", locale.language, locale.plain_message("crash-no-script")?))
    });

    Ok(page
        .replace("{{script-digest}}", &digest(script.as_bytes()))
        .replace("{{style-digest}}", &digest(style.as_bytes()))
        .replace("{{no-script}}", &no_script.collect::<Result<String>>()?)
        .replace("{{first-screens}}", &first_screens()?)
        .replace("{{script}}", &script)
        .replace("{{style}}", &style))
}

/// The app draws them itself, so their hand, amounts and words are its own.
fn first_screens() -> Result<String> {
    cargo(["run", "--bin", "prerender", "--features", "prerender"]).read()
}
