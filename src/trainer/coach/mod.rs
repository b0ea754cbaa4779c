//! Statistics and skill estimates from graded answers, and what to practise next.

mod day_plan;
mod drills;
mod estimate;
mod fading;
mod guess;
mod ledger;
mod practice;
mod progress;
mod refresher;
mod review;
mod skills;
#[cfg(test)]
mod tests;
mod themes;
mod week;

pub(crate) use day_plan::{DayPlan, Footing};
pub(crate) use estimate::Mastery;
#[cfg(test)]
pub(crate) use guess::Count;
pub(crate) use guess::Guess;
pub(crate) use ledger::{Ledger, Tally};
pub(crate) use practice::Practice;
pub(crate) use progress::Progress;
pub(crate) use refresher::deal_review;
pub(crate) use review::{Onward, Past, Standing};
pub(crate) use week::Week;
#[cfg(test)]
pub(crate) use week::Weekday;
