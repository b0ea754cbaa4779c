//! Builds one candidate the way a hand comes about, from a set of 136 tiles.
//!
//! A spec becomes a [`Wish`]. The [`Outline`] settles the table and the yaku aimed at, the [`Frame`] says
//! what each group may be, [`groups`] takes the tiles from the [`Wall`], and [`indicators`] turns the dora.
//! Each step gives `None` where its choices do not fit together. Nothing here decides what a hand is worth.

mod aims;
mod frame;
mod fu_budget;
mod groups;
mod indicators;
mod outline;
mod wall;
mod weights;
mod wish;

use self::frame::Frame;
use self::outline::Outline;
use self::wall::Wall;
use self::wish::Wish;
pub(super) use self::wish::high_fu_rows;
use super::{Dice, QuestionSpec};
use crate::mahjong::{Setup, TableRules};

/// How the winner plays, where the spec leaves a choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Habits {
    /// Also does what people do and the computer player seldom does: no riichi, honitsu, toitoi.
    pub human: bool,
    /// Declares riichi only where the spec needs it.
    pub quiet: bool,
    /// Goes for rare patterns and waits as readily as for common ones.
    pub adventurous: bool,
}

impl Habits {
    /// Those of the wins that the weights were fitted to.
    pub const PLAYED: Self = Self { human: false, quiet: false, adventurous: false };
    pub const HUMAN: Self = Self { human: true, ..Self::PLAYED };
}

/// A complete hand whose indicators are still face down.
pub(super) struct Candidate {
    setup: Setup,
    wall: Wall,
    wish: Wish,
}

impl Candidate {
    pub fn draw(dice: &mut Dice, rules: TableRules, spec: &QuestionSpec, habits: Habits) -> Option<Self> {
        let wish = Wish::draw(dice, rules, spec);
        let outline = Outline::draw(dice, rules, &wish, habits)?;
        let mut wall = Wall::new(rules);
        let setup = groups::take(dice, rules, &outline, &mut wall)?;
        Some(Self { setup, wall, wish })
    }

    pub fn han_wanted(&self) -> Option<u8> {
        self.wish.han
    }

    pub fn before_indicators(&self) -> &Setup {
        &self.setup
    }

    /// With `dora`, the indicators of both kinds point to exactly that many tiles of the hand.
    pub fn turn_indicators(mut self, dice: &mut Dice, rules: TableRules, dora: Option<u8>) -> Option<Setup> {
        indicators::turn(dice, rules, &mut self.setup, &mut self.wall, self.wish.kan_dora, dora)?;
        Some(self.setup)
    }
}
