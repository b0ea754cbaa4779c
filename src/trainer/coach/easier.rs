//! Hints, for a player who is missing whole hands without them.

use super::{Onward, RunSource, Seeded, Standing};
use crate::trainer::run::{Occasion, Run};
use crate::trainer::settings::{Level, Settings};

/// Another run like the one that has ended, with hints.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Easier {
    pub source: RunSource,
    /// The player's settings from then on. A run from an address leaves them as they were.
    pub settings: Settings,
}

impl Easier {
    /// `None` unless the run went poorly, or the player took hints on the way.
    pub fn after(source: &RunSource, run: &Run, settings: Settings) -> Option<Self> {
        let is_wanted = source.standing(run) == Standing::Poor || run.has_taken_hints();
        if !(is_wanted && source.is_the_players_own(run) && run.is_plain_hands()) {
            return None;
        }
        match source.again(run) {
            Onward::Again(RunSource::Seeded(seeded)) => {
                Some(Self { source: RunSource::Seeded(Seeded { level: Level::Intro, ..seeded }), settings })
            }
            _ if !settings.difficulty.hints.is_empty() => None,
            _ => Some(Self { source: source.clone(), settings: settings.with_level(Level::Intro) }),
        }
    }
}

impl RunSource {
    /// Whether the feedback on screen offers hints for the rest of the run.
    pub fn offers_hints(&self, run: &Run) -> bool {
        self.is_the_players_own(run) && run.could_use_hints()
    }

    /// Whether the player started it to practise. What the coach sets has the hints that suit it, and hands that
    /// others play too are compared.
    fn is_the_players_own(&self, run: &Run) -> bool {
        let is_set = self.occasion() == Occasion::Course
            || matches!(self, Self::Review | Self::LongReview | Self::Drill(_));
        let is_compared = matches!(self, Self::Daily(_) | Self::Given(_));
        !(is_set || is_compared || run.config().repeat)
    }
}
