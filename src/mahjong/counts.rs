//! Sets and multisets of kinds, packed into bits so that the engine can test a whole hand at once.

use std::ops::{BitAnd, BitOr};

use super::{Kind, Suit};

/// A set of kinds, one bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct KindSet(u64);

impl KindSet {
    pub const EMPTY: Self = Self(0);
    pub const ALL: Self = Self((1 << Kind::COUNT) - 1);
    pub const TERMINALS: Self = Self::ranks(&[1, 9]);
    pub const WINDS: Self = Self(0b1111 << Kind::EAST.index());
    pub const DRAGONS: Self = Self(0b111 << Kind::WHITE.index());
    pub const HONOURS: Self = Self(Self::WINDS.0 | Self::DRAGONS.0);
    pub const TERMINALS_AND_HONOURS: Self = Self(Self::TERMINALS.0 | Self::HONOURS.0);
    pub const SIMPLES: Self = Self::ALL.without(Self::TERMINALS_AND_HONOURS);
    pub const MAN_SIMPLES: Self = Self::suit(Suit::Man).without(Self::TERMINALS);
    pub const RUN_STARTS: Self = Self::ranks(&[1, 2, 3, 4, 5, 6, 7]);
    pub const GREENS: Self =
        Self(Self::ranks(&[2, 3, 4, 6, 8]).0 & Self::suit(Suit::Sou).0 | Self::of(Kind::GREEN).0);

    pub const fn of(kind: Kind) -> Self {
        Self(1 << kind.index())
    }

    pub const fn suit(suit: Suit) -> Self {
        Self(0x1ff << (suit as u8 * 9) & Self::ALL.0)
    }

    /// These ranks in all three numbered suits.
    pub const fn ranks(mut ranks: &[u8]) -> Self {
        let mut bits = 0;
        while let [rank, rest @ ..] = ranks {
            bits |= 1 << (*rank - 1);
            ranks = rest;
        }
        Self(bits | bits << 9 | bits << 18)
    }

    pub fn contains(self, kind: Kind) -> bool {
        self.0 >> kind.index() & 1 == 1
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn within(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }

    pub const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// The members that are followed by two more, `step` and twice `step` places on.
    pub fn starts_of_three(self, step: u8) -> Self {
        Self(self.0 & self.0 >> step & self.0 >> (2 * step))
    }

    pub fn iter(mut self) -> impl Iterator<Item = Kind> {
        std::iter::from_fn(move || {
            let lowest = (self.0 != 0).then(|| Kind::at(self.0.trailing_zeros() as u8));
            self.0 &= self.0.wrapping_sub(1);
            lowest
        })
    }
}

impl BitOr for KindSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for KindSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl FromIterator<Kind> for KindSet {
    fn from_iter<I: IntoIterator<Item = Kind>>(kinds: I) -> Self {
        kinds.into_iter().fold(Self::EMPTY, |set, kind| set | Self::of(kind))
    }
}

/// How many tiles of each kind a valid hand holds: a word for each suit, four bits for each rank.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Counts([u64; 4]);

impl Counts {
    /// Rank 1 is in the lowest four bits, so in hexadecimal 1123m reads `0x112`.
    pub fn word(&self, suit: Suit) -> u64 {
        self.0[suit as usize]
    }

    pub fn get(&self, kind: Kind) -> u8 {
        (self.word(kind.suit()) >> Self::shift(kind) & 0xf) as u8
    }

    fn shift(kind: Kind) -> u8 {
        (kind.rank() - 1) * 4
    }
}

impl FromIterator<Kind> for Counts {
    fn from_iter<I: IntoIterator<Item = Kind>>(kinds: I) -> Self {
        let mut counts = Self::default();
        for kind in kinds {
            counts.0[kind.suit() as usize] += 1 << Self::shift(kind);
        }
        counts
    }
}
