//! The folders in `locales`. The app fetches one in two parts, and what shows without the wasm carries a few messages of each.

use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};
use fluent_syntax::ast::{Entry, PatternElement};
use serde_json::{Map, Value};

use crate::files::{list, read_text};

/// One language's messages.
pub struct Locale {
    pub language: String,
    /// Its `.ftl` files in a row, which are all that the first wasm module says.
    first: String,
    /// The same for those in its folder `second`.
    second: String,
}

impl Locale {
    pub fn all() -> Result<Vec<Self>> {
        let folders = list("locales")?.into_iter().filter(|path| path.is_dir());
        let locales = folders.map(|folder| {
            Ok(Self {
                language: folder.file_name().unwrap_or_default().display().to_string(),
                first: messages_in(&folder)?,
                second: messages_in(&folder.join("second"))?,
            })
        });
        locales.collect()
    }

    /// An object with a member for each language.
    pub fn each(locales: &[Self], mut member: impl FnMut(&Self) -> Result<Value>) -> Result<Value> {
        locales.iter().map(|locale| Ok((locale.language.clone(), member(locale)?))).collect()
    }

    /// The messages of each wasm module, without comments.
    pub fn parts(&self) -> [String; 2] {
        [&self.first, &self.second]
            .map(|part| part.split_inclusive('\n').filter(|line| !line.starts_with('#')).collect())
    }

    pub fn plain_message(&self, id: &str) -> Result<String> {
        let text = self.plain_messages(|other| other == id)?[id].as_str().map(str::to_owned);
        text.with_context(|| format!("locales/{} has no {id}", self.language))
    }

    /// The text of each `wanted` message, by its id. Only the app can fill in arguments, so these have none.
    pub fn plain_messages(&self, wanted: impl Fn(&str) -> bool) -> Result<Value> {
        let resource = fluent_syntax::parser::parse(self.first.as_str()).map_err(|(_, errors)| {
            let junk = errors[0].slice.clone().and_then(|range| self.first.get(range)).unwrap_or_default();
            anyhow!("locales/{}: {} in {junk:?}", self.language, errors[0])
        })?;
        let mut messages = Map::new();
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let id = message.id.name;
            if !wanted(id) {
                continue;
            }
            let text =
                message.value.into_iter().flat_map(|pattern| pattern.elements).map(|part| match part {
                    PatternElement::TextElement { value } => Ok(value),
                    PatternElement::Placeable { .. } => {
                        bail!("locales/{}: {id} must be plain text, without braces", self.language)
                    }
                });
            messages.insert(id.to_owned(), text.collect::<Result<String>>()?.into());
        }
        Ok(messages.into())
    }
}

fn messages_in(folder: &Path) -> Result<String> {
    let files = list(folder)?.into_iter().filter(|path| path.extension().is_some_and(|it| it == "ftl"));
    Ok(files.map(read_text).collect::<Result<Vec<_>>>()?.join("\n"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn locale(source: &str) -> Locale {
        Locale { language: "ja".to_owned(), first: source.to_owned(), second: String::new() }
    }

    #[test]
    fn comments_are_dropped_and_long_messages_kept_whole() {
        let locale = locale("# Why\nreload = 再読み込み\nadvice =\n    One.\n    #2.\n");
        assert_eq!(locale.plain_message("advice").unwrap(), "One.\n#2.");
        assert_eq!(locale.parts()[0], "reload = 再読み込み\nadvice =\n    One.\n    #2.\n");
    }

    #[test]
    fn what_a_script_could_not_show_is_refused_with_its_place() {
        let error = |source| locale(source).plain_message("saved").unwrap_err().to_string();
        assert!(error("saved = Saved as { $name }\n").starts_with("locales/ja: saved must"));
        assert!(error("saved = Saved\nexport Export\n").contains("export Export"));
        assert_eq!(error("export = Export\n"), "locales/ja has no saved");
    }
}
