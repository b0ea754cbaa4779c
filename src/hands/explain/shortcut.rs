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

    /// Whether it arrives at the true fu.
    pub fn holds(self, scored: &Scored) -> bool {
        let guess = match (self, scored.winner().win) {
            (Self::SkipFu, _) => return true,
            (Self::Pinfu, Win::Tsumo) => 20,
            (Self::SevenPairs, _) => 25,
            (Self::Pinfu, Win::Ron) | (Self::Closed, Win::Tsumo) | (Self::Open, _) => 30,
            (Self::Closed, Win::Ron) | (Self::AllTriplets, _) => 40,
        };
        guess == scored.fu()
    }
}
