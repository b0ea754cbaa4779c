//! The sticks themselves.

use std::ops::{Add, Sub};

use serde::{Deserialize, Serialize};

/// From the largest down. Each is worth a whole number of the next, so taking the largest that fits always makes an
/// amount with the fewest sticks, and finds a way if there is one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Stick {
    TenThousand,
    FiveThousand,
    Thousand,
    FiveHundred,
    Hundred,
}

/// The kinds of stick that a table has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum StickSet {
    #[default]
    WithoutFiveHundred,
    WithFiveHundred,
}

/// How many there are of each [`Stick`], from the largest down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Bundle(pub [u8; Stick::ALL.len()]);

impl Stick {
    pub const ALL: [Self; 5] =
        [Self::TenThousand, Self::FiveThousand, Self::Thousand, Self::FiveHundred, Self::Hundred];

    pub fn points(self) -> u32 {
        [10_000, 5000, 1000, 500, 100][self as usize]
    }

    pub fn worth(points: u32) -> Option<Self> {
        Self::ALL.into_iter().find(|stick| stick.points() == points)
    }
}

impl StickSet {
    pub fn is_usual(&self) -> bool {
        *self == Self::default()
    }

    pub fn has(self, stick: Stick) -> bool {
        stick != Stick::FiveHundred || self == Self::WithFiveHundred
    }

    pub fn sticks(self) -> impl Iterator<Item = Stick> {
        Stick::ALL.into_iter().filter(move |&stick| self.has(stick))
    }

    /// The 25,000 that each player begins with.
    pub fn first_tray(self) -> Bundle {
        match self {
            Self::WithoutFiveHundred => Bundle([1, 2, 4, 0, 10]),
            Self::WithFiveHundred => Bundle([1, 2, 4, 1, 5]),
        }
    }

    /// An amount as change from a player who lacks no stick.
    pub fn change(self, points: u32) -> Bundle {
        Bundle::of(|stick| if self.has(stick) { u8::MAX } else { 0 }).up_to(points)
    }
}

impl Bundle {
    pub fn of(count: impl FnMut(Stick) -> u8) -> Self {
        Self(Stick::ALL.map(count))
    }

    pub fn count(self, stick: Stick) -> u8 {
        self.0[stick as usize]
    }

    pub fn has(self, stick: Stick) -> bool {
        self.count(stick) > 0
    }

    /// The kinds that it holds, each with its count.
    pub fn kinds(self) -> impl Iterator<Item = (Stick, u8)> {
        Stick::ALL.into_iter().zip(self.0).filter(|&(_, count)| count > 0)
    }

    pub fn points(self) -> u32 {
        self.kinds().map(|(stick, count)| stick.points() * u32::from(count)).sum()
    }

    /// How many sticks it holds.
    pub fn size(self) -> u32 {
        self.0.into_iter().map(u32::from).sum()
    }

    pub fn contains(self, other: Self) -> bool {
        other.kinds().all(|(stick, count)| count <= self.count(stick))
    }

    /// The fewest of these sticks that make just this amount.
    pub fn making(self, points: u32) -> Option<Self> {
        Some(self.up_to(points)).filter(|taken| taken.points() == points)
    }

    fn up_to(self, mut points: u32) -> Self {
        Self::of(|stick| {
            let taken = u8::try_from(points / stick.points()).unwrap_or(u8::MAX).min(self.count(stick));
            points -= stick.points() * u32::from(taken);
            taken
        })
    }
}

impl FromIterator<Stick> for Bundle {
    fn from_iter<T: IntoIterator<Item = Stick>>(sticks: T) -> Self {
        sticks.into_iter().map(Self::from).fold(Self::default(), Self::add)
    }
}

impl From<Stick> for Bundle {
    fn from(stick: Stick) -> Self {
        Self::of(|other| (other == stick).into())
    }
}

impl Add for Bundle {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::of(|stick| self.count(stick).saturating_add(other.count(stick)))
    }
}

/// Takes away as many as there are.
impl Sub for Bundle {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::of(|stick| self.count(stick).saturating_sub(other.count(stick)))
    }
}
