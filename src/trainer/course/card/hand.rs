//! The hand on a card.

use serde::Deserialize;

use super::tiles::Tiles;
use crate::hands::dealing::Question;
use crate::hands::typed::{Draft, Worth};
use crate::mahjong::{Flag, Players, Riichi, Ruleset, Win, Wind};
use crate::scoring::MahjongEngine;

/// A worked example. It is won by the South seat in the East round, unless it says otherwise.
#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ShownHand {
    tiles: String,
    win: Win,
    seat: Option<Wind>,
    #[serde(default)]
    riichi: bool,
    #[serde(default)]
    flags: Vec<Flag>,
    #[serde(default)]
    dora: Tiles,
    #[serde(default)]
    ura: Tiles,
    #[serde(default)]
    honba: u8,
    /// The pulled Norths. A hand that says how many, even none, is one of three players.
    kita: Option<u8>,
}

impl ShownHand {
    /// `None` if it does not win. If it declares a riichi, that is of this kind.
    pub fn scored(&self, riichi: Riichi, engine: &dyn MahjongEngine, rules: Ruleset) -> Option<Question> {
        let mut draft = Draft::default();
        draft.read(&self.tiles).ok()?;
        (draft.dora, draft.ura) = (self.dora.to_vec(), self.ura.to_vec());
        (draft.win, draft.seat, draft.honba) = (self.win, self.seat.unwrap_or(Wind::South), self.honba);
        draft.riichi = if self.riichi { riichi } else { Riichi::None };
        if let Some(kita) = self.kita {
            (draft.players, draft.kita) = (Players::Three, kita);
        }
        draft.flags.extend(self.flags.iter().copied());
        if let Worth::Win(won) = draft.worth(engine, rules) { Some(*won) } else { None }
    }
}
