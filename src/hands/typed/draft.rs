//! A hand as far as it has been entered.

use enumset::EnumSet;

use super::notation::{Typed, read_hand};
use super::{Misread, Remarks};
use crate::mahjong::{Call, Flag, Players, Riichi, Setup, Tile, Win, Wind};

pub(super) const FULL_HAND: usize = 14;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Draft {
    /// Outside the melds, as entered. In a full hand the last is the winning tile.
    pub tiles: Vec<Tile>,
    pub calls: Vec<Call>,
    pub dora: Vec<Tile>,
    pub ura: Vec<Tile>,
    pub win: Win,
    pub round: Wind,
    pub seat: Wind,
    pub riichi: Riichi,
    pub flags: EnumSet<Flag>,
    pub honba: u8,
    pub players: Players,
    /// Whether the rules' set has red fives.
    pub red_fives: bool,
    pub kita: u8,
    /// The last tile is the winning tile even while others are missing: it was typed after a `+`, or the
    /// hand was full before.
    pub(super) marked: bool,
}

/// No tiles, and the situation of [`Setup::new`].
impl Default for Draft {
    fn default() -> Self {
        Self {
            tiles: Vec::new(),
            calls: Vec::new(),
            dora: Vec::new(),
            ura: Vec::new(),
            win: Win::Ron,
            round: Wind::East,
            seat: Wind::South,
            riichi: Riichi::None,
            flags: EnumSet::empty(),
            honba: 0,
            players: Players::Four,
            red_fives: false,
            kita: 0,
            marked: false,
        }
    }
}

impl Draft {
    /// Replaces the tiles and melds with those typed, and takes the win and riichi if they are named. On an error
    /// it changes nothing.
    pub fn read(&mut self, notation: &str) -> Result<Remarks, Misread> {
        let Typed { tiles, calls, winning, remarks } = read_hand(notation)?;
        (self.tiles, self.calls, self.marked) = (tiles, calls, winning.is_some());
        self.tiles.extend(winning);
        self.win = remarks.win.unwrap_or(self.win);
        if remarks.riichi {
            self.riichi = self.riichi.max(Riichi::Single);
        }
        Ok(remarks)
    }

    /// The winner's tiles, those in melds included.
    pub(super) fn held(&self) -> impl Iterator<Item = Tile> + Clone {
        self.tiles.iter().chain(self.calls.iter().flat_map(|call| &call.tiles)).copied()
    }

    /// The winner's tiles and the indicators.
    pub(super) fn in_sight(&self) -> impl Iterator<Item = Tile> + Clone {
        self.held().chain(self.dora.iter().chain(&self.ura).copied())
    }

    /// How many tiles are still to come, with a kan as three.
    pub fn missing(&self) -> usize {
        FULL_HAND.saturating_sub(self.tiles.len() + 3 * self.calls.len())
    }

    /// Whether the last of the tiles is the one that won.
    pub fn has_winning_tile(&self) -> bool {
        !self.tiles.is_empty() && (self.marked || self.missing() == 0)
    }

    pub(super) fn setup(&self, concealed: &[Tile], win_tile: Tile) -> Setup {
        let Self { calls, dora, ura, win, round, seat, riichi, flags, honba, players, kita, .. } =
            self.clone();
        let (concealed, flags) = (concealed.to_vec(), flags.iter().collect());
        Setup { concealed, calls, win_tile, win, round, seat, riichi, flags, dora, ura, honba, players, kita }
    }
}
