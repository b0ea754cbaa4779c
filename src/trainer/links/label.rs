//! A few words of a player's own that travel in a link.

use serde::{Deserialize, Serialize};

pub(crate) type Title = Label<40>;
pub(crate) type Name = Label<20>;

/// One line of at most `LONGEST` characters. It may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Label<const LONGEST: usize>(String);

impl<const LONGEST: usize> Label<LONGEST> {
    pub const LONGEST: usize = LONGEST;

    /// Drops surplus spaces, and the characters that would turn round the words after it.
    pub fn typed(text: &str) -> Self {
        let is_a_gap = |letter: char| {
            letter.is_whitespace()
                || letter.is_control()
                || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
        };
        let words = Vec::from_iter(text.split(is_a_gap).filter(|word| !word.is_empty()));
        Self(words.join(" ").chars().take(LONGEST).collect::<String>().trim_end().to_owned())
    }

    /// `None` if it is empty.
    pub fn words(&self) -> Option<String> {
        (!self.0.is_empty()).then(|| self.0.clone())
    }
}

impl<const LONGEST: usize> TryFrom<String> for Label<LONGEST> {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Some(Self::typed(&text)).filter(|label| label.0 == text).ok_or("not one short line")
    }
}
