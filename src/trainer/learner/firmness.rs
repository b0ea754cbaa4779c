//! How firmly a fact that was learnt is still held.

use super::Learner;
use super::memory::{ALL, FIRST_SPAN, retained_after};
use crate::trainer::facts::Fact;

impl Learner {
    /// The facts that were recalled without help, and have not been missed since.
    pub fn known(&self) -> impl Iterator<Item = Fact> {
        self.memories.iter().filter(|(_, memory)| memory.is_known()).map(|(&fact, _)| fact)
    }

    /// How much of a fact time has left, up to [`ALL`].
    ///
    /// The prices of a row are learnt as one series, so any of them keeps the row fresh. A price or a yaku that was
    /// never asked dates from the latest lesson. A rule that no answer is graded on does not fade.
    pub fn retained(&self, fact: Fact, now: u32) -> u64 {
        let asked = self
            .memories
            .iter()
            .filter(|&(&other, _)| other == fact || (fact.row().is_some() && other.row() == fact.row()));
        let since_lesson = || {
            let latest = self.latest_lesson().filter(|_| !matches!(fact, Fact::Idea(_)))?;
            Some(retained_after(now.saturating_sub(latest), FIRST_SPAN))
        };
        asked.filter_map(|(_, memory)| memory.retained(now)).max().or_else(since_lesson).unwrap_or(ALL)
    }

    /// How far a fact can be relied on, up to [`ALL`]. That is less from a miss until it holds again.
    pub fn reliability(&self, fact: Fact) -> u64 {
        let memory = self.memory(fact);
        if memory.has_just_failed() { ALL - memory.failure() } else { ALL }
    }
}
