//! Anything that answers are counted by, and that can be drilled.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};
use strum::{IntoStaticStr, VariantArray};

use super::Fact;
use crate::hands::dealing::{QuestionSpec, Tag, YakuSource};
use crate::hands::slips::{Slip, Stage};
use crate::mahjong::Win;
use crate::named::Named;
use crate::scoring::{Cell, Limit, Winner, Yaku};

/// Written as a group and a name, such as `slip/dora_missed`, `cell/3/30` or `price/dealer/ron/cell/3/30`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, SerializeDisplay, DeserializeFromStr)]
pub(crate) enum Topic {
    /// A row of the table, below mangan.
    Fu(u8),
    Win(Win),
    Dealer(bool),
    Open(bool),
    Source(YakuSource),
    Tag(Tag),
    /// A cell of the table, for any winner.
    Cell(Cell),
    Price(Winner, Cell),
    /// All the prices of one winner.
    Winner(Winner),
    /// One winner's row of the table, by its fu.
    Row(Winner, u8),
    Honba(Win),
    Kan,
    /// Hands on which this slip would change the answer.
    Slip(Slip),
    /// Hands on which missing this yaku would change the answer.
    Yaku(Yaku),
}

/// Topics that are compared with one another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, Serialize, Deserialize)]
#[strum(serialize_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub(crate) enum TopicGroup {
    Slips,
    Fu,
    Winner,
    Source,
    Kind,
}

impl TopicGroup {
    pub fn topics(self) -> Vec<Topic> {
        match self {
            Self::Slips => Slip::ALL.iter().copied().map(Topic::Slip).collect(),
            Self::Fu => Cell::FU.map(Topic::Fu).into(),
            Self::Winner => {
                let wins = [Win::Ron, Win::Tsumo].map(Topic::Win);
                [wins, [true, false].map(Topic::Dealer), [true, false].map(Topic::Open)].concat()
            }
            Self::Source => YakuSource::ALL.iter().copied().map(Topic::Source).collect(),
            Self::Kind => Tag::ALL.iter().copied().map(Topic::Tag).collect(),
        }
    }
}

impl Topic {
    /// The one fact that it is about, if it is about one.
    pub fn fact(self) -> Option<Fact> {
        match self {
            Self::Price(winner, cell) => Some(Fact::Price(winner, cell)),
            Self::Slip(slip) => Some(Fact::Slip(slip)),
            Self::Yaku(yaku) => Some(Fact::Yaku(yaku)),
            _ => None,
        }
    }

    /// Whether this shows only in the exercise that asks for it. Any hand tests it there, and none does elsewhere.
    pub fn is_of_sight(self) -> bool {
        matches!(self, Self::Slip(slip) if slip.stage() == Stage::Sight)
    }

    /// Asks for a hand that tests this.
    pub fn spec(self) -> QuestionSpec {
        let mut spec = QuestionSpec::default();
        match self {
            Self::Fu(fu) => (spec.fu, spec.below_limit) = (Some(fu), true),
            Self::Win(win) => spec.win = Some(win),
            Self::Dealer(dealer) => spec.dealer = Some(dealer),
            Self::Open(open) => spec.open = Some(open),
            Self::Source(source) => spec.source = Some(source),
            Self::Tag(tag) => spec.tag = Some(tag),
            Self::Cell(Cell::Counted { han, fu }) => (spec.han, spec.fu) = (Some(han), Some(fu)),
            Self::Cell(Cell::Limit(limit)) => spec.limit = Some(limit),
            Self::Price(Winner { dealer, win }, cell) => {
                spec = QuestionSpec { dealer: Some(dealer), win: Some(win), ..Self::Cell(cell).spec() };
            }
            Self::Winner(Winner { dealer, win }) => (spec.dealer, spec.win) = (Some(dealer), Some(win)),
            Self::Row(winner, fu) => {
                spec = QuestionSpec { fu: Some(fu), below_limit: true, ..Self::Winner(winner).spec() }
            }
            Self::Honba(win) => (spec.win, spec.tag) = (Some(win), Some(Tag::Honba)),
            Self::Kan => spec.slip = Some(Slip::KanFu),
            Self::Slip(slip) => spec.slip = (!self.is_of_sight()).then_some(slip),
            Self::Yaku(yaku) => (spec.yaku, spec.slip) = (Some(yaku), Some(Slip::YakuMissed)),
        }
        spec
    }

