//! What must have been taught before a topic can be asked about at all.

use super::{Fact, Idea, Topic};
use crate::hands::dealing::{Tag, YakuSource};
use crate::hands::slips::Slip;
use crate::mahjong::Win;
use crate::scoring::{Cell, Limit, Winner, Yaku};

const MANGAN: Cell = Cell::Limit(Limit::Mangan);
/// The first cell that is taught, for each winner.
const FIRST: Cell = Cell::Counted { han: 1, fu: 30 };

impl Topic {
    /// Of the facts that every question on this topic needs, the one that the course teaches last.
    pub fn prerequisite(self) -> Fact {
        match self {
            Self::Price(winner, cell) => Fact::Price(winner, cell),
            Self::Winner(winner) => Fact::Price(winner, FIRST),
            Self::Row(winner, fu) => Fact::Price(winner, Cell::Counted { han: 2, fu }),
            Self::Honba(Win::Ron) => of_tag(Tag::Honba),
            Self::Honba(Win::Tsumo) => Fact::Price(Winner { dealer: false, win: Win::Tsumo }, MANGAN),
            Self::Kan => of_tag(Tag::ClosedKan),
            Self::Cell(cell) => first_price(cell),
            Self::Fu(fu) => first_price(Cell::Counted { han: 2, fu }),
            Self::Win(win) => Fact::Price(Winner { dealer: false, win }, FIRST),
            Self::Dealer(dealer) => Fact::Price(Winner { dealer, win: Win::Ron }, FIRST),
            Self::Open(_) | Self::Source(YakuSource::Riichi | YakuSource::Pattern) => {
                Fact::Yaku(Yaku::Tanyao)
            }
            Self::Source(YakuSource::MenzenTsumo) => Fact::Yaku(Yaku::MenzenTsumo),
            Self::Source(YakuSource::Situational) => Fact::Yaku(Yaku::Haitei),
            Self::Yaku(yaku) => Fact::Yaku(yaku),
            Self::Tag(tag) => of_tag(tag),
            Self::Slip(slip) => of_slip(slip),
        }
    }
}

/// A non-dealer's ron, except in the row that no ron has.
fn first_price(cell: Cell) -> Fact {
    let win = if matches!(cell, Cell::Counted { fu: 20, .. }) { Win::Tsumo } else { Win::Ron };
    Fact::Price(Winner { dealer: false, win }, cell)
}

fn of_tag(tag: Tag) -> Fact {
    match tag {
        Tag::Limit => first_price(MANGAN),
        Tag::HighFu => first_price(Cell::Counted { han: 2, fu: 50 }),
        Tag::Pinfu => Fact::Idea(Idea::PinfuPattern),
        Tag::SevenPairs => Fact::Idea(Idea::SevenPairsPattern),
        Tag::AllTriplets => Fact::Idea(Idea::AllTripletsPattern),
        Tag::Flush => Fact::Yaku(Yaku::Honitsu),
        Tag::ValueTiles => Fact::Yaku(Yaku::Haku),
        Tag::Yakuman => Fact::Yaku(Yaku::Daisangen),
        Tag::Ippatsu => Fact::Yaku(Yaku::Ippatsu),
        Tag::DoubleRiichi => Fact::Yaku(Yaku::DoubleRiichi),
        Tag::Haitei => Fact::Yaku(Yaku::Haitei),
        Tag::Houtei => Fact::Yaku(Yaku::Houtei),
        Tag::Rinshan => Fact::Yaku(Yaku::Rinshan),
        Tag::Chankan => Fact::Yaku(Yaku::Chankan),
        Tag::Dora => Fact::Idea(Idea::Dora),
        Tag::RedFive => Fact::Idea(Idea::RedFives),
        Tag::Ura => Fact::Idea(Idea::Ura),
        Tag::ClosedKan | Tag::OpenKan | Tag::AddedKan => Fact::Idea(Idea::KanFu),
        Tag::KanDora | Tag::KanUra => Fact::Idea(Idea::KanDora),
        Tag::Honba => Fact::Idea(Idea::Honba),
        Tag::Kita => Fact::Idea(Idea::Kita),
    }
}

fn of_slip(slip: Slip) -> Fact {
    use Slip::*;
    Fact::Idea(match slip {
        Zeros | NeighbourCell => return first_price(FIRST),
        DealerSwapped => return Topic::Dealer(true).prerequisite(),
        LimitMissed | LimitMisjudged => return first_price(MANGAN),
        Kiriage => return first_price(Cell::Counted { han: 4, fu: 30 }),
        YakuMissed | YakuGranted | OpenTsumoHan | ClosedRonFuOnTsumo => return Fact::Yaku(Yaku::MenzenTsumo),
        PinfuGranted | PinfuDenied => return Fact::Yaku(Yaku::Pinfu),
        OpenHanNotReduced => return Fact::Yaku(Yaku::Ittsu),
        OrderSwapped | TotalForSplit => Idea::Halving,
        DoraMissed | IndicatorAsDora | IndicatorBackwards => Idea::Dora,
        IndicatorWrap => Idea::DoraWraps,
        RedFiveMissed => Idea::RedFives,
        UraMissed => Idea::Ura,
        KitaMissed => Idea::Kita,
        OneManIndicator => Idea::ThreePlayers,
        ClosedRonFuMissed => Idea::ClosedPattern,
        OpenRonTwenty => Idea::OpenPattern,
        PinfuTsumoFu => return first_price(Cell::Counted { han: 2, fu: 20 }),
        SevenPairsFu => Idea::SevenPairsPattern,
        WaitFuMissed | WaitFuAdded => Idea::WaitFu,
        TripletFu => Idea::TripletFu,
        RonTripletConcealed => Idea::RonTriplet,
        PairFu => Idea::PairFu,
        KanFu => Idea::KanFu,
        TsumoFuMissed | FuNotRounded | WaitOverlooked | WaitInvented | ChangeIgnored => Idea::FuSum,
        PoorerReading => Idea::BestReading,
        HonbaMissed | HonbaShare => Idea::Honba,
        HonbaOfFour => Idea::ThreePlayerPayments,
        DirectHitOnce | RivalShareMissed | DealerShare | GapHonbaMissed | GapHonbaOnce | SticksMissed
        | TieAsEnough => Idea::GapHonba,
        PaidShort | StickComesBack => Idea::Paying,
        ChangeMiscounted => Idea::Change,
        WrongShare | HonbaUnpaid | HonbaMispaid => Idea::OwnShare,
        DrawShare => Idea::DrawPayments,
    })
}
