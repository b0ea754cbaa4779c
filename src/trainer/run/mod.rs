//! A run of any exercise in any format, as a pure state machine. Time comes in as an argument.

mod actions;
mod clock;
mod config;
mod follow_up;
mod format;
mod hints;
mod observation;
mod points;
mod results;
mod state;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;
mod times;
mod turn;

pub(crate) use actions::{Action, Context, DOUBLE_TAP};
pub(crate) use clock::{Clock, Millis, Moment, median};
pub(crate) use config::RunConfig;
pub(crate) use follow_up::{Count, Counted, Guess};
pub(crate) use format::{Format, FormatKind};
pub(crate) use observation::{Observation, Occasion};
pub(crate) use points::Points;
pub(crate) use results::Advantage;
pub(crate) use state::{Asking, Phase, Run, RunState};
pub(crate) use times::{Terms, is_slow};
pub(crate) use turn::{Ending, Marking, Teaching, Turn};
