//! One player behind another, and what each kind of win does about it.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::table::share;
use super::{Need, Table, UNIT};
use crate::mahjong::{Ruleset, Win, Wind};
use crate::scoring::{Payment, Winner};

/// Who pays for the win.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray, Serialize, Deserialize,
)]
#[strum(serialize_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub(crate) enum Way {
    /// Ron from the rival.
    Direct,
    /// Ron from someone else.
    Ron,
    Tsumo,
}

/// A seat that is level with a rival or behind, by a gap that a table could show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Gap {
    table: Table,
    seat: Wind,
    rival: Wind,
    points: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BadGap {
    OwnRival,
    /// Three players have no North.
    EmptySeat,
    NotHundreds(u32),
}

/// How far one win closes a gap, part by part.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Swing {
    /// What the winner is paid for the hand.
    pub won: u32,
    /// The rival's share of `won`. It counts a second time, since the rival's score also drops.
    pub lost: u32,
    pub honba_won: u32,
    pub honba_lost: u32,
    pub sticks: u32,
}

impl Way {
    pub fn of(discarder: Option<Wind>, rival: Wind) -> Self {
        discarder.map_or(Self::Tsumo, |discarder| if discarder == rival { Self::Direct } else { Self::Ron })
    }

    pub fn win(self) -> Win {
        if self == Self::Tsumo { Win::Tsumo } else { Win::Ron }
    }
}

impl Swing {
    pub fn honba(self) -> u32 {
        self.honba_won + self.honba_lost
    }

    pub fn total(self) -> u32 {
        self.won + self.lost + self.honba() + self.sticks
    }
}

impl Gap {
    pub fn new(table: Table, seat: Wind, rival: Wind, points: u32) -> Result<Self, BadGap> {
        if seat == rival {
            Err(BadGap::OwnRival)
        } else if [seat, rival].iter().any(|wind| !table.players.seats().contains(wind)) {
            Err(BadGap::EmptySeat)
        } else if !points.is_multiple_of(UNIT) {
            Err(BadGap::NotHundreds(points))
        } else {
            Ok(Self { table, seat, rival, points })
        }
    }

    pub fn seat(self) -> Wind {
        self.seat
    }

    pub fn rival(self) -> Wind {
        self.rival
    }

    pub fn points(self) -> u32 {
        self.points
    }

    pub fn winner(self, way: Way) -> Winner {
        Winner { dealer: self.seat == Wind::East, win: way.win() }
    }

    /// `payment` is the price of the hand, before honba.
    pub fn swing(self, way: Way, payment: Payment) -> Swing {
        let honba = self.table.honba_share(payment);
        let (won, honba_won) = match way {
            Way::Direct | Way::Ron => (share(payment, self.rival), honba),
            Way::Tsumo => {
                let payers = self.table.others(self.seat);
                payers.fold((0, 0), |sums, payer| (sums.0 + share(payment, payer), sums.1 + honba))
            }
        };
        let (lost, honba_lost) = if way == Way::Ron { (0, 0) } else { (share(payment, self.rival), honba) };
        Swing { won, lost, honba_won, honba_lost, sticks: self.table.stick_points() }
    }

    /// How far ahead of the rival this win leaves the seat. It is enough only above zero: tables differ on ties.
    pub fn lead_after(self, way: Way, payment: Payment) -> i64 {
        i64::from(self.swing(way, payment).total()) - i64::from(self.points)
    }

    /// The error is the dearest payment, a single yakuman, where even that is not enough.
    pub fn need(self, way: Way, rules: Ruleset, most_fu: u8) -> Result<Need, Payment> {
        Need::find(self.winner(way), rules, most_fu, |payment| self.lead_after(way, payment) > 0)
    }
}
