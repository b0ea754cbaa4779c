//! What the player does to a question, and the steps that "Show me" opens.

use enumset::{EnumSet, EnumSetType, enum_set};
use serde::{Deserialize, Serialize};

use super::{Key, PayWithSticks};
use crate::hands::dealing::Question;
use crate::trainer::settings::Hint;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Input {
    Key(Key),
    Confirm,
    Accept,
    Object,
    /// One of the options on offer.
    Choose(u32),
}

/// A step of the working.
#[derive(Debug, PartialOrd, Ord, EnumSetType, Serialize, Deserialize)]
#[enumset(no_ops, serialize_repr = "list")]
#[serde(rename_all = "snake_case")]
pub(crate) enum Step {
    /// How the tiles are read.
    Reading,
    /// The names of the yaku.
    Yaku,
    /// The tile that each indicator points to.
    Indicators,
    /// The yaku and the dora.
    Han,
    Fu,
    /// The row of the table.
    Row,
    /// How many waits a ready hand has.
    WaitCount,
    /// How a win closes a gap.
    Swing,
    /// What one player owes, and why.
    Debt,
    /// How much to lay down.
    Amount,
}

impl Step {
    /// The steps from a hand to its payment.
    pub(super) fn to_payment(question: &Question) -> Vec<Self> {
        if question.scored().needs_fu() {
            vec![Self::Han, Self::Fu, Self::Row]
        } else {
            vec![Self::Han, Self::Row]
        }
    }

    /// The hints that this step amounts to.
    pub fn hints(self) -> EnumSet<Hint> {
        match self {
            Self::Reading | Self::WaitCount | Self::Swing => EnumSet::empty(),
            Self::Yaku => enum_set!(Hint::Yaku),
            Self::Indicators => enum_set!(Hint::Dora),
            Self::Han => enum_set!(Hint::Yaku | Hint::Dora | Hint::Han),
            Self::Fu | Self::Row => enum_set!(Hint::Fu),
            Self::Debt | Self::Amount => PayWithSticks::AMOUNT.into(),
        }
    }
}