    /// Whether it is about passing another player or about paying, and so no hand tests it.
    pub fn needs_no_hand(self) -> bool {
        matches!(self, Self::Slip(slip) if matches!(slip.stage(), Stage::Gap | Stage::Sticks))
    }

    pub fn shows_in_whole_hands(self) -> bool {
        !self.is_of_sight() && !self.needs_no_hand()
    }

    fn parse(text: &str) -> Option<Self> {
        let (group, name) = text.split_once('/')?;
        Some(match group {
            "fu" => Self::Fu(row(name)?),
            "cell" | "limit" => Self::Cell(Self::parse_cell(text)?),
            "price" | "winner" | "row" => {
                let mut parts = name.splitn(3, '/');
                let seat = parts.next()?;
                let dealer = [false, true].into_iter().find(|&dealer| seat_name(dealer) == seat)?;
                let winner = Winner { dealer, win: Win::from_name(parts.next()?)? };
                match (group, parts.next()) {
                    ("price", Some(cell)) => Self::Price(winner, Self::parse_cell(cell)?),
                    ("row", Some(fu)) => Self::Row(winner, row(fu)?),
                    ("winner", None) => Self::Winner(winner),
                    _ => return None,
                }
            }
            "honba" => Self::Honba(Win::from_name(name)?),
            "kan" if name == "any" => Self::Kan,
            "win" => Self::Win(Win::from_name(name)?),
            "dealer" => Self::Dealer(name.parse().ok()?),
            "open" => Self::Open(name.parse().ok()?),
            "source" => Self::Source(YakuSource::from_name(name)?),
            "tag" => Self::Tag(Tag::from_name(name)?),
            "slip" => Self::Slip(Slip::from_name(name)?),
            "yaku" => Self::Yaku(Yaku::from_name(name)?),
            _ => return None,
        })
    }

    pub fn parse_cell(text: &str) -> Option<Cell> {
        if let Some(limit) = text.strip_prefix("limit/") {
            return Limit::from_name(limit).map(Cell::Limit);
        }
        let (han, fu) = text.strip_prefix("cell/")?.split_once('/')?;
        Some(Cell::Counted { han: han.parse().ok().filter(|han| Cell::HAN.contains(han))?, fu: row(fu)? })
    }
}

fn row(digits: &str) -> Option<u8> {
    digits.parse().ok().filter(|fu| Cell::FU.contains(fu))
}

fn seat_name(dealer: bool) -> &'static str {
    if dealer { "dealer" } else { "non_dealer" }
}

impl fmt::Display for Topic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Fu(fu) => write!(f, "fu/{fu}"),
            Self::Cell(Cell::Counted { han, fu }) => write!(f, "cell/{han}/{fu}"),
            Self::Cell(Cell::Limit(limit)) => write!(f, "limit/{}", limit.name()),
            Self::Price(Winner { dealer, win }, cell) => {
                write!(f, "price/{}/{}/{}", seat_name(dealer), win.name(), Self::Cell(cell))
            }
            Self::Winner(Winner { dealer, win }) => write!(f, "winner/{}/{}", seat_name(dealer), win.name()),
            Self::Row(Winner { dealer, win }, fu) => {
                write!(f, "row/{}/{}/{fu}", seat_name(dealer), win.name())
            }
            Self::Honba(win) => write!(f, "honba/{}", win.name()),
            Self::Kan => write!(f, "kan/any"),
            Self::Win(win) => write!(f, "win/{}", win.name()),
            Self::Dealer(dealer) => write!(f, "dealer/{dealer}"),
            Self::Open(open) => write!(f, "open/{open}"),
            Self::Source(source) => write!(f, "source/{}", source.name()),
            Self::Tag(tag) => write!(f, "tag/{}", tag.name()),
            Self::Slip(slip) => write!(f, "slip/{}", slip.name()),
            Self::Yaku(yaku) => write!(f, "yaku/{}", yaku.name()),
        }
    }
}

impl FromStr for Topic {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::parse(text).ok_or("not a topic")
    }
}
