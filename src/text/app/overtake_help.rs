//! What the exercise and the tool say about a gap, beyond the answer.

use crate::hands::overtake::{COMMON_FU, Gap, Goal, MOST_FU, Standings, Way};
use crate::hands::slips::Slip;
use crate::mahjong::{Ruleset, Wind};
use crate::scoring::Payment;
use crate::text::{Text, t};
use crate::trainer::exercises::{Finding, Overtake};

impl Text {
    /// How much of the gap the honba and the sticks close, and what the payment must cover.
    pub fn how_to_close(&self, asked: &Overtake) -> String {
        let (gap, rival) = (asked.gap, self.player(asked.gap.rival()));
        let swing = gap.swing(asked.way, asked.key());
        let extras = swing.honba() + swing.sticks;
        let Some(points) = gap.points().checked_sub(extras) else {
            return t!(self, "close-already", extras = extras);
        };
        let rule = match asked.way {
            Way::Direct => t!(self, "close-direct", points = points),
            Way::Ron => t!(self, "close-ron", points = points),
            Way::Tsumo => t!(self, "close-tsumo", points = points, rival = rival),
        };
        let first = (extras > 0).then(|| t!(self, "close-extras", extras = extras));
        self.sentences(first.into_iter().chain([rule]))
    }

    /// Heads the scores after a win, and names whoever dealt in.
    pub fn after_win(&self, standings: &Standings, gap: Gap, way: Way, payment: Payment) -> String {
        let payment = self.payment(payment);
        match standings.discarder(gap, way).map(|seat| self.player(seat)) {
            Some(discarder) if way == Way::Direct => {
                t!(self, "after-direct", payment = payment, discarder = discarder)
            }
            Some(discarder) => t!(self, "after-ron", payment = payment, discarder = discarder),
            None => t!(self, "after-tsumo", payment = payment),
        }
    }

    /// The place that the player's own seat has now.
    pub fn standing(&self, standings: &Standings, seat: Wind) -> String {
        let place = self.place(standings.place(seat));
        if standings.is_tied(seat) {
            t!(self, "overtake-standing-tied", place = place)
        } else {
            t!(self, "overtake-standing", place = place)
        }
    }

    /// The cheapest win, if it takes a rare row of the table.
    pub fn rarer_need(&self, goal: Goal, discarder: Option<Wind>, rules: Ruleset) -> Option<String> {
        let [common, any] = [COMMON_FU, MOST_FU].map(|most_fu| goal.need(discarder, rules, most_fu).ok());
        let (common, any) = (common?.price, any?.price);
        (any.payment != common.payment).then(|| {
            t!(self, "rarer-need", payment = self.payment(any.payment), count = self.reaching(&any, rules))
        })
    }

    /// The note on an answer, given its likeliest slip. `None` for the expected answer.
    pub fn overtake_note(&self, asked: &Overtake, said: Payment, slip: Option<Slip>) -> Option<String> {
        let answer = self.payment(said);
        Some(match (asked.find(said), slip) {
            _ if said == asked.key() => return None,
            (Finding::Right(price), _) => {
                t!(self, "rarer-right", answer = answer, count = self.reaching(&price, asked.rules))
            }
            (_, Some(slip)) => self.ask_about_gap(slip, asked.gap),
            (Finding::HonbaAdded, _) => t!(self, "note-honba-added", answer = answer),
            (Finding::NoHandPays, _) => {
                t!(self, "note-no-hand", winner = self.winner(asked.winner()), answer = answer)
            }
            (Finding::NotEnough, _) => self.outcome(asked.gap, asked.way, said),
            (Finding::NotCheapest, _) => t!(self, "note-not-cheapest", answer = answer),
        })
    }

    pub fn ask_about_gap(&self, slip: Slip, gap: Gap) -> String {
        let rival = self.player(gap.rival());
        match slip {
            Slip::DirectHitOnce => t!(self, "ask-direct-hit", rival = rival),
            Slip::RivalShareMissed => t!(self, "ask-rival-share", rival = rival),
            Slip::DealerShare if gap.rival() == Wind::East => t!(self, "ask-rival-is-dealer", rival = rival),
            Slip::DealerShare => t!(self, "ask-rival-not-dealer", rival = rival),
            Slip::GapHonbaMissed => t!(self, "ask-gap-honba"),
            Slip::GapHonbaOnce => t!(self, "ask-gap-honba-once", rival = rival),
            Slip::SticksMissed => t!(self, "ask-sticks"),
            Slip::TieAsEnough => t!(self, "ask-tie"),
            Slip::OrderSwapped => t!(self, "ask-order"),
            _ => t!(self, "ask-slip", slip = self.slip(slip)),
        }
    }
}
