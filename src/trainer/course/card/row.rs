//! The prices on a card.

use serde::Deserialize;

use crate::mahjong::{Preset, Ruleset, Win};
use crate::scoring::{Cell, Limit, Payment, Winner};

/// Some cells of the table: `han` in the row of `fu`, or else `limits`.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ShownRow {
    #[serde(default)]
    dealer: bool,
    win: Win,
    pub fu: Option<u8>,
    #[serde(default)]
    han: Vec<u8>,
    #[serde(default)]
    pub limits: Vec<Limit>,
    /// It is only there to compare with.
    #[serde(default)]
    pub recalled: bool,
    /// Whose prices they are, if not the player's.
    pub under: Option<Preset>,
    /// It is drawn as rising steps.
    #[serde(default)]
    pub steps: bool,
}

/// How a price follows from the one with a han less.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rise {
    Double,
    /// Rounding spoils it.
    AboutDouble,
}

impl ShownRow {
    pub fn winner(&self) -> Winner {
        Winner { dealer: self.dealer, win: self.win }
    }

    /// A counted cell stays one, even where it is paid as a mangan.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        let counted = self.han.iter().filter_map(|&han| Some(Cell::Counted { han, fu: self.fu? }));
        counted.chain(self.limits.iter().copied().map(Cell::Limit))
    }

    pub fn rules(&self, players: Ruleset) -> Ruleset {
        self.under.map_or(players, |preset| preset.rules().scoring())
    }

    pub fn payment(&self, cell: Cell, rules: Ruleset) -> Payment {
        self.winner().is_paid(cell.value().base_points(self.rules(rules)))
    }

    /// `None` for a limit, and where the row does not show the cell before.
    pub fn rise_to(&self, cell: Cell, rules: Ruleset) -> Option<Rise> {
        let before = self.cells().find(|before| before.value().han + 1 == cell.value().han)?;
        let is_exact = self.payment(before, rules).map(|points| 2 * points) == self.payment(cell, rules);
        let rise = if is_exact { Rise::Double } else { Rise::AboutDouble };
        cell.value().limit(self.rules(rules)).is_none().then_some(rise)
    }

    /// How many columns to move it and the other row by, so that equal prices stand under each other.
    pub fn aligned_with(&self, other: &Self, rules: Ruleset) -> [usize; 2] {
        let equal = self.cells().enumerate().find_map(|(own, cell)| {
            let price = self.payment(cell, rules);
            Some((own, other.cells().position(|cell| other.payment(cell, rules) == price)?))
        });
        equal.map_or([0, 0], |(own, others)| [others.saturating_sub(own), own.saturating_sub(others)])
    }
}
