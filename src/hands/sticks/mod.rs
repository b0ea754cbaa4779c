//! Paying with point sticks at a table of four: what is owed, which payments are right, and which is neatest.

mod bundle;
mod debt;
mod settlement;
#[cfg(test)]
mod tests;

pub(crate) use bundle::{Bundle, Stick, StickSet};
pub(crate) use debt::Debt;
pub(crate) use settlement::{Errand, Exchange, Fault, Neater, Settlement};
