//! The words that a player can look up.

use serde::Deserialize;
use strum::IntoStaticStr;

use super::Focus;
use crate::mahjong::{Tile, Win, parse_tiles};
use crate::scoring::{Limit, Wait, Yaku};

/// An entry of the glossary. Name one with [`Term::name`]: the derived name ignores what a variant holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, Deserialize)]
#[strum(serialize_all = "kebab-case")]
#[serde(try_from = "String")]
pub(crate) enum Term {
    Yaku(Yaku),
    Wait(Wait),
    Limit(Limit),
    /// The word "yaku" itself.
    AnyYaku,
    Han,
    Fu,
    Dora,
    Indicator,
    Ura,
    RedFive,
    Kita,
    ThreePlayers,
    Honba,
    Dealer,
    Ron,
    Tsumo,
    Riichi,
    Round,
    Seat,
    Kan,
    Closed,
    Open,
    Run,
    Triplet,
    Pair,
    AnyWait,
    Terminal,
    Honour,
    AllLast,
    /// A riichi stick.
    Stick,
    DirectHit,
    Suit,
    Man,
    Pin,
    Sou,
    Simple,
    Wind,
    Dragon,
    ValueTile,
    GuestWind,
    Group,
    /// A chi, pon or kan of a discard.
    Call,
    Chi,
    Pon,
    Concealed,
    ClosedKan,
    OpenKan,
    AddedKan,
    Tenpai,
    Reading,
    Wall,
    DeadWall,
    Discard,
    DealIn,
    Draw,
    NonDealer,
    Declaration,
    BasePoints,
    KanDora,
    AnyLimit,
    Kiriage,
    Kuitan,
    DoubleWind,
    Kazoe,
    DoubleYakuman,
    Pao,
    Nagashi,
    Renhou,
}

/// Tiles that show what a term means.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Example {
    pub groups: Vec<Vec<Tile>>,
    /// What a wait waits for, or an indicator points to.
    pub leads_to: Vec<Tile>,
}

impl From<Focus> for Term {
    fn from(focus: Focus) -> Self {
        match focus {
            Focus::Yaku(yaku) => Self::Yaku(yaku),
            Focus::Dora => Self::Dora,
            Focus::RedFives => Self::RedFive,
            Focus::Ura => Self::Ura,
            Focus::Kita => Self::Kita,
        }
    }
}

impl From<Win> for Term {
    fn from(win: Win) -> Self {
        match win {
            Win::Ron => Self::Ron,
            Win::Tsumo => Self::Tsumo,
        }
    }
}

impl TryFrom<String> for Term {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        Self::from_name(&name).ok_or_else(|| format!("{name} is not a term"))
    }
}

impl Term {
    pub fn example(self) -> Option<Example> {
        let (groups, leads_to) = match self {
            Self::Yaku(yaku) => (pattern(yaku)?, ""),
            Self::Wait(Wait::TwoSided) => ("45p", "36p"),
            Self::Wait(Wait::Closed) => ("46p", "5p"),
            Self::Wait(Wait::Edge) => ("12p", "3p"),
            Self::Wait(Wait::TwoPairs) => ("33p 77s", "3p7s"),
            Self::Wait(Wait::Single) => ("3z", "3z"),
            Self::Dora | Self::Ura => ("3p", "4p"),
            Self::Indicator => ("9s 4z 7z", "1s1z5z"),
            Self::RedFive => ("0m 0p 0s", ""),
            Self::Kita => ("4z", ""),
            Self::ThreePlayers => ("1m", "9m"),
            Self::Kan => ("7777p", ""),
            Self::Run | Self::Chi => ("345s", ""),
            Self::Triplet | Self::Pon => ("777p", ""),
            Self::Pair => ("22m", ""),
            Self::Terminal => ("19m 19p 19s", ""),
            Self::Honour => ("1234z 567z", ""),
            Self::Suit => ("123m 123p 123s", ""),
            Self::Man => ("123456789m", ""),
            Self::Pin => ("123456789p", ""),
            Self::Sou => ("123456789s", ""),
            Self::Simple => ("2345678p", ""),
            Self::Wind => ("1234z", ""),
            Self::Dragon => ("567z", ""),
            Self::Group => ("345s 777p 2222m", ""),
            Self::Tenpai => ("123m 45p 789s 777z 22s", "36p"),
            _ => return None,
        };
        let groups = groups.split(' ').map(|group| parse_tiles(group).ok()).collect::<Option<_>>()?;
        Some(Example { groups, leads_to: parse_tiles(leads_to).ok()? })
    }
}

/// The groups that make a yaku. `None` if it does not depend on the tiles, or depends on the seat or round.
fn pattern(yaku: Yaku) -> Option<&'static str> {
    use Yaku::*;
    Some(match yaku {
        Riichi | DoubleRiichi | Ippatsu | MenzenTsumo | Haitei | Houtei | Rinshan | Chankan | Tenhou
        | Chiihou | Jikaze | Bakaze => return None,
        Pinfu => "123m 567m 789p 345s 88s",
        Tanyao => "234m 22p 555p 456s 678s",
        Iipeikou => "234m 234m",
        Haku => "555z",
        Hatsu => "666z",
        Chun => "777z",
        Chiitoitsu => "11m 44m 22p 88p 33s 77s 33z",
        SanshokuDoujun => "345m 345p 345s",
        Ittsu => "123p 456p 789p",
        Chanta => "123m 789p 123s 99s 333z",
        Toitoi => "333m 777p 222s 999s 44z",
        Sanankou => "222m 666p 999s",
        SanshokuDoukou => "333m 333p 333s",
        Sankantsu => "2222m 7777p 9999s",
        Honroutou => "111m 999p 999s 333z 44z",
        Shousangen => "555z 666z 77z",
        Honitsu => "123p 456p 888p 999p 33z",
        Junchan => "123m 999m 789p 123s 99s",
        Ryanpeikou => "234m 234m 678p 678p",
        Chinitsu => "111s 234s 456s 678s 88s",
        Kokushi => "19m 19p 19s 1234z 5667z",
        KokushiJuusanmen => "19m 19p 19s 1234z 567z",
        Suuankou => "222m 666p 333s 999s",
        SuuankouTanki => "222m 666p 333s 999s 4z",
        Daisangen => "555z 666z 777z",
        Shousuushii => "111z 333z 444z 22z",
        Daisuushii => "111z 222z 333z 444z",
        Tsuuiisou => "111z 333z 444z 555z 66z",
        Chinroutou => "111m 999m 11p 999p 999s",
        Ryuuiisou => "234s 333s 666s 88s 666z",
        Chuuren => "111m 23455678m 999m",
        JunseiChuuren => "111m 2345678m 999m",
        Suukantsu => "2222m 7777p 9999s 3333z",
    })
}
