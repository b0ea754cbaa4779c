//! A stopwatch that is told the time.

use serde::{Deserialize, Serialize};

/// A span, or a moment on any steady clock.
pub(crate) type Millis = u64;

/// The middle one of these times, or the mean of the middle two.
pub(crate) fn median(times: impl Iterator<Item = Millis>) -> Option<Millis> {
    let mut times = Vec::from_iter(times);
    tiny_sort::unstable::sort(&mut times);
    let last = times.len().checked_sub(1)?;
    Some(times[last / 2].midpoint(times[last.div_ceil(2)]))
}

/// Now, on both of the clocks that a run needs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Moment {
    /// On a clock that setting the date does not move.
    pub steady: Millis,
    /// Seconds since 1970.
    pub timestamp: u32,
}

/// Starts out stopped, at zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Clock {
    /// The time counted before the latest start.
    spent: Millis,
    #[serde(skip)]
    running_since: Option<Millis>,
}

impl Clock {
    pub fn stopped_at(spent: Millis) -> Self {
        Self { spent, running_since: None }
    }

    pub fn start(&mut self, now: Millis) {
        self.running_since.get_or_insert(now);
    }

    pub fn stop(&mut self, now: Millis) {
        *self = Self::stopped_at(self.elapsed(now));
    }

    pub fn elapsed(self, now: Millis) -> Millis {
        self.spent.saturating_add(self.running_since.map_or(0, |since| now.saturating_sub(since)))
    }

    pub fn running_since(self) -> Option<Millis> {
        self.running_since
    }
}
