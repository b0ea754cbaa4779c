//! What a hand pays after one human mistake, and which mistakes explain a wrong answer.

mod diagnose;
mod fu;
mod han;
mod rescore;
mod slip;
mod table;
#[cfg(test)]
mod tests;

pub(crate) use diagnose::{Diagnosis, Player, diagnose, unexplained};
pub(crate) use rescore::{Culprit, Mistake, mattering, yaku_that_matter};
pub(crate) use slip::{Slip, Stage};
