//! Each term's name, and one sentence about it.

use crate::hands::explain::Term;
use crate::hands::overtake::Table;
use crate::mahjong::{Players, Ruleset, Win};
use crate::scoring::{Limit, Payment, Scored, Wait, Winner, Yaku};
use crate::text::{Text, t};

impl Text {
    pub fn term(&self, term: Term) -> String {
        match term {
            Term::Yaku(yaku) => self.yaku(yaku),
            Term::Limit(limit) => self.limit(limit),
            Term::AnyYaku => t!(self, "term-yaku"),
            Term::Han => t!(self, "term-han"),
            Term::Fu => t!(self, "term-fu"),
            Term::Dora => t!(self, "term-dora"),
            Term::Indicator => t!(self, "term-indicator"),
            Term::Ura => t!(self, "term-ura"),
            Term::RedFive => t!(self, "term-red-five"),
            Term::Kita => t!(self, "term-kita"),
            Term::ThreePlayers => t!(self, "term-three-players"),
            Term::Honba => t!(self, "term-honba"),
            Term::Dealer => t!(self, "term-dealer"),
            Term::Ron => t!(self, "term-ron"),
            Term::Tsumo => t!(self, "term-tsumo"),
            Term::Riichi => t!(self, "term-riichi"),
            Term::Round => t!(self, "term-round"),
            Term::Seat => t!(self, "term-seat"),
            Term::Kan => t!(self, "term-kan"),
            Term::Closed => t!(self, "term-closed"),
            Term::Open => t!(self, "term-open"),
            Term::Run => t!(self, "term-run"),
            Term::Triplet => t!(self, "term-triplet"),
            Term::Pair => t!(self, "term-pair"),
            Term::AnyWait => t!(self, "term-wait"),
            Term::Terminal => t!(self, "term-terminal"),
            Term::Honour => t!(self, "term-honour"),
            Term::AllLast => t!(self, "term-all-last"),
            Term::Stick => t!(self, "term-stick"),
            Term::DirectHit => t!(self, "term-direct-hit"),
            Term::Wait(Wait::TwoSided) => t!(self, "term-two-sided"),
            Term::Wait(Wait::Closed) => t!(self, "term-closed-wait"),
            Term::Wait(Wait::Edge) => t!(self, "term-edge-wait"),
            Term::Wait(Wait::TwoPairs) => t!(self, "term-two-pairs"),
            Term::Wait(Wait::Single) => t!(self, "term-single-wait"),
        }
    }

    /// A yaku's other name, in a language that has two for it.
    pub fn term_alias(&self, term: Term) -> Option<String> {
        let Term::Yaku(yaku) = term else { return None };
        Some(self.yaku_alias(yaku)).filter(|alias| self.offers_romaji() && *alias != self.yaku(yaku))
    }

    pub fn term_meaning(&self, term: Term, rules: Ruleset, players: Players) -> String {
        match term {
            Term::Yaku(Yaku::Rinshan) if players == Players::Three => t!(self, "about-rinshan-of-three"),
            Term::Indicator if players == Players::Three => t!(self, "about-indicator-of-three"),
            Term::Yaku(yaku) => self.yaku_meaning(yaku),
            Term::Limit(limit) => self.limit_meaning(limit, rules),
            Term::Honba => {
                let [ron, tsumo] = [Payment::Ron(0), Payment::All(0)]
                    .map(|nothing| nothing.with_honba(1, players).amounts()[0]);
                t!(self, "about-honba", ron = ron, tsumo = tsumo)
            }
            Term::AnyYaku => t!(self, "about-yaku"),
            Term::Han => t!(self, "about-han"),
            Term::Fu => t!(self, "about-fu"),
            Term::Dora => t!(self, "about-dora"),
            Term::Indicator => t!(self, "about-indicator"),
            Term::Ura => t!(self, "about-ura"),
            Term::RedFive => t!(self, "about-red-five"),
            Term::Kita => t!(self, "about-kita"),
            Term::ThreePlayers => t!(self, "about-three-players"),
            Term::Dealer => t!(self, "about-dealer"),
            Term::Ron => t!(self, "about-ron"),
            Term::Tsumo => t!(self, "about-tsumo"),
            Term::Riichi => t!(self, "about-riichi"),
            Term::Round => t!(self, "about-round"),
            Term::Seat => t!(self, "about-seat"),
            Term::Kan => t!(self, "about-kan"),
            Term::Closed => t!(self, "about-closed"),
            Term::Open => t!(self, "about-open"),
            Term::Run => t!(self, "about-run"),
            Term::Triplet => t!(self, "about-triplet"),
            Term::Pair => t!(self, "about-pair"),
            Term::AnyWait => t!(self, "about-wait"),
            Term::Terminal => t!(self, "about-terminal"),
            Term::Honour => t!(self, "about-honour"),
            Term::AllLast => t!(self, "about-all-last"),
            Term::Stick => t!(self, "about-stick", points = Table::STICK),
            Term::DirectHit => t!(self, "about-direct-hit"),
            Term::Wait(Wait::TwoSided) => t!(self, "about-two-sided"),
            Term::Wait(Wait::Closed) => t!(self, "about-closed-wait"),
            Term::Wait(Wait::Edge) => t!(self, "about-edge-wait"),
            Term::Wait(Wait::TwoPairs) => t!(self, "about-two-pairs"),
            Term::Wait(Wait::Single) => t!(self, "about-single-wait"),
        }
    }

    /// The name that [`yaku`](Self::yaku) does not use.
    pub fn yaku_alias(&self, yaku: Yaku) -> String {
        self.yaku_name(yaku, !self.romaji)
    }

    pub fn yaku_names(&self, scored: &Scored) -> Vec<String> {
        scored.yaku().map(|(yaku, _)| self.yaku(yaku)).collect()
    }

    pub fn yaku_meaning(&self, yaku: Yaku) -> String {
        self.named("meaning", yaku.name())
    }

    fn limit_meaning(&self, limit: Limit, rules: Ruleset) -> String {
        let [ron, dealer] = [false, true].map(|dealer| {
            Winner { dealer, win: Win::Ron }.is_paid(limit.base_points()).total_with(Players::Four)
        });
        match limit {
            Limit::Mangan if rules.kiriage => t!(self, "about-mangan-kiriage", ron = ron, dealer = dealer),
            Limit::Mangan => t!(self, "about-mangan", ron = ron, dealer = dealer),
            Limit::Haneman => t!(self, "about-haneman", ron = ron, dealer = dealer),
            Limit::Baiman => t!(self, "about-baiman", ron = ron, dealer = dealer),
            Limit::Sanbaiman if rules.kazoe => t!(self, "about-sanbaiman", ron = ron, dealer = dealer),
            Limit::Sanbaiman => t!(self, "about-sanbaiman-no-kazoe", ron = ron, dealer = dealer),
            Limit::Yakuman if rules.has_yonbaiman() => {
                t!(self, "about-yakuman-yonbaiman", ron = ron, dealer = dealer)
            }
            Limit::Yakuman if rules.kazoe => t!(self, "about-yakuman", ron = ron, dealer = dealer),
            Limit::Yakuman => t!(self, "about-yakuman-no-kazoe", ron = ron, dealer = dealer),
        }
    }
}
