//! Each term's name, and one sentence about it.

use super::rules::honba_amounts;
use crate::hands::explain::Term;
use crate::hands::overtake::Table;
use crate::mahjong::{Players, Ruleset, Win};
use crate::scoring::{Limit, Winner, Yaku};
use crate::text::{Text, t};

impl Text {
    pub fn term(&self, term: Term) -> String {
        match term {
            Term::Yaku(yaku) => self.yaku(yaku),
            Term::Limit(limit) => self.limit(limit),
            _ => self.named("term", term.name()),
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
                let [ron, tsumo] = honba_amounts(players);
                t!(self, "about-honba", ron = ron, tsumo = tsumo)
            }
            Term::Stick => t!(self, "about-stick", points = Table::STICK),
            _ => self.named("about", term.name()),
        }
    }

    /// The name that [`yaku`](Self::yaku) does not use.
    pub fn yaku_alias(&self, yaku: Yaku) -> String {
        self.yaku_name(yaku, !self.romaji)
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
