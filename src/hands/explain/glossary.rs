//! The glossary: every term by chapter, and the nicknames of payments.

use strum::{IntoStaticStr, VariantArray};

use super::Term;
use crate::mahjong::Win;
use crate::named::Named;
use crate::scoring::{FuReason, Limit, Payment, Scored, Value, Wait, Winner, Yaku};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Chapter {
    Table,
    Counting,
    Waits,
    Limits,
    Yaku,
}

/// What players call a payment. It is heard at tables, but is poor manners to declare.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Nickname {
    Zanku,
    Gonni,
    Chicchii,
    Kunroku,
    Pinpinroku,
    Gomi,
    Gottoo,
    Nanatoosan,
}

impl Chapter {
    pub fn terms(self) -> Vec<Term> {
        use Term::{
            AllLast, AnyWait, AnyYaku, Closed, Dealer, DirectHit, Dora, Fu, Han, Honba, Honour, Indicator,
            Kan, Kita, Open, Pair, RedFive, Riichi, Ron, Round, Run, Seat, Stick, Terminal, ThreePlayers,
            Triplet, Tsumo, Ura,
        };
        match self {
            Self::Table => {
                let play = [Ron, Tsumo, Dealer, Round, Seat, Riichi, Honba, Closed, Open];
                let tiles = [Run, Triplet, Kan, Pair, Terminal, Honour];
                let game = [ThreePlayers, AllLast, Stick, DirectHit];
                [&play[..], &tiles, &game].concat()
            }
            Self::Counting => vec![AnyYaku, Han, Fu, Dora, Indicator, Ura, RedFive, Kita, AnyWait],
            Self::Waits => [Wait::TwoSided, Wait::Closed, Wait::Edge, Wait::TwoPairs, Wait::Single]
                .map(Term::Wait)
                .into(),
            Self::Limits => Limit::ALL.iter().copied().map(Term::Limit).collect(),
            Self::Yaku => Yaku::ALL.iter().copied().map(Term::Yaku).collect(),
        }
    }
}

impl Term {
    /// Its name in URLs and in lesson files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Yaku(Yaku::Riichi) => "riichi-yaku",
            Self::Yaku(yaku) => yaku.name(),
            Self::Limit(limit) => limit.name(),
            Self::Wait(Wait::TwoSided) => "two-sided",
            Self::Wait(Wait::Closed) => "closed-wait",
            Self::Wait(Wait::Edge) => "edge-wait",
            Self::Wait(Wait::TwoPairs) => "two-pairs",
            Self::Wait(Wait::Single) => "single-wait",
            Self::AnyYaku => "yaku",
            Self::AnyWait => "wait",
            plain => plain.into(),
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Chapter::ALL.iter().flat_map(|chapter| chapter.terms()).find(|term| term.name() == name)
    }

    /// The term that explains these fu of a win.
    pub fn of_fu(reason: FuReason, scored: &Scored) -> Option<Self> {
        match reason {
            FuReason::Wait => Some(Self::Wait(scored.reading().wait())),
            FuReason::Kan => Some(Self::Kan),
            FuReason::Triplet => Some(Self::Triplet),
            FuReason::Pair => Some(Self::Pair),
            _ => None,
        }
    }
}

impl Nickname {
    /// The commonest win with this payment.
    pub fn win(self) -> (Winner, Value) {
        let (dealer, win, han, fu) = match self {
            Self::Zanku => (false, Win::Ron, 3, 30),
            Self::Gonni => (false, Win::Ron, 3, 40),
            Self::Chicchii => (false, Win::Ron, 4, 30),
            Self::Kunroku => (true, Win::Ron, 4, 25),
            Self::Pinpinroku => (true, Win::Ron, 4, 30),
            Self::Gomi => (false, Win::Tsumo, 1, 30),
            Self::Gottoo => (false, Win::Tsumo, 2, 30),
            Self::Nanatoosan => (false, Win::Tsumo, 2, 40),
        };
        (Winner { dealer, win }, Value::new(han, fu))
    }

    /// A nickname is a way to say the digits, so its payment is the same even under rules that round it up.
    pub fn payment(self) -> Payment {
        let (winner, value) = self.win();
        winner.is_paid(value.raw_points())
    }
}
