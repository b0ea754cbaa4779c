//! Anything that answers are counted by, and that can be drilled.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{QuestionSpec, Tag, YakuSource};
use crate::hands::slips::{Slip, Stage};
use crate::mahjong::Win;
use crate::named::Named;
use crate::scoring::{Cell, Limit, Yaku};

/// Written as a group and a name, such as `slip/dora_missed` or `cell/3/30`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(crate) enum Topic {
    /// A row of the table, below mangan.
    Fu(u8),
    Win(Win),
    Dealer(bool),
    Open(bool),
    Source(YakuSource),
    Tag(Tag),
    Cell(Cell),
    /// Hands on which this slip would change the answer.
    Slip(Slip),
    /// Hands on which missing this yaku would change the answer.
    Yaku(Yaku),
}

/// Topics that are compared with one another.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray, Serialize, Deserialize,
)]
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
            Self::Slip(slip) => spec.slip = (!self.is_of_sight()).then_some(slip),
            Self::Yaku(yaku) => (spec.yaku, spec.slip) = (Some(yaku), Some(Slip::YakuMissed)),
        }
        spec
    }

    /// Whether it is about passing another player, and so no hand tests it.
    pub fn is_of_gaps(self) -> bool {
        matches!(self, Self::Slip(slip) if slip.stage() == Stage::Gap)
    }

    pub fn shows_in_whole_hands(self) -> bool {
        !self.is_of_sight() && !self.is_of_gaps()
    }

    fn parse(text: &str) -> Option<Self> {
        let row = |digits: &str| digits.parse().ok().filter(|fu| Cell::FU.contains(fu));
        let (group, name) = text.split_once('/')?;
        Some(match group {
            "fu" => Self::Fu(row(name)?),
            "cell" => {
                let (han, fu) = name.split_once('/')?;
                let han = han.parse().ok().filter(|han| Cell::HAN.contains(han))?;
                Self::Cell(Cell::Counted { han, fu: row(fu)? })
            }
            "limit" => Self::Cell(Cell::Limit(Limit::from_name(name)?)),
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
}

impl fmt::Display for Topic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Fu(fu) => write!(f, "fu/{fu}"),
            Self::Cell(Cell::Counted { han, fu }) => write!(f, "cell/{han}/{fu}"),
            Self::Cell(Cell::Limit(limit)) => write!(f, "limit/{}", limit.name()),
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

impl TryFrom<String> for Topic {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<Topic> for String {
    fn from(topic: Topic) -> Self {
        topic.to_string()
    }
}
