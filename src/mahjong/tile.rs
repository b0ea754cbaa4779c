use std::fmt;

use enumset::EnumSetType;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::Players;
use crate::named::public_names;

/// The three numbered suits, and the honours.
#[derive(Debug, Hash, PartialOrd, Ord, EnumSetType, IntoStaticStr, VariantArray, Serialize, Deserialize)]
#[enumset(no_ops)]
pub enum Suit {
    /// Named `m`.
    #[strum(serialize = "m")]
    #[serde(rename = "m")]
    Man,
    /// Named `p`.
    #[strum(serialize = "p")]
    #[serde(rename = "p")]
    Pin,
    /// Named `s`.
    #[strum(serialize = "s")]
    #[serde(rename = "s")]
    Sou,
    /// Named `z`.
    #[strum(serialize = "z")]
    #[serde(rename = "z")]
    Honour,
}

public_names!(Suit);

impl Suit {
    pub(crate) const NUMBERED: [Self; 3] = [Self::Man, Self::Pin, Self::Sou];
}

/// One of the 34 faces. A red five is of the same kind as a plain one.
///
/// It serializes as its place in [`Kind::all`].
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(transparent)]
pub struct Kind(u8);

impl<'de> Deserialize<'de> for Kind {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let place = u8::deserialize(deserializer)?;
        Self::all().nth(place.into()).ok_or_else(|| serde::de::Error::custom("not a kind of tile"))
    }
}

impl Kind {
    pub(crate) const COUNT: usize = 34;
    pub(crate) const MAN_ONE: Self = Self(0);
    pub(crate) const MAN_NINE: Self = Self(8);
    pub(crate) const EAST: Self = Self(27);
    pub(crate) const NORTH: Self = Self(30);
    pub(crate) const WHITE: Self = Self(31);
    pub(crate) const GREEN: Self = Self(32);
    pub(crate) const RED: Self = Self(33);

    /// Ranks run from 1 to 9; for honours from 1 to 7: East, South, West, North, white, green, red.
    pub fn new(suit: Suit, rank: u8) -> Option<Self> {
        let highest = if suit == Suit::Honour { 7 } else { 9 };
        (1..=highest).contains(&rank).then(|| Self(suit as u8 * 9 + rank - 1))
    }

    /// Every kind, in the order of a sorted hand.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT as u8).map(Self)
    }

    /// The suit.
    pub fn suit(self) -> Suit {
        Suit::ALL[self.index() / 9]
    }

    /// The rank, as in [`Kind::new`].
    pub fn rank(self) -> u8 {
        self.0 % 9 + 1
    }

    /// The dora that this kind points to as an indicator: 9 wraps to 1, North to East, red to white.
    /// Three players have no 2 man, so for them 1 man points to 9 man.
    pub fn dora_with(self, players: Players) -> Self {
        const NEXT: [u8; Kind::COUNT] = [
            1, 2, 3, 4, 5, 6, 7, 8, 0, 10, 11, 12, 13, 14, 15, 16, 17, 9, 19, 20, 21, 22, 23, 24, 25, 26, 18,
            28, 29, 30, 27, 32, 33, 31,
        ];
        if (self, players) == (Self::MAN_ONE, Players::Three) {
            Self::MAN_NINE
        } else {
            Self(NEXT[self.index()])
        }
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    /// The kind `steps` places on in sorted order. Callers stay within one suit.
    pub(crate) const fn plus(self, steps: u8) -> Self {
        Self(self.0 + steps)
    }

    /// For positions that come from a set or table of kinds, never from outside.
    pub(super) const fn at(index: u8) -> Self {
        Self(index)
    }

    pub(crate) fn is_honour(self) -> bool {
        self >= Self::EAST
    }

    pub(crate) fn is_dragon(self) -> bool {
        self >= Self::WHITE
    }

    pub(crate) fn is_five(self) -> bool {
        !self.is_honour() && self.rank() == 5
    }

    pub(crate) fn is_terminal_or_honour(self) -> bool {
        super::KindSet::TERMINALS_AND_HONOURS.contains(self)
    }

    pub(crate) fn starts_run(self) -> bool {
        !self.is_honour() && self.rank() <= 7
    }
}

/// A tile as it lies on the table. Tiles sort as in a hand, a red five before the plain ones.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tile {
    kind: Kind,
    plain: bool,
}

impl Tile {
    /// The red five of a suit; honours have none.
    pub fn red_five(suit: Suit) -> Option<Self> {
        Kind::new(suit, 5).filter(|kind| kind.is_five()).map(|kind| Self { kind, plain: false })
    }

    /// The tile that mpsz notation writes with this digit, where 0 is the red five.
    pub(crate) fn from_digit(suit: Suit, digit: u8) -> Option<Self> {
        if digit == 0 { Self::red_five(suit) } else { Kind::new(suit, digit).map(Self::from) }
    }

    /// The face, whatever its colour.
    pub fn kind(self) -> Kind {
        self.kind
    }

    /// Whether this is a red five.
    pub fn is_red(self) -> bool {
        !self.plain
    }

    pub(super) fn digit(self) -> char {
        char::from(b'0' + if self.plain { self.kind.rank() } else { 0 })
    }
}

impl From<Kind> for Tile {
    fn from(kind: Kind) -> Self {
        Self { kind, plain: true }
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.digit(), self.kind.suit().name())
    }
}

impl fmt::Debug for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl fmt::Debug for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&Tile::from(*self), f)
    }
}

#[cfg(test)]
mod tests {
    use super::Players;
    use crate::mahjong::{Tile, format_tiles, parse_tiles};

    #[test]
    fn indicators_point_to_the_next_tile_and_wrap() {
        let indicators = parse_tiles("1234056789m123456789p123456789s1234567z").unwrap();
        let dora: Vec<Tile> =
            indicators.iter().map(|tile| tile.kind().dora_with(Players::Four).into()).collect();
        assert_eq!(format_tiles(&dora), "2345667891m234567891p234567891s2341675z");
    }
}
