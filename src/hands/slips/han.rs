//! Slips in counting dora and yaku.

use super::rescore::Rescore;
use super::{Culprit, Slip};
use crate::mahjong::{Kind, Players, Tile, Win};
use crate::scoring::{Shape, Value, Yaku, scored_readings};

impl Rescore<'_> {
    pub(super) fn dora_slip(&mut self) {
        let (hand, dora) = (self.hand, self.scored.dora());
        match self.slip {
            Slip::DoraMissed => self.miss_some(dora.indicated, hand.dora_indicators()),
            Slip::UraMissed => self.miss_some(dora.ura, hand.ura_indicators()),
            Slip::RedFiveMissed => self.miss_some(dora.red, &[]),
            Slip::KitaMissed => self.miss_some(dora.kita, &[]),
            Slip::OneManIndicator => self.misread(&|shown| Some(shown.dora_with(Players::Four))),
            Slip::IndicatorAsDora => self.misread(&Some),
            Slip::IndicatorBackwards => {
                self.misread(&|shown| {
                    hand.players().kinds().iter().find(|&kind| hand.dora_of(kind) == shown)
                });
            }
            Slip::IndicatorWrap => {
                self.misread(&|shown| Some(hand.dora_of(shown)).filter(|&dora| dora > shown));
                // On to the next tile of a sorted hand: 9 man to 1 pin, North to white, and red to East.
                self.misread(&|shown| match shown {
                    Kind::MAN_ONE => Some(hand.dora_of(shown)),
                    Kind::RED => Some(Kind::EAST),
                    _ => Some(shown.plus(1)),
                });
            }
            _ => {}
        }
    }

    /// The player misses 1 to `count` dora. A tile is blamed only if no other gives exactly the han missed.
    fn miss_some(&mut self, count: u8, indicators: &[Tile]) {
        let hand = self.hand;
        let pointing_to = |kind| indicators.iter().filter(|shown| hand.dora_of(shown.kind()) == kind).count();
        for missed in 1..=count {
            let gives_missed =
                |&kind: &Kind| usize::from(hand.owns(kind)) * pointing_to(kind) == usize::from(missed);
            let mut suspects = Kind::all().filter(gives_missed);
            let only = suspects.next().filter(|_| suspects.next().is_none());
            self.miscounts_han(only.map_or(Culprit::None, Culprit::Dora), missed, 0);
        }
    }

    /// The player reads the dora indicators by `read`, and the ura indicators rightly or the same way.
    fn misread(&mut self, read: &dyn Fn(Kind) -> Option<Kind>) {
        let hand = self.hand;
        let held = |kind| hand.owns(kind);
        let (mut missed, mut added, mut culprit) = (0, 0, Culprit::None);
        for indicators in [hand.dora_indicators(), hand.ura_indicators()] {
            for shown in indicators.iter().map(|tile| tile.kind()) {
                let (right, taken) = (held(hand.dora_of(shown)), read(shown).map_or(0, held));
                missed += right;
                added += taken;
                if right != taken && culprit == Culprit::None {
                    culprit = Culprit::Indicator(shown);
                }
            }
            self.miscounts_han(culprit, missed, added);
        }
    }

    pub(super) fn yaku_slip(&mut self) {
        let (hand, scored) = (self.hand, self.scored);
        let value = scored.value();
        let pinfu = Culprit::Yaku(Yaku::Pinfu);
        let runs = || scored.reading().groups().filter(|group| group.shape == Shape::Run).count();
        match self.slip {
            Slip::YakuMissed => {
                // Backwards, so that of yaku worth the same a pattern in the tiles is blamed before riichi.
                for yaku in scored.yaku_set().iter().rev() {
                    let left = value.han - yaku.han(hand.is_open(), scored.rules());
                    let yakuman = value.yakuman.min(left / Yaku::YAKUMAN_HAN);
                    self.counts(Culprit::Yaku(yaku), Value { han: left, yakuman, ..value });
                }
            }
            Slip::OpenHanNotReduced if hand.is_open() => {
                let reduced = scored.yaku_set() & Yaku::ONE_LESS_WHEN_OPEN;
                for (added, yaku) in (1..).zip(reduced) {
                    let culprit = if added == 1 { Culprit::Yaku(yaku) } else { Culprit::None };
                    self.miscounts_han(culprit, 0, added);
                }
            }
            Slip::OpenTsumoHan if hand.is_open() && hand.win() == Win::Tsumo => {
                self.miscounts_han(Culprit::None, 0, 1);
            }
            Slip::PinfuGranted if !scored.has(Yaku::Pinfu) && runs() == 4 => {
                let fu = if hand.win() == Win::Tsumo { 20 } else { 30 };
                self.counts(pinfu, Value { han: value.han + 1, fu, ..value });
            }
            // A player who rules out pinfu has counted 2 fu somewhere, which round up to 10 more.
            Slip::PinfuDenied if scored.has(Yaku::Pinfu) => {
                self.counts(pinfu, Value::new(value.han - 1, value.fu + 10));
            }
            Slip::PoorerReading => {
                for other in scored_readings(hand, scored.rules()) {
                    self.says(Culprit::None, other.value(), other.payment());
                }
            }
            _ => {}
        }
    }
}
