//! A sentence in every language, with numbered blanks.

use std::fmt::{Display, Write};

use super::{Language, Text};

/// A sentence with `BLANKS` blanks, `{0}` and up. Made by [`phrase!`], which takes every language.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Phrase<const BLANKS: usize = 0>(&'static str);

/// Takes the English and then the Japanese. Fails to compile unless both have all the blanks and no others.
macro_rules! phrase {
    ($english:literal, $japanese:literal $(,)?) => {
        const { $crate::text::phrase::Phrase::new(concat!($english, "\0", $japanese)) }
    };
}
pub(super) use phrase;

/// Declares phrases as constants: `NAME = "English", "日本語";`, or `NAME(2) = …` with two blanks.
macro_rules! phrases {
    ($($name:ident $(($blanks:literal))? = $english:literal, $japanese:literal;)+) => {
        $(pub(crate) const $name: $crate::text::phrase::Phrase$(<$blanks>)? =
            $crate::text::phrase::phrase!($english, $japanese);)+
    };
}
pub(super) use phrases;

impl<const BLANKS: usize> Phrase<BLANKS> {
    pub(super) const fn new(translations: &'static str) -> Self {
        let mut rest = translations.as_bytes();
        let mut seen = 0;
        while let [byte, tail @ ..] = rest {
            match rest {
                [b'{', digit @ b'0'..=b'9', b'}', ..] => seen |= 1 << (*digit - b'0'),
                [b'{', ..] => panic!("a brace that opens no blank"),
                _ => {}
            }
            if *byte == 0 || tail.is_empty() {
                assert!(seen == (1 << BLANKS) - 1, "a translation lacks a blank, or has one too many");
                seen = 0;
            }
            rest = tail;
        }
        Self(translations)
    }
}

impl Text {
    pub fn say(self, phrase: Phrase) -> &'static str {
        pick(self.language, phrase.0)
    }

    pub fn fill<const BLANKS: usize>(self, phrase: Phrase<BLANKS>, values: [&dyn Display; BLANKS]) -> String {
        fill(self.language, phrase.0, &values)
    }
}

fn pick(language: Language, translations: &'static str) -> &'static str {
    translations.split('\0').nth(language as usize).unwrap_or_default()
}

fn fill(language: Language, translations: &'static str, values: &[&dyn Display]) -> String {
    let mut parts = pick(language, translations).split('{');
    let mut filled = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (blank, rest) = part.split_at("0}".len());
        // Writing to a string cannot fail.
        let _ = write!(filled, "{}{rest}", values[usize::from(blank.as_bytes()[0] - b'0')]);
    }
    filled
}
