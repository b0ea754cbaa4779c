//! What lessons teach, and whether that is enough for a question.

use std::collections::BTreeSet;

use enumset::EnumSetType;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::Lesson;
use crate::hands::dealing::Question;
use crate::hands::explain::Shortcut;
use crate::hands::overtake::{COMMON_FU, Price, Way};
use crate::mahjong::{Hand, Players, TableRules, Win, Wind};
use crate::scoring::{Cell, Exposure, FuReason, Limit, Scored, Shape, Winner, Yaku, each_scored};
use crate::trainer::exercises::{ExerciseKind, Overtake, Task};

/// A regularity of the table, a rule of counting, or a situation.
#[derive(Debug, PartialOrd, Ord, EnumSetType, IntoStaticStr, VariantArray, Serialize, Deserialize)]
#[enumset(no_ops, serialize_repr = "list")]
#[strum(serialize_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub(crate) enum Idea {
    /// Below 6 han nothing pays more than a mangan.
    Cap,
    /// A non-dealer's tsumo is the ron, halved and halved again.
    Halving,
    /// A dealer's tsumo costs each what the dealer would pay on a non-dealer's.
    DealerShare,
    /// Twice the fu is one more han.
    Doubling,
    /// The sum behind every cell.
    Formula,
    ThirteenHan,
    ManyYakuman,
    Dora,
    DoraWraps,
    RedFives,
    Ura,
    ClosedPattern,
    OpenPattern,
    AllTripletsPattern,
    PinfuPattern,
    SevenPairsPattern,
    WaitFu,
    TripletFu,
    /// A triplet that ron completes is open.
    RonTriplet,
    PairFu,
    /// The base, the way of winning and the rounding.
    FuSum,
    KanFu,
    KanDora,
    /// Of several readings, the dearest counts.
    BestReading,
    Honba,
    /// A win must close more than the gap.
    Gap,
    DirectHit,
    /// A tsumo closes a gap by all its shares, and the rival's once more.
    TsumoSwing,
    /// The same, where the winner or the rival is the dealer.
    DealerSwing,
    Sticks,
    GapHonba,
    /// The set of 108, in which 1 man points to 9 man.
    ThreePlayers,
    Kita,
    /// Two payers, and 200 a honba.
    ThreePlayerPayments,
}

/// One thing that a card teaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fact {
    Payment { cell: Cell, dealer: bool, win: Win },
    Yaku(Yaku),
    Idea(Idea),
}

impl Fact {
    /// What it takes to price this win in the usual way: its payment, its yaku and the pattern of its fu.
    pub fn behind(question: &Question) -> impl Iterator<Item = Self> {
        let (hand, scored) = (question.hand(), question.scored());
        let Winner { dealer, win } = scored.winner();
        let ideas = [pattern_of(Shortcut::of(hand, scored)), wraps(hand).then_some(Idea::DoraWraps)];
        [Self::Payment { cell: place_of(scored), dealer, win }]
            .into_iter()
            .chain(scored.yaku().map(|(yaku, _)| Self::Yaku(yaku)))
            .chain(ideas.into_iter().flatten().map(Self::Idea))
    }

    /// Those of them that this kind of question comes to.
    pub fn asked_by(task: &Task) -> impl Iterator<Item = Self> {
        use ExerciseKind::{Call, Dora, Fu, Han, Payment, Steps, Table, Yaku};
        let kind = task.kind();
        task.question().into_iter().flat_map(Self::behind).filter(move |fact| match fact {
            _ if matches!(kind, Payment | Steps | Call) => true,
            Self::Payment { .. } => kind == Table,
            Self::Yaku(_) => matches!(kind, Yaku | Han),
            Self::Idea(Idea::DoraWraps) => matches!(kind, Dora | Han),
            Self::Idea(_) => kind == Fu,
        })
    }

