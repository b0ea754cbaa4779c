//! Deals questions and composes runs of them.

mod question;
mod spec;

pub(crate) use question::{Chombo, Question, Tag, YakuSource};
pub(crate) use spec::QuestionSpec;
