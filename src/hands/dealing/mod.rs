//! Deals winning hands to order, and composes varied batches of them.
//!
//! The rules, the plan and the seed decide a run, natively and in wasm alike, so no float or hash order may take part.
//! Any change here changes what a seed deals, and a change to the dailies needs a new `Daily::EDITION`.
//!
//! A composed batch has one rarity, two staples and seven ordinary hands. Outside the table mix, riichi is rarer and
//! honitsu and toitoi commoner than in the fitted model, as people play; those amounts are our judgement.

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
