//! The one filter on what the app may ask of a learner.

use std::collections::BTreeSet;

use enumset::EnumSet;

use super::requirements::{
    Requirements, WaysToFu, flagged_yaku, ideas_in_sight, ideas_of_reading, ideas_of_size, ideas_to_count,
    price,
};
use super::{Fact, Idea};
use crate::hands::dealing::Question;
use crate::mahjong::{Players, TableRules, Win};
use crate::scoring::{Cell, FuReason, Limit, Winner, Yaku};

/// Something that a player must be able to do, to answer a question without hints.
#[derive(Clone)]
pub(crate) enum Need<'a> {
    Fact(Fact),
    /// To make sense of all that lies on the table, even where it changes nothing.
    Table(&'a Question),
    /// To pick the dearest way to group the tiles.
    Reading(&'a Question),
    Yaku(&'a Question),
    Fu(&'a Question),
    /// The fu of one part of the hand.
    PartFu(FuReason, &'a Question),
    /// To turn its han and fu into a payment.
    Price(&'a Question),
    /// A payment that each of these cells has.
    AnyPrice(Winner, Vec<Cell>),
}

impl<'a> Need<'a> {
    /// All the steps from a hand to its declaration, the quickest to check first.
    pub fn to_declare(question: &'a Question) -> Vec<Self> {
        vec![Self::Price(question), Self::Table(question), Self::Fu(question), Self::Yaku(question)]
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Taught {
    /// The player does without the course, and may be asked anything.
    #[default]
    Everything,
    Only {
        facts: BTreeSet<Fact>,
        /// What any card of the course shows. Such a price waits for its card, though it could be worked out.
        on_cards: BTreeSet<Fact>,
    },
}

impl FromIterator<Fact> for Taught {
    fn from_iter<T: IntoIterator<Item = Fact>>(facts: T) -> Self {
        Self::Only { facts: facts.into_iter().collect(), on_cards: BTreeSet::new() }
    }
}

impl Taught {
    pub fn nothing() -> &'static Self {
        const { &Self::Only { facts: BTreeSet::new(), on_cards: BTreeSet::new() } }
    }

    pub fn with(mut self, more: impl IntoIterator<Item = Fact>) -> Self {
        if let Self::Only { facts, .. } = &mut self {
            facts.extend(more);
        }
        self
    }

    pub fn is_limited(&self) -> bool {
        *self != Self::Everything
    }

    /// Whether it was taught, or is a price that follows from what was.
    pub fn includes(&self, fact: Fact) -> bool {
        let Self::Only { facts, on_cards } = self else { return true };
        let follows = || matches!(fact, Fact::Price(winner, cell) if self.works_out(winner, cell));
        facts.contains(&fact) || (!on_cards.contains(&fact) && follows())
    }

    pub fn has(&self, idea: Idea) -> bool {
        self.includes(Fact::Idea(idea))
    }

    /// The prices that cards have shown. A player who does without the course has no such list.
    pub fn listed_prices(&self) -> Vec<Fact> {
        let Self::Only { facts, .. } = self else { return Vec::new() };
        facts.iter().copied().filter(|fact| matches!(fact, Fact::Price(..))).collect()
    }

    pub fn yaku(&self) -> EnumSet<Yaku> {
        EnumSet::all().iter().filter(|&yaku| self.includes(Fact::Yaku(yaku))).collect()
    }

    /// The player's rules, with four players until three have been taught.
    pub fn within(&self, rules: TableRules) -> TableRules {
        if self.has_all(Idea::OF_THREE_PLAYERS) { rules } else { rules.seating(Players::Four) }
    }

    pub fn meets(&self, needs: &[Need<'_>]) -> bool {
        !self.is_limited() || needs.iter().all(|need| self.meets_one(need))
    }

    /// Those of these wins that it is enough for.
    pub fn enough_for<'a>(&self, wins: &'a [Requirements]) -> impl Iterator<Item = &'a Requirements> {
        let (yaku, ideas) = (self.yaku(), self.ideas());
        wins.iter().filter(move |win| {
            win.yaku.is_subset(yaku)
                && win.ideas.is_subset(ideas)
                && win.fu.is_open_to(ideas)
                && self.includes(win.price)
        })
    }

    fn meets_one(&self, need: &Need<'_>) -> bool {
        let knows = |yaku: EnumSet<Yaku>| yaku.iter().all(|yaku| self.includes(Fact::Yaku(yaku)));
        match *need {
            Need::Fact(fact) => self.includes(fact),
            Need::Table(question) => {
                self.has_all(ideas_in_sight(question.hand())) && knows(flagged_yaku(question.hand()))
            }
            Need::Reading(question) => {
                self.has(Idea::BestReading) || ideas_of_reading(question.hand(), question.scored()).is_empty()
            }
            Need::Yaku(question) => {
                knows(question.scored().yaku_set())
                    && self.has_all(ideas_of_size(question.scored()))
                    && self.meets_one(&Need::Reading(question))
            }
            Need::Fu(question) => WaysToFu::of(question.hand(), question.scored()).is_open_to(self.ideas()),
            Need::PartFu(part, question) => self.has_all(ideas_to_count(part, question.scored())),
            Need::Price(question) => {
                self.has_all(ideas_of_size(question.scored())) && self.includes(price(question.scored()))
            }
            Need::AnyPrice(winner, ref cells) => {
                cells.iter().any(|&cell| self.includes(Fact::Price(winner, cell)))
            }
        }
    }

    fn has_all(&self, ideas: EnumSet<Idea>) -> bool {
        ideas.iter().all(|idea| self.has(idea))
    }

    fn ideas(&self) -> EnumSet<Idea> {
        EnumSet::all().iter().filter(|&idea| self.has(idea)).collect()
    }

    /// Whether a price follows from another cell's or another winner's.
    fn works_out(&self, winner: Winner, cell: Cell) -> bool {
        let from =
            |idea, dealer, win| self.has(idea) && self.includes(Fact::Price(Winner { dealer, win }, cell));
        let by_another_winner = match winner {
            Winner { win: Win::Ron, .. } => false,
            Winner { dealer: false, .. } => from(Idea::Halving, false, Win::Ron),
            Winner { dealer: true, .. } => from(Idea::DealerShare, false, Win::Tsumo),
        };
        by_another_winner || self.works_out_from_another_cell(winner, cell)
    }

    fn works_out_from_another_cell(&self, winner: Winner, cell: Cell) -> bool {
        let (Self::Only { facts, .. }, Cell::Counted { han, .. }) = (self, cell) else { return false };
        let points = cell.value().raw_points();
        if points >= Limit::Mangan.base_points() {
            // That 3 han can reach the cap is seen only from the sum.
            let seen = han == 4 || self.has(Idea::Formula);
            return seen
                && self.has(Idea::Cap)
                && self.includes(Fact::Price(winner, Cell::Limit(Limit::Mangan)));
        }
        let pays_the_same = |fact: &Fact| {
            matches!(*fact, Fact::Price(whose, other @ Cell::Counted { .. })
                if whose == winner && other.value().raw_points() == points)
        };
        (self.has(Idea::Formula) && winner.win == Win::Ron)
            || (self.has(Idea::Doubling) && facts.iter().any(pays_the_same))
    }
}
