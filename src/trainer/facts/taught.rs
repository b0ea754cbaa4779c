//! The one filter on what the app may ask of a learner.

use std::collections::BTreeSet;

use enumset::EnumSet;

use super::fact::indicator_wraps;
use super::{Fact, Idea};
use crate::hands::dealing::Question;
use crate::hands::explain::Shortcut;
use crate::mahjong::{Hand, Players, TableRules, Win};
use crate::scoring::{Cell, Exposure, FuReason, Limit, Scored, Shape, Winner, Yaku, each_scored};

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
        /// The prices that a later card shows. They wait for it, though they could be worked out from `facts`.
        to_come: BTreeSet<Fact>,
    },
}

impl FromIterator<Fact> for Taught {
    fn from_iter<T: IntoIterator<Item = Fact>>(facts: T) -> Self {
        Self::Only { facts: facts.into_iter().collect(), to_come: BTreeSet::new() }
    }
}

impl Taught {
    pub fn nothing() -> &'static Self {
        const { &Self::Only { facts: BTreeSet::new(), to_come: BTreeSet::new() } }
    }

    pub fn is_limited(&self) -> bool {
        *self != Self::Everything
    }

    /// Whether it was taught, or is a price that follows from what was.
    pub fn includes(&self, fact: Fact) -> bool {
        let Self::Only { facts, to_come } = self else { return true };
        let follows = || matches!(fact, Fact::Price(winner, cell) if self.works_out(winner, cell));
        facts.contains(&fact) || (!to_come.contains(&fact) && follows())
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
        if self.has(Idea::ThreePlayers) { rules } else { rules.seating(Players::Four) }
    }

    pub fn meets(&self, needs: &[Need<'_>]) -> bool {
        !self.is_limited() || needs.iter().all(|need| self.meets_one(need))
    }

    fn meets_one(&self, need: &Need<'_>) -> bool {
        match *need {
            Need::Fact(fact) => self.includes(fact),
            Need::Table(question) => self.reads_table(question.hand()),
            Need::Reading(question) => {
                self.has(Idea::BestReading) || has_one_reading(question.hand(), question.scored())
            }
            Need::Yaku(question) => {
                question.scored().yaku().all(|(yaku, _)| self.includes(Fact::Yaku(yaku)))
                    && self.knows_size(question.scored())
                    && self.meets_one(&Need::Reading(question))
            }
            Need::Fu(question) => {
                !question.scored().needs_fu() || self.finds_fu(question.hand(), question.scored())
            }
            Need::PartFu(part, question) => self.counts(part, question.scored()),
            Need::Price(question) => {
                let scored = question.scored();
                self.knows_size(scored) && self.includes(Fact::Price(scored.winner(), row_or_limit(scored)))
            }
            Need::AnyPrice(winner, ref cells) => {
                cells.iter().any(|&cell| self.includes(Fact::Price(winner, cell)))
            }
        }
    }

    fn counts(&self, part: FuReason, scored: &Scored) -> bool {
        match part {
            FuReason::Wait => self.has(Idea::WaitFu),
            FuReason::Pair => self.has(Idea::PairFu),
            FuReason::Kan => self.has(Idea::KanFu),
            FuReason::Triplet => {
                let by_ron = scored.reading().groups().any(|group| group.exposure == Exposure::Ron);
                self.has(Idea::TripletFu) && (!by_ron || self.has(Idea::RonTriplet))
            }
            FuReason::SevenPairs => self.has(Idea::SevenPairsPattern),
            FuReason::Base | FuReason::ClosedRon | FuReason::Tsumo | FuReason::OpenPinfu => {
                self.has(Idea::FuSum)
            }
        }
    }

    /// Whether all that lies on the table has been explained, even where it changes nothing.
    fn reads_table(&self, hand: &Hand) -> bool {
        let mut indicators = hand.dora_indicators().iter().chain(hand.ura_indicators());
        let of_three = hand.players() == Players::Three;
        let in_sight = [
            (Idea::Dora, true),
            (Idea::DoraWraps, indicator_wraps(hand)),
            (Idea::RedFives, hand.inventory().red_fives > 0 || indicators.any(|tile| tile.is_red())),
            (Idea::Ura, !hand.ura_indicators().is_empty()),
            (Idea::KanDora, hand.dora_indicators().len() > 1),
            (Idea::KanFu, hand.melds().iter().any(|meld| meld.kind().is_kan())),
            (Idea::Honba, hand.honba() > 0),
            (Idea::ThreePlayers, of_three),
            (Idea::Kita, hand.kita() > 0),
            (Idea::ThreePlayerPayments, of_three && hand.honba() > 0),
        ];
        let mut flags = hand.flags().iter().filter_map(|flag| Yaku::from_name(flag.name()));
        in_sight.into_iter().all(|(idea, seen)| !seen || self.has(idea))
            && flags.all(|yaku| self.includes(Fact::Yaku(yaku)))
    }

    fn finds_fu(&self, hand: &Hand, scored: &Scored) -> bool {
        let shortcut = Shortcut::of(hand, scored);
        let Some(pattern) = Idea::behind(shortcut) else { return true };
        // No count arrives at these two.
        if matches!(shortcut, Shortcut::SevenPairs | Shortcut::Pinfu) {
            return self.has(pattern);
        }
        let parts = scored.reading().groups().filter_map(|group| match group.shape {
            Shape::Run => None,
            Shape::Pair => Some(FuReason::Pair),
            Shape::Triplet => Some(FuReason::Triplet),
            Shape::Kan => Some(FuReason::Kan),
        });
        (self.has(pattern) && shortcut.holds(scored))
            || parts.chain([FuReason::Wait, FuReason::Base]).all(|part| self.counts(part, scored))
    }

    /// The largest hands depend on rules that tables differ on.
    fn knows_size(&self, scored: &Scored) -> bool {
        match scored.yakuman() {
            0 => scored.han() < Limit::Yakuman.han() || self.has(Idea::ThirteenHan),
            _ => scored.han() == Limit::Yakuman.han() || self.has(Idea::ManyYakuman),
        }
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

/// Where a player looks the hand up. Below 5 han that is its row, even if it turns out to be a mangan.
fn row_or_limit(scored: &Scored) -> Cell {
    if scored.needs_fu() { Cell::Counted { han: scored.han(), fu: scored.fu() } } else { Cell::of(scored) }
}

/// Whether every way to read the tiles that wins comes to the same yaku and fu.
fn has_one_reading(hand: &Hand, best: &Scored) -> bool {
    let mut agreed = true;
    each_scored(hand, best.rules(), &mut |other| {
        agreed &= other.is_none_or(|other| other.yaku_set() == best.yaku_set() && other.fu() == best.fu());
    });
    agreed
}
