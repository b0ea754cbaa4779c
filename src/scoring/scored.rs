use enumset::EnumSet;

use super::fu::FuItems;
use super::{FuItem, Limit, Payment, Reading, Value, Winner, Yaku};
use crate::mahjong::{Hand, Players, Ruleset, Tile};

/// Han that count only once a hand has a yaku.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Dora {
    /// From the dora indicators.
    pub indicated: u8,
    /// From red fives.
    pub red: u8,
    /// From the ura indicators.
    pub ura: u8,
    /// From pulled Norths, one each. Those that an indicator points to count above as well.
    pub kita: u8,
}

impl Dora {
    /// What the hand holds, whether or not it counts.
    pub(crate) fn of(hand: &Hand) -> Self {
        let count =
            |indicators: &[Tile]| indicators.iter().map(|tile| hand.owns(hand.dora_of(tile.kind()))).sum();
        Self {
            indicated: count(hand.dora_indicators()),
            red: hand.inventory().red_fives,
            ura: count(hand.ura_indicators()),
            kita: hand.kita(),
        }
    }

    /// All of them together.
    pub fn total(self) -> u8 {
        self.indicated + self.red + self.ura + self.kita
    }
}

/// A win, with all that explains its price.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scored {
    pub(super) reading: Reading,
    pub(super) yaku: EnumSet<Yaku>,
    pub(super) fu_items: FuItems,
    pub(super) dora: Dora,
    pub(super) value: Value,
    pub(super) payment: Payment,
    pub(super) winner: Winner,
    pub(super) open: bool,
    pub(super) rules: Ruleset,
}

impl Scored {
    /// The reading that pays most.
    pub fn reading(&self) -> &Reading {
        &self.reading
    }

    /// Each yaku with its han. With a true yakuman, only yakuman are listed.
    pub fn yaku(&self) -> impl Iterator<Item = (Yaku, u8)> + '_ {
        self.yaku.iter().map(|yaku| (yaku, yaku.han(self.open, self.rules)))
    }

    /// The dora; none count with a true yakuman.
    pub fn dora(&self) -> Dora {
        self.dora
    }

    /// The han, dora included.
    pub fn han(&self) -> u8 {
        self.value.han
    }

    /// The fu, rounded up. Limit hands keep theirs; thirteen orphans has none.
    pub fn fu(&self) -> u8 {
        self.value.fu
    }

    /// What earned the fu.
    pub fn fu_items(&self) -> &[FuItem] {
        &self.fu_items
    }

    /// Whether this hand, at that limit, goes by the name of yonbaiman.
    pub(crate) fn names_yonbaiman(&self, limit: Limit) -> bool {
        limit == Limit::Yakuman && self.yakuman() == 0 && self.rules().has_yonbaiman()
    }

    /// How many true yakuman are paid. A counted yakuman is not one.
    pub fn yakuman(&self) -> u8 {
        self.value.yakuman
    }

    /// The limit that sets the price, if one does.
    pub fn limit(&self) -> Option<Limit> {
        self.value.limit(self.rules)
    }

    /// The declaration, honba included.
    pub fn payment(&self) -> Payment {
        self.payment
    }

    pub(crate) fn has(&self, yaku: Yaku) -> bool {
        self.yaku.contains(yaku)
    }

    pub(crate) fn yaku_set(&self) -> EnumSet<Yaku> {
        self.yaku
    }

    pub(crate) fn value(&self) -> Value {
        self.value
    }

    pub(crate) fn winner(&self) -> Winner {
        self.winner
    }

    pub(crate) fn rules(&self) -> Ruleset {
        self.rules
    }

    /// From five han, the han alone set the price.
    pub(crate) fn needs_fu(&self) -> bool {
        self.han() < Limit::Mangan.han()
    }

    pub(crate) fn fu_before_rounding(&self) -> u8 {
        self.fu_items.iter().map(|item| item.fu).sum()
    }

    pub(crate) fn payment_before_honba(&self) -> Payment {
        self.winner.is_paid(self.value.base_points(self.rules))
    }

    /// Of several readings the one that pays most counts; then a true yakuman, then most han, then most fu.
    pub(crate) fn rank(&self) -> (u32, u8, u8, u8) {
        (self.payment.total_with(Players::Four), self.value.yakuman, self.value.han, self.value.fu)
    }
}
