use crate::named::named;

named! {
    /// One mistake that people make when they score.
    pub(crate) enum Slip {
        DoraMissed = "dora_missed",
        RedFiveMissed = "red_five_missed",
        UraMissed = "ura_missed",
        /// Some or all of the pulled Norths are left out.
        KitaMissed = "kita_missed",
        /// With three players, the indicator 1 man is taken to point at 2 man.
        OneManIndicator = "one_man_indicator",
        IndicatorAsDora = "indicator_as_dora",
        /// An indicator at the end of its cycle points to nothing, or to the wrong tile.
        IndicatorWrap = "indicator_wrap",
        /// The tile before the indicator is taken as the dora.
        IndicatorBackwards = "indicator_backwards",
        YakuMissed = "yaku_missed",
        OpenHanNotReduced = "open_han_not_reduced",
        /// An open hand gets a han for its tsumo.
        OpenTsumoHan = "open_tsumo_han",
        PinfuGranted = "pinfu_granted",
        PinfuDenied = "pinfu_denied",
        PoorerReading = "poorer_reading",
        ClosedRonFuMissed = "closed_ron_fu_missed",
        ClosedRonFuOnTsumo = "closed_ron_fu_on_tsumo",
        WaitFuMissed = "wait_fu_missed",
        WaitFuAdded = "wait_fu_added",
        PinfuTsumoFu = "pinfu_tsumo_fu",
        TripletFu = "triplet_fu",
        KanFu = "kan_fu",
        RonTripletConcealed = "ron_triplet_concealed",
        PairFu = "pair_fu",
        TsumoFuMissed = "tsumo_fu_missed",
        FuNotRounded = "fu_not_rounded",
        /// An open ron with no fu is left at 20.
        OpenRonTwenty = "open_ron_20_fu",
        SevenPairsFu = "seven_pairs_fu",
        DealerSwapped = "dealer_swapped",
        OrderSwapped = "order_swapped",
        Kiriage = "kiriage",
        HonbaMissed = "honba_missed",
        /// 300 a honba on each tsumo payment, or 100 on a ron.
        HonbaShare = "honba_share",
        /// With three players, 300 a honba on a ron.
        HonbaOfFour = "honba_as_300",
        /// The doubling goes on past a limit.
        LimitMissed = "limit_missed",
        LimitMisjudged = "limit_misjudged",
        TotalForSplit = "total_for_split",
        /// Zeros dropped or added.
        Zeros = "zeros",
        NeighbourCell = "neighbour_cell",
        /// A yaku is picked that the hand does not have.
        YakuGranted = "yaku_granted",
        WaitOverlooked = "wait_overlooked",
        /// A tile is picked that does not complete the hand.
        WaitInvented = "wait_invented",
        /// In What if, some of the hand is priced as it was before the change.
        ChangeIgnored = "change_ignored",
        /// What a direct hit takes from the rival is left out.
        DirectHitOnce = "direct_hit_once",
        /// What a tsumo takes from the rival is left out.
        RivalShareMissed = "rival_share_missed",
        /// The rival is charged the dealer's share of a tsumo for a non-dealer's, or the reverse.
        DealerShare = "dealer_share",
        GapHonbaMissed = "gap_honba_missed",
        /// The honba that the rival pays count for the winner, but not against the rival.
        GapHonbaOnce = "gap_honba_once",
        SticksMissed = "sticks_missed",
        TieAsEnough = "tie_as_enough",
    }
}

named! {
    /// The steps of scoring a hand. A hint does one of the first three for the player.
    pub(crate) enum Stage {
        Yaku = "yaku",
        Dora = "dora",
        Fu = "fu",
        Table = "table",
        /// Seeing what is in the tiles, or what has changed. Its slips are never read from a hand and a number alone.
        Sight = "sight",
        /// Not of scoring a hand, but of asking whether its price closes a gap.
        Gap = "gap",
    }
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
        }
    }

    #[cfg(feature = "app")]
    pub fn of_gaps() -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().filter(|slip| slip.stage() == Stage::Gap)
    }

    /// Whether this fits so many wrong answers that a fit says little.
    pub fn is_vague(self) -> bool {
        matches!(self, NeighbourCell | LimitMisjudged)
    }

    /// How likely this is the cause when it fits, out of 100. These are our judgement, not measurements:
    /// a slip that has only one way to go, on a hand that invites it, comes first.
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
        }
    }
}
