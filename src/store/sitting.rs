//! A run, and what the app must know to come back to it.

use serde::{Deserialize, Serialize};

use super::Slot;
use crate::coach::Practice;
use crate::coded::Coded;
use crate::drill::Run;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Sitting {
    pub practice: Coded<Practice>,
    pub run: Run,
    /// Whether the player was in this run when the app last ran, and did not leave it.
    pub on_screen: bool,
    /// The best score under the same terms before this run was complete.
    pub best_before: Option<u32>,
}

impl Sitting {
    pub fn new(practice: Practice, run: Run) -> Self {
        Self { practice: Coded(practice), run, on_screen: true, best_before: None }
    }

    /// Whether this is the same run, with more of it answered.
    pub fn is_ahead_of(&self, other: &Self) -> bool {
        self.run.turns() == other.run.turns() && self.run.answers().len() > other.run.answers().len()
    }

    pub fn slot(&self) -> Slot {
        match self.practice.0 {
            Practice::Daily(_) => Slot::Daily,
            Practice::Seeded { .. } | Practice::Shared(_) => Slot::Link,
            _ => Slot::Own,
        }
    }
}
