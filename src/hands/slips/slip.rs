use std::cmp::Reverse;

use enumset::{EnumSet, EnumSetType};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::named::Named;

/// One mistake that people make when they score.
#[derive(Debug, PartialOrd, Ord, EnumSetType, IntoStaticStr, VariantArray, Serialize, Deserialize)]
#[enumset(no_ops, serialize_repr = "list")]
#[strum(serialize_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub(crate) enum Slip {
    DoraMissed,
    RedFiveMissed,
    UraMissed,
    /// Some or all of the pulled Norths are left out.
    KitaMissed,
    /// With three players, the indicator 1 man is taken to point at 2 man.
    OneManIndicator,
    IndicatorAsDora,
    /// An indicator at the end of its cycle points to nothing, or to the wrong tile.
    IndicatorWrap,
    /// The tile before the indicator is taken as the dora.
    IndicatorBackwards,
    YakuMissed,
    OpenHanNotReduced,
    /// An open hand gets a han for its tsumo.
    OpenTsumoHan,
    PinfuGranted,
    PinfuDenied,
    PoorerReading,
    ClosedRonFuMissed,
    ClosedRonFuOnTsumo,
    WaitFuMissed,
    WaitFuAdded,
    PinfuTsumoFu,
    TripletFu,
    KanFu,
    RonTripletConcealed,
    PairFu,
    TsumoFuMissed,
    FuNotRounded,
    /// An open ron with no fu is left at 20.
    #[strum(serialize = "open_ron_20_fu")]
    #[serde(rename = "open_ron_20_fu")]
    OpenRonTwenty,
    SevenPairsFu,
    DealerSwapped,
    OrderSwapped,
    Kiriage,
    HonbaMissed,
    /// 300 a honba on each tsumo payment, or 100 on a ron.
    HonbaShare,
    /// With three players, 300 a honba on a ron.
    #[strum(serialize = "honba_as_300")]
    #[serde(rename = "honba_as_300")]
    HonbaOfFour,
    /// The doubling goes on past a limit.
    LimitMissed,
    LimitMisjudged,
    TotalForSplit,
    /// Zeros dropped or added.
    Zeros,
    NeighbourCell,
    /// A yaku is picked that the hand does not have.
    YakuGranted,
    WaitOverlooked,
    /// A tile is picked that does not complete the hand.
    WaitInvented,
    /// In What if, some of the hand is priced as it was before the change.
    ChangeIgnored,
    /// What a direct hit takes from the rival is left out.
    DirectHitOnce,
    /// What a tsumo takes from the rival is left out.
    RivalShareMissed,
    /// The rival is charged the dealer's share of a tsumo for a non-dealer's, or the reverse.
    DealerShare,
    GapHonbaMissed,
    /// The honba that the rival pays count for the winner, but not against the rival.
    GapHonbaOnce,
    SticksMissed,
    TieAsEnough,
    PaidShort,
    /// A stick is laid down that would have to be handed back.
    StickComesBack,
    ChangeMiscounted,
    /// A non-dealer is taken to owe the dealer's share of a tsumo, or the reverse.
    WrongShare,
    HonbaUnpaid,
    /// 300 a honba on a share of a tsumo, or 100 on a ron.
    HonbaMispaid,
    /// The share of a draw with another number of ready players.
    DrawShare,
}

/// The steps of scoring a hand. A hint does one of the first three for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Stage {
    Yaku,
    Dora,
    Fu,
    Table,
    /// Noticing yaku, waits or a change. These slips cannot be diagnosed from a payment alone.
    Sight,
    /// Working out whether a payment is enough to overtake another player.
    Gap,
    /// Working out what one player owes, and which sticks settle it.
    Sticks,
}

use Slip::*;

impl Slip {
    pub fn stage(self) -> Stage {
        match self {
            DoraMissed | RedFiveMissed | UraMissed | IndicatorAsDora | IndicatorWrap | IndicatorBackwards
            | KitaMissed | OneManIndicator => Stage::Dora,
            YakuMissed | OpenHanNotReduced | OpenTsumoHan | PinfuGranted | PinfuDenied | PoorerReading => {
                Stage::Yaku
            }
            ClosedRonFuMissed | ClosedRonFuOnTsumo | WaitFuMissed | WaitFuAdded | PinfuTsumoFu
            | TripletFu | KanFu | RonTripletConcealed | PairFu | TsumoFuMissed | FuNotRounded
            | OpenRonTwenty | SevenPairsFu => Stage::Fu,
            DealerSwapped | OrderSwapped | Kiriage | HonbaMissed | HonbaShare | HonbaOfFour | LimitMissed
            | LimitMisjudged | TotalForSplit | Zeros | NeighbourCell => Stage::Table,
            YakuGranted | WaitOverlooked | WaitInvented | ChangeIgnored => Stage::Sight,
            DirectHitOnce | RivalShareMissed | DealerShare | GapHonbaMissed | GapHonbaOnce | SticksMissed
            | TieAsEnough => Stage::Gap,
            PaidShort | StickComesBack | ChangeMiscounted | WrongShare | HonbaUnpaid | HonbaMispaid
            | DrawShare => Stage::Sticks,
        }
    }

    pub fn of_gaps() -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().filter(|slip| slip.stage() == Stage::Gap)
    }

    /// Whether it is made in pricing a hand, and so can be read from a payment.
    #[cfg(test)]
    pub fn is_of_pricing(self) -> bool {
        self.stage() <= Stage::Table
    }

    /// Whether this slip explains so many wrong answers that a match is weak evidence.
    pub fn is_vague(self) -> bool {
        matches!(self, NeighbourCell | LimitMisjudged)
    }

    /// How likely this is the cause when it fits, out of 100. These are our judgement, not measurements:
    /// a slip with only one possible result, on a hand where it is easy to make, ranks highest.
    pub fn plausibility(self) -> u8 {
        match self {
            OrderSwapped | HonbaMissed | HonbaShare | HonbaOfFour | TotalForSplit | Zeros | LimitMissed => 90,
            PinfuTsumoFu | SevenPairsFu | OpenRonTwenty | Kiriage | OneManIndicator | ChangeIgnored => 80,
            OpenHanNotReduced | ClosedRonFuMissed | ClosedRonFuOnTsumo | DealerSwapped | KitaMissed => 70,
            DoraMissed | WaitFuMissed | WaitOverlooked => 64,
            RedFiveMissed | UraMissed => 60,
            RonTripletConcealed | KanFu => 56,
            YakuMissed | YakuGranted | WaitInvented => 52,
            IndicatorAsDora => 48,
            TripletFu | PairFu | PoorerReading | IndicatorWrap | PinfuGranted => 40,
            TsumoFuMissed | FuNotRounded | PinfuDenied | OpenTsumoHan => 32,
            WaitFuAdded | IndicatorBackwards | LimitMisjudged => 20,
            NeighbourCell => 10,
            TieAsEnough => 90,
            SticksMissed => 70,
            DirectHitOnce | RivalShareMissed | GapHonbaMissed => 60,
            DealerShare | GapHonbaOnce => 40,
            HonbaUnpaid | DrawShare => 80,
            WrongShare | HonbaMispaid => 60,
            PaidShort | StickComesBack | ChangeMiscounted => 40,
        }
    }

    pub fn likeliest_first(slips: EnumSet<Self>) -> Vec<Self> {
        let mut slips = Vec::from_iter(slips);
        tiny_sort::stable::sort_by_key(&mut slips, |slip| Reverse(slip.plausibility()));
        slips
    }
}
