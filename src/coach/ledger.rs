//! Counts of answers: in all, over time and by topic. They add up, so old records can be dropped.

use super::{Topic, slot};
use crate::drill::Millis;
use crate::saved::{Json, Saved, saved_fields};

/// A longer answer was an interruption, and would swamp a mean.
const LONGEST: Millis = 120_000;
/// The most points on the timeline. Beyond it, neighbours are joined.
const MOST_PERIODS: usize = 20;
/// The answers in each period at first: one run.
const SHORTEST_PERIOD: u64 = 10;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub count: u64,
    pub wrong: u64,
    ms: Millis,
}

impl Tally {
    /// Below this many answers a share says nothing.
    pub const ENOUGH: u64 = 5;

    pub(super) fn one(wrong: bool, ms: Millis) -> Self {
        Self { count: 1, wrong: wrong.into(), ms: ms.min(LONGEST) }
    }

    fn add(&mut self, other: Self) {
        *self =
            Self { count: self.count + other.count, wrong: self.wrong + other.wrong, ms: self.ms + other.ms };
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

impl Saved for Tally {
    fn save(&self) -> Json {
        [self.count, self.wrong, self.ms].save()
    }

    /// The bounds also keep every later sum from overflowing.
    fn load(json: &Json) -> Option<Self> {
        let [count, wrong, ms] = <[u64; 3]>::load(json)?;
        (count <= u32::MAX.into() && wrong <= count && ms <= count * LONGEST).then_some(Self {
            count,
            wrong,
            ms,
        })
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Ledger {
    /// All answers in periods of about equal size, oldest first, each with the time at which it began.
    periods: Vec<(u32, Tally)>,
    topics: Vec<(Topic, Tally)>,
}
saved_fields!(Ledger { periods, topics });

impl Ledger {
    pub fn total(&self) -> Tally {
        let mut total = Tally::default();
        self.periods.iter().for_each(|&(_, tally)| total.add(tally));
        total
    }

    pub fn periods(&self) -> &[(u32, Tally)] {
        &self.periods
    }

    /// For a slip or a yaku, `wrong` counts only the answers that it was the likeliest cause of.
    pub fn of(&self, topic: Topic) -> Tally {
        self.topics.iter().find(|(known, _)| *known == topic).map(|&(_, tally)| tally).unwrap_or_default()
    }

    pub(super) fn count(&mut self, topic: Topic, tally: Tally) {
        slot(&mut self.topics, topic).add(tally);
    }

    pub(super) fn extend_timeline(&mut self, at: u32, tally: Tally) {
        let size = self.periods.first().map_or(0, |(_, first)| first.count).max(SHORTEST_PERIOD);
        match self.periods.last_mut() {
            Some((_, last)) if last.count < size => last.add(tally),
            _ => self.periods.push((at, tally)),
        }
        self.thin_out();
    }

    pub(super) fn merge(&mut self, other: &Self) {
        for &(topic, tally) in &other.topics {
            self.count(topic, tally);
        }
        for &period in &other.periods {
            self.periods.insert(self.periods.iter().take_while(|own| own.0 <= period.0).count(), period);
        }
        self.thin_out();
    }

    fn thin_out(&mut self) {
        while self.periods.len() > MOST_PERIODS {
            let join = |pair: &[(u32, Tally)]| {
                let mut joined = pair[0];
                pair[1..].iter().for_each(|&(_, tally)| joined.1.add(tally));
                joined
            };
            self.periods = self.periods.chunks(2).map(join).collect();
        }
    }
}
