//! The app without its screens. [`Trainer`] is its one reducer: a page sends it an [`Event`], draws what it then holds
//! and carries out its [`Effect`]s. tests/engine/layers.rs gives the order of the modules below it.

mod agenda;
pub(crate) mod coach;
pub(crate) mod course;
mod events;
pub(crate) mod exercises;
pub(crate) mod facts;
pub(crate) mod id;
pub(crate) mod learner;
pub(crate) mod links;
mod open;
#[cfg(feature = "oracle-support")]
#[doc(hidden)]
pub mod oracle_support;
pub(crate) mod packing;
mod reducer;
mod rehearsal;
pub(crate) mod run;
mod second_module;
pub(crate) mod settings;
pub(crate) mod store;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;
mod ways_on;

pub(crate) use agenda::{Agenda, StepState};
pub(crate) use events::{Effect, Event, History};
pub(crate) use reducer::Trainer;
pub(crate) use rehearsal::{rehearse, rehearse_opening};
pub(crate) use ways_on::WaysOn;
