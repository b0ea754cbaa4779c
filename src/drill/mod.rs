//! A run as a state machine: answer entry, the clock, grading and points. Time comes in as an argument.

mod claim;
mod clock;
mod entry;
mod points;
mod record;
mod run;
mod saved;
mod terms;
#[cfg(test)]
mod tests;

pub(crate) use clock::{Clock, Millis};
pub(crate) use entry::{Confirm, Entry, Key};
pub(crate) use points::Points;
pub(crate) use record::Record;
pub(crate) use run::{Answer, Asking, Input, Phase, Run, Turn};
pub(crate) use terms::{Mode, Terms};
