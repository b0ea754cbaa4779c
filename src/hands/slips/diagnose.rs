//! Picks the slips that give exactly the answer typed, likeliest first.

use std::cmp::Reverse;

use enumset::EnumSet;

use super::{Mistake, Slip};
use crate::mahjong::{Hand, Ruleset};
use crate::scoring::{Cell, Payment, Scored, Value};

/// What is known about whoever answered.
#[derive(Clone, Copy)]
pub(crate) struct Player<'a> {
    /// The slips that they cannot have made, because a hint did that step.
    pub ruled_out: EnumSet<Slip>,
    /// How much of a habit each slip is for them, from 0 to 100.
    pub habit: &'a dyn Fn(Slip) -> u8,
}

impl Player<'_> {
    /// No hints and no history.
    pub fn unknown() -> Self {
        Self { ruled_out: EnumSet::empty(), habit: &|_| 0 }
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
    /// The diagnosis of an answer that was graded earlier, from the slips kept with it.
    pub fn recall(hand: &Hand, scored: &Scored, given: Payment, slips: &[Slip]) -> Self {
        if given == scored.payment() {
            return Self::Right;
        }
        let fitting: Vec<Mistake> =
            slips.iter().filter_map(|slip| slip.mistake_giving(given, hand, scored)).collect();
        if fitting.is_empty() { unexplained(given, hand, scored) } else { Self::Slips(fitting) }
    }

    pub fn mistakes(&self) -> &[Mistake] {
        if let Self::Slips(mistakes) = self { mistakes } else { &[] }
    }
}

pub(crate) fn diagnose(hand: &Hand, scored: &Scored, answer: Payment, player: Player<'_>) -> Diagnosis {
    if answer == scored.payment() {
        return Diagnosis::Right;
    }
    let rank = |Mistake { slip, value, .. }: Mistake| {
        // Whoever arrives at a blank in the table tends to notice.
        let blank = !Cell::at(value, scored.rules()).occurs(hand.win(), scored.rules());
        let plausibility = slip.plausibility() / if blank { 3 } else { 1 };
        (!slip.is_vague(), u16::from(plausibility) + u16::from((player.habit)(slip)))
    };
    let possible = player.ruled_out.complement().iter();
    let mut fitting: Vec<Mistake> =
        possible.filter_map(|slip| slip.mistake_giving(answer, hand, scored)).collect();
    fitting.sort_by_key(|&mistake| Reverse(rank(mistake)));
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
