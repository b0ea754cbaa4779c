//! Every sentence that a player reads, in English and Japanese side by side.

mod faults;
mod phrase;
mod table;

pub(crate) use phrase::Phrase;

use crate::settings::Language;

/// Says things in one language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Text {
    pub language: Language,
    /// In English, whether yaku go by their romaji.
    pub romaji: bool,
}

impl Text {
    pub const ENGLISH: Self = Self { language: Language::English, romaji: true };
}
