//! The trainer as a whole: events in, and the store and effects out.

mod after_the_paint;
mod aloud;
mod club;
mod covered;
mod effects;
mod first_minutes;
mod placement;
mod progress;
mod rereading;
mod runs;
mod second_module;
pub(crate) mod simulated;
mod taught;
mod today;
mod week;
