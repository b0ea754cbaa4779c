//! Every rule switch, in one place.

use enumset::{EnumSet, EnumSetType, enum_set};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::Players;
use crate::named::Named;

/// The rules that change what a given hand pays. The default is the `basic` preset.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Ruleset {
    /// Tanyao counts in an open hand.
    pub kuitan: bool,
    /// 4 han 30 fu and 3 han 60 fu round up to mangan.
    pub kiriage: bool,
    /// A pair of the wind that is both seat and round earns 4 fu, not 2.
    pub double_wind_four_fu: bool,
    /// 13 han is a yakuman, not a sanbaiman.
    pub kazoe: bool,
    /// Suuankou on a single wait, thirteen-sided kokushi, nine-sided chuuren and daisuushii pay double.
    pub double_yakuman: bool,
    /// Different yakuman in one hand add up.
    pub stack_yakuman: bool,
}

impl Ruleset {
    /// What a pair of the wind that is both seat and round earns.
    pub(crate) fn double_wind_fu(self) -> u8 {
        if self.double_wind_four_fu { 4 } else { 2 }
    }

    /// Whether 13 counted han are named yonbaiman, as in WRC 2025. They are paid as a yakuman all the same.
    pub(crate) fn has_yonbaiman(self) -> bool {
        self == Preset::Wrc.rules().scoring()
    }
}

impl Default for Ruleset {
    fn default() -> Self {
        TableRules::default().scoring()
    }
}

/// One thing that tables differ on. Some change a score; the others only decide what is dealt.
#[derive(Debug, PartialOrd, Ord, EnumSetType, IntoStaticStr, VariantArray, Serialize, Deserialize)]
#[enumset(no_ops, serialize_repr = "list")]
#[strum(serialize_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub(crate) enum Switch {
    Kuitan,
    Kiriage,
    #[strum(serialize = "double_wind_fu")]
    #[serde(rename = "double_wind_fu")]
    DoubleWindFourFu,
    Kazoe,
    DoubleYakuman,
    StackYakuman,
    RedFives,
    Ippatsu,
    DoubleRiichi,
    Haitei,
    Houtei,
    Ura,
    ClosedKans,
    OpenKans,
    AddedKans,
    /// Each kan, whoever makes it, turns another dora indicator.
    KanDora,
    /// Those indicators have ura under them too.
    KanUra,
    /// The indicator of an open or added kan turns only after the discard.
    LateKanDora,
    Rinshan,
    Chankan,
    Honba,
    ThreePlayers,
}

impl Switch {
    pub const KANS: EnumSet<Self> = enum_set!(Self::ClosedKans | Self::OpenKans | Self::AddedKans);

    /// Whether this switch can change a score: it is in the [`Ruleset`], or it is the number of players.
    pub fn changes_score(self) -> bool {
        self == Self::ThreePlayers
            || TableRules(self.into()).scoring() != TableRules(EnumSet::empty()).scoring()
    }
}

/// A well-known set of rules.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray, Serialize, Deserialize,
)]
#[strum(serialize_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub(crate) enum Preset {
    Basic,
    Tenhou,
    #[strum(serialize = "mahjong-soul")]
    #[serde(rename = "mahjong-soul")]
    MahjongSoul,
    #[strum(serialize = "m-league")]
    #[serde(rename = "m-league")]
    MLeague,
    Wrc,
    Ema,
    #[strum(serialize = "tenhou-3p")]
    #[serde(rename = "tenhou-3p")]
    TenhouThree,
    #[strum(serialize = "mahjong-soul-3p")]
    #[serde(rename = "mahjong-soul-3p")]
    MahjongSoulThree,
}

impl Preset {
    pub fn rules(self) -> TableRules {
        use Switch::*;
        const BASIC: EnumSet<Switch> = enum_set!(Kuitan | DoubleWindFourFu | Kazoe | StackYakuman);
        const FULL_TABLE: EnumSet<Switch> = enum_set!(
            Kuitan
                | Ippatsu
                | DoubleRiichi
                | Haitei
                | Houtei
                | Ura
                | ClosedKans
                | OpenKans
                | AddedKans
                | KanDora
                | KanUra
                | Rinshan
                | Chankan
                | Honba
        );
        const ONLINE: EnumSet<Switch> = enum_set!(BASIC | FULL_TABLE | RedFives | LateKanDora);
        TableRules(match self {
            Self::Basic => BASIC,
            Self::Tenhou => ONLINE,
            Self::MahjongSoul => ONLINE | DoubleYakuman,
            Self::MLeague => FULL_TABLE | Kiriage | StackYakuman | RedFives,
            Self::Wrc => FULL_TABLE | Kiriage | StackYakuman | Kazoe,
            Self::Ema => FULL_TABLE | Kiriage,
            Self::TenhouThree => ONLINE | ThreePlayers,
            Self::MahjongSoulThree => ONLINE | DoubleYakuman | ThreePlayers,
        })
    }
}

/// How a table plays: the switches that are on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct TableRules(pub EnumSet<Switch>);

impl Default for TableRules {
    fn default() -> Self {
        Preset::Basic.rules()
    }
}

impl TableRules {
    pub fn has(self, switch: Switch) -> bool {
        self.0.contains(switch)
    }

    /// Whether any of the three kinds of kan is dealt.
    pub fn has_kans(self) -> bool {
        !self.0.is_disjoint(Switch::KANS)
    }

    pub fn with(self, switch: Switch, on: bool) -> Self {
        Self(if on { self.0 | switch } else { self.0 - switch })
    }

    /// The preset that these rules are, or `None` for custom rules.
    pub fn preset(self) -> Option<Preset> {
        Preset::ALL.iter().copied().find(|preset| preset.rules() == self)
    }

    pub fn players(self) -> Players {
        if self.has(Switch::ThreePlayers) { Players::Three } else { Players::Four }
    }

    /// The same rules at a table of so many players.
    pub fn seating(self, players: Players) -> Self {
        self.with(Switch::ThreePlayers, players == Players::Three)
    }

    pub fn scoring(self) -> Ruleset {
        Ruleset {
            kuitan: self.has(Switch::Kuitan),
            kiriage: self.has(Switch::Kiriage),
            double_wind_four_fu: self.has(Switch::DoubleWindFourFu),
            kazoe: self.has(Switch::Kazoe),
            double_yakuman: self.has(Switch::DoubleYakuman),
            stack_yakuman: self.has(Switch::StackYakuman),
        }
    }
}
