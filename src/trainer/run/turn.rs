//! One question of a run, and how it went.

use std::ops::Range;

use enumset::EnumSet;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::Millis;
use crate::trainer::exercises::{Grade, Step, Task};
use crate::trainer::settings::Hint;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Turn {
    pub task: Task,
    /// The hints shown with the question.
    pub hints: EnumSet<Hint>,
    /// The steps that "Show me" has opened.
    pub revealed: EnumSet<Step>,
    /// `None` until the turn is over.
    pub marking: Option<Marking>,
    pub teaching: Option<Teaching>,
}

/// With this, `Rc` finds a shared turn equal to itself without looking into it.
impl Eq for Turn {}

/// What a turn has that is asked in order to teach. If missed, it comes back once before the end.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Teaching {
    /// The places of the lesson's cards that are still to be read before the question.
    pub cards: Range<usize>,
    pub second_try: bool,
    /// Whether speed earns a bonus.
    pub paced: bool,
    /// Whether the sum of the fu is still to be taught, so that feedback goes by their patterns.
    #[serde(default)]
    pub by_pattern: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Marking {
    pub grade: Grade,
    pub ending: Ending,
    /// Seconds since 1970.
    pub at: u32,
    /// How long the question was in view.
    pub time: Millis,
    /// The time that counts for the speed bonus; `None` where the player left in mid-question.
    pub reaction: Option<Millis>,
}

/// How a turn came to its end.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray, Serialize, Deserialize,
)]
#[strum(serialize_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub(crate) enum Ending {
    Answered,
    /// The player asked to be shown the answer.
    Shown,
    TimedOut,
}

impl Turn {
    /// Of `hints`, only those are shown that do not give the answer away.
    pub fn new(task: Task, hints: EnumSet<Hint>) -> Self {
        let hints = hints & task.kind().profile().hints;
        Self { task, hints, revealed: EnumSet::empty(), marking: None, teaching: None }
    }

    pub fn goes_by_pattern(&self) -> bool {
        self.teaching.as_ref().is_some_and(|teaching| teaching.by_pattern)
    }

    pub fn is_second_try(&self) -> bool {
        self.teaching.as_ref().is_some_and(|teaching| teaching.second_try)
    }

    /// Whether speed earns a bonus, in a format that has points.
    pub fn is_paced(&self) -> bool {
        self.teaching.as_ref().is_none_or(|teaching| teaching.paced)
    }

    /// The same question once more, if this is a turn that comes back.
    pub(super) fn second_try(&self) -> Option<Self> {
        let first = self.teaching.as_ref().filter(|teaching| !teaching.second_try)?;
        let teaching = Teaching { cards: 0..0, second_try: true, ..*first };
        Some(Self { teaching: Some(teaching), ..Self::new(self.task.afresh(), self.hints) })
    }

    /// `None` until the turn is over.
    pub fn is_right(&self) -> Option<bool> {
        self.marking.as_ref().map(|marking| marking.grade.right)
    }

    /// Rises with each stage that is done and each step that is opened. A draft does not count.
    pub fn headway(&self) -> usize {
        self.task.stage() + self.revealed.len()
    }

    /// What "Show me" opens next; `None` is the answer itself.
    pub fn next_step(&self) -> Option<Step> {
        self.task.working().into_iter().find(|&step| !self.revealed.contains(step))
    }

    /// All that the player has been told, by hints and by "Show me".
    pub(super) fn told(&self) -> EnumSet<Hint> {
        self.revealed.iter().fold(self.hints, |told, step| told | step.hints())
    }
}
