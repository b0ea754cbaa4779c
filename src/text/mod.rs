//! Every sentence that a player reads, in English and Japanese side by side.

mod coach;
mod faults;
mod lessons;
mod phrase;
mod problems;
mod rules;
mod score;
mod slips;
mod table;
#[cfg(test)]
mod tests;
pub(crate) mod words;
mod yaku;

pub(crate) use phrase::Phrase;
pub(crate) use rules::{FIXED_RULES, LEFT_OUT};

use crate::settings::Language;

/// Says things in one language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Text {
    pub language: Language,
    /// In English, whether yaku go by their romaji.
    pub romaji: bool,
}

impl Text {
    #[cfg(not(target_arch = "wasm32"))]
    pub const ENGLISH: Self = Self { language: Language::English, romaji: true };

    /// Sentences in a row. Japanese puts no space between them.
    pub fn sentences(self, sentences: &[String]) -> String {
        sentences.join(if self.language == Language::Japanese { "" } else { " " })
    }

    pub fn list(self, items: &[String]) -> String {
        items.join(self.say(phrase::phrase!(", ", "、")))
    }
}
