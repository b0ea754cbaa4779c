//! Picks the slips that give exactly the answer typed, likeliest first.

use enumset::EnumSet;

use super::{Mistake, Slip};
use crate::mahjong::Hand;
use crate::scoring::{Cell, Payment, Scored};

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
    /// No hand pays it to this winner.
    NoHandPays,
}

impl Diagnosis {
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
    let mut fitting: Vec<Mistake> = Vec::new();
    for slip in player.ruled_out.complement() {
        if let Some(mistake) = slip.mistake_giving(answer, hand, scored) {
            fitting.insert(
                fitting.iter().take_while(|&&earlier| rank(earlier) >= rank(mistake)).count(),
                mistake,
            );
        }
    }
    if fitting.is_empty() { unexplained(answer, hand, scored) } else { Diagnosis::Slips(fitting) }
}

/// What the table says of a wrong answer that no slip gives.
pub(crate) fn unexplained(answer: Payment, hand: &Hand, scored: &Scored) -> Diagnosis {
    let rules = scored.rules();
    let distance = |cell: &Cell| {
        let value = cell.value();
        value.han.abs_diff(scored.han()) + value.fu.abs_diff(scored.fu()) / 10
    };
    let nearest = |honba| {
        let pays = |cell: &Cell| {
            let paid = scored.winner().is_paid(cell.value().base_points(rules)).with_honba(honba);
            paid == answer && cell.occurs(hand.win(), rules)
        };
        Cell::all(rules).into_iter().filter(pays).min_by_key(distance)
    };
    let before_honba = || nearest(0).map_or(Diagnosis::NoHandPays, Diagnosis::PaysBeforeHonba);
    nearest(hand.honba()).map_or_else(before_honba, Diagnosis::Pays)
}
