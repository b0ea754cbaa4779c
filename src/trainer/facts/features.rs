//! What a win holds that can take a player time.

use enumset::{EnumSet, enum_set};
use serde::{Deserialize, Serialize};

use super::Topic;
use crate::hands::dealing::{Question, Tag};
use crate::mahjong::Win;
use crate::scoring::Winner;

const KANS: EnumSet<Tag> = enum_set!(Tag::ClosedKan | Tag::OpenKan | Tag::AddedKan);
/// The tags that are timed as they stand.
const TAGS: EnumSet<Tag> =
    enum_set!(Tag::Ura | Tag::RedFive | Tag::SevenPairs | Tag::Flush | Tag::HighFu | Tag::Limit);

/// Enough of a win to say which of the [timed topics](Features::topics) it has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "Stored", from = "Stored")]
pub(crate) struct Features {
    winner: Winner,
    /// The fu, below mangan.
    row: Option<u8>,
    tags: EnumSet<Tag>,
}

type Stored = (bool, Win, Option<u8>, EnumSet<Tag>);

impl Features {
    pub fn of(question: &Question) -> Self {
        let scored = question.scored();
        let tags = (TAGS | KANS | Tag::Honba).iter().filter(|&tag| question.has_tag(tag)).collect();
        Self { winner: scored.winner(), row: scored.limit().is_none().then(|| scored.fu()), tags }
    }

    /// What is left where only the han, the fu and the honba are shown.
    pub fn without_tiles(self) -> Self {
        let in_row = self.row.map_or(Tag::Limit.into(), |_| enum_set!(Tag::SevenPairs | Tag::HighFu));
        Self { tags: self.tags & (in_row | Tag::Honba), ..self }
    }

    /// Every topic that a player can be found slow at.
    pub fn topics() -> impl Iterator<Item = Topic> {
        let rows = |winner: Winner| {
            let first = if winner.win == Win::Tsumo { 20 } else { 30 };
            (first..=50).step_by(10).map(move |fu| Topic::Row(winner, fu))
        };
        let of_winners =
            Winner::ALL.into_iter().flat_map(move |winner| rows(winner).chain([Topic::Winner(winner)]));
        of_winners.chain(TAGS.iter().map(Topic::Tag)).chain([
            Topic::Honba(Win::Ron),
            Topic::Honba(Win::Tsumo),
            Topic::Kan,
        ])
    }

    pub fn has(self, topic: Topic) -> bool {
        match topic {
            Topic::Winner(winner) => self.winner == winner,
            Topic::Row(winner, fu) => self.winner == winner && self.row == Some(fu),
            Topic::Honba(win) => self.winner.win == win && self.tags.contains(Tag::Honba),
            Topic::Kan => !self.tags.is_disjoint(KANS),
            Topic::Tag(tag) => self.tags.contains(tag),
            _ => false,
        }
    }

    /// Wins that agree in this take about as long: whether there are two amounts, a row to find, and honba to add.
    pub fn kind(self) -> [bool; 3] {
        [self.has_two_amounts(), self.row.is_some(), self.tags.contains(Tag::Honba)]
    }

    /// How long a fluent player takes, where a plain ron takes 1. The allowances are a judgement.
    pub fn effort(self) -> f64 {
        let allowances = [
            (self.has_two_amounts(), 0.2),
            (self.has(Topic::Kan), 0.15),
            (self.tags.contains(Tag::HighFu), 0.15),
            (self.tags.contains(Tag::Honba), 0.1),
            (self.tags.contains(Tag::Ura), 0.1),
        ];
        allowances.into_iter().filter(|&(applies, _)| applies).fold(1.0, |effort, (_, more)| effort + more)
    }

    fn has_two_amounts(self) -> bool {
        self.winner == Winner { dealer: false, win: Win::Tsumo }
    }
}

impl From<Features> for Stored {
    fn from(Features { winner, row, tags }: Features) -> Self {
        (winner.dealer, winner.win, row, tags)
    }
}

impl From<Stored> for Features {
    fn from((dealer, win, row, tags): Stored) -> Self {
        Self { winner: Winner { dealer, win }, row, tags }
    }
}
