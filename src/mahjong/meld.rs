use arrayvec::ArrayVec;

use super::{Kind, Tile};
use crate::named::named;

named! {
    /// How a group came to lie on the table.
    pub enum MeldKind {
        Chi = "chi",
        Pon = "pon",
        /// A kan called from a discard.
        OpenKan = "minkan",
        /// A fourth tile added to a pon.
        AddedKan = "kakan",
        /// Four drawn tiles. The hand stays closed.
        ClosedKan = "ankan",
    }
}

impl MeldKind {
    pub(crate) fn is_kan(self) -> bool {
        !matches!(self, Self::Chi | Self::Pon)
    }

    pub(crate) fn is_open(self) -> bool {
        self != Self::ClosedKan
    }
}

/// A meld as someone claims it, not yet checked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Call {
    pub(crate) kind: MeldKind,
    pub(crate) tiles: Vec<Tile>,
    /// Which of three ways the meld was called, from 0 to 2; no score depends on it. For a chi, the
    /// lowest, middle or highest tile. Otherwise from the left, from across or from the right.
    pub(crate) called: u8,
}

impl Call {
    /// The tiles may be in any order.
    pub fn new(kind: MeldKind, tiles: Vec<Tile>) -> Self {
        Self { kind, tiles, called: 0 }
    }

    /// The meld whose lowest tile is `first`, if there is one. With `red`, a five in it is red.
    pub(crate) fn starting_at(kind: MeldKind, first: Kind, red: bool) -> Option<Self> {
        let step = u8::from(kind == MeldKind::Chi);
        if step == 1 && !first.starts_run() {
            return None;
        }
        let size = 3 + u8::from(kind.is_kan());
        let mut tiles: Vec<Tile> = (0..size).map(|place| first.plus(place * step).into()).collect();
        if red {
            *tiles.iter_mut().find(|tile| tile.kind().is_five())? = Tile::red_five(first.suit())?;
        }
        Some(Self::new(kind, tiles))
    }
}

/// A chi, pon or kan whose tiles fit its kind.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Meld {
    kind: MeldKind,
    tiles: ArrayVec<Tile, 4>,
    called: u8,
}

/// How one tile of a meld lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pose {
    Upright,
    Sideways,
    /// Sideways, on top of the tile before it.
    Stacked,
    FaceDown,
}

impl Meld {
    pub(crate) fn new(call: &Call) -> Option<Self> {
        let mut tiles = ArrayVec::<Tile, 4>::try_from(call.tiles.as_slice()).ok()?;
        sort_tiles(&mut tiles);
        let first = tiles.first()?.kind();
        let step = u8::from(call.kind == MeldKind::Chi);
        let fits = tiles.len() == 3 + usize::from(call.kind.is_kan())
            && (step == 0 || first.starts_run())
            && (0..).zip(&tiles).all(|(place, tile)| tile.kind() == first.plus(place * step));
        let called = if call.kind.is_open() { call.called % 3 } else { 0 };
        fits.then_some(Self { kind: call.kind, tiles, called })
    }

    /// Chi, pon or which kan.
    pub fn kind(&self) -> MeldKind {
        self.kind
    }

    /// The tiles, sorted.
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    pub(crate) fn first(&self) -> Kind {
        self.tiles[0].kind()
    }

    pub(crate) fn call(&self) -> Call {
        Call { kind: self.kind, tiles: self.tiles.to_vec(), called: self.called }
    }

    /// The tiles from left to right, as they lie on a table.
    pub(crate) fn laid_out(&self) -> ArrayVec<(Tile, Pose), 4> {
        let mut row: ArrayVec<_, 4> = self.tiles.iter().map(|&tile| (tile, Pose::Upright)).collect();
        let called = usize::from(self.called);
        match self.kind {
            // A chi always comes from the left, so its called tile moves there.
            MeldKind::Chi => {
                for place in (0..called).rev() {
                    row.swap(place, place + 1);
                }
                row[0].1 = Pose::Sideways;
            }
            MeldKind::Pon => row[called].1 = Pose::Sideways,
            MeldKind::OpenKan => row[[0, 1, 3][called]].1 = Pose::Sideways,
            MeldKind::AddedKan => {
                row[called].1 = Pose::Sideways;
                row[called + 1].1 = Pose::Stacked;
            }
            // A red five sorts first, and must not end up face down.
            MeldKind::ClosedKan => {
                row.swap(0, 1);
                row[0].1 = Pose::FaceDown;
                row[3].1 = Pose::FaceDown;
            }
        }
        row
    }
}

/// An insertion sort: there are thirteen tiles at most, and the standard sort costs kilobytes of wasm.
pub(crate) fn sort_tiles(tiles: &mut [Tile]) {
    for end in 1..tiles.len() {
        let mut place = end;
        while place > 0 && tiles[place] < tiles[place - 1] {
            tiles.swap(place, place - 1);
            place -= 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mahjong::parse_tiles;

    fn picture(kind: MeldKind, tiles: &str, called: u8) -> String {
        let meld = Meld::new(&Call { kind, tiles: parse_tiles(tiles).unwrap(), called }).unwrap();
        let mark = |(tile, pose): (Tile, Pose)| match pose {
            Pose::Upright => format!("{tile}"),
            Pose::Sideways => format!("-{tile}"),
            Pose::Stacked => format!("={tile}"),
            Pose::FaceDown => "##".to_owned(),
        };
        meld.laid_out().into_iter().map(mark).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn melds_lie_as_on_a_table() {
        assert_eq!(picture(MeldKind::Chi, "345m", 2), "-5m 3m 4m");
        assert_eq!(picture(MeldKind::Chi, "543m", 1), "-4m 3m 5m");
        assert_eq!(picture(MeldKind::Pon, "777z", 1), "7z -7z 7z");
        assert_eq!(picture(MeldKind::OpenKan, "1111p", 2), "1p 1p 1p -1p");
        assert_eq!(picture(MeldKind::AddedKan, "1111p", 2), "1p 1p -1p =1p");
        assert_eq!(picture(MeldKind::ClosedKan, "5550s", 0), "## 0s 5s ##");
    }
}
