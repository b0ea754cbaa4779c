//! The player's choices, as plain data.

#[cfg(feature = "app")]
mod choices;
#[cfg(feature = "app")]
mod difficulty;
mod language;
#[cfg(feature = "app")]
mod merge;
#[cfg(feature = "app")]
mod practice;

pub(crate) use language::Language;
#[cfg(feature = "app")]
pub(crate) use language::tag_is_within;
#[cfg(feature = "app")]
pub(crate) use {
    choices::{Settings, Theme, Toggle},
    difficulty::{Difficulty, Hint, Level, Twist},
    merge::{Merged, Setting},
    practice::{FormatKind, Subject, Themes},
};
