use arrayvec::ArrayVec;
use enumset::EnumSetType;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{Kind, Tile};
use crate::named::public_names;

/// How a group came to lie on the table.
#[derive(Debug, Hash, PartialOrd, Ord, EnumSetType, IntoStaticStr, VariantArray, Serialize, Deserialize)]
#[enumset(no_ops)]
#[strum(serialize_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub enum MeldKind {
    /// Named `chi`.
    Chi,
    /// Named `pon`.
    Pon,
    /// A kan called from a discard.
    #[strum(serialize = "minkan")]
    #[serde(rename = "minkan")]
    OpenKan,
    /// A fourth tile added to a pon.
    #[strum(serialize = "kakan")]
    #[serde(rename = "kakan")]
    AddedKan,
    /// Four drawn tiles. The hand stays closed.
    #[strum(serialize = "ankan")]
    #[serde(rename = "ankan")]
    ClosedKan,
}

public_names!(MeldKind);

impl MeldKind {
    pub(crate) fn is_kan(self) -> bool {
        !matches!(self, Self::Chi | Self::Pon)
    }

    pub(crate) fn is_open(self) -> bool {
        self != Self::ClosedKan
    }

    /// The number of tiles.
    pub(crate) fn size(self) -> u8 {
        3 + u8::from(self.is_kan())
    }
}

/// A meld as it was entered, not yet checked.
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
        let mut tiles: Vec<Tile> = (0..kind.size()).map(|place| first.plus(place * step).into()).collect();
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
    pub(super) called: u8,
}

impl Meld {
    pub(crate) fn new(call: &Call) -> Option<Self> {
        let mut tiles = ArrayVec::<Tile, 4>::try_from(call.tiles.as_slice()).ok()?;
        tiny_sort::unstable::sort(&mut tiles);
        let first = tiles.first()?.kind();
        let step = u8::from(call.kind == MeldKind::Chi);
        let fits = tiles.len() == usize::from(call.kind.size())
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
}
