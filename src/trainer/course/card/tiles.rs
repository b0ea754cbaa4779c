//! The figures of a few tiles: a set with its fu, and the wall with its indicators.

use std::ops::Deref;

use serde::Deserialize;

use crate::mahjong::{NotationError, Tile, parse_tiles};
use crate::scoring::{Exposure, Group, Shape, group_fu};

/// Tiles that a lesson's file gives in the usual notation.
#[derive(Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Tiles(Vec<Tile>);

impl TryFrom<String> for Tiles {
    type Error = NotationError;

    fn try_from(notation: String) -> Result<Self, Self::Error> {
        parse_tiles(&notation).map(Self)
    }
}

impl Deref for Tiles {
    type Target = [Tile];

    fn deref(&self) -> &[Tile] {
        &self.0
    }
}

/// A triplet or a kan, with its fu.
#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ShownSet {
    pub tiles: Tiles,
    #[serde(default)]
    pub open: bool,
}

impl ShownSet {
    /// `None` unless it is three or four tiles.
    pub fn fu(&self) -> Option<u8> {
        let shape = match self.tiles.len() {
            3 => Shape::Triplet,
            4 => Shape::Kan,
            _ => return None,
        };
        let exposure = if self.open { Exposure::Called } else { Exposure::Concealed };
        Some(group_fu(Group { shape, first: self.tiles[0].kind(), exposure }))
    }
}

/// The end of the wall, where the indicators lie.
#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ShownWall {
    pub dora: Tiles,
    #[serde(default)]
    pub ura: Tiles,
    pub lit: WallPlace,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum WallPlace {
    Dora,
    Ura,
    /// The last tile of the live wall.
    Last,
    /// The tile that is drawn after a kan.
    Replacement,
}
