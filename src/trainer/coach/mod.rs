//! Where the questions of a run come from, what its result amounts to, and what to practise next.

mod costs;
mod covered;
mod day_plan;
mod easier;
mod hand_set;
mod harder;
mod in_play;
mod lead;
mod outcome;
mod rival;
mod sources;
#[cfg(test)]
mod tests;
mod themes;

pub(crate) use costs::Cost;
pub(crate) use covered::Covered;
pub(crate) use day_plan::DayPlan;
pub(crate) use easier::Easier;
pub(crate) use hand_set::HandSet;
pub(crate) use harder::{Challenge, Harder};
pub(crate) use in_play::WinsInPlay;
pub(crate) use lead::Lead;
pub(crate) use outcome::{Onward, Standing, time_gained};
pub(crate) use rival::{Race, Rival, RivalMark};
pub(crate) use sources::{Daily, Drill, FormerLesson, Given, NoRun, Player, Practice, RunSource, Seeded};
