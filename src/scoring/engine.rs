use enumset::EnumSet;

use super::{Dora, Reading, Scored, Value, Winner, Yaku, decompose, detect, fu};
use crate::mahjong::{Hand, Ruleset};

/// What an engine says of a hand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// A win.
    Scored(Scored),
    /// The tiles are complete, but no reading has a yaku: declaring it would be chombo.
    NoYaku,
    /// The tiles are not complete.
    NotWinning,
}

/// Anything that can score a hand.
pub trait MahjongEngine {
    /// Scores the best reading of `hand`.
    fn score(&self, hand: &Hand, rules: Ruleset) -> Outcome;
}

/// Zanku's engine. It does not allocate.
#[derive(Clone, Copy, Debug, Default)]
pub struct Engine;

impl MahjongEngine for Engine {
    fn score(&self, hand: &Hand, rules: Ruleset) -> Outcome {
        let mut best = Outcome::NotWinning;
        each_scored(hand, rules, &mut |next| match (&best, next) {
            (Outcome::Scored(kept), Some(next)) if next.rank() <= kept.rank() => {}
            (Outcome::Scored(_), None) => {}
            (_, Some(next)) => best = Outcome::Scored(next),
            (_, None) => best = Outcome::NoYaku,
        });
        best
    }
}

/// Visits every reading of a hand: priced, or `None` where it has no yaku.
pub(crate) fn each_scored(hand: &Hand, rules: Ruleset, visit: &mut dyn FnMut(Option<Scored>)) {
    let of_hand = detect::of_hand(hand, rules);
    decompose::each_reading(hand, &mut |reading| {
        let yaku = detect::of_reading(hand, &reading, of_hand);
        visit((!yaku.is_empty()).then(|| price(hand, reading, yaku, rules)));
    });
}

/// Every reading of a hand that has a yaku.
pub(crate) fn scored_readings(hand: &Hand, rules: Ruleset) -> Vec<Scored> {
    let mut readings = Vec::new();
    each_scored(hand, rules, &mut |reading| readings.extend(reading));
    readings
}

pub(super) fn price(hand: &Hand, reading: Reading, yaku: EnumSet<Yaku>, rules: Ruleset) -> Scored {
    let open = hand.is_open();
    let han_of_each = yaku.iter().map(|yaku| yaku.han(open, rules));
    let yaku_han: u8 = han_of_each.clone().sum();
    let (dora, yakuman) = if yaku.is_disjoint(Yaku::YAKUMAN) {
        (Dora::of(hand), 0)
    } else {
        let paid = if rules.stack_yakuman { yaku_han } else { han_of_each.max().unwrap_or(0) };
        (Dora::default(), paid / Yaku::YAKUMAN_HAN)
    };
    let fu_items = fu::itemise(hand, &reading, rules);
    let fu = fu::round_fu(fu_items.iter().map(|item| item.fu).sum());
    let value = Value { han: yaku_han + dora.total(), fu, yakuman };
    let winner = Winner::of(hand);
    let payment = winner.is_paid(value.base_points(rules)).with_honba_of(hand);
    Scored { reading, yaku, fu_items, dora, value, payment, winner, open, rules }
}
