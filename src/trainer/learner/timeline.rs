//! Answers over time.

use serde::{Deserialize, Serialize};

use super::Tally;

const MOST_PERIODS: usize = 60;
const MOST_POINTS: u64 = 20;
/// The fewest answers in a point of the chart: one run.
const SMALLEST_POINT: u64 = 10;

/// What is kept of some answers. Joining two gives the same in either order.
pub(crate) trait Summary: Clone {
    fn tally(&self) -> Tally;

    fn join(&mut self, other: &Self);
}

impl Summary for Tally {
    fn tally(&self) -> Tally {
        *self
    }

    fn join(&mut self, other: &Self) {
        *self += *other;
    }
}

/// The answers in periods of equal length, which doubles whenever there are too many. Periods lie on a fixed grid, so
/// the order of adding makes no difference.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Timeline<T> {
    /// A period lasts 2 to this power, in seconds.
    scale: u8,
    /// Those with any answer, oldest first, each with the time of its first.
    periods: Vec<(u32, T)>,
}

impl<T: Summary> Timeline<T> {
    pub fn total(&self) -> Tally {
        self.periods.iter().fold(Tally::NONE, |total, (_, period)| total + period.tally())
    }

    /// The whole history in points of about equal size, each with the time at which it began.
    pub fn points(&self) -> Vec<(u32, T)> {
        let size = self.total().count.div_ceil(MOST_POINTS).max(SMALLEST_POINT);
        let mut points: Vec<(u32, T)> = Vec::new();
        for (began, period) in &self.periods {
            match points.last_mut() {
                Some((_, last)) if last.tally().count < size => last.join(period),
                _ => points.push((*began, period.clone())),
            }
        }
        points
    }

    pub fn add(&mut self, at: u32, answers: T) {
        self.periods.insert(self.periods.partition_point(|&(began, _)| began <= at), (at, answers));
        self.join_periods();
        while self.periods.len() > MOST_PERIODS {
            self.scale = self.scale.saturating_add(1);
            self.join_periods();
        }
    }

    pub(super) fn merge(&mut self, other: &Self) {
        self.scale = self.scale.max(other.scale);
        other.periods.iter().for_each(|(began, period)| self.add(*began, period.clone()));
    }

    fn join_periods(&mut self) {
        let period_of = |time: u32| time.checked_shr(self.scale.into());
        self.periods.dedup_by(|later, earlier| {
            let is_same = period_of(later.0) == period_of(earlier.0);
            if is_same {
                earlier.1.join(&later.1);
            }
            is_same
        });
    }
}
