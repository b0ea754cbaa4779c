//! Tracks the kinds of hand dealt so far in a batch, so that the dealer can keep the batch varied.

use std::collections::BTreeSet;

use super::Question;
use crate::mahjong::{Players, Riichi, Win};

const MOST_RIICHI: usize = 4;
const FEWEST_FU_VALUES: usize = 3;
/// The taps of a common declaration, such as 39 and Declare.
const USUAL_TAPS: usize = 3;
/// Ten hands take at most 45 taps. Only a batch that is mostly non-dealers' tsumo would take more.
const MOST_EXTRA_TAPS: usize = 15;

/// One of two opposites: dealer or not, ron or tsumo, open or closed. A varied batch has all six.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Side {
    Dealer(bool),
    Win(Win),
    Open(bool),
}

impl Side {
    const COUNT: usize = 6;

    fn of(question: &Question) -> [Self; 3] {
        let hand = question.hand();
        [Self::Dealer(hand.is_dealer()), Self::Win(hand.win()), Self::Open(hand.is_open())]
    }
}

#[derive(Clone, Default)]
pub(super) struct BatchVariety {
    riichi: usize,
    limits: usize,
    hands: usize,
    taps: usize,
    sides: BTreeSet<Side>,
    fu_values: BTreeSet<u8>,
}

impl BatchVariety {
    pub fn add(&mut self, question: &Question) {
        self.riichi += usize::from(question.hand().riichi() != Riichi::None);
        self.limits += usize::from(question.scored().limit().is_some());
        self.hands += 1;
        self.taps += taps_to_declare(question);
        self.sides.extend(Side::of(question));
        self.fu_values.extend(fu_value(question));
    }

    pub fn has_enough_riichi(&self) -> bool {
        self.riichi >= MOST_RIICHI
    }

    /// Whether adding the hand keeps the batch within its caps on riichi, on limit hands and on typing.
    pub fn has_room_for(&self, question: &Question) -> bool {
        (question.hand().riichi() == Riichi::None || !self.has_enough_riichi())
            && (question.scored().limit().is_none() || self.limits < most_limits(question.hand().players()))
            && self.taps + taps_to_declare(question) <= USUAL_TAPS * (self.hands + 1) + MOST_EXTRA_TAPS
    }

    /// How many sides and fu values are still missing.
    pub fn missing(&self) -> usize {
        Side::COUNT - self.sides.len() + FEWEST_FU_VALUES.saturating_sub(self.fu_values.len())
    }

    /// Whether the hand has one of those that are missing.
    pub fn gains_from(&self, question: &Question) -> bool {
        let new_fu = fu_value(question).is_some_and(|fu| !self.fu_values.contains(&fu));
        Side::of(question).iter().any(|side| !self.sides.contains(side))
            || (new_fu && self.fu_values.len() < FEWEST_FU_VALUES)
    }
}

/// With three players most wins reach a limit, and a batch should show that.
fn most_limits(players: Players) -> usize {
    match players {
        Players::Four => 3,
        Players::Three => 6,
    }
}

/// Each amount is typed in hundreds, and confirmed.
fn taps_to_declare(question: &Question) -> usize {
    let digits = question.scored().payment().amounts().map(|amount| (amount / 100).checked_ilog10());
    digits.into_iter().flatten().map(|after_first| after_first as usize + 2).sum()
}

/// Thirteen orphans has none.
fn fu_value(question: &Question) -> Option<u8> {
    Some(question.scored().fu()).filter(|&fu| fu > 0)
}
