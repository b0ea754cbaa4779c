//! The end of a hand in mid-game, and a tray that has been through the hands before it.

use crate::hands::dealing::Dice;
use crate::hands::sticks::{Debt, Errand, Settlement, StickSet};
use crate::mahjong::{Ruleset, Win, Wind};
use crate::scoring::{Cell, Limit, Winner};

/// How many payments a tray has seen, at most.
const MOST_EARLIER_HANDS: u32 = 6;

/// A debt and the table around it, with a tray as at the start. `None` if the dice have made no sense.
pub(super) fn hands_end(
    dice: &mut Dice,
    set: StickSet,
    rules: Ruleset,
    errand: Errand,
    with_honba: bool,
) -> Option<Settlement> {
    let mut seats = Wind::ALL.to_vec();
    dice.shuffle(&mut seats);
    let (payer, others) = (seats[0], &seats[1..]);
    let debt = if errand == Errand::PayAtDraw {
        let ready = &others[..dice.pick(&[1, 1, 2, 2, 3])];
        Debt::Draw { ready: std::array::from_fn(|seat| ready.contains(&Wind::ALL[seat])), payer }
    } else {
        let (winner, win, cell) = (others[0], dice.pick(Win::ALL), common_cell(dice));
        let call = Winner { dealer: winner == Wind::East, win }.is_paid(cell.value().base_points(rules));
        cell.occurs(win, rules).then_some(Debt::Win { winner, payer, call })?
    };
    let (honba, riichi_sticks) = (dice.pick(&[0, 0, 0, 1, 1, 2, 3]), dice.pick(&[0, 0, 0, 1, 1, 2]));
    let honba = if with_honba { honba } else { 0 };
    let paying = Settlement { set, tray: set.first_tray(), debt, honba, riichi_sticks, given: None };
    if errand != Errand::GiveChange {
        return Some(paying);
    }
    // The payer may be short of small sticks.
    let tray =
        if dice.one_in(2) { paying.tray } else { paying.tray - set.change(dice.pick(&[400, 900, 3400])) };
    Some(Settlement { given: Some(Settlement { tray, ..paying }.neatest()?), ..paying })
}

/// Gives it a tray that has paid and been paid, if that can settle it.
pub(super) fn with_tray(dice: &mut Dice, table: Settlement, rules: Ruleset) -> Option<Settlement> {
    let mut tray = table.tray;
    for _ in 0..=dice.below(MOST_EARLIER_HANDS) {
        let errand = dice.pick(&[Errand::Pay, Errand::GiveChange]);
        let earlier = hands_end(dice, table.set, rules, errand, false).map(|it| Settlement { tray, ..it });
        tray = earlier.and_then(|it| Some(it.tray_after(it.neatest()?))).unwrap_or(tray);
    }
    let settlement = Settlement { tray, ..table };
    // Three players are paid 1000 each, which one large stick would not do.
    let can_pay_each = table.debt.payees().len() < 3 || settlement.neatest()?.points() == table.owed();
    (settlement.is_sound(rules) && can_pay_each).then_some(settlement)
}

fn common_cell(dice: &mut Dice) -> Cell {
    if dice.one_in(5) {
        return Cell::Limit(dice.pick(&[
            Limit::Mangan,
            Limit::Mangan,
            Limit::Mangan,
            Limit::Haneman,
            Limit::Baiman,
        ]));
    }
    Cell::Counted {
        han: dice.pick(&[1, 2, 2, 3, 3, 4]),
        fu: dice.pick(&[20, 25, 30, 30, 30, 30, 40, 40, 40, 50]),
    }
}
