//! What there is to know about scoring, and whether what has been taught is enough for a question.

mod fact;
mod features;
mod idea;
mod prerequisite;
mod requirements;
mod taught;
mod topic;

pub(crate) use fact::Fact;
pub(crate) use features::Features;
pub(crate) use idea::Idea;
pub(crate) use requirements::Requirements;
pub(crate) use taught::{Need, Taught};
pub(crate) use topic::{Topic, TopicGroup};
