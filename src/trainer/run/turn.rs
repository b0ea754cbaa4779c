//! One question of a run, and how it went.

use std::ops::Range;

use enumset::EnumSet;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{Counted, Millis};
use crate::trainer::exercises::{Grade, Step, Task};
use crate::trainer::facts::{Idea, Taught};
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
    /// How many cards, just before those, have been read.
    #[serde(default)]
    pub cards_read: usize,
    /// Whether the player went back to the cards, after the answer before and ahead of this one.
    #[serde(default)]
    pub reread: bool,
    pub second_try: bool,
    /// Whether the sum of the fu is still to be taught, so that feedback goes by their patterns.
    pub by_pattern: bool,
    /// The steps of the working that came open with the question.
    #[serde(default)]
    pub opened: EnumSet<Step>,
}

/// How a turn ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Marking {
    pub right: bool,
    pub ending: Ending,
    /// Seconds since 1970.
    pub at: u32,
    /// Orders the player's answers. It is `at`, or more where the clock had been ahead for an earlier answer.
    pub order: u32,
    /// How long the question was in view.
    pub time: Millis,
    /// The time that counts for the speed bonus; `None` where the player left in mid-question.
    pub reaction: Option<Millis>,
    /// The answer to the coach's follow-up.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub counted: Option<Counted>,
}

/// How a turn came to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, Serialize, Deserialize)]
#[strum(serialize_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub(crate) enum Ending {
    Answered,
    /// The player called the answer aloud, and then said whether it was right.
    SelfMarked,
    /// The player asked to be shown the answer.
    Shown,
    TimedOut,
}

impl Teaching {
    /// How a question is asked of someone who has been taught this, with no cards.
    pub fn after(taught: &Taught) -> Self {
        Self { by_pattern: !taught.has(Idea::FuSum), ..Self::default() }
    }
}

impl Turn {
    /// Of `hints`, only those are shown that do not give the answer away.
    pub fn new(task: Task, hints: EnumSet<Hint>) -> Self {
        let hints = hints & task.kind().profile().hints;
        Self { task, hints, revealed: EnumSet::empty(), marking: None, teaching: None }
    }

    /// The same question with its answer shown, as a key has it.
    pub fn solved(&self) -> Self {
        let shown = Marking {
            right: false,
            ending: Ending::Shown,
            at: 0,
            order: 0,
            time: 0,
            reaction: None,
            counted: None,
        };
        Self { marking: Some(shown), ..Self::new(self.task.afresh(), self.hints) }
    }

    pub fn goes_by_pattern(&self) -> bool {
        self.teaching.as_ref().is_some_and(|teaching| teaching.by_pattern)
    }

    pub fn is_second_try(&self) -> bool {
        self.teaching.as_ref().is_some_and(|teaching| teaching.second_try)
    }

    pub fn follows_rereading(&self) -> bool {
        self.teaching.as_ref().is_some_and(|teaching| teaching.reread)
    }

    /// The same question once more, if this is a turn that comes back.
    pub(super) fn second_try(&self) -> Option<Self> {
        let first = self.teaching.as_ref().filter(|teaching| !teaching.second_try)?;
        let teaching = Teaching { second_try: true, by_pattern: first.by_pattern, ..Teaching::default() };
        Some(Self { teaching: Some(teaching), ..Self::new(self.task.afresh(), self.hints) })
    }

    /// `None` until the turn is over.
    pub fn is_right(&self) -> Option<bool> {
        self.marking.map(|marking| marking.right)
    }

    /// What the answer shows, as far as it has been given.
    pub fn grade(&self) -> Grade {
        let told = self.revealed.iter().fold(self.hints, |told, step| told | step.hints());
        match self.marking {
            Some(Marking { ending: Ending::SelfMarked, right, .. }) => self.task.grade_unheard(right, told),
            _ => self.task.grade(told),
        }
    }

    /// Whether some of the working was open, or the cards had just been reread.
    pub fn had_help(&self) -> bool {
        !self.revealed.is_empty() || self.follows_rereading()
    }

    /// Whether the player opened a step of the working.
    pub fn asked_for_help(&self) -> bool {
        !self.revealed.is_subset(self.teaching.as_ref().map_or(EnumSet::empty(), |teaching| teaching.opened))
    }

    /// Rises with each stage that is done and each step that is opened. A draft does not count.
    pub fn steps_taken(&self) -> usize {
        self.task.stage() + self.revealed.len()
    }

    /// What "Show me" opens next; `None` is the answer itself.
    pub fn next_step(&self) -> Option<Step> {
        self.task.working().into_iter().find(|&step| !self.revealed.contains(step))
    }
}
