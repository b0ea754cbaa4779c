//! Slips in working out whether a win closes a gap.

use super::Slip;
use crate::hands::overtake::{Gap, Swing, UNIT, Way};
use crate::mahjong::Wind;
use crate::scoring::Payment;

impl Slip {
    /// Whether someone who makes this slip takes the win to be enough.
    pub fn finds_enough(self, gap: Gap, way: Way, payment: Payment) -> bool {
        let swing = gap.swing(way, payment);
        let reckoned = match (self, way, payment) {
            (Self::DirectHitOnce, Way::Direct, _) | (Self::RivalShareMissed, Way::Tsumo, _) => {
                Swing { lost: 0, honba_lost: 0, ..swing }
            }
            (Self::DealerShare, _, Payment::Split { child, dealer }) => {
                Swing { lost: if gap.rival() == Wind::East { child } else { dealer }, ..swing }
            }
            (Self::GapHonbaMissed, ..) => Swing { honba_won: 0, honba_lost: 0, ..swing },
            (Self::GapHonbaOnce, ..) => Swing { honba_lost: 0, ..swing },
            (Self::SticksMissed, ..) => Swing { sticks: 0, ..swing },
            _ => swing,
        };
        reckoned.total() >= gap.points() + if self == Self::TieAsEnough { 0 } else { UNIT }
    }
}
