//! The optional path, in the order in which good teachers go.

use enumset::{EnumSet, enum_set};

use super::Topic;
use crate::drill::Mode;
use crate::mahjong::Win;
use crate::named::named;
use crate::questions::{QuestionSpec, Tag};
use crate::scoring::{Cell, Limit};
use crate::settings::{Difficulty, Hint, Twist};
use crate::slips::Slip;

named! {
    pub(crate) enum Lesson {
        Limits = "limits",
        CommonRows = "rows",
        HanAndDora = "han",
        FuByPattern = "patterns",
        FullFu = "fu",
        Speed = "speed",
    }
}

impl Lesson {
    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }

    pub fn mode(self) -> Mode {
        if self <= Self::CommonRows { Mode::Table } else { Mode::Score }
    }

    /// Each step shows what it does not teach.
    pub(super) fn difficulty(self) -> Difficulty {
        let hints = match self {
            Self::Limits | Self::CommonRows => EnumSet::all(),
            Self::HanAndDora => enum_set!(Hint::Fu),
            Self::FuByPattern | Self::FullFu => enum_set!(Hint::Yaku | Hint::Han | Hint::Dora),
            Self::Speed => EnumSet::empty(),
        };
        Difficulty {
            hints,
            twists: if self == Self::Speed { Twist::ShortBonus.into() } else { EnumSet::empty() },
        }
    }

    /// The hands of its run. Ordinary ones fill any places that are left.
    pub(super) fn specs(self) -> Vec<QuestionSpec> {
        let mut specs = Vec::new();
        let mut add = |times: usize, spec: QuestionSpec| specs.extend(std::iter::repeat_n(spec, times));
        match self {
            Self::Limits => {
                for (&limit, times) in Limit::ALL.iter().zip([4, 2, 2, 1, 1]) {
                    // From five han, so that a newcomer need not look at the fu.
                    let han = (limit == Limit::Mangan).then(|| limit.han());
                    add(times, QuestionSpec { han, ..Topic::Cell(Cell::Limit(limit)).spec() });
                }
            }
            Self::CommonRows => {
                for (han, fu, times) in
                    [(1, 30, 2), (2, 30, 2), (3, 30, 2), (4, 30, 1), (1, 40, 1), (2, 40, 1), (3, 40, 1)]
                {
                    add(times, Topic::Cell(Cell::Counted { han, fu }).spec());
                }
            }
            Self::HanAndDora => {
                add(5, Topic::Slip(Slip::DoraMissed).spec());
                add(1, Topic::Slip(Slip::OpenHanNotReduced).spec());
            }
            Self::FuByPattern => {
                let patterns = [
                    (2, Some(Tag::Pinfu), false, Win::Ron, 30),
                    (1, Some(Tag::Pinfu), false, Win::Tsumo, 20),
                    (1, Some(Tag::SevenPairs), false, Win::Ron, 25),
                    (2, None, false, Win::Ron, 40),
                    (1, None, false, Win::Tsumo, 30),
                    (1, Some(Tag::AllTriplets), true, Win::Ron, 40),
                    (1, None, true, Win::Ron, 30),
                    (1, None, true, Win::Tsumo, 30),
                ];
                for (times, tag, open, win, fu) in patterns {
                    add(
                        times,
                        QuestionSpec { tag, open: Some(open), win: Some(win), ..Topic::Fu(fu).spec() },
                    );
                }
            }
            Self::FullFu => {
                for (times, slip) in
                    [(3, Slip::TripletFu), (2, Slip::KanFu), (2, Slip::WaitFuMissed), (1, Slip::PairFu)]
                {
                    add(times, Topic::Slip(slip).spec());
                }
            }
            Self::Speed => {}
        }
        specs
    }
}
