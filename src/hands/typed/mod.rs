//! A hand being entered, by taps or as notation, and what it is worth.

mod draft;
mod editor;
mod examples;
mod fives;
mod kept;
mod majiang;
mod notation;
mod suits;
mod symbols;
#[cfg(test)]
mod tests;
mod worth;
#[cfg(any(test, not(target_arch = "wasm32")))]
mod written;

pub(crate) use draft::Draft;
pub(crate) use editor::{Edit, Editor, Target, Undo};
pub(crate) use examples::{fu_examples, yaku_example};
pub(crate) use fives::Misfit;
#[cfg(any(test, not(target_arch = "wasm32")))]
pub(crate) use notation::read_tiles;
pub(crate) use notation::{Cause, LONGEST_NOTATION, Misread, Remarks};
pub(crate) use worth::{Wait, Worth};
