//! Counts of answers: in all, over time and by topic. They add up, so old records can be dropped.

use std::collections::BTreeMap;
use std::ops::{Add, AddAssign};

use serde::{Deserialize, Serialize};

use crate::hands::dealing::Topic;
use crate::trainer::run::Millis;

/// A longer answer was an interruption, and would swamp a mean.
const LONGEST: Millis = 120_000;
/// The most points on the timeline. Beyond it, neighbours are joined.
const MOST_PERIODS: usize = 20;
/// The answers in each period at first: one run.
const SHORTEST_PERIOD: u64 = 10;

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

    pub(super) fn one(wrong: bool, ms: Millis) -> Self {
        Self::of(1, wrong.into(), ms)
    }

    pub(super) fn of(count: u32, wrong: u32, ms: Millis) -> Self {
        Self { count: count.into(), wrong: wrong.min(count).into(), ms: ms.min(u64::from(count) * LONGEST) }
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

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Ledger {
    /// All answers in periods of about equal size, oldest first, each with the time at which it began.
    periods: Vec<(u32, Tally)>,
    topics: BTreeMap<Topic, Tally>,
}

impl Ledger {
    pub fn total(&self) -> Tally {
        sum(&self.periods)
    }

    pub fn periods(&self) -> &[(u32, Tally)] {
        &self.periods
    }

    /// For a slip or a yaku, `wrong` counts only the answers that it was the likeliest cause of.
    pub fn of(&self, topic: Topic) -> Tally {
        self.topics.get(&topic).copied().unwrap_or_default()
    }

    pub(super) fn count(&mut self, topic: Topic, tally: Tally) {
        *self.topics.entry(topic).or_default() += tally;
    }

    pub(super) fn extend_timeline(&mut self, at: u32, tally: Tally) {
        let size = self.periods.first().map_or(0, |(_, first)| first.count).max(SHORTEST_PERIOD);
        match self.periods.last_mut() {
            Some((_, last)) if last.count < size => *last += tally,
            _ => self.periods.push((at, tally)),
        }
        self.thin_out();
    }

    pub(super) fn merge(&mut self, other: &Self) {
        for (&topic, &tally) in &other.topics {
            self.count(topic, tally);
        }
        if !other.periods.is_empty() {
            self.periods.extend(&other.periods);
            self.periods.sort_by_key(|&(began, _)| began);
        }
        self.thin_out();
    }

    fn thin_out(&mut self) {
        while self.periods.len() > MOST_PERIODS {
            self.periods = self.periods.chunks(2).map(|pair| (pair[0].0, sum(pair))).collect();
        }
    }
}

fn sum(periods: &[(u32, Tally)]) -> Tally {
    periods.iter().fold(Tally::default(), |total, &(_, tally)| total + tally)
}
