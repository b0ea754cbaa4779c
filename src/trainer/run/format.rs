//! How long a run lasts, and what its clock does. None of it depends on the kind of question.

use enumset::EnumSet;
use serde::{Deserialize, Serialize};

use super::Millis;
use crate::hands::dealing::BATCH;
use crate::trainer::exercises::{ExerciseKind, Profile, Scope};
use crate::trainer::settings::{Answering, Hint};

pub(crate) use crate::trainer::settings::FormatKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Format {
    /// So many questions, with feedback after each and no time limit.
    Fixed(u8),
    /// As many as possible in this time.
    Sprint(Millis),
    /// Until this many misses.
    Survival { lives: u8 },
    /// So many questions with a time limit for each, and no feedback until the end.
    Test { count: u8, each: Millis },
}

impl FormatKind {
    /// This format, paced for questions of that profile.
    pub fn paced(self, profile: Profile) -> Format {
        match self {
            Self::Ten => Format::TEN,
            Self::Sprint if profile.scope == Scope::OneStep && profile.seconds < 10 => Format::Sprint(60_000),
            Self::Sprint => Format::Sprint(180_000),
            Self::Survival => Format::Survival { lives: 3 },
            Self::Test => Format::Test { count: 20, each: 3000 * Millis::from(profile.seconds) },
        }
    }
}

impl Answering {
    /// Whether a run can be answered in this way. A test shows no answer until its end, so nobody can mark their own.
    pub fn suits(self, exercise: ExerciseKind, format: FormatKind) -> bool {
        self.is_typed() || (exercise.can_be_said() && format != FormatKind::Test)
    }
}

impl Format {
    pub const TEN: Self = Self::Fixed(BATCH as u8);

    pub fn kind(self) -> FormatKind {
        match self {
            Self::Fixed(_) => FormatKind::Ten,
            Self::Sprint(_) => FormatKind::Sprint,
            Self::Survival { .. } => FormatKind::Survival,
            Self::Test { .. } => FormatKind::Test,
        }
    }

    /// The number of questions, where that is known from the start.
    pub fn length(self) -> Option<usize> {
        match self {
            Self::Fixed(count) | Self::Test { count, .. } => Some(count.into()),
            Self::Sprint(_) | Self::Survival { .. } => None,
        }
    }

    /// Whether answers earn points. In the other formats they are only counted.
    pub fn has_points(self) -> bool {
        matches!(self, Self::Fixed(_))
    }

    /// Whether the clock can end a question.
    pub fn is_timed(self) -> bool {
        matches!(self, Self::Sprint(_) | Self::Test { .. })
    }

    /// Whether hints, help and marks are held back until the end.
    pub fn is_exam(self) -> bool {
        matches!(self, Self::Test { .. })
    }

    /// The hints that the question at `place` does without. Survival takes one away at every fifth question, in an
    /// order that leaves the player one more step to do each time.
    pub(super) fn hints_withheld(self, place: usize) -> EnumSet<Hint> {
        match self {
            Self::Fixed(_) | Self::Sprint(_) => EnumSet::empty(),
            Self::Survival { .. } => {
                [Hint::Fu, Hint::Han, Hint::Dora, Hint::Yaku].into_iter().take(place / 5).collect()
            }
            Self::Test { .. } => EnumSet::all(),
        }
    }

    /// The time that a miss costs.
    pub fn penalty(self) -> Millis {
        if let Self::Sprint(limit) = self { limit / 12 } else { 0 }
    }
}
