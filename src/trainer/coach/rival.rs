//! Playing the questions of someone's result against their times.

use serde::{Deserialize, Serialize};

use crate::trainer::links::{Name, Paper};
use crate::trainer::run::{Millis, Run, Turn, median};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Rival {
    pub name: Name,
    /// One for each question.
    pub marks: Vec<RivalMark>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum RivalMark {
    Missed,
    /// With its time, if that counts.
    Right(Option<Millis>),
}

/// Of the questions on which both players have a time that counts, how many the player answered sooner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Race {
    pub won: usize,
    pub of: usize,
}

impl From<&Paper> for Rival {
    fn from(Paper { name, run }: &Paper) -> Self {
        let mark = |turn: &Turn| match turn.is_right() {
            Some(true) => RivalMark::Right(turn.counted_time()),
            _ => RivalMark::Missed,
        };
        Self { name: name.clone(), marks: run.first_tries().map(mark).collect() }
    }
}

impl RivalMark {
    fn time(self) -> Option<Millis> {
        if let Self::Right(time) = self { time } else { None }
    }
}

impl Rival {
    pub fn right_count(&self) -> usize {
        self.marks.iter().filter(|&&mark| mark != RivalMark::Missed).count()
    }

    pub fn pace(&self) -> Option<Millis> {
        median(self.marks.iter().filter_map(|mark| mark.time()))
    }

    pub fn race(&self, run: &Run) -> Race {
        let both = || {
            run.first_tries().zip(&self.marks).filter_map(|(turn, mark)| turn.counted_time().zip(mark.time()))
        };
        Race { won: both().filter(|(own, theirs)| own < theirs).count(), of: both().count() }
    }
}
