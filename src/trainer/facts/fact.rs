//! The unit in which cards teach, questions test and the learner remembers.

use std::fmt;
use std::str::FromStr;

use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::{Idea, Topic};
use crate::hands::dealing::Question;
use crate::hands::explain::Shortcut;
use crate::hands::slips::{Slip, yaku_that_matter};
use crate::mahjong::{Hand, Switch};
use crate::named::Named;
use crate::scoring::{Cell, Winner, Yaku};

/// Something to know. It is written as its [`Topic`] is, or as `idea/NAME`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, SerializeDisplay, DeserializeFromStr)]
pub(crate) enum Fact {
    /// A price is one winner's: a dealer's baiman is not a non-dealer's.
    Price(Winner, Cell),
    Yaku(Yaku),
    Idea(Idea),
    /// The step of scoring that this slip gets wrong.
    Slip(Slip),
}

impl Fact {
    pub fn price_of(question: &Question) -> Self {
        Self::Price(question.scored().winner(), Cell::of(question.scored()))
    }

    /// The pattern of its fu, unless they are skipped.
    pub fn pattern_of(question: &Question) -> Option<Self> {
        Idea::behind(Shortcut::of(question.hand(), question.scored())).map(Self::Idea)
    }

    /// The kinds of dora that a count has to find in it.
    pub fn dora_of(question: &Question) -> Vec<Self> {
        let dora = question.scored().dora();
        let kinds = [
            (Idea::Dora, dora.indicated > 0),
            (Idea::DoraWraps, indicator_wraps(question.hand())),
            (Idea::RedFives, dora.red > 0),
            (Idea::Ura, dora.ura > 0),
            (Idea::Kita, dora.kita > 0),
        ];
        kinds.into_iter().filter_map(|(idea, present)| present.then_some(Self::Idea(idea))).collect()
    }

    /// All that its declaration depends on. A yaku is left out where the price would be the same without it.
    pub fn behind_declaration(question: &Question) -> Vec<Self> {
        let yaku = yaku_that_matter(question.hand(), question.scored()).iter().map(Self::Yaku);
        let others = Self::pattern_of(question).into_iter().chain(Self::dora_of(question));
        [Self::price_of(question)].into_iter().chain(yaku).chain(others).collect()
    }

    /// The row of a price: its winner, and its fu unless it is a limit.
    pub fn row(self) -> Option<(Winner, Option<u8>)> {
        match self {
            Self::Price(winner, Cell::Counted { fu, .. }) => Some((winner, Some(fu))),
            Self::Price(winner, Cell::Limit(_)) => Some((winner, None)),
            _ => None,
        }
    }

    /// The situation that it is about, for the common ones that some rules leave out.
    pub fn switch(self) -> Option<Switch> {
        match self {
            Self::Idea(Idea::RedFives) => Some(Switch::RedFives),
            Self::Idea(Idea::Ura) => Some(Switch::Ura),
            Self::Idea(Idea::KanDora) => Some(Switch::KanDora),
            Self::Idea(Idea::Honba) => Some(Switch::Honba),
            Self::Yaku(Yaku::Ippatsu) => Some(Switch::Ippatsu),
            _ => None,
        }
    }

    pub fn slip(self) -> Option<Slip> {
        if let Self::Slip(slip) = self { Some(slip) } else { None }
    }

    pub fn yaku(self) -> Option<Yaku> {
        if let Self::Yaku(yaku) = self { Some(yaku) } else { None }
    }

    /// What it is named and drilled as. An idea is drilled through its slips.
    pub fn topic(self) -> Option<Topic> {
        match self {
            Self::Price(winner, cell) => Some(Topic::Price(winner, cell)),
            Self::Yaku(yaku) => Some(Topic::Yaku(yaku)),
            Self::Slip(slip) => Some(Topic::Slip(slip)),
            Self::Idea(_) => None,
        }
    }
}

/// Whether an indicator is a 9 or an honour, so that the dora is not simply the next number.
pub(super) fn indicator_wraps(hand: &Hand) -> bool {
    let mut indicators = hand.dora_indicators().iter().chain(hand.ura_indicators());
    indicators.any(|tile| tile.kind().is_honour() || tile.kind().rank() == 9)
}

impl fmt::Display for Fact {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Idea(idea) => write!(f, "idea/{}", idea.name()),
            _ => self.topic().map_or(Ok(()), |topic| topic.fmt(f)),
        }
    }
}

impl FromStr for Fact {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let idea = text.strip_prefix("idea/").and_then(Idea::from_name).map(Self::Idea);
        idea.or_else(|| text.parse().ok().and_then(Topic::fact)).ok_or("not a fact")
    }
}
