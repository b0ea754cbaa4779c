//! Scores a hand again as a person would who made one slip.

use enumset::EnumSet;

use super::{Slip, Stage};
use crate::mahjong::{Hand, Kind};
use crate::named::Named;
use crate::scoring::{Group, Payment, Scored, Value, Yaku};

/// The part of the hand that a slip was about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Culprit {
    /// No single part can be blamed.
    None,
    Dora(Kind),
    Indicator(Kind),
    Yaku(Yaku),
    Group(Group),
}

/// One way to make a slip on a given hand, and the wrong payment that comes of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Mistake {
    pub slip: Slip,
    pub culprit: Culprit,
    /// The han and fu that the player would have had in mind.
    pub value: Value,
    pub payment: Payment,
}

impl Slip {
    /// Every wrong payment that this slip leads to on this hand.
    pub fn mistakes(self, hand: &Hand, scored: &Scored) -> Vec<Mistake> {
        let mut mistakes = self.ways_to_make(hand, scored);
        mistakes.retain(|mistake| mistake.payment != scored.payment());
        mistakes
    }

    /// Every way to make this slip on this hand, also those that happen to end in the right payment.
    pub(super) fn ways_to_make(self, hand: &Hand, scored: &Scored) -> Vec<Mistake> {
        let mut rescore = Rescore { hand, scored, slip: self, found: Vec::new() };
        match self.stage() {
            Stage::Dora => rescore.dora_slip(),
            Stage::Yaku => rescore.yaku_slip(),
            Stage::Fu => rescore.fu_slip(),
            Stage::Table => rescore.table_slip(),
            Stage::Sight | Stage::Gap | Stage::Sticks => {}
        }
        rescore.found
    }

    /// The way to make this slip that gives exactly `answer`, if there is one.
    pub fn mistake_giving(self, answer: Payment, hand: &Hand, scored: &Scored) -> Option<Mistake> {
        one_of(self.mistakes(hand, scored).into_iter().filter(|mistake| mistake.payment == answer))
    }

    /// Whether making this slip can change the answer.
    pub fn matters(self, hand: &Hand, scored: &Scored) -> bool {
        !self.mistakes(hand, scored).is_empty()
    }
}

/// Merges several ways to make the same slip into one mistake.
pub(super) fn one_of(mut ways: impl Iterator<Item = Mistake>) -> Option<Mistake> {
    let first = ways.next()?;
    // Where any of several groups could have been miscounted, blame none of them.
    let unsure =
        matches!(first.culprit, Culprit::Group(_)) && ways.any(|other| other.culprit != first.culprit);
    Some(if unsure { Mistake { culprit: Culprit::None, ..first } } else { first })
}

/// The slips that would change the answer for this hand.
pub(crate) fn slips_that_matter(hand: &Hand, scored: &Scored) -> EnumSet<Slip> {
    Slip::ALL.iter().copied().filter(|slip| slip.matters(hand, scored)).collect()
}

/// The yaku that change the answer when they are missed.
pub(crate) fn yaku_that_matter(hand: &Hand, scored: &Scored) -> EnumSet<Yaku> {
    let missed = |mistake: Mistake| if let Culprit::Yaku(yaku) = mistake.culprit { Some(yaku) } else { None };
    Slip::YakuMissed.mistakes(hand, scored).into_iter().filter_map(missed).collect()
}

/// Collects the ways to make one slip on one hand.
pub(super) struct Rescore<'a> {
    pub hand: &'a Hand,
    pub scored: &'a Scored,
    pub slip: Slip,
    found: Vec<Mistake>,
}

impl Rescore<'_> {
    /// The player says `payment`, honba included.
    pub fn says(&mut self, culprit: Culprit, value: Value, payment: Payment) {
        self.found.push(Mistake { slip: self.slip, culprit, value, payment });
    }

    /// The player arrives at `value` and reads the table rightly.
    pub fn counts(&mut self, culprit: Culprit, value: Value) {
        if value.han > 0 {
            let payment = self.scored.winner().is_paid(value.base_points(self.scored.rules()));
            self.says(culprit, value, payment.with_honba_of(self.hand));
        }
    }

    /// The player counts `missed` han too few and `added` too many.
    pub fn miscounts_han(&mut self, culprit: Culprit, missed: u8, added: u8) {
        let value = self.scored.value();
        self.counts(culprit, Value { han: (value.han + added).saturating_sub(missed), ..value });
    }
}
