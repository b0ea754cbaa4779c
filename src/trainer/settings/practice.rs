//! What is chosen on the Practice tab: a format, a way of answering, and themes for the hands.

use enumset::{EnumSet, enum_set};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::scoring::{Cell, Yaku};

/// The formats that a player can choose.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray, Serialize, Deserialize)]
#[strum(serialize_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub(crate) enum FormatKind {
    #[default]
    Ten,
    Sprint,
    Survival,
    Test,
}

/// How the player gives an answer.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    IntoStaticStr,
    VariantArray,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub(crate) enum Answering {
    /// On the keys, and the app marks it.
    #[default]
    Typed,
    /// "Say it": the player calls it, is shown the answer, and marks themselves.
    Aloud,
}

/// What every hand of a run has. The default asks for nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Themes {
    pub dealer: bool,
    pub tsumo: bool,
    /// One at most, so that no two themes can contradict each other.
    pub subject: Option<Subject>,
}

/// A theme that says what the hands are about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Subject {
    Kans,
    Honba,
    HighFu,
    /// A row of the table, by its fu.
    Row(u8),
    Yaku(Yaku),
}

impl Answering {
    pub fn is_typed(&self) -> bool {
        *self == Self::Typed
    }
}

impl Themes {
    pub fn is_empty(self) -> bool {
        self == Self::default()
    }

    /// Chooses the subject, or drops it if it is the one chosen.
    pub fn with_toggled(self, subject: Subject) -> Self {
        Self { subject: (self.subject != Some(subject)).then_some(subject), ..self }
    }
}

impl Subject {
    /// The yaku that take a trained eye, and that come in enough forms to fill a run.
    const YAKU: EnumSet<Yaku> = enum_set!(
        Yaku::Pinfu
            | Yaku::Tanyao
            | Yaku::Iipeikou
            | Yaku::Chiitoitsu
            | Yaku::SanshokuDoujun
            | Yaku::Ittsu
            | Yaku::Chanta
            | Yaku::Toitoi
            | Yaku::Sanankou
            | Yaku::SanshokuDoukou
            | Yaku::Honroutou
            | Yaku::Shousangen
            | Yaku::Honitsu
            | Yaku::Junchan
            | Yaku::Ryanpeikou
            | Yaku::Chinitsu
    );

    /// Every subject on offer.
    pub fn all() -> impl Iterator<Item = Self> {
        let (rows, yaku) = (Cell::FU.map(Self::Row), Self::YAKU.iter().map(Self::Yaku));
        [Self::Kans, Self::Honba, Self::HighFu].into_iter().chain(rows).chain(yaku)
    }
}
