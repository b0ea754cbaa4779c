//! Which facts each step of scoring a win takes.

use enumset::{EnumSet, enum_set};

use super::fact::indicator_wraps;
use super::{Fact, Idea};
use crate::hands::dealing::Question;
use crate::hands::explain::Shortcut;
use crate::mahjong::{Hand, Players};
use crate::scoring::{Cell, Exposure, FuReason, Limit, Scored, Shape, Yaku, each_scored};

/// All that it takes to price one win. It is worked out once, for a win that is judged many times.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Requirements {
    pub price: Fact,
    pub yaku: EnumSet<Yaku>,
    pub ideas: EnumSet<Idea>,
    pub fu: WaysToFu,
}

/// The two ways to find a hand's fu. Either will do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct WaysToFu {
    /// `None` unless its pattern gives the true fu.
    pattern: Option<Idea>,
    count: EnumSet<Idea>,
}

impl Requirements {
    pub fn of(question: &Question) -> Self {
        let (hand, scored) = (question.hand(), question.scored());
        Self {
            price: price(scored),
            yaku: scored.yaku_set() | flagged_yaku(hand),
            ideas: ideas_in_sight(hand) | ideas_of_size(scored) | ideas_of_reading(hand, scored),
            fu: WaysToFu::of(hand, scored),
        }
    }

    /// The facts that it rests on, but for the steps of a count of fu.
    pub fn facts(&self) -> impl Iterator<Item = Fact> + use<> {
        let ideas = self.ideas.iter().chain(self.fu.pattern).map(Fact::Idea);
        ideas.chain(self.yaku.iter().map(Fact::Yaku)).chain([self.price])
    }
}

impl WaysToFu {
    pub(super) fn of(hand: &Hand, scored: &Scored) -> Self {
        let shortcut = Shortcut::of(hand, scored);
        let Some(pattern) = Idea::behind(shortcut) else { return Self::default() };
        // No count arrives at these two.
        if matches!(shortcut, Shortcut::SevenPairs | Shortcut::Pinfu) {
            return Self { pattern: Some(pattern), count: pattern.into() };
        }
        let parts = scored.reading().groups().filter_map(|group| match group.shape {
            Shape::Run => None,
            Shape::Pair => Some(FuReason::Pair),
            Shape::Triplet => Some(FuReason::Triplet),
            Shape::Kan => Some(FuReason::Kan),
        });
        let parts = parts.chain([FuReason::Wait, FuReason::Base]);
        Self {
            pattern: shortcut.holds(scored).then_some(pattern),
            count: parts.flat_map(|part| ideas_to_count(part, scored)).collect(),
        }
    }

    pub fn is_open_to(self, ideas: EnumSet<Idea>) -> bool {
        self.pattern.is_some_and(|pattern| ideas.contains(pattern)) || self.count.is_subset(ideas)
    }
}

pub(super) fn ideas_to_count(part: FuReason, scored: &Scored) -> EnumSet<Idea> {
    let by_ron = || scored.reading().groups().any(|group| group.exposure == Exposure::Ron);
    match part {
        FuReason::Wait => Idea::WaitFu.into(),
        FuReason::Pair => Idea::PairFu.into(),
        FuReason::Kan => Idea::KanFu.into(),
        FuReason::Triplet if by_ron() => enum_set!(Idea::TripletFu | Idea::RonTriplet),
        FuReason::Triplet => Idea::TripletFu.into(),
        FuReason::SevenPairs => Idea::SevenPairsPattern.into(),
        FuReason::Base | FuReason::ClosedRon | FuReason::Tsumo | FuReason::OpenPinfu => Idea::FuSum.into(),
    }
}

/// All that lies on the table must have been explained, even where it changes nothing.
pub(super) fn ideas_in_sight(hand: &Hand) -> EnumSet<Idea> {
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
    in_sight.into_iter().filter_map(|(idea, seen)| seen.then_some(idea)).collect()
}

pub(super) fn flagged_yaku(hand: &Hand) -> EnumSet<Yaku> {
    hand.flags().iter().filter_map(|flag| Yaku::from_name(flag.name())).collect()
}

/// The largest hands depend on rules that tables differ on.
pub(super) fn ideas_of_size(scored: &Scored) -> EnumSet<Idea> {
    match scored.yakuman() {
        0 if scored.han() >= Limit::Yakuman.han() => Idea::ThirteenHan.into(),
        1.. if scored.han() > Limit::Yakuman.han() => Idea::ManyYakuman.into(),
        _ => EnumSet::empty(),
    }
}

/// None if every way to read the tiles that wins comes to the same yaku and fu.
pub(super) fn ideas_of_reading(hand: &Hand, best: &Scored) -> EnumSet<Idea> {
    let mut agreed = true;
    each_scored(hand, best.rules(), &mut |other| {
        agreed &= other.is_none_or(|other| other.yaku_set() == best.yaku_set() && other.fu() == best.fu());
    });
    if agreed { EnumSet::empty() } else { Idea::BestReading.into() }
}

/// Where a player looks the hand up. Below 5 han that is its row, even if it turns out to be a mangan.
pub(super) fn price(scored: &Scored) -> Fact {
    let in_row = Cell::Counted { han: scored.han(), fu: scored.fu() };
    Fact::Price(scored.winner(), if scored.needs_fu() { in_row } else { Cell::of(scored) })
}
