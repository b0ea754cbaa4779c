//! A hand being entered, by taps or as notation, and what it is worth.

mod draft;
mod examples;
mod notation;
mod symbols;
#[cfg(test)]
mod tests;
mod worth;

pub(crate) use draft::{Draft, Edit, Target};
pub(crate) use examples::{fu_examples, yaku_example};
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use notation::read_tiles;
pub(crate) use notation::{Cause, LONGEST_NOTATION, Misread};
pub(crate) use worth::{Wait, Worth};
