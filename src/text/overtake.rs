//! Gaps, and the wins that close them.

use super::{Text, t};
use crate::hands::overtake::{BadScore, Gap, Goal, Lead, Need, Price, Standings, Swing, Way};
use crate::mahjong::{Ruleset, Wind};
use crate::scoring::{Cell, Limit, Payment, Value};

impl Text {
    /// The name for the player in this seat.
    pub fn player(&self, seat: Wind) -> String {
        t!(self, "player-at", wind = self.wind(seat))
    }

    /// "2nd".
    pub fn place(&self, place: usize) -> String {
        t!(self, "place-number", place = place)
    }

    /// The same for a seat, or that it shares the place.
    pub fn place_of(&self, standings: &Standings, seat: Wind) -> String {
        let place = self.place(standings.place(seat));
        if standings.is_tied(seat) { t!(self, "place-tied", place = place) } else { place }
    }

    /// The heading over the wins that reach a place.
    pub fn goal(&self, goal: Goal, gap: Gap) -> String {
        let (place, rival) = (self.place(goal.place()), self.player(gap.rival()));
        t!(self, "overtake-for-place", place = place, points = gap.points(), rival = rival)
    }

    /// A ron from this player, or else a tsumo.
    pub fn win_from(&self, discarder: Option<Wind>) -> String {
        match discarder {
            Some(discarder) => t!(self, "ron-from", discarder = self.player(discarder)),
            None => t!(self, "way-tsumo"),
        }
    }

    pub fn behind(&self, gap: Gap) -> String {
        t!(self, "gap-behind", points = gap.points(), rival = self.player(gap.rival()))
    }

    pub fn way(&self, gap: Gap, way: Way) -> String {
        match way {
            Way::Direct => t!(self, "way-direct", rival = self.player(gap.rival())),
            Way::Ron => t!(self, "way-ron"),
            Way::Tsumo => t!(self, "way-tsumo"),
        }
    }

    /// The han and fu that are paid this price.
    pub fn reaching(&self, price: &Price, rules: Ruleset) -> String {
        let either = |first, second| t!(self, "join-either", first = first, second = second);
        let cell = |&cell: &Cell| match cell {
            Cell::Counted { han, fu } => self.han_fu(han, fu),
            Cell::Limit(Limit::Yakuman) => self.limit(Limit::Yakuman),
            Cell::Limit(limit) => {
                let han = limit.han() - 1;
                let by_fu = Cell::FU.into_iter().find(|&fu| Value::new(han, fu).limit(rules) == Some(limit));
                let by_han = self.han(limit.han());
                let count = match by_fu {
                    Some(fu) => either(self.han_fu(han, fu), by_han),
                    None => by_han,
                };
                t!(self, "count-and-limit", limit = self.limit(limit), count = count)
            }
        };
        price.cells.iter().map(cell).reduce(either).unwrap_or_default()
    }

    /// The parts of a swing that count, as a sum.
    pub fn swing(&self, gap: Gap, swing: Swing) -> String {
        let (rival, honba) = (self.player(gap.rival()), swing.honba());
        let parts = [
            Some(t!(self, "swing-won", points = swing.won)),
            (swing.lost > 0).then(|| t!(self, "swing-lost", points = swing.lost, rival = rival)),
            (honba > 0).then(|| t!(self, "swing-honba", points = honba)),
            (swing.sticks > 0).then(|| t!(self, "swing-sticks", points = swing.sticks)),
        ];
        Vec::from_iter(parts.into_iter().flatten()).join(" + ")
    }

    /// Where a win of this price leaves the seat: ahead, level or short.
    pub fn outcome(&self, gap: Gap, way: Way, payment: Payment) -> String {
        let (lead, payment) = (gap.lead_after(way, payment), self.payment(payment));
        match lead {
            1.. => t!(self, "outcome-ahead", payment = payment, points = lead),
            0 => t!(self, "outcome-level", payment = payment),
            _ => t!(self, "outcome-short", payment = payment, points = -lead),
        }
    }

    /// Where the cheapest win and the next one down leave the seat, or else where a yakuman does.
    pub fn place_outcomes(
        &self,
        goal: Goal,
        discarder: Option<Wind>,
        need: &Result<Need, Payment>,
    ) -> String {
        let outcome = |payment| {
            let Lead { over, points } = goal.lead(&goal.after(discarder, payment))?;
            let (payment, rival) = (self.payment(payment), self.player(over));
            Some(match points {
                1.. => t!(self, "place-ahead", payment = payment, points = points, rival = rival),
                0 => t!(self, "place-level", payment = payment, rival = rival),
                _ => t!(self, "place-short", payment = payment, points = -points, rival = rival),
            })
        };
        let sentences = match need {
            Ok(need) => [outcome(need.price.payment), need.cheaper.and_then(outcome)],
            Err(yakuman) => [Some(t!(self, "out-of-reach")), outcome(*yakuman)],
        };
        self.sentences(sentences.into_iter().flatten())
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn bad_gap(&self, bad: crate::hands::overtake::BadGap) -> String {
        use crate::hands::overtake::BadGap;
        match bad {
            BadGap::OwnRival => t!(self, "bad-gap-own-rival"),
            BadGap::EmptySeat => t!(self, "bad-gap-empty-seat"),
            BadGap::NotHundreds(points) => t!(self, "bad-gap-not-hundreds", points = points),
        }
    }

    pub fn bad_score(&self, bad: BadScore, written: &str) -> String {
        match bad {
            BadScore::NotANumber => t!(self, "bad-score-not-a-number", written = written),
            BadScore::NotHundreds => t!(self, "bad-score-not-hundreds", written = written),
            BadScore::TooLarge => t!(self, "bad-score-too-large", written = written),
        }
    }
}
