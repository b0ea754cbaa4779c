//! Hints, and the levels that are presets over them.

use enumset::{EnumSet, EnumSetType};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::named::Named;

/// Something that can be worked out from the table, and may be shown instead.
#[derive(Debug, PartialOrd, Ord, EnumSetType, IntoStaticStr, VariantArray, Serialize, Deserialize)]
#[enumset(no_ops, serialize_repr = "list")]
#[strum(serialize_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub(crate) enum Hint {
    Yaku,
    Han,
    Fu,
    Dora,
}

/// A way to make a run harder that hides nothing.
#[derive(Debug, PartialOrd, Ord, EnumSetType, IntoStaticStr, VariantArray, Serialize, Deserialize)]
#[enumset(no_ops, serialize_repr = "list")]
#[strum(serialize_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub(crate) enum Twist {
    Unsorted,
    ShortBonus,
    UnusualFu,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray, Serialize, Deserialize,
)]
#[strum(serialize_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub(crate) enum Level {
    Intro,
    Intermediate,
    Standard,
    Expert,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Difficulty {
    pub hints: EnumSet<Hint>,
    pub twists: EnumSet<Twist>,
}

impl Level {
    pub fn difficulty(self) -> Difficulty {
        let hints = match self {
            Self::Intro => EnumSet::all(),
            Self::Intermediate => Hint::Han.into(),
            Self::Standard | Self::Expert => EnumSet::empty(),
        };
        Difficulty { hints, twists: if self == Self::Expert { EnumSet::all() } else { EnumSet::empty() } }
    }
}

impl Default for Difficulty {
    fn default() -> Self {
        Level::Standard.difficulty()
    }
}

impl Difficulty {
    /// The level that this is, or `None` for a choice of the player's own.
    pub fn level(self) -> Option<Level> {
        // Intermediate shows the han or the yaku list.
        let hints = if self.hints == Hint::Yaku { Hint::Han.into() } else { self.hints };
        Level::ALL.iter().copied().find(|level| level.difficulty() == Self { hints, ..self })
    }
}
