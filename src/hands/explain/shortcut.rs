//! The patterns by which practised players skip the fu count.

use serde::Deserialize;

use crate::mahjong::{Hand, Win};
use crate::scoring::{Scored, Yaku};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Shortcut {
    SkipFu,
    SevenPairs,
    Pinfu,
    Closed,
    AllTriplets,
    Open,
}

impl Shortcut {
    /// In the order in which they are tried.
    pub const ALL: [Self; 6] =
        [Self::SkipFu, Self::SevenPairs, Self::Pinfu, Self::Closed, Self::AllTriplets, Self::Open];

    pub fn of(hand: &Hand, scored: &Scored) -> Self {
        match () {
            () if !scored.needs_fu() => Self::SkipFu,
            () if scored.has(Yaku::Chiitoitsu) => Self::SevenPairs,
            () if scored.has(Yaku::Pinfu) => Self::Pinfu,
            () if !hand.is_open() => Self::Closed,
            () if scored.has(Yaku::Toitoi) => Self::AllTriplets,
            () => Self::Open,
        }
    }

    /// `None` where they are skipped.
    pub fn fu(self, win: Win) -> Option<u8> {
        match (self, win) {
            (Self::SkipFu, _) => None,
            (Self::Pinfu, Win::Tsumo) => Some(20),
            (Self::SevenPairs, _) => Some(25),
            (Self::Pinfu, Win::Ron) | (Self::Closed, Win::Tsumo) | (Self::Open, _) => Some(30),
            (Self::Closed, Win::Ron) | (Self::AllTriplets, _) => Some(40),
        }
    }

    /// Whether it arrives at the true fu.
    pub fn holds(self, scored: &Scored) -> bool {
        self.fu(scored.winner().win).is_none_or(|guess| guess == scored.fu())
    }
}
