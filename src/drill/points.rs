//! What a right answer earns.

use super::{Millis, Terms};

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
    /// `reaction` is `None` where the bonus is forfeit. `streak` counts the right answers just before.
    pub(super) fn earned(terms: Terms, reaction: Option<Millis>, streak: usize) -> Self {
        let window = terms.bonus_window();
        let left = reaction.map_or(0, |reaction| window.saturating_sub(reaction));
        Self {
            right: RIGHT,
            speed: (Millis::from(MOST_FOR_SPEED) * left).div_ceil(window) as u32,
            streak: EACH_IN_STREAK * streak as u32,
            unaided: EACH_HINT_SPARED * terms.difficulty.hints.complement().len() as u32,
        }
    }

    pub fn total(self) -> u32 {
        self.right + self.speed + self.streak + self.unaided
    }
}
