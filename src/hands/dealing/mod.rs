//! Deals winning hands to order, and composes varied batches of them.

mod candidate;
mod dealer;
mod dice;
mod featured;
mod generator;
mod plan;
mod question;
mod services;
mod spec;
mod tag;
#[cfg(test)]
mod tests;
mod variety;

pub(crate) use dealer::{BATCH, Dealer, batch_seed};
pub(crate) use dice::Dice;
#[cfg(any(test, not(target_arch = "wasm32")))]
pub(crate) use generator::Rejection;
pub(crate) use generator::{QuestionGenerator, Rejections, Request, Unmet};
pub(crate) use plan::{Mix, Plan};
pub(crate) use question::{Chombo, Question, YakuSource};
pub(crate) use services::Services;
pub(crate) use spec::QuestionSpec;
pub(crate) use tag::Tag;
#[cfg(test)]
pub(crate) use tests::as_asked::is_as_asked;
#[cfg(test)]
pub(crate) use tests::could_have_happened::check as assert_could_have_happened;
