//! The one thing that the home screen suggests.

use enumset::EnumSet;

use super::{Lesson, Progress, Topic};
use crate::settings::{Difficulty, Level};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Advice {
    Mend(Topic),
    /// The hints are no longer needed.
    MoveUpTo(Level),
    Learn(Lesson),
    PlayDaily,
    /// Nothing fails, but this is slow or fading.
    Review(Topic),
}

impl Progress {
    pub fn advice(
        &self,
        difficulty: Difficulty,
        passed: EnumSet<Lesson>,
        daily_done: bool,
        now: u32,
    ) -> Option<Advice> {
        if let Some(&topic) = self.skills.weaknesses().first() {
            return Some(Advice::Mend(topic));
        }
        if self.has_outgrown(difficulty.hints) {
            let level = if difficulty.hints.len() > 1 { Level::Intermediate } else { Level::Standard };
            return Some(Advice::MoveUpTo(level));
        }
        // The path is for those who are on it, or who still lean on hints.
        let lesson = passed.iter().next_back().map_or(Some(Lesson::Limits), Lesson::next);
        let lesson = lesson.filter(|_| !passed.is_empty() || !difficulty.hints.is_empty());
        (lesson.map(Advice::Learn))
            .or((!daily_done).then_some(Advice::PlayDaily))
            .or_else(|| self.skills.due(now).first().copied().map(Advice::Review))
    }
}
