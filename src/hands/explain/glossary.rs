//! The glossary: every term by chapter, and the nicknames of payments.

use std::iter::once;

use strum::{IntoStaticStr, VariantArray};

use super::Term;
use crate::mahjong::Win;
use crate::named::Named;
use crate::scoring::{FuReason, Limit, Payment, Scored, Value, Wait, Winner, Yaku};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Chapter {
    Tiles,
    Hand,
    Table,
    Counting,
    Waits,
    Limits,
    Rules,
    Yaku,
}

/// What players call a payment. It is heard at tables, but is poor manners to declare.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Nickname {
    Zanku,
    Gonni,
    Goppaa,
    Chicchii,
    Kunroku,
    Pinpinroku,
    Gomi,
    Gottoo,
    Nanatoosan,
    IchisanNinroku,
    IchirokuZanni,
}

impl Chapter {
    pub fn terms(self) -> Vec<Term> {
        use Term as T;
        match self {
            Self::Tiles => {
                let numbered = [T::Suit, T::Man, T::Pin, T::Sou, T::Terminal, T::Simple];
                [&numbered[..], &[T::Honour, T::Wind, T::Dragon, T::ValueTile, T::GuestWind]].concat()
            }
            Self::Hand => {
                let groups = [T::Group, T::Run, T::Triplet, T::Kan, T::Pair];
                let calls = [T::Call, T::Chi, T::Pon, T::Open, T::Closed, T::Concealed];
                let kans = [T::ClosedKan, T::OpenKan, T::AddedKan];
                [&groups[..], &calls, &kans, &[T::Tenpai, T::Reading]].concat()
            }
            Self::Table => {
                let players = [T::Dealer, T::NonDealer, T::Round, T::Seat];
                let play = [T::Wall, T::DeadWall, T::Draw, T::Discard, T::Riichi, T::Stick];
                let wins = [T::Ron, T::Tsumo, T::DealIn, T::Declaration];
                [&players[..], &play, &wins, &[T::Honba, T::AllLast, T::DirectHit]].concat()
            }
            Self::Counting => {
                let dora = [T::Dora, T::Indicator, T::Ura, T::KanDora, T::RedFive, T::Kita];
                [&[T::AnyYaku, T::Han, T::Fu, T::BasePoints][..], &dora].concat()
            }
            Self::Waits => {
                let waits = [Wait::TwoSided, Wait::Closed, Wait::Edge, Wait::TwoPairs, Wait::Single];
                once(T::AnyWait).chain(waits.map(T::Wait)).collect()
            }
            Self::Limits => once(T::AnyLimit).chain(Limit::ALL.iter().copied().map(T::Limit)).collect(),
            Self::Rules => {
                let switches = [T::Kiriage, T::Kuitan, T::DoubleWind, T::Kazoe, T::DoubleYakuman];
                [&switches[..], &[T::ThreePlayers, T::Pao, T::Nagashi, T::Renhou]].concat()
            }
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
            Self::AnyLimit => "limit",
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
            Self::Goppaa => (true, Win::Ron, 3, 30),
            Self::Chicchii => (false, Win::Ron, 4, 30),
            Self::Kunroku => (true, Win::Ron, 4, 25),
            Self::Pinpinroku => (true, Win::Ron, 4, 30),
            Self::Gomi => (false, Win::Tsumo, 1, 30),
            Self::Gottoo => (false, Win::Tsumo, 2, 30),
            Self::Nanatoosan => (false, Win::Tsumo, 2, 40),
            Self::IchisanNinroku => (false, Win::Tsumo, 3, 40),
            Self::IchirokuZanni => (false, Win::Tsumo, 4, 25),
        };
        (Winner { dealer, win }, Value::new(han, fu))
    }

    /// A nickname is a way to say the digits, so its payment is the same even under rules that round it up.
    pub fn payment(self) -> Payment {
        let (winner, value) = self.win();
        winner.is_paid(value.raw_points())
    }
}
