//! Checks that the red and plain fives entered could come from the tile set that the rules use.
//!
//! The engine prices any fives as they are given, so a misfit is a warning beside the price and not a fault.

use super::Draft;
use crate::mahjong::{Kind, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Misfit {
    /// All four fives of a suit are plain, though the set has this red one.
    RedFiveMissing(Tile),
    /// There is a red five, though the set has none.
    RedFiveNotInSet,
}

impl Draft {
    pub fn misfits(&self) -> Vec<Misfit> {
        if !self.red_fives {
            return Vec::from_iter(self.in_sight().any(Tile::is_red).then_some(Misfit::RedFiveNotInSet));
        }
        let all_plain = self.players.kinds().iter().filter(|&kind| plain_copies(self.in_sight(), kind) == 4);
        all_plain.filter_map(|kind| self.red_copy(kind)).map(Misfit::RedFiveMissing).collect()
    }

    /// The tile that one more of this kind must be: the red five, once its three plain ones are in sight.
    pub(super) fn next_copy(&self, kind: Kind) -> Tile {
        self.red_copy(kind).filter(|_| plain_copies(self.in_sight(), kind) == 3).unwrap_or(kind.into())
    }

    /// In how many suits the winner holds four plain fives, where the set has three.
    pub(super) fn red_fives_owed(&self) -> usize {
        let is_owed = |&kind: &Kind| self.red_copy(kind).is_some() && plain_copies(self.held(), kind) == 4;
        Kind::all().filter(is_owed).count()
    }

    fn red_copy(&self, kind: Kind) -> Option<Tile> {
        Tile::red_five(kind.suit()).filter(|_| self.red_fives && kind.is_five())
    }
}

fn plain_copies(tiles: impl Iterator<Item = Tile>, kind: Kind) -> usize {
    tiles.filter(|&tile| tile == kind.into()).count()
}
