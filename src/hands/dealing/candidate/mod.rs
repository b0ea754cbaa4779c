//! Builds one random hand, a candidate for a question, from a single set of tiles.
//!
//! A spec becomes [`Constraints`]. The [`Scenario`] settles the table and the yaku aimed at, the [`Layout`] says
//! what each group may be, [`groups`] takes the tiles from the [`Wall`], and [`indicators`] turns the dora.
//! Each step gives `None` where its choices do not fit together. Nothing here decides what a hand is worth.

mod aims;
mod constraints;
mod fu_budget;
mod groups;
mod indicators;
mod layout;
mod rates;
mod scenario;
mod wall;
mod weights;

pub(super) use self::aims::VALUE_TRIPLETS;
use self::constraints::Constraints;
pub(super) use self::constraints::high_fu_rows;
use self::layout::Layout;
use self::rates::Rates;
use self::scenario::Scenario;
use self::wall::Wall;
use super::{Dice, QuestionSpec};
use crate::mahjong::{Setup, TableRules};

/// The imagined winner's style of play. It biases the choices that the spec leaves open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PlayStyle {
    /// Also does what people do and the computer player seldom does: no riichi, honitsu, toitoi.
    pub human: bool,
    /// Declares riichi only where the spec needs it.
    pub avoids_riichi: bool,
    /// Goes for rare patterns and waits as readily as for common ones.
    pub tries_rare: bool,
}

impl PlayStyle {
    /// The style of the computer player whose wins [`weights`] was fitted to.
    pub const COMPUTER: Self = Self { human: false, avoids_riichi: false, tries_rare: false };
    pub const HUMAN: Self = Self { human: true, ..Self::COMPUTER };
}

/// A complete hand whose indicators are still face down.
pub(super) struct Candidate {
    pub setup: Setup,
    wall: Wall,
    constraints: Constraints,
}

impl Candidate {
    pub fn draw(dice: &mut Dice, rules: TableRules, spec: &QuestionSpec, style: PlayStyle) -> Option<Self> {
        let constraints = Constraints::draw(dice, rules, spec);
        let scenario = Scenario::draw(dice, rules, &constraints, style)?;
        let mut wall = Wall::new(rules, scenario.kita);
        let setup = groups::take(dice, rules, &scenario, &mut wall)?;
        Some(Self { setup, wall, constraints })
    }

    pub fn han_wanted(&self) -> Option<u8> {
        self.constraints.han
    }

    /// If `dora` is given, the dora and ura indicators together give exactly that many han.
    pub fn turn_indicators(mut self, dice: &mut Dice, rules: TableRules, dora: Option<u8>) -> Option<Setup> {
        indicators::turn(dice, rules, &mut self.setup, &mut self.wall, &self.constraints, dora)?;
        Some(self.setup)
    }
}
