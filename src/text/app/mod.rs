//! The words that only the web app needs.

mod chain;
mod coach;
mod counting;
mod declaration;
mod formats;
mod glossary;
mod help;
mod lessons;
mod lookup;
mod overtake_help;
mod rules;
mod situation;
mod slips;
mod sticks;
#[cfg(test)]
mod tests;

pub(crate) use chain::{ChainLine, ChainPart};
pub(crate) use help::HintChip;
pub(crate) use lookup::Definition;
