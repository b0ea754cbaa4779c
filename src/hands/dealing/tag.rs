use enumset::EnumSetType;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::mahjong::{Switch, TableRules};
use crate::scoring::Yaku;

/// A kind of hand, or a situation, that a question shows.
#[derive(Debug, PartialOrd, Ord, EnumSetType, IntoStaticStr, VariantArray, Serialize, Deserialize)]
#[enumset(no_ops, serialize_repr = "list")]
#[strum(serialize_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub(crate) enum Tag {
    Pinfu,
    SevenPairs,
    AllTriplets,
    Flush,
    ValueTiles,
    /// 50 fu or more, where the fu matter.
    HighFu,
    Limit,
    Yakuman,
    Dora,
    RedFive,
    /// Ura indicators are shown, whether or not they hit.
    Ura,
    Ippatsu,
    DoubleRiichi,
    Haitei,
    Houtei,
    ClosedKan,
    OpenKan,
    AddedKan,
    KanDora,
    KanUra,
    Rinshan,
    Chankan,
    Honba,
    Kita,
}

impl Tag {
    /// The tags that are a yaku of circumstance, and that yaku.
    pub(super) const SITUATIONS: [(Self, Yaku); 6] = [
        (Self::Ippatsu, Yaku::Ippatsu),
        (Self::DoubleRiichi, Yaku::DoubleRiichi),
        (Self::Haitei, Yaku::Haitei),
        (Self::Houtei, Yaku::Houtei),
        (Self::Rinshan, Yaku::Rinshan),
        (Self::Chankan, Yaku::Chankan),
    ];

    pub(super) fn of_situation(yaku: Yaku) -> Option<Self> {
        Self::SITUATIONS.into_iter().find_map(|(tag, its_yaku)| (its_yaku == yaku).then_some(tag))
    }

    /// Whether hands with this tag are dealt under these rules.
    pub fn is_dealt(self, rules: TableRules) -> bool {
        rules.has(match self {
            Self::RedFive => Switch::RedFives,
            Self::Ura => Switch::Ura,
            Self::Ippatsu => Switch::Ippatsu,
            Self::DoubleRiichi => Switch::DoubleRiichi,
            Self::Haitei => Switch::Haitei,
            Self::Houtei => Switch::Houtei,
            Self::ClosedKan => Switch::ClosedKans,
            Self::OpenKan => Switch::OpenKans,
            Self::AddedKan => Switch::AddedKans,
            Self::KanDora => Switch::KanDora,
            Self::KanUra if rules.has(Switch::KanDora) && rules.has(Switch::Ura) => Switch::KanUra,
            Self::Rinshan if rules.has_kans() || rules.has(Switch::ThreePlayers) => Switch::Rinshan,
            Self::KanUra | Self::Rinshan => return false,
            Self::Chankan => Switch::Chankan,
            Self::Honba => Switch::Honba,
            Self::Kita => Switch::ThreePlayers,
            _ => return true,
        })
    }
}