    /// Whether it is this win's payment, or one of its yaku.
    pub(super) fn is_in(self, question: &Question) -> bool {
        let scored = question.scored();
        match self {
            Self::Payment { cell, dealer, win } => {
                cell == place_of(scored) && scored.winner() == Winner { dealer, win }
            }
            Self::Yaku(yaku) => scored.has(yaku),
            Self::Idea(_) => false,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Knowledge(BTreeSet<Fact>);

impl FromIterator<Fact> for Knowledge {
    fn from_iter<T: IntoIterator<Item = Fact>>(facts: T) -> Self {
        Self(facts.into_iter().collect())
    }
}

impl Extend<Fact> for Knowledge {
    fn extend<T: IntoIterator<Item = Fact>>(&mut self, facts: T) {
        self.0.extend(facts);
    }
}

impl Knowledge {
    pub fn after(lessons: impl IntoIterator<Item = Lesson>) -> Self {
        lessons.into_iter().flat_map(Lesson::teaches).collect()
    }

    pub fn facts(&self) -> impl Iterator<Item = Fact> {
        self.0.iter().copied()
    }

    /// The player's rules, with four players until three have been taught.
    pub fn within(&self, rules: TableRules) -> TableRules {
        if self.has(Idea::ThreePlayers) { rules } else { rules.seating(Players::Four) }
    }

    /// Whether it is enough to answer that kind of question about this win, with no hints.
    pub fn can_answer(&self, exercise: ExerciseKind, question: &Question) -> bool {
        let (hand, scored) = (question.hand(), question.scored());
        let reads = || self.has(Idea::BestReading) || has_one_reading(hand, scored);
        let yaku = || scored.yaku().all(|(yaku, _)| self.0.contains(&Fact::Yaku(yaku))) && reads();
        let fu = || !scored.needs_fu() || self.finds_fu(hand, scored);
        match exercise {
            ExerciseKind::Table => hand.honba() == 0 && self.prices(scored),
            _ if !self.reads_table(hand) => false,
            ExerciseKind::Dora => true,
            ExerciseKind::FuPart => reads(),
            ExerciseKind::Yaku | ExerciseKind::Han => self.knows_size(scored) && yaku(),
            ExerciseKind::Fu => fu() && yaku(),
            _ => self.prices(scored) && fu() && yaku(),
        }
    }

    /// Whether it is enough to find the cheapest win, and to see that the next one down falls short.
    pub(super) fn closes(&self, asked: &Overtake) -> bool {
        let (table, by_tsumo) = (asked.standings.table(), asked.way == Way::Tsumo);
        let takes = [
            (Idea::Gap, true),
            (Idea::DirectHit, asked.way == Way::Direct),
            (Idea::TsumoSwing, by_tsumo),
            (Idea::DealerSwing, by_tsumo && (asked.winner().dealer || asked.gap.rival() == Wind::East)),
            (Idea::Sticks, table.sticks > 0),
            (Idea::GapHonba, table.honba > 0),
        ];
        let knows_prices = || {
            let mut ladder = Price::ladder(asked.winner(), asked.rules, COMMON_FU);
            ladder.retain(|price| price.payment == asked.key() || Some(price.payment) == asked.need.cheaper);
            ladder.iter().all(|price| price.cells.iter().any(|&cell| self.pays(cell, asked.winner())))
        };
        takes.into_iter().all(|(idea, taken)| !taken || self.has(idea)) && knows_prices()
    }

    /// Whether it is enough for the fu of one part of a hand.
    pub(super) fn counts(&self, part: FuReason, scored: &Scored) -> bool {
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

    pub(super) fn has(&self, idea: Idea) -> bool {
        self.0.contains(&Fact::Idea(idea))
    }

    /// Whether all that lies on the table has been explained, even where it changes nothing.
    fn reads_table(&self, hand: &Hand) -> bool {
        let mut indicators = hand.dora_indicators().iter().chain(hand.ura_indicators());
        let of_three = hand.players() == Players::Three;
        let in_sight = [
            (Idea::Dora, true),
            (Idea::DoraWraps, wraps(hand)),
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
            && flags.all(|yaku| self.0.contains(&Fact::Yaku(yaku)))
    }

    fn finds_fu(&self, hand: &Hand, scored: &Scored) -> bool {
        let shortcut = Shortcut::of(hand, scored);
        let Some(pattern) = pattern_of(shortcut) else { return true };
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

    fn prices(&self, scored: &Scored) -> bool {
        self.knows_size(scored) && self.pays(place_of(scored), scored.winner())
    }

    fn pays(&self, cell: Cell, winner: Winner) -> bool {
        let Winner { dealer, win } = winner;
        let by_another_winner = || match (win, dealer) {
            (Win::Ron, _) => false,
            (Win::Tsumo, false) => {
                self.has(Idea::Halving) && self.pays(cell, Winner { dealer, win: Win::Ron })
            }
            (Win::Tsumo, true) => {
                self.has(Idea::DealerShare) && self.pays(cell, Winner { dealer: false, win })
            }
        };
        self.0.contains(&Fact::Payment { cell, dealer, win })
            || self.pays_by_another_cell(cell, winner)
            || by_another_winner()
    }

    fn pays_by_another_cell(&self, cell: Cell, winner: Winner) -> bool {
        let Cell::Counted { han, .. } = cell else { return false };
        let points = cell.value().raw_points();
        if points >= Limit::Mangan.base_points() {
            // That 3 han can reach the cap is seen only from the sum.
            let seen = han == 4 || self.has(Idea::Formula);
            return seen && self.has(Idea::Cap) && self.pays(Cell::Limit(Limit::Mangan), winner);
        }
        let is_twin = |fact| match fact {
            Fact::Payment { cell: other @ Cell::Counted { .. }, dealer, win } => {
                Winner { dealer, win } == winner && other.value().raw_points() == points
            }
            _ => false,
        };
        (self.has(Idea::Formula) && winner.win == Win::Ron)
            || (self.has(Idea::Doubling) && self.facts().any(is_twin))
    }
}

/// `None` where the fu are skipped.
fn pattern_of(shortcut: Shortcut) -> Option<Idea> {
    match shortcut {
        Shortcut::SkipFu => None,
        Shortcut::SevenPairs => Some(Idea::SevenPairsPattern),
        Shortcut::Pinfu => Some(Idea::PinfuPattern),
        Shortcut::Closed => Some(Idea::ClosedPattern),
        Shortcut::AllTriplets => Some(Idea::AllTripletsPattern),
        Shortcut::Open => Some(Idea::OpenPattern),
    }
}

/// Whether an indicator is a 9 or an honour, so that the next number will not do.
fn wraps(hand: &Hand) -> bool {
    let mut indicators = hand.dora_indicators().iter().chain(hand.ura_indicators());
    indicators.any(|tile| tile.kind().is_honour() || tile.kind().rank() == 9)
}

/// Where a player looks the hand up. Below 5 han that is its row, even if it turns out to be a mangan.
fn place_of(scored: &Scored) -> Cell {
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
