//! Deals questions and composes runs of them.

mod candidate;
mod dice;
mod featured;
mod generator;
mod question;
mod run;
mod spec;
mod tag;
#[cfg(test)]
mod tests;

pub(crate) use dice::Dice;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use generator::Rejection;
pub(crate) use generator::{Generator, QuestionGenerator, Unmet};
pub(crate) use question::{Chombo, Question, YakuSource};
pub(crate) use run::{Mix, Plan, RUN_LENGTH, deal_run};
pub(crate) use spec::QuestionSpec;
pub(crate) use tag::Tag;
