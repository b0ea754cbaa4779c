//! A draft as JSON, so that a reload does not empty the calculator.

use enumset::EnumSet;
use serde::{Deserialize, Serialize};

use super::Draft;
use crate::mahjong::{Call, Flag, MeldKind, Riichi, Win, Wind, format_tiles, parse_tiles};

/// Tiles are in mpsz notation.
#[derive(Serialize, Deserialize)]
struct KeptDraft {
    tiles: String,
    calls: Vec<(MeldKind, String)>,
    dora: String,
    ura: String,
    win: Win,
    round: Wind,
    seat: Wind,
    riichi: Riichi,
    flags: EnumSet<Flag>,
    honba: u8,
    #[serde(default)]
    kita: u8,
    marked: bool,
}

impl Draft {
    pub fn to_json(&self) -> String {
        let &Self { win, round, seat, riichi, flags, honba, kita, marked, .. } = self;
        let [tiles, dora, ura] = [&self.tiles, &self.dora, &self.ura].map(|tiles| format_tiles(tiles));
        let calls = self.calls.iter().map(|call| (call.kind, format_tiles(&call.tiles))).collect();
        let kept =
            KeptDraft { tiles, calls, dora, ura, win, round, seat, riichi, flags, honba, kita, marked };
        serde_json::to_string(&kept).unwrap_or_default()
    }

    pub fn from_json(json: &str) -> Option<Self> {
        let KeptDraft { tiles, calls, dora, ura, win, round, seat, riichi, flags, honba, kita, marked } =
            serde_json::from_str(json).ok()?;
        let [tiles, dora, ura] = [tiles, dora, ura].map(|tiles| parse_tiles(&tiles).ok());
        let calls = calls.iter().map(|(kind, tiles)| Some(Call::new(*kind, parse_tiles(tiles).ok()?)));
        let (tiles, calls, dora, ura) = (tiles?, calls.collect::<Option<_>>()?, dora?, ura?);
        // The number of players and the red fives are not saved: the page sets them from the rules.
        let unset = Self::default();
        Some(Self { tiles, calls, dora, ura, win, round, seat, riichi, flags, honba, kita, marked, ..unset })
    }
}
