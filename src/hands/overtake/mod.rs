//! What it takes to pass another player or to reach a place: how far a win closes a gap, and the cheapest win that is enough.

mod gap;
mod goal;
mod price;
mod sheet;
mod standings;
mod table;
#[cfg(test)]
mod tests;

#[cfg(any(test, not(target_arch = "wasm32")))]
pub(crate) use gap::BadGap;
pub(crate) use gap::{Gap, Swing, Way};
pub(crate) use goal::{Goal, Lead};
pub(crate) use price::{COMMON_FU, MOST_FU, Need, Price};
pub(crate) use sheet::{ScoreSheet, SheetEdit};
pub(crate) use standings::{BadScore, Standings, read_score};
pub(crate) use table::{Table, share};

/// Every score and every payment is a multiple of this.
pub(crate) const UNIT: u32 = 100;
