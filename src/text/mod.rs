//! Puts things into the player's language. The sentences are Fluent messages in `locales/LANGUAGE/*.ftl`.

#[cfg(feature = "app")]
mod app;
mod catalog;
mod faults;
mod overtake;
mod problems;
mod score;
mod table;
#[cfg(test)]
pub(crate) mod testing;
mod yaku;

use fluent_bundle::FluentArgs;

use crate::language::Language;

#[cfg(feature = "app")]
pub(crate) use app::{ChainLine, ChainPart, Definition, HintChip};
pub(crate) use catalog::Catalog;

/// A message as a `String`: `t!(text, "next")`, or `t!(text, "han-amount", han = 3)`.
///
/// The id is a literal so that `app/tests/messages.rs` can check every call against every language.
macro_rules! t {
    ($text:expr, $id:literal $(,)?) => {
        $text.message($id, None)
    };
    ($text:expr, $id:literal, $($name:ident = $value:expr),+ $(,)?) => {
        $text.message($id, Some(&fluent_bundle::FluentArgs::from_iter([
            $((stringify!($name), fluent_bundle::FluentValue::from($value))),+
        ])))
    };
}
pub(crate) use t;

/// Formats messages in one language. Cheap to clone and to compare.
#[derive(Clone, PartialEq)]
pub(crate) struct Text {
    catalog: Catalog,
    romaji: bool,
}

impl Text {
    /// With `romaji`, yaku go by their Japanese names, if the language [offers that](Self::offers_romaji).
    pub fn from_catalog(catalog: Catalog, romaji: bool) -> Self {
        let text = Self { catalog, romaji };
        Self { romaji: romaji && text.offers_romaji(), ..text }
    }

    /// The same, with the messages that are built in.
    #[cfg(any(test, not(target_arch = "wasm32")))]
    pub fn new(language: Language, romaji: bool) -> Self {
        Self::from_catalog(Catalog::built_in(language), romaji)
    }

    pub fn language(&self) -> Language {
        self.catalog.language
    }

    /// The language of the command.
    #[cfg(any(test, not(target_arch = "wasm32")))]
    pub fn english() -> Self {
        Self::new(Language::English, true)
    }

    /// Whether players of this language choose between Japanese and translated names for yaku.
    pub fn offers_romaji(&self) -> bool {
        t!(self, "offers-romaji") == "yes"
    }

    /// Whether players of this language name the fu before the han.
    pub fn fu_comes_first(&self) -> bool {
        t!(self, "fu-comes-first") == "yes"
    }

    /// Use [`t!`] or [`named`](Self::named), whose ids are checked. A missing message shows as its id.
    pub fn message(&self, id: &str, arguments: Option<&FluentArgs<'_>>) -> String {
        let (messages, mut errors) = (self.catalog.messages.borrow(), Vec::new());
        let pattern = messages.get_message(id).and_then(|message| message.value());
        let said = pattern.map(|pattern| messages.format_pattern(pattern, arguments, &mut errors));
        #[cfg(test)]
        assert!(said.is_some() && errors.is_empty(), "cannot say {id} in {:?}: {errors:?}", self.language());
        said.map_or_else(|| id.to_owned(), String::from)
    }

    /// The message `family-NAME` for a variant of a `named!` enum, with dashes for underscores.
    pub fn named(&self, family: &str, name: &str) -> String {
        self.message(&family_id(family, name), None)
    }

    /// Whole sentences in a row.
    pub fn sentences(&self, sentences: impl IntoIterator<Item = String>) -> String {
        let join = |first, second| t!(self, "join-sentences", first = first, second = second);
        sentences.into_iter().reduce(join).unwrap_or_default()
    }

    /// The tags of the voices that can speak this language, the best first.
    pub fn voice_tags(&self) -> Vec<String> {
        t!(self, "voice-tags").split_whitespace().map(str::to_owned).collect()
    }

    pub fn list(&self, items: impl IntoIterator<Item = String>) -> String {
        let join = |first, second| t!(self, "join-list", first = first, second = second);
        items.into_iter().reduce(join).unwrap_or_default()
    }
}

fn family_id(family: &str, name: &str) -> String {
    format!("{family}-{}", name.replace('_', "-"))
}
