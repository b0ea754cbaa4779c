//! Views of a scored hand that show why it pays what it does.

mod blocks;
mod chain;
mod focus;
mod glossary;
mod near_miss;
mod others;
mod row;
mod shortcut;
mod term;
#[cfg(test)]
mod tests;

pub(crate) use focus::Focus;
pub(crate) use {
    blocks::{Block, Regrouped},
    chain::{Chain, Link, Part},
    glossary::{Chapter, Nickname},
    near_miss::{Flaw, NearMiss},
    others::{equal_readings, losing_reading, presets_paying},
    row::{Heading, TableRow},
    shortcut::Shortcut,
    term::Term,
};
