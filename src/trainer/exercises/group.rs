//! Where each kind of question is found on the Practice tab.

use strum::{IntoStaticStr, VariantArray};

use super::ExerciseKind;
use crate::named::Named;

/// A row of the Practice tab.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum ExerciseGroup {
    Counting,
    ScoreTable,
    AtTheTable,
    Planning,
}

impl ExerciseGroup {
    pub fn exercises(self) -> impl Iterator<Item = ExerciseKind> {
        ExerciseKind::ALL.iter().copied().filter(move |kind| kind.group() == Some(self))
    }

    /// Its exercise, if it has no others.
    pub fn only_exercise(self) -> Option<ExerciseKind> {
        let mut exercises = self.exercises();
        exercises.next().filter(|_| exercises.next().is_none())
    }
}

impl ExerciseKind {
    /// Whether a hand stands behind its questions, seen or not.
    pub fn is_about_a_hand(self) -> bool {
        !matches!(self, Self::Overtake | Self::Sticks)
    }

    /// `None` for whole hands, which stand above the groups.
    fn group(self) -> Option<ExerciseGroup> {
        Some(match self {
            Self::Payment => return None,
            Self::Yaku | Self::Dora | Self::Han | Self::Fu | Self::FuPart | Self::Steps => {
                ExerciseGroup::Counting
            }
            Self::Table => ExerciseGroup::ScoreTable,
            Self::Call | Self::Sticks => ExerciseGroup::AtTheTable,
            Self::Tenpai | Self::WhatIf | Self::Overtake => ExerciseGroup::Planning,
        })
    }
}
