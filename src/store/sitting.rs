//! A run, and what the app must know to come back to it.

use super::Slot;
use crate::coach::Practice;
use crate::drill::{Mode, Run};
use crate::saved::saved_fields;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sitting {
    pub practice: Practice,
    pub run: Run,
    /// Whether the player was in this run when the app last ran, and did not leave it.
    pub on_screen: bool,
    /// The best score under the same terms before this run was complete.
    pub best_before: Option<u32>,
}
saved_fields!(Sitting { practice, run, on_screen, best_before });

impl Sitting {
    pub fn new(practice: Practice, run: Run) -> Self {
        Self { practice, run, on_screen: true, best_before: None }
    }

    /// Whether this is the same run, with more of it answered.
    pub fn is_ahead_of(&self, other: &Self) -> bool {
        self.run.turns() == other.run.turns() && self.run.answers().len() > other.run.answers().len()
    }

    pub fn slot(&self) -> Slot {
        match self.practice {
            Practice::Daily(_) => Slot::Daily,
            Practice::Seeded { .. } | Practice::Shared(_) => Slot::Link,
            Practice::Ordinary(Mode::Score) => Slot::Own,
            _ => Slot::Drill,
        }
    }
}
