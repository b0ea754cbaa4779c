//! Anything that answers are counted by, and that can be drilled.

use crate::mahjong::Win;
use crate::questions::{QuestionSpec, Tag, YakuSource};
use crate::saved::Code;
use crate::scoring::{Cell, Limit, Yaku};
use crate::slips::Slip;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Topic {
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

impl Topic {
    /// Asks for a hand that tests this.
    pub fn spec(self) -> QuestionSpec {
        let mut spec = QuestionSpec::default();
        match self {
            Self::Fu(fu) => spec.fu = Some(fu),
            Self::Win(win) => spec.win = Some(win),
            Self::Dealer(dealer) => spec.dealer = Some(dealer),
            Self::Open(open) => spec.open = Some(open),
            Self::Source(source) => spec.source = Some(source),
            Self::Tag(tag) => spec.tag = Some(tag),
            Self::Cell(Cell::Counted { han, fu }) => (spec.han, spec.fu) = (Some(han), Some(fu)),
            Self::Cell(Cell::Limit(limit)) => spec.limit = Some(limit),
            Self::Slip(slip) => spec.slip = Some(slip),
            Self::Yaku(yaku) => (spec.yaku, spec.slip) = (Some(yaku), Some(Slip::YakuMissed)),
        }
        spec
    }

    /// A slip that stands for the step of scoring that this is about, if hints can do that step.
    pub(super) fn slip(self) -> Option<Slip> {
        match self {
            Self::Fu(_) => Some(Slip::TripletFu),
            _ => self.spec().slip,
        }
    }
}

impl Code for Topic {
    fn encode(&self) -> String {
        let (group, name) = match *self {
            Self::Fu(fu) => return format!("fu/{fu}"),
            Self::Cell(Cell::Counted { han, fu }) => return format!("cell/{han}/{fu}"),
            Self::Cell(Cell::Limit(limit)) => ("limit", limit.name()),
            Self::Win(win) => ("win", win.name()),
            Self::Dealer(dealer) => ("dealer", if dealer { "true" } else { "false" }),
            Self::Open(open) => ("open", if open { "true" } else { "false" }),
            Self::Source(source) => ("source", source.name()),
            Self::Tag(tag) => ("tag", tag.name()),
            Self::Slip(slip) => ("slip", slip.name()),
            Self::Yaku(yaku) => ("yaku", yaku.name()),
        };
        format!("{group}/{name}")
    }

    fn decode(text: &str) -> Option<Self> {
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
