//! The course as a source: its lessons, and Find my level.

use serde::{Deserialize, Serialize};

use super::{NoRun, Player, RunSource, Source, Supply};
use crate::hands::dealing::Services;
use crate::trainer::coach::{Onward, Standing};
use crate::trainer::course::{FirstTries, Lesson, Placement};
use crate::trainer::facts::Fact;
use crate::trainer::run::{Occasion, Run, Turn};

impl Supply for Lesson {
    fn start(&self, player: Player<'_>, seed: u64) -> Result<Run, NoRun> {
        self.deal(player.services, player.settings.rules, player.passed, seed).ok_or(NoRun::CannotDeal)
    }
}

impl Source for Lesson {
    fn occasion(&self) -> Occasion {
        Occasion::Course
    }

    fn passes(&self, run: &Run) -> Vec<Lesson> {
        Vec::from_iter(self.tally(run).is_pass().then_some(*self))
    }

    fn standing(&self, run: &Run) -> Standing {
        self.tally(run).into()
    }

    fn again(&self, _: &Run) -> Onward {
        Onward::Again(RunSource::Lesson(*self))
    }

    fn seconds(&self) -> usize {
        Lesson::seconds(*self)
    }
}

pub(super) struct FindMyLevel;

impl Supply for FindMyLevel {
    fn start(&self, player: Player<'_>, seed: u64) -> Result<Run, NoRun> {
        Placement::start(player.services, player.settings, seed).ok_or(NoRun::CannotDeal)
    }

    /// Each answer decides the next question.
    fn next_turns(&self, run: &Run, services: &Services) -> Vec<Turn> {
        if run.answered() < run.turns().len() {
            return Vec::new();
        }
        let asked = Vec::from_iter(run.turns().iter().map(|turn| &turn.task));
        Vec::from_iter(Placement::of(run).next_turn(services, run.config(), &asked))
    }
}

impl Source for FindMyLevel {
    fn occasion(&self) -> Occasion {
        Occasion::Course
    }

    fn is_a_survey(&self) -> bool {
        true
    }

    fn credits(&self, run: &Run) -> Vec<Fact> {
        Placement::of(run).credited().into_iter().collect()
    }

    fn again(&self, _: &Run) -> Onward {
        Onward::Again(RunSource::Placement)
    }
}

/// A lesson of an earlier release, with the facts that it taught. Its questions are in its run, and its cards are gone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct FormerLesson {
    pub facts: Vec<Fact>,
    pub is_test: bool,
}

impl Supply for FormerLesson {
    fn start(&self, _: Player<'_>, _: u64) -> Result<Run, NoRun> {
        Err(NoRun::Gone)
    }
}

impl Source for FormerLesson {
    fn occasion(&self) -> Occasion {
        Occasion::Course
    }

    fn credits(&self, run: &Run) -> Vec<Fact> {
        if FirstTries::of(run, self.is_test).is_pass() { self.facts.clone() } else { Vec::new() }
    }

    fn standing(&self, run: &Run) -> Standing {
        FirstTries::of(run, self.is_test).into()
    }

    fn again(&self, _: &Run) -> Onward {
        Onward::NewRun(RunSource::TEN_HANDS)
    }
}

impl From<FirstTries> for Standing {
    fn from(tally: FirstTries) -> Self {
        if tally.is_pass() { Self::Passed(tally.needed) } else { Self::NotPassed(tally.needed) }
    }
}
