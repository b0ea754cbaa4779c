//! Picks the slips that give exactly the answer typed, likeliest first.
//!
//! A hand is scored again as by someone who made one slip. Two at once are not looked for, and the plausibilities that
//! rank them are our judgement.

use std::cmp::Reverse;

use enumset::EnumSet;

use super::rescore::one_of;
use super::{Culprit, Mistake, Slip};
use crate::mahjong::{Hand, Ruleset};
use crate::scoring::{Cell, Payment, Scored, Value, Yaku};

/// What a miss is put down to.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Blame {
    /// The slips that give the answer, likeliest first.
    pub slips: Vec<Slip>,
    /// Where several yaku could have been missed, the likeliest.
    pub yaku: Option<Yaku>,
}

impl Blame {
    /// Of these ways to give the answer, one for each slip that is blamed.
    pub(super) fn among(&self, ways: impl Fn(Slip) -> Vec<Mistake>) -> Vec<Mistake> {
        let pick = |&slip| {
            let ways = ways(slip);
            let named = ways.iter().find(|way| Some(way.culprit) == self.yaku.map(Culprit::Yaku)).copied();
            named.or_else(|| one_of(ways.into_iter()))
        };
        self.slips.iter().filter_map(pick).collect()
    }
}

/// What can honestly be said of an answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Diagnosis {
    Right,
    /// Each of these gives exactly the answer; there is at least one, and one at most for each slip.
    Slips(Vec<Mistake>),
    /// No one slip gives it, but this cell pays it: of those that do, the nearest to the right one.
    Pays(Cell),
    /// The same, if the honba are left out as well.
    PaysBeforeHonba(Cell),
    /// It is past the table's end: this many yakuman pay it.
    PaysYakuman(u8),
    /// No hand pays it to this winner.
    NoHandPays,
}

impl Diagnosis {
    /// What to say of an answer, once its blame is settled.
    pub fn recall(hand: &Hand, scored: &Scored, given: Payment, blame: &Blame) -> Self {
        if given == scored.payment() {
            return Self::Right;
        }
        let fitting = blame.among(|slip| {
            slip.mistakes(hand, scored).into_iter().filter(|mistake| mistake.payment == given).collect()
        });
        if fitting.is_empty() { unexplained(given, hand, scored) } else { Self::Slips(fitting) }
    }

    pub fn mistakes(&self) -> &[Mistake] {
        if let Self::Slips(mistakes) = self { mistakes } else { &[] }
    }
}

/// `ruled_out` are the slips that cannot have been made, because a hint did that step.
pub(crate) fn diagnose(hand: &Hand, scored: &Scored, answer: Payment, ruled_out: EnumSet<Slip>) -> Diagnosis {
    if answer == scored.payment() {
        return Diagnosis::Right;
    }
    let rank = |Mistake { slip, value, .. }: Mistake| {
        // Whoever arrives at a blank in the table tends to notice.
        let blank = !Cell::at(value, scored.rules()).occurs(hand.win(), scored.rules());
        let plausibility = slip.plausibility() / if blank { 3 } else { 1 };
        (!slip.is_vague(), plausibility)
    };
    let possible = ruled_out.complement().iter();
    let mut fitting: Vec<Mistake> =
        possible.filter_map(|slip| slip.mistake_giving(answer, hand, scored)).collect();
    tiny_sort::stable::sort_by_key(&mut fitting, |&mistake| Reverse(rank(mistake)));
    if fitting.is_empty() { unexplained(answer, hand, scored) } else { Diagnosis::Slips(fitting) }
}

/// What the table says of a wrong answer that no slip gives.
pub(crate) fn unexplained(answer: Payment, hand: &Hand, scored: &Scored) -> Diagnosis {
    let rules = scored.rules();
    let distance = |cell: &Cell| {
        let value = cell.value();
        value.han.abs_diff(scored.han()) + value.fu.abs_diff(scored.fu()) / 10
    };
    let pays = |value: Value, honba| {
        scored.winner().is_paid(value.base_points(rules)).with_honba(honba, hand.players()) == answer
    };
    let nearest = |honba| {
        let fits = |cell: &Cell| pays(cell.value(), honba) && cell.occurs(hand.win(), rules);
        Cell::all(rules).into_iter().filter(fits).min_by_key(distance)
    };
    let several_yakuman = |&yakuman: &u8| pays(Value { yakuman, ..scored.value() }, hand.honba());
    (nearest(hand.honba()).map(Diagnosis::Pays))
        .or_else(|| nearest(0).map(Diagnosis::PaysBeforeHonba))
        .or_else(|| (2..=most_yakuman(rules)).find(several_yakuman).map(Diagnosis::PaysYakuman))
        .unwrap_or(Diagnosis::NoHandPays)
}

/// The best hand there is: four concealed kans of winds, won on a dragon. Two of its four yakuman can be double.
fn most_yakuman(rules: Ruleset) -> u8 {
    match (rules.stack_yakuman, rules.double_yakuman) {
        (false, false) => 1,
        (false, true) => 2,
        (true, false) => 4,
        (true, true) => 6,
    }
}
