//! A teaching card: a few sentences, and figures whose every number comes from the engine.

mod hand;
mod payers;
mod row;
mod tiles;

use enumset::EnumSet;
use serde::Deserialize;

use self::hand::ShownHand;
pub(crate) use self::payers::{Share, ShownPayers};
pub(crate) use self::row::{Rise, ShownRow};
use self::tiles::Tiles;
pub(crate) use self::tiles::{ShownSet, ShownWall, WallPlace};
use crate::hands::dealing::Question;
use crate::hands::explain::{Link, LitGroups, Shortcut, Term};
use crate::hands::overtake::{Standings, Way};
use crate::hands::sticks::Settlement;
use crate::mahjong::{Riichi, Ruleset, Switch, Wind};
use crate::scoring::{FuReason, MahjongEngine, Yaku};
use crate::trainer::exercises::Overtake;
use crate::trainer::facts::{Fact, Idea};

/// It has one or two figures, with its words as their caption. Only `rows`, `yaku` and `teaches` teach a fact.
#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Card {
    /// Names its messages.
    pub id: String,
    /// What its words teach, beyond what its figures show.
    #[serde(default)]
    pub teaches: EnumSet<Idea>,
    /// The terms that it introduces.
    #[serde(default)]
    pub explains: Vec<Term>,
    /// Each is shown with its meaning and its han.
    #[serde(default)]
    pub yaku: Vec<Yaku>,
    /// Terms that are shown by their example tiles.
    #[serde(default)]
    pub pictures: Vec<Term>,
    #[serde(default)]
    pub sets: Vec<ShownSet>,
    #[serde(default)]
    pub rows: Vec<ShownRow>,
    /// Shifts its second row, so that equal prices stand under each other.
    #[serde(default)]
    pub aligned: bool,
    /// Works out the first cell of its rows, which is a non-dealer's ron.
    #[serde(default)]
    pub formula: bool,
    hand: Option<ShownHand>,
    gap: Option<ShownGap>,
    /// The lines of the hand's working that stand under it.
    #[serde(default)]
    pub working: EnumSet<Link>,
    /// The one kind of fu that is written under its tiles, on a card that does not add them all up.
    caption: Option<FuReason>,
    pub lit: Option<LitGroups>,
    /// Shows what the winner of its hand says.
    #[serde(default)]
    pub says: bool,
    pub ladder: Option<ShownLadder>,
    pub payers: Option<ShownPayers>,
    /// Indicators, each shown with its dora.
    #[serde(default)]
    pub pointing: Vec<Tiles>,
    /// Shows the winds and the dragons, each as a cycle.
    #[serde(default)]
    pub circles: bool,
    pub wall: Option<ShownWall>,
    /// Shows the order of looking at a hand.
    #[serde(default)]
    pub routine: bool,
    /// Shows every kind of stick.
    #[serde(default)]
    pub sticks: bool,
    /// Is shown with its neatest exchange.
    pub settlement: Option<Settlement>,
    /// Shows who pays what at each kind of draw.
    #[serde(default)]
    pub draws: bool,
}

/// Some patterns of fu.
#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ShownLadder {
    pub rungs: Vec<Shortcut>,
    /// Without it, only the fu of a ron are shown.
    #[serde(default)]
    pub tsumo: bool,
}

/// A worked example of passing the player in front.
#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
struct ShownGap {
    /// From East.
    scores: Vec<i32>,
    seat: Wind,
    way: Way,
    #[serde(default)]
    honba: u8,
    #[serde(default)]
    sticks: u8,
}

impl Card {
    pub fn facts(&self) -> impl Iterator<Item = Fact> {
        let payments = self
            .rows
            .iter()
            .filter(|row| row.under.is_none())
            .flat_map(|row| row.cells().map(|cell| Fact::Price(row.winner(), cell)));
        payments.chain(self.yaku.iter().copied().map(Fact::Yaku)).chain(self.teaches.iter().map(Fact::Idea))
    }

    /// The situations that it teaches, of those that some rules leave out.
    pub fn switches(&self) -> EnumSet<Switch> {
        self.facts().filter_map(Fact::switch).collect()
    }

    /// Its example, scored. `None` if it has none, or one that does not win.
    pub fn example(&self, engine: &dyn MahjongEngine, rules: Ruleset) -> Option<Question> {
        let riichi = if self.yaku.contains(&Yaku::DoubleRiichi) { Riichi::Double } else { Riichi::Single };
        self.hand.as_ref()?.scored(riichi, engine, rules)
    }

    /// Whether it teaches a pattern of fu, which then stands in its working in place of their sum.
    pub fn goes_by_pattern(&self) -> bool {
        Shortcut::ALL.into_iter().filter_map(Idea::behind).any(|idea| self.teaches.contains(idea))
    }

    /// The fu that are written under its example. Others would only puzzle.
    pub fn captions(&self) -> Vec<FuReason> {
        if self.working.contains(Link::Fu) && !self.goes_by_pattern() {
            FuReason::ALL.to_vec()
        } else {
            Vec::from_iter(self.caption)
        }
    }

    /// Its example of a gap, worked out.
    pub fn overtake(&self, rules: Ruleset) -> Option<Overtake> {
        let &ShownGap { ref scores, seat, way, honba, sticks } = self.gap.as_ref()?;
        Overtake::new(Standings::new(scores, honba, sticks)?, seat, way, rules)
    }

    pub fn has_example(&self) -> bool {
        self.hand.is_some()
    }
}
