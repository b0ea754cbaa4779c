//! The words said at the table, and the shortcuts that lead to them.

use crate::hands::explain::Shortcut;
use crate::mahjong::{Hand, Win};
use crate::scoring::{Cell, Payment, Scored};
use crate::text::{Text, t};

impl Text {
    /// The amounts as they are said at the table: before honba, then with them.
    pub fn spoken_amounts(&self, hand: &Hand, scored: &Scored) -> String {
        self.before_and_with_honba(hand, scored, |payment| match payment {
            Payment::Split { child, dealer } => t!(self, "spoken-split", child = child, dealer = dealer),
            other => self.payment(other),
        })
    }

    /// The same, as they are written.
    pub fn declaration(&self, hand: &Hand, scored: &Scored) -> String {
        self.before_and_with_honba(hand, scored, |payment| self.payment(payment))
    }

    fn before_and_with_honba(&self, hand: &Hand, scored: &Scored, say: impl Fn(Payment) -> String) -> String {
        let plain = say(scored.payment_before_honba());
        match hand.honba() {
            0 => plain,
            _ => t!(self, "spoken-with-honba", plain = plain, total = say(scored.payment())),
        }
    }

    /// The whole declaration, from "ron" or "tsumo" on.
    pub fn spoken(&self, hand: &Hand, scored: &Scored) -> String {
        let amount = self.spoken_amounts(hand, scored);
        match hand.win() {
            Win::Ron => t!(self, "spoken-ron", amount = amount),
            Win::Tsumo => t!(self, "spoken-tsumo", amount = amount),
        }
    }

    pub fn cell(&self, cell: Cell) -> String {
        match cell {
            Cell::Counted { han, fu } => self.han_fu(han, fu),
            Cell::Limit(limit) => self.limit(limit),
        }
    }

    /// The same, with a limit [named for this hand](Self::limit_for).
    pub fn cell_for(&self, cell: Cell, scored: &Scored) -> String {
        if let Cell::Limit(limit) = cell { self.limit_for(limit, scored) } else { self.cell(cell) }
    }

    /// `20 + 8 + 2 = 30`, and on to the next ten where the sum falls short of it.
    pub fn fu_sum(&self, scored: &Scored) -> String {
        let items: Vec<String> = scored.fu_items().iter().map(|item| item.fu.to_string()).collect();
        let (sum, fu) = (scored.fu_before_rounding(), self.fu(scored.fu()));
        match items.len() {
            ..=1 => fu,
            _ if sum == scored.fu() => format!("{} = {fu}", items.join(" + ")),
            _ => format!("{} = {sum} → {fu}", items.join(" + ")),
        }
    }

    pub fn shortcut(&self, shortcut: Shortcut) -> String {
        match shortcut {
            Shortcut::SkipFu => t!(self, "shortcut-skip-fu"),
            Shortcut::SevenPairs => t!(self, "shortcut-seven-pairs"),
            Shortcut::Pinfu => t!(self, "shortcut-pinfu"),
            Shortcut::Closed => t!(self, "shortcut-closed"),
            Shortcut::AllTriplets => t!(self, "shortcut-all-triplets"),
            Shortcut::Open => t!(self, "shortcut-open"),
        }
    }

    pub fn shortcut_verdict(&self, shortcut: Shortcut, scored: &Scored) -> String {
        if shortcut.holds(scored) {
            t!(self, "shortcut-holds")
        } else {
            t!(self, "shortcut-fails", fu = scored.fu())
        }
    }
}
