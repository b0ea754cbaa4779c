//! The player's choices, as plain data.

mod choices;
mod difficulty;
mod merge;
mod practice;

pub(crate) use choices::{SetUp, Settings, Theme, Toggle};
pub(crate) use difficulty::{Difficulty, Hint, Level, Twist};
pub(crate) use merge::{Merged, Setting};
pub(crate) use practice::{Answering, FormatKind, Subject, Themes};
