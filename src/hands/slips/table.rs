//! Slips in turning the right han and fu into a payment.

use super::rescore::Rescore;
use super::{Culprit, Slip};
use crate::mahjong::{Players, Ruleset, Win};
use crate::scoring::{Cell, Limit, Payment, Value, Winner};

impl Rescore<'_> {
    pub(super) fn table_slip(&mut self) {
        let scored = self.scored;
        let (value, rules, winner) = (scored.value(), scored.rules(), scored.winner());
        let (honba, before_honba) = (self.hand.honba(), scored.payment_before_honba());
        match self.slip {
            Slip::DealerSwapped => self.swaps_dealer(),
            Slip::OrderSwapped => {
                if let Payment::Split { child, dealer } = scored.payment() {
                    self.says_instead(Payment::Split { child: dealer, dealer: child });
                }
            }
            Slip::Kiriage => self.takes_base(value.base_points(Ruleset { kiriage: !rules.kiriage, ..rules })),
            Slip::HonbaMissed => self.says_instead(before_honba),
            Slip::HonbaShare => {
                let each = if winner.win == Win::Ron { 100 } else { 300 };
                self.says_instead(before_honba.map(|points| points + each * u32::from(honba)));
            }
            Slip::HonbaOfFour => self.says_instead(before_honba.with_honba(honba, Players::Four)),
            // Past six han the doubled number is absurd enough for anyone to stop.
            Slip::LimitMissed if value.han <= 6 && value.raw_points() > Limit::Mangan.base_points() => {
                self.doubles_past_limit();
            }
            Slip::LimitMisjudged => self.misjudges_limit(),
            Slip::TotalForSplit => self.says_total(),
            Slip::Zeros => self.slips_on_zeros(),
            Slip::NeighbourCell if value.yakuman == 0 => self.reads_neighbour(),
            _ => {}
        }
    }

    fn says_instead(&mut self, payment: Payment) {
        self.says(Culprit::None, self.scored.value(), payment);
    }

    fn takes_base(&mut self, base_points: u32) {
        self.says_instead(self.scored.winner().is_paid(base_points).with_honba_of(self.hand));
    }

    /// What the hand would pay another winner, honba included.
    fn paid_to(&self, winner: Winner) -> Payment {
        winner.is_paid(self.scored.value().base_points(self.scored.rules())).with_honba_of(self.hand)
    }

    /// By the formula, or by doubling the last payment of the row, which is already rounded: 5200 to 10400.
    fn doubles_past_limit(&mut self) {
        let value = self.scored.value();
        self.takes_base(value.raw_points());
        let mut row = (1..value.han).map(|han| Value::new(han, value.fu));
        if let Some(last) = row.rfind(|cell| cell.limit(self.scored.rules()).is_none()) {
            let payment = self.scored.winner().is_paid(last.raw_points());
            let doubled = payment.map(|points| points << (value.han - last.han));
            self.says_instead(doubled.with_honba_of(self.hand));
        }
    }

    fn swaps_dealer(&mut self) {
        let winner = self.scored.winner();
        let swapped = self.paid_to(Winner { dealer: !winner.dealer, ..winner });
        self.says_instead(swapped);
        // The keypad shows the fields for the true seat, so the player has to fit the wrong amounts into those.
        match swapped {
            Payment::Split { child, .. } => self.says_instead(Payment::All(child)),
            Payment::All(each) => self.says_instead(Payment::Split { child: each, dealer: each }),
            Payment::Ron(_) => {}
        }
    }

    fn misjudges_limit(&mut self) {
        let (right, han) = (self.scored.limit(), self.scored.han());
        let is_neighbour = |limit: Limit| match right {
            Some(right) => (right as u8).abs_diff(limit as u8) == 1,
            None => han == 4 && limit == Limit::Mangan,
        };
        for &limit in Limit::ALL.iter().filter(|&&limit| is_neighbour(limit)) {
            self.counts(Culprit::None, Cell::Limit(limit).value());
        }
        // One yakuman too few or too many.
        let value = self.scored.value();
        if value.yakuman > 0 {
            for yakuman in [(value.yakuman - 1).max(1), value.yakuman + 1] {
                self.counts(Culprit::None, Value { yakuman, ..value });
            }
        }
    }

    fn says_total(&mut self) {
        let right = self.scored.payment();
        if matches!(right, Payment::Ron(_)) {
            return;
        }
        let as_ron = self.paid_to(Winner { win: Win::Ron, ..self.scored.winner() });
        let received = right.total_with(self.hand.players());
        for total in [received, as_ron.total_with(Players::Four)] {
            self.says_instead(right.map(|_| total));
            self.says_instead(Payment::Ron(total));
        }
        if let Payment::Split { child, dealer } = right {
            self.says_instead(Payment::Split { child: received - dealer, dealer });
            self.says_instead(Payment::Split { child, dealer: received });
        }
    }

    fn slips_on_zeros(&mut self) {
        let right = self.scored.payment();
        for (times, over) in [(1, 10), (10, 1), (1, 100), (100, 1)] {
            let slip = |points: u32| points * times / over;
            self.says_instead(right.map(slip));
            if let Payment::Split { child, dealer } = right {
                self.says_instead(Payment::Split { child: slip(child), dealer });
                self.says_instead(Payment::Split { child, dealer: slip(dealer) });
            }
        }
    }

    fn reads_neighbour(&mut self) {
        let Value { han, fu, .. } = self.scored.value();
        let Some(row) = Cell::FU.iter().position(|&row| row == fu).filter(|_| han <= Limit::Mangan.han())
        else {
            return;
        };
        self.reads_cell(han - 1, fu);
        self.reads_cell(han + 1, fu);
        // Printed tables often set 25 fu apart, which makes 20 and 30 neighbours too.
        let rows = [row.wrapping_sub(1), row + 1].map(|row| Cell::FU.get(row).copied());
        for other in rows.into_iter().flatten().chain((fu == 20 || fu == 30).then(|| 50 - fu)) {
            self.reads_cell(han, other);
        }
    }

    /// The player reads this cell, unless no hand reaches it: printed tables leave those blank.
    fn reads_cell(&mut self, han: u8, fu: u8) {
        if (Cell::Counted { han, fu }).occurs(self.hand.win(), self.scored.rules()) {
            self.counts(Culprit::None, Value::new(han, fu));
        }
    }
}
