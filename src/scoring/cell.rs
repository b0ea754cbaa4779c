//! The cells of the han-by-fu table.

use super::{Limit, Scored, Value};
use crate::mahjong::{Ruleset, Win};

/// One entry of the score table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Cell {
    Counted { han: u8, fu: u8 },
    Limit(Limit),
}

impl Cell {
    /// The rows. A hand with more fu has at least three han, and is a mangan.
    pub const FU: [u8; 11] = [20, 25, 30, 40, 50, 60, 70, 80, 90, 100, 110];
    /// The columns. From five han the fu no longer matter.
    pub const HAN: [u8; 4] = [1, 2, 3, 4];

    pub fn of(scored: &Scored) -> Self {
        Self::at(scored.value(), scored.rules())
    }

    pub fn at(value: Value, rules: Ruleset) -> Self {
        value.limit(rules).map_or(Self::Counted { han: value.han, fu: value.fu }, Self::Limit)
    }

    /// Every cell that some hand reaches under these rules, row by row, then the limits.
    pub fn all(rules: Ruleset) -> Vec<Self> {
        let mut cells = Vec::new();
        for fu in Self::FU {
            for han in Self::HAN {
                let cell = Self::Counted { han, fu };
                let occurs = Win::ALL.iter().any(|&win| cell.occurs(win, rules));
                if occurs && cell.value().limit(rules).is_none() {
                    cells.push(cell);
                }
            }
        }
        cells.extend(Limit::ALL.iter().map(|&limit| Self::Limit(limit)));
        cells
    }

    /// A value that is priced as this cell.
    pub fn value(self) -> Value {
        match self {
            Self::Counted { han, fu } => Value::new(han, fu),
            Self::Limit(limit) => {
                Value { han: limit.han(), fu: 30, yakuman: u8::from(limit == Limit::Yakuman) }
            }
        }
    }

    /// Whether any hand won this way has this han and fu.
    pub fn occurs(self, win: Win, rules: Ruleset) -> bool {
        let Self::Counted { han, fu } = self else { return true };
        match (fu, win) {
            // Pinfu tsumo, which is two yaku.
            (20, _) => win == Win::Tsumo && han >= 2,
            (25, Win::Ron) => han >= 2,
            (25, Win::Tsumo) => han >= 3,
            // With one han: closed ron 30, two closed kans 64, the ron triplet 4, a double-wind pair 4.
            (110, _) if han == 1 => win == Win::Ron && rules.double_wind_four_fu,
            _ => han >= 1,
        }
    }
}
