//! What a card can teach beside a price or a yaku.

use enumset::{EnumSet, EnumSetType, enum_set};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::hands::explain::Shortcut;

/// A regularity of the table, a rule of counting, or a situation.
#[derive(Debug, PartialOrd, Ord, EnumSetType, IntoStaticStr, VariantArray, Serialize, Deserialize)]
#[enumset(no_ops, serialize_repr = "list")]
#[strum(serialize_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub(crate) enum Idea {
    /// Below 6 han nothing pays more than a mangan.
    Cap,
    /// A non-dealer's tsumo is the ron, halved and halved again.
    Halving,
    /// A dealer's tsumo costs each what the dealer would pay on a non-dealer's.
    DealerShare,
    /// Twice the fu is one more han.
    Doubling,
    /// The sum behind every cell.
    Formula,
    ThirteenHan,
    ManyYakuman,
    Dora,
    DoraWraps,
    RedFives,
    Ura,
    ClosedPattern,
    OpenPattern,
    AllTripletsPattern,
    PinfuPattern,
    SevenPairsPattern,
    WaitFu,
    TripletFu,
    /// A triplet that ron completes is open.
    RonTriplet,
    PairFu,
    /// The base, the way of winning and the rounding.
    FuSum,
    KanFu,
    KanDora,
    /// Of several readings, the dearest counts.
    BestReading,
    Honba,
    /// A win must close more than the gap.
    Gap,
    DirectHit,
    /// A tsumo closes a gap by all its shares, and the rival's once more.
    TsumoSwing,
    /// The same, where the winner or the rival is the dealer.
    DealerSwing,
    Sticks,
    GapHonba,
    /// The set of 108, in which 1 man points to 9 man.
    ThreePlayers,
    Kita,
    /// Two payers, and 200 a honba.
    ThreePlayerPayments,
    /// What each stick is worth, and which to lay down.
    Paying,
    Change,
    /// What a call and the honba markers cost one seat.
    OwnShare,
    /// The winner takes the riichi sticks, and nobody pays for them.
    RiichiSticks,
    DrawPayments,
}

impl Idea {
    pub const OF_THREE_PLAYERS: EnumSet<Self> =
        enum_set!(Self::ThreePlayers | Self::Kita | Self::ThreePlayerPayments);

    /// The pattern of fu that a shortcut applies. `None` where the fu are skipped.
    pub fn behind(shortcut: Shortcut) -> Option<Self> {
        match shortcut {
            Shortcut::SkipFu => None,
            Shortcut::SevenPairs => Some(Self::SevenPairsPattern),
            Shortcut::Pinfu => Some(Self::PinfuPattern),
            Shortcut::Closed => Some(Self::ClosedPattern),
            Shortcut::AllTriplets => Some(Self::AllTripletsPattern),
            Shortcut::Open => Some(Self::OpenPattern),
        }
    }
}
