//! Words for settling a hand with sticks.

use super::rules::honba_amounts;
use crate::hands::slips::Slip;
use crate::hands::sticks::{Bundle, Debt, Exchange, Fault, Neater, Settlement};
use crate::mahjong::{Players, Wind};
use crate::scoring::Payment;
use crate::text::{Text, t};

impl Text {
    /// How the hand has ended, as it touches the player.
    pub fn hands_end(&self, settlement: &Settlement) -> String {
        let Debt::Win { winner, payer, call } = settlement.debt else {
            return t!(self, "sticks-draw");
        };
        let (winner, payer) = (self.player(winner), self.player(payer));
        match (settlement.given, call) {
            (None, Payment::Ron(_)) => t!(self, "sticks-dealt-in", winner = winner),
            (None, _) => t!(self, "sticks-tsumo", winner = winner),
            (Some(_), Payment::Ron(_)) => t!(self, "sticks-own-ron", payer = payer),
            (Some(_), _) => t!(self, "sticks-own-tsumo"),
        }
    }

    /// The winner's call with the number of honba, or at a draw who is ready.
    pub fn call(&self, settlement: &Settlement) -> String {
        let Debt::Win { call, .. } = settlement.debt else {
            let seats = settlement.debt.payees().into_iter().map(|seat| self.player(seat));
            return t!(self, "sticks-ready", seats = self.list(seats));
        };
        let honba = (settlement.honba > 0).then(|| self.honba(settlement.honba));
        self.list([self.payment(call)].into_iter().chain(honba))
    }

    /// What is owed, and by whom.
    pub fn owed(&self, settlement: &Settlement) -> String {
        match settlement.given {
            None => t!(self, "sticks-you-owe", owed = settlement.owed()),
            Some(_) => t!(
                self,
                "sticks-they-owe",
                payer = self.player(settlement.debt.payer()),
                owed = settlement.owed()
            ),
        }
    }

    /// How the debt follows from the call, or from who is ready.
    pub fn reckoning(&self, settlement @ &Settlement { debt, honba, .. }: &Settlement) -> String {
        let (plain, owed) = (debt.points(0), settlement.owed());
        let share = match debt {
            Debt::Draw { .. } => {
                let payers = Wind::ALL.len() - debt.payees().len();
                return t!(self, "sticks-draw-share", total = Debt::AT_A_DRAW, payers = payers, owed = owed);
            }
            Debt::Win { call: Payment::Ron(_), .. } => t!(self, "sticks-ron-share", points = plain),
            Debt::Win { call: Payment::All(_), .. } => t!(self, "sticks-all-share", points = plain),
            Debt::Win { payer: Wind::East, .. } => t!(self, "sticks-dealer-share", points = plain),
            Debt::Win { .. } => t!(self, "sticks-non-dealer-share", points = plain),
        };
        let with_honba =
            (honba > 0).then(|| t!(self, "sticks-with-honba", extra = owed - plain, owed = owed));
        self.sentences([share].into_iter().chain(with_honba))
    }

    /// Right sticks as an amount, with their change.
    pub fn settled(&self, settlement: &Settlement, laid: Bundle) -> String {
        let Exchange { out, back } = settlement.exchange(laid);
        match (settlement.given, back.points()) {
            (Some(_), _) => t!(self, "sticks-change", points = out.points()),
            (None, 0) => t!(self, "sticks-exactly", points = out.points()),
            (None, back) => t!(self, "sticks-with-change", points = out.points(), back = back),
        }
    }

    pub fn neater(&self, neater: Neater) -> String {
        match neater {
            Neater::KeepsThousand => t!(self, "sticks-keeps-thousand"),
            Neater::FewerSticks => t!(self, "sticks-moves-fewer"),
        }
    }

    /// What is wrong with some sticks, and the slip of the debt that would lead to them.
    pub fn stick_fault(&self, settlement: &Settlement, fault: Fault, slip: Option<Slip>) -> String {
        let wrong = match fault {
            Fault::Short(points) => t!(self, "sticks-short", points = points),
            Fault::Over(points) => t!(self, "sticks-over", points = points),
            Fault::ComesBack(stick) => t!(self, "sticks-comes-back", stick = stick.points()),
        };
        let [ron, each] = honba_amounts(Players::Four);
        let asked = match slip {
            Some(Slip::WrongShare) if settlement.debt.payer() == Wind::East => {
                Some(t!(self, "ask-dealers-share"))
            }
            Some(Slip::WrongShare) => Some(t!(self, "ask-non-dealers-share")),
            Some(Slip::HonbaUnpaid) => Some(t!(self, "ask-honba", honba = settlement.honba)),
            Some(Slip::HonbaMispaid) => Some(t!(self, "ask-honba-share", ron = ron, each = each)),
            Some(Slip::DrawShare) => Some(t!(self, "ask-draw-share")),
            _ => None,
        };
        self.sentences([wrong].into_iter().chain(asked))
    }
}
