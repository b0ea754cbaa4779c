//! Han, fu and payments, and the sum that leads from one to the other.

use super::{Text, t};
use crate::mahjong::{Hand, Players, Ruleset, Win};
use crate::scoring::{Exposure, FuItem, FuReason, Group, Limit, Payment, Scored, Shape, Wait};

impl Text {
    pub fn payment(&self, payment: Payment) -> String {
        match payment {
            Payment::Ron(points) => points.to_string(),
            Payment::All(each) => t!(self, "payment-all", each = each),
            Payment::Split { child, dealer } => t!(self, "payment-split", child = child, dealer = dealer),
        }
    }

    pub fn han(&self, han: u8) -> String {
        t!(self, "han-amount", han = han)
    }

    pub fn fu(&self, fu: u8) -> String {
        t!(self, "fu-amount", fu = fu)
    }

    pub fn han_fu(&self, han: u8, fu: u8) -> String {
        t!(self, "han-and-fu", han = han, fu = fu)
    }

    pub fn limit(&self, limit: Limit) -> String {
        self.named("limit", limit.name())
    }

    /// The limit's name for this hand, which may reach it by counting han or with a true yakuman.
    pub fn limit_for(&self, limit: Limit, scored: &Scored) -> String {
        if scored.names_yonbaiman(limit) { t!(self, "yonbaiman") } else { self.limit(limit) }
    }

    /// The limit's name in a table, where it stands for every hand that is paid so much.
    pub fn limit_under(&self, limit: Limit, rules: Ruleset) -> String {
        match limit {
            Limit::Yakuman if rules.has_yonbaiman() => t!(self, "yonbaiman-or-yakuman"),
            _ => self.limit(limit),
        }
    }

    pub fn yakuman(&self, multiple: u8) -> String {
        match multiple {
            ..=1 => self.limit(Limit::Yakuman),
            2 => t!(self, "yakuman-double"),
            _ => t!(self, "yakuman-multiple", multiple = multiple),
        }
    }

    /// The han, and the fu where they matter.
    pub(super) fn count(&self, scored: &Scored) -> String {
        if scored.needs_fu() { self.han_fu(scored.han(), scored.fu()) } else { self.han(scored.han()) }
    }

    /// The same, and the limit's name where one applies.
    pub fn value(&self, scored: &Scored) -> String {
        let count = self.count(scored);
        match scored.limit() {
            _ if scored.yakuman() > 0 => self.yakuman(scored.yakuman()),
            Some(limit) => t!(self, "count-and-limit", limit = self.limit_for(limit, scored), count = count),
            None => count,
        }
    }

    pub fn with_honba(&self, hand: &Hand, scored: &Scored) -> String {
        let (plain, total) = (self.payment(scored.payment_before_honba()), self.payment(scored.payment()));
        t!(self, "sum-honba", plain = plain, honba = self.honba(hand.honba()), total = total)
    }

    pub fn wait(&self, wait: Wait) -> String {
        match wait {
            Wait::TwoSided => t!(self, "wait-two-sided"),
            Wait::Closed => t!(self, "wait-closed"),
            Wait::Edge => t!(self, "wait-edge"),
            Wait::TwoPairs => t!(self, "wait-two-pairs"),
            Wait::Single => t!(self, "wait-single"),
        }
    }

    pub fn group(&self, group: Group) -> String {
        let tile = self.kind(group.first);
        match (group.shape, group.exposure) {
            (Shape::Run, _) => t!(self, "group-run", tile = tile),
            (Shape::Pair, _) => t!(self, "group-pair", tile = tile),
            (Shape::Triplet, Exposure::Concealed) => t!(self, "group-concealed-triplet", tile = tile),
            (Shape::Triplet, Exposure::Called) => t!(self, "group-open-triplet", tile = tile),
            (Shape::Triplet, Exposure::Ron) => t!(self, "group-ron-triplet", tile = tile),
            (Shape::Kan, Exposure::Concealed) => t!(self, "group-closed-kan", tile = tile),
            (Shape::Kan, _) => t!(self, "group-open-kan", tile = tile),
        }
    }

    pub fn fu_item(&self, item: FuItem, scored: &Scored) -> String {
        let group = item.group.and_then(|index| scored.reading().groups().nth(index.into()));
        match (item.reason, group) {
            (FuReason::Wait, _) => self.wait(scored.reading().wait()),
            (_, Some(group)) => self.group(group),
            (reason, None) => self.fu_reason(reason),
        }
    }

    pub fn fu_reason(&self, reason: FuReason) -> String {
        self.named("fu-reason", reason.name())
    }

    /// The steps from han and fu to the declaration.
    pub fn payment_steps(&self, hand: &Hand, scored: &Scored) -> Vec<String> {
        let (value, base) = (scored.value(), scored.value().base_points(scored.rules()));
        let mut steps = Vec::new();
        if scored.needs_fu() {
            steps.push(t!(self, "sum-doubling", fu = value.fu, han = value.han, base = value.raw_points()));
        }
        if let Some(limit) = scored.limit() {
            let name =
                if value.yakuman > 0 { self.yakuman(value.yakuman) } else { self.limit_for(limit, scored) };
            steps.push(t!(self, "sum-limit", limit = name, base = base));
        }
        let payment = self.payment(scored.payment_before_honba());
        let of_three = hand.players() == Players::Three;
        steps.push(match (hand.win(), hand.is_dealer()) {
            (Win::Ron, false) => t!(self, "sum-ron", payment = payment),
            (Win::Ron, true) => t!(self, "sum-dealer-ron", payment = payment),
            (Win::Tsumo, false) if of_three => t!(self, "sum-tsumo-of-three", payment = payment),
            (Win::Tsumo, false) => t!(self, "sum-tsumo", payment = payment),
            (Win::Tsumo, true) => t!(self, "sum-dealer-tsumo", payment = payment),
        });
        steps.extend((hand.honba() > 0).then(|| self.with_honba(hand, scored)));
        if of_three && hand.win() == Win::Tsumo {
            steps.push(t!(self, "sum-two-payers", total = scored.payment().total_with(hand.players())));
        }
        steps
    }
}
