//! What a hand pays after one human mistake, and which mistakes explain a wrong answer.

mod count;
mod diagnose;
mod fu;
mod gap;
mod han;
mod rescore;
mod slip;
mod sticks;
mod table;
#[cfg(test)]
mod tests;

pub(crate) use count::Miscounts;
pub(crate) use diagnose::{Blame, Diagnosis, diagnose, unexplained};
pub(crate) use rescore::{Culprit, Mistake, slips_that_matter, yaku_that_matter};
pub(crate) use slip::{Slip, Stage};
