//! What a right answer earns.

use super::{Millis, RunConfig, Turn};

const RIGHT: u32 = 100;
const MOST_FOR_SPEED: u32 = 100;
const EACH_IN_STREAK: u32 = 10;
const EACH_HINT_SPARED: u32 = 25;

/// All zero for a wrong answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Points {
    pub right: u32,
    pub speed: u32,
    pub streak: u32,
    pub unaided: u32,
}

impl Points {
    /// `streak` counts the right answers just before. Opening the working gives up the bonuses for speed and
    /// for doing without hints.
    pub(super) fn earned(config: &RunConfig, turn: &Turn, streak: usize) -> Self {
        let Some(marking) = turn.marking.as_ref().filter(|marking| marking.right) else {
            return Self::default();
        };
        let helped = Self { right: RIGHT, streak: EACH_IN_STREAK * streak as u32, ..Self::default() };
        if !turn.revealed.is_empty() {
            return helped;
        }
        let window = config.bonus_window(turn.task.kind());
        let left = marking.reaction.map_or(0, |reaction| window.saturating_sub(reaction));
        Self {
            speed: (Millis::from(MOST_FOR_SPEED) * left).div_ceil(window) as u32,
            unaided: EACH_HINT_SPARED * config.difficulty.hints.complement().len() as u32,
            ..helped
        }
    }

    pub fn total(self) -> u32 {
        self.right + self.speed + self.streak + self.unaided
    }
}
