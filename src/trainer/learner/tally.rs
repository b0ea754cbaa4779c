//! A count of answers. Counts add up, so old answers can be dropped.

use std::ops::{Add, AddAssign};

use serde::{Deserialize, Serialize};

use crate::trainer::run::Millis;

/// A longer answer was an interruption, and would swamp a mean.
const LONGEST: Millis = 120_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "[u64; 3]", try_from = "[u64; 3]")]
pub(crate) struct Tally {
    pub count: u64,
    pub wrong: u64,
    ms: Millis,
}

impl Tally {
    /// Below this many answers a share says nothing.
    pub const ENOUGH: u64 = 5;

    pub(super) const NONE: Self = Self { count: 0, wrong: 0, ms: 0 };

    pub(super) fn one(wrong: bool, ms: Millis) -> Self {
        Self { count: 1, wrong: wrong.into(), ms: ms.min(LONGEST) }
    }

    pub(super) fn with_wrong(self, wrong: u64) -> Self {
        Self { count: self.count.max(wrong).min(u32::MAX.into()), wrong: wrong.min(u32::MAX.into()), ..self }
    }

    pub fn right(self) -> u64 {
        self.count - self.wrong
    }

    pub fn percent_right(self) -> u64 {
        (self.right() * 100 + self.count / 2) / self.count.max(1)
    }

    pub fn mean_time(self) -> Millis {
        self.ms / self.count.max(1)
    }
}

impl Add for Tally {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { count: self.count + other.count, wrong: self.wrong + other.wrong, ms: self.ms + other.ms }
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl From<Tally> for [u64; 3] {
    fn from(Tally { count, wrong, ms }: Tally) -> Self {
        [count, wrong, ms]
    }
}

impl TryFrom<[u64; 3]> for Tally {
    type Error = &'static str;

    /// The bounds also keep every later sum from overflowing.
    fn try_from([count, wrong, ms]: [u64; 3]) -> Result<Self, Self::Error> {
        let possible = count <= u32::MAX.into() && wrong <= count && ms <= count * LONGEST;
        possible.then_some(Self { count, wrong, ms }).ok_or("no answers add up to these figures")
    }
}
