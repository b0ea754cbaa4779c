//! Every possible payment in ascending order, and the search for the cheapest that is enough.

use std::collections::BTreeMap;

use crate::mahjong::Ruleset;
use crate::scoring::{Cell, Payment, Winner};

/// The most fu that a player can plan for. More need kans or several triplets of terminals or honours.
pub(crate) const COMMON_FU: u8 = 50;
pub(crate) const MOST_FU: u8 = Cell::FU[Cell::FU.len() - 1];

/// A payment before honba, and the cells of the table that pay it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Price {
    pub payment: Payment,
    /// In ascending order of fu. For a limit, only the limit's own cell.
    pub cells: Vec<Cell>,
}

/// The cheapest win that is enough.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Need {
    pub price: Price,
    /// The next payment down, which is not enough.
    pub cheaper: Option<Payment>,
}

impl Price {
    /// All that this winner can be paid with at most `most_fu`, from the cheapest up to a single yakuman.
    pub fn ladder(winner: Winner, rules: Ruleset, most_fu: u8) -> Vec<Self> {
        let mut ladder = BTreeMap::<Payment, Vec<Cell>>::new();
        for cell in Cell::all(rules) {
            let is_too_high = matches!(cell, Cell::Counted { fu, .. } if fu > most_fu);
            if !is_too_high && cell.occurs(winner.win, rules) {
                ladder.entry(winner.is_paid(cell.value().base_points(rules))).or_default().push(cell);
            }
        }
        ladder.into_iter().map(|(payment, cells)| Self { payment, cells }).collect()
    }
}

impl Need {
    /// The error is the dearest payment, where even that is not enough.
    pub(super) fn find(
        winner: Winner,
        rules: Ruleset,
        most_fu: u8,
        is_enough: impl Fn(Payment) -> bool,
    ) -> Result<Self, Payment> {
        let mut cheaper = None;
        for price in Price::ladder(winner, rules, most_fu) {
            if is_enough(price.payment) {
                return Ok(Self { price, cheaper });
            }
            cheaper = Some(price.payment);
        }
        Err(cheaper.expect("every ladder has the limits"))
    }
}
