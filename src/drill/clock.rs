//! A stopwatch that is told the time.

/// A span, or a moment on any steady clock.
pub(crate) type Millis = u64;

/// Starts out stopped, at zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Clock {
    /// The time counted before the latest start.
    pub(super) spent: Millis,
    pub(super) running_since: Option<Millis>,
}

impl Clock {
    pub fn start(&mut self, now: Millis) {
        self.running_since.get_or_insert(now);
    }

    pub fn stop(&mut self, now: Millis) {
        *self = Self { spent: self.elapsed(now), running_since: None };
    }

    pub fn elapsed(self, now: Millis) -> Millis {
        self.spent.saturating_add(self.running_since.map_or(0, |since| now.saturating_sub(since)))
    }

    pub fn running_since(self) -> Option<Millis> {
        self.running_since
    }
}
