//! A place to reach. Unlike a [`Gap`], it is judged on everyone's score, so it matters who deals in.

use super::{Gap, Need, Standings};
use crate::mahjong::{Ruleset, Win, Wind};
use crate::scoring::{Payment, Winner};

/// A seat that wants to end in this place or a better one, with no tie to settle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Goal {
    standings: Standings,
    seat: Wind,
    /// Counted from 1.
    place: usize,
}

/// How a seat stands against the player whom it must beat for a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Lead {
    pub over: Wind,
    /// Enough only above zero: tables differ on ties.
    pub points: i32,
}

impl Goal {
    /// `None` unless the table has this seat and this place.
    pub fn new(standings: Standings, seat: Wind, place: usize) -> Option<Self> {
        let seats = standings.seats();
        let exists = seats.contains(&seat) && (1..=seats.len()).contains(&place);
        exists.then_some(Self { standings, seat, place })
    }

    /// Each place that the seat does not yet hold outright, nearest first.
    pub fn all(standings: Standings, seat: Wind) -> Vec<Self> {
        let places = (1..=standings.seats().len()).rev();
        places.filter_map(|place| Self::new(standings, seat, place)).filter(|it| it.gap().is_some()).collect()
    }

    pub fn standings(self) -> Standings {
        self.standings
    }

    pub fn place(self) -> usize {
        self.place
    }

    /// The gap to whoever has the place now. `None` if the seat holds it outright.
    pub fn gap(self) -> Option<Gap> {
        self.standings.gap(self.seat, self.lead(&self.standings)?.over)
    }

    /// Each player who could deal in, and last `None`, for a tsumo.
    pub fn discarders(self) -> impl Iterator<Item = Option<Wind>> {
        self.standings.table().others(self.seat).map(Some).chain([None])
    }

    /// `payment` is before honba.
    pub fn after(self, discarder: Option<Wind>, payment: Payment) -> Standings {
        self.standings.after_win(self.seat, discarder, payment)
    }

    /// `None` for last place, which takes beating nobody.
    pub fn lead(self, scores: &Standings) -> Option<Lead> {
        let mut others = Vec::from_iter(scores.table().others(self.seat));
        tiny_sort::stable::sort_by_key(&mut others, |&other| scores.score(other));
        let over = others.into_iter().nth_back(self.place - 1)?;
        Some(Lead { over, points: scores.score(self.seat) - scores.score(over) })
    }

    /// The error is the dearest payment, a single yakuman, where even that is not enough.
    pub fn need(self, discarder: Option<Wind>, rules: Ruleset, most_fu: u8) -> Result<Need, Payment> {
        let win = if discarder.is_some() { Win::Ron } else { Win::Tsumo };
        let is_enough =
            |payment| self.lead(&self.after(discarder, payment)).is_none_or(|lead| lead.points > 0);
        Need::find(Winner { dealer: self.seat == Wind::East, win }, rules, most_fu, is_enough)
    }
}
