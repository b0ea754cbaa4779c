//! What a winner collects beside the price of the hand, and from whom.

use crate::mahjong::{Players, Wind};
use crate::scoring::Payment;

/// The number of players, the honba and the riichi sticks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Table {
    pub players: Players,
    pub honba: u8,
    /// Riichi sticks. The winner takes them all.
    pub sticks: u8,
}

impl Table {
    pub const STICK: u32 = 1000;

    pub fn stick_points(self) -> u32 {
        Self::STICK * u32::from(self.sticks)
    }

    /// What the honba cost each of those who pay.
    pub(super) fn honba_share(self, payment: Payment) -> u32 {
        share(payment.map(|_| 0).with_honba(self.honba, self.players), Wind::East)
    }

    pub(super) fn others(self, seat: Wind) -> impl Iterator<Item = Wind> {
        self.players.seats().iter().copied().filter(move |&other| other != seat)
    }
}

/// What the hand alone costs this seat, if it is one of those who pay.
pub(crate) fn share(payment: Payment, payer: Wind) -> u32 {
    match payment {
        Payment::Split { dealer, .. } if payer == Wind::East => dealer,
        Payment::Ron(points) | Payment::All(points) | Payment::Split { child: points, .. } => points,
    }
}
