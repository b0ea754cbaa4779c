//! Where the questions of a run come from, what its result amounts to, and what to practise next.

mod day_plan;
mod outcome;
mod sources;
#[cfg(test)]
mod tests;
mod themes;
mod week;

pub(crate) use day_plan::DayPlan;
pub(crate) use outcome::{Onward, Past, Standing};
pub(crate) use sources::{Daily, Drill, Given, NoRun, Player, Practice, RunSource, Seeded};
pub(crate) use week::Week;
#[cfg(test)]
pub(crate) use week::Weekday;
