//! Slips in counting fu.

use super::rescore::Rescore;
use super::{Culprit, Slip};
use crate::mahjong::Win;
use crate::scoring::{Exposure, FuReason, Group, Shape, Value, Yaku, group_fu, round_fu};

impl Rescore<'_> {
    pub(super) fn fu_slip(&mut self) {
        let (hand, scored) = (self.hand, self.scored);
        if scored.yakuman() > 0 {
            return;
        }
        if scored.has(Yaku::Chiitoitsu) {
            if self.slip == Slip::SevenPairsFu {
                self.takes_fu(30);
            }
            return;
        }
        let tsumo = hand.win() == Win::Tsumo;
        let pinfu = scored.has(Yaku::Pinfu);
        let sum = scored.fu_before_rounding();
        match self.slip {
            Slip::ClosedRonFuMissed => self.leaves_out(FuReason::ClosedRon),
            Slip::WaitFuMissed => self.leaves_out(FuReason::Wait),
            Slip::TsumoFuMissed => self.leaves_out(FuReason::Tsumo),
            Slip::OpenRonTwenty if self.earned(FuReason::OpenPinfu) > 0 => self.takes_fu(20),
            Slip::ClosedRonFuOnTsumo if tsumo && !hand.is_open() => self.miscounts_fu(Culprit::None, 0, 10),
            Slip::WaitFuAdded if !pinfu && self.earned(FuReason::Wait) == 0 => {
                self.miscounts_fu(Culprit::None, 0, 2)
            }
            Slip::PinfuTsumoFu if pinfu && tsumo => self.takes_fu(30),
            Slip::TripletFu => self.misprices(Shape::Triplet),
            Slip::KanFu => self.misprices(Shape::Kan),
            Slip::RonTripletConcealed => self.conceals_ron_triplet(),
            Slip::PairFu if !pinfu => self.misprices_pair(),
            Slip::FuNotRounded => {
                self.takes_fu(sum / 10 * 10);
                self.takes_fu(sum);
            }
            _ => {}
        }
    }

    fn earned(&self, reason: FuReason) -> u8 {
        self.scored.fu_items().iter().filter(|item| item.reason == reason).map(|item| item.fu).sum()
    }

    fn takes_fu(&mut self, fu: u8) {
        self.counts(Culprit::None, Value::new(self.scored.han(), fu));
    }

    fn leaves_out(&mut self, reason: FuReason) {
        self.miscounts_fu(Culprit::None, self.earned(reason), 0);
    }

    /// One slip only: the player still rounds up, and knows that an open hand has at least 30.
    fn miscounts_fu(&mut self, culprit: Culprit, missed: u8, added: u8) {
        let floor = if self.hand.is_open() { 30 } else { 20 };
        let fu = round_fu((self.scored.fu_before_rounding() - missed).saturating_add(added)).max(floor);
        self.counts(culprit, Value::new(self.scored.han(), fu));
    }

    /// One doubling forgotten or one too many, or a kan taken for a triplet.
    fn misprices(&mut self, shape: Shape) {
        let most = if shape == Shape::Kan { 32 } else { 8 };
        for group in self.scored.reading().groups().filter(|group| group.shape == shape) {
            let fu = group_fu(group);
            for taken in [fu / 2, fu * 2, fu / 4] {
                if (2..=most).contains(&taken) {
                    self.miscounts_fu(Culprit::Group(group), fu, taken);
                }
            }
        }
    }

    fn conceals_ron_triplet(&mut self) {
        let triplets = || self.scored.reading().groups().filter(|group| group.is_triplet_or_kan());
        let Some(group) = triplets().find(|group| group.exposure == Exposure::Ron) else { return };
        let concealed = triplets().filter(|group| group.exposure != Exposure::Called).count();
        let fu = round_fu(self.scored.fu_before_rounding() + group_fu(group));
        let han = self.scored.han();
        let culprit = Culprit::Group(group);
        self.counts(culprit, Value::new(han, fu));
        // It may also seem to complete sanankou or suuankou.
        match concealed {
            3 => self.counts(culprit, Value::new(han + Yaku::Sanankou.han(false, self.scored.rules()), fu)),
            4 => self.counts(culprit, Value { han: Yaku::YAKUMAN_HAN, fu, yakuman: 1 }),
            _ => {}
        }
    }

    fn misprices_pair(&mut self) {
        let Some(pair @ Group { first, .. }) = self.scored.reading().groups().next() else { return };
        let double_wind = first == self.hand.seat().kind() && first == self.hand.round().kind();
        let taken: &[u8] = if double_wind { &[0, 2, 4] } else { &[0, 2] };
        if first.is_honour() {
            for &taken in taken {
                self.miscounts_fu(Culprit::Group(pair), self.earned(FuReason::Pair), taken);
            }
        }
    }
}
