//! The course. Its lessons are the files in `lessons/`, and docs/CONTRIBUTING.md says how to write one.

mod card;
mod deal;
mod index;
mod lesson;
mod passed;
mod placement;
mod script;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use card::{
    Card, Rise, Share, ShownLadder, ShownPayers, ShownRow, ShownSet, ShownWall, WallPlace,
};
pub(crate) use index::{Lesson, Unit};
pub(crate) use lesson::FirstTries;
pub(crate) use passed::Passed;
pub(crate) use placement::Placement;
#[cfg(test)]
pub(crate) use placement::Probe;
