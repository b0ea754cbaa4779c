//! A run of any exercise in any format, as a pure state machine. Time comes in as an argument.

mod clock;
mod config;
mod format;
mod points;
mod record;
mod results;
mod state;
mod survival;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;
mod turn;
mod update;

pub(crate) use clock::{Clock, Millis, Moment};
pub(crate) use config::RunConfig;
pub(crate) use format::{Format, FormatKind};
pub(crate) use points::Points;
pub(crate) use record::Record;
pub(crate) use results::Advantage;
pub(crate) use state::{Asking, Phase, Run, RunState};
pub(crate) use turn::{Ending, Marking, Teaching, Turn};
pub(crate) use update::{Effect, Event};
