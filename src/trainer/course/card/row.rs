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
}
