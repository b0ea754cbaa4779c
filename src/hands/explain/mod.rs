//! Views of a scored hand that show why it pays what it does.

mod blocks;
mod chain;
mod focus;
mod glossary;
mod near_miss;
mod opener;
mod others;
mod row;
mod shortcut;
mod term;
#[cfg(test)]
mod tests;

pub(crate) use blocks::{Block, LitGroups, Piece, Regrouped};
pub(crate) use chain::{Chain, Link, Part};
pub(crate) use focus::Focus;
pub(crate) use glossary::{Chapter, Nickname};
pub(crate) use near_miss::{Flaw, NearMiss};
pub(crate) use opener::{Opener, Priced};
pub(crate) use others::{equal_readings, losing_reading, presets_paying};
pub(crate) use row::{Heading, TableRow};
pub(crate) use shortcut::Shortcut;
pub(crate) use term::Term;
