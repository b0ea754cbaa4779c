//! Picks the slips that give exactly the answer typed, likeliest first.

use enumset::EnumSet;

use super::{Mistake, Slip, Stage};
use crate::mahjong::Hand;
use crate::scoring::{Cell, Payment, Scored};

/// What is known about whoever answered.
#[derive(Clone, Copy)]
pub(crate) struct Player<'a> {
    /// The steps that hints did for them.
    pub given: EnumSet<Stage>,
    /// How much of a habit each slip is for them, from 0 to 100.
    pub habit: &'a dyn Fn(Slip) -> u8,
}

impl Player<'_> {
    /// No hints and no history.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn unknown() -> Self {
        Self { given: EnumSet::empty(), habit: &|_| 0 }
    }
}

/// What can honestly be said of an answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Diagnosis {
    Right,
    /// Each of these gives exactly the answer; there is at least one, and one at most for each slip.
    Slips(Vec<Mistake>),
    /// No one slip gives it, but this cell pays it.
    Pays(Cell),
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
    let rank = |slip: Slip| {
        let likelihood = u16::from(slip.plausibility()) + u16::from((player.habit)(slip));
        (!player.given.contains(slip.stage()), !slip.is_vague(), likelihood)
    };
    let mut fitting: Vec<Mistake> = Vec::new();
    for &slip in Slip::ALL {
        if let Some(mistake) =
            slip.mistakes(hand, scored).into_iter().find(|mistake| mistake.payment == answer)
        {
            let place = fitting.iter().take_while(|earlier| rank(earlier.slip) >= rank(slip)).count();
            fitting.insert(place, mistake);
        }
    }
    if fitting.is_empty() {
        nearest_cell_paying(answer, hand, scored).map_or(Diagnosis::NoHandPays, Diagnosis::Pays)
    } else {
        Diagnosis::Slips(fitting)
    }
}

/// Of the cells that pay `answer`, the one nearest the right han and fu.
pub(crate) fn nearest_cell_paying(answer: Payment, hand: &Hand, scored: &Scored) -> Option<Cell> {
    let rules = scored.rules();
    let pays = |cell: &Cell| {
        let paid = scored.winner().is_paid(cell.value().base_points(rules)).with_honba(hand.honba());
        paid == answer && cell.occurs(hand.win(), rules)
    };
    let distance = |cell: &Cell| {
        let value = cell.value();
        value.han.abs_diff(scored.han()) + value.fu.abs_diff(scored.fu()) / 10
    };
    Cell::all(rules).into_iter().filter(pays).min_by_key(distance)
}
