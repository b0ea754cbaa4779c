//! A draft in our own notation, to show how a text was read.

use super::Draft;
use crate::mahjong::{Call, MeldKind, format_tiles};

impl Draft {
    /// The tiles, the calls and the winning tile. Reading it gives the same again.
    pub fn notation(&self) -> String {
        let mut tiles = self.tiles.clone();
        let winning = tiles.pop_if(|_| self.has_winning_tile()).map(|tile| format!("+{tile}"));
        tiny_sort::unstable::sort(&mut tiles);
        let mut words = Vec::from_iter((!tiles.is_empty()).then(|| format_tiles(&tiles)));
        words.extend(self.calls.iter().map(written));
        words.extend(winning);
        words.join(" ")
    }
}

/// Kans are spelled out, since tools differ on what brackets mean there.
fn written(call: &Call) -> String {
    let tiles = format_tiles(&call.tiles);
    match call.kind {
        MeldKind::Chi | MeldKind::Pon => format!("[{tiles}]"),
        MeldKind::ClosedKan => format!("{{{tiles}}}"),
        MeldKind::OpenKan | MeldKind::AddedKan => format!("{} {tiles}", call.kind.name()),
    }
}
