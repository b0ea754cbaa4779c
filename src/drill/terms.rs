//! What a run is played under. These stay as they were when it began.

use enumset::{EnumSet, enum_set};

use super::Millis;
use crate::bits::checksum;
use crate::mahjong::{Hand, TableRules, Tile};
use crate::named::named;
use crate::questions::Dice;
use crate::saved::Code;
use crate::settings::{Difficulty, Hint, Settings, Twist};
use crate::slips::{Slip, Stage};

named! {
    /// What a question asks.
    pub(crate) enum Mode {
        /// A hand in, its declaration out.
        Score = "score",
        /// Han and fu in, the declaration out.
        Table = "table",
        /// Someone else's hand and declaration in; accept it or correct it.
        Call = "call",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Terms {
    pub rules: TableRules,
    pub mode: Mode,
    pub difficulty: Difficulty,
}

impl Terms {
    /// Those of the run that home starts.
    pub fn ordinary(settings: Settings) -> Self {
        Self { rules: settings.rules, mode: Mode::Score, difficulty: settings.difficulty }
    }

    /// How long after a question appears the time bonus reaches zero.
    pub fn bonus_window(self) -> Millis {
        let window = match self.mode {
            Mode::Score => 20_000,
            Mode::Table => 10_000,
            Mode::Call => 16_000,
        };
        if self.difficulty.twists.contains(Twist::ShortBonus) { window / 2 } else { window }
    }

    /// The concealed tiles in the order to draw them. A shuffle depends on the hand alone, so it outlasts
    /// a reload.
    pub fn tile_order(self, hand: &Hand) -> Vec<Tile> {
        let mut tiles = hand.concealed().to_vec();
        if self.difficulty.twists.contains(Twist::Unsorted) {
            Dice::new(checksum(&hand.encode()).into()).shuffle(&mut tiles);
        }
        tiles
    }
}

impl Mode {
    /// The slips that the screen leaves no room for.
    pub fn rules_out(self, hints: EnumSet<Hint>) -> EnumSet<Slip> {
        let hints = if self == Self::Table { EnumSet::all() } else { hints };
        let prevented_by = |slip: Slip| match slip.stage() {
            // The yaku list gives names, not what each is worth.
            Stage::Yaku if slip == Slip::OpenHanNotReduced => enum_set!(Hint::Han),
            Stage::Yaku => enum_set!(Hint::Yaku | Hint::Han),
            Stage::Dora => enum_set!(Hint::Dora | Hint::Han),
            Stage::Fu => enum_set!(Hint::Fu),
            Stage::Table => EnumSet::empty(),
        };
        Slip::ALL.iter().copied().filter(|&slip| !prevented_by(slip).is_disjoint(hints)).collect()
    }
}
