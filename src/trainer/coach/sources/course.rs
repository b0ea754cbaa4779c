//! The course as a source: its lessons, and Find my level.

use super::{NoRun, Player, RunSource, Source};
use crate::hands::dealing::Services;
use crate::trainer::coach::{Onward, Standing};
use crate::trainer::course::{Lesson, Placement, Unit};
use crate::trainer::run::{Occasion, Run, Turn};

impl Source for Lesson {
    fn start(&self, player: Player<'_>, seed: u64) -> Result<Run, NoRun> {
        self.deal(player.services, player.settings.rules, seed).ok_or(NoRun::CannotDeal)
    }

    fn occasion(&self) -> Occasion {
        Occasion::Course
    }

    fn passes(&self, run: &Run) -> Vec<Lesson> {
        Vec::from_iter(self.tally(run).is_pass().then_some(*self))
    }

    fn standing(&self, run: &Run) -> Standing {
        let tally = self.tally(run);
        if tally.is_pass() { Standing::Passed(tally.needed) } else { Standing::NotPassed(tally.needed) }
    }

    fn again(&self, _: &Run) -> Onward {
        Onward::Again(RunSource::Lesson(*self))
    }

    fn seconds(&self) -> usize {
        Lesson::seconds(*self)
    }
}

pub(super) struct FindMyLevel;

impl Source for FindMyLevel {
    fn start(&self, player: Player<'_>, seed: u64) -> Result<Run, NoRun> {
        Placement::start(player.services, player.settings, seed).ok_or(NoRun::CannotDeal)
    }

    /// Each answer decides the next question.
    fn next_turns(&self, run: &Run, services: &Services) -> Vec<Turn> {
        let Some(last) = run.turns().last().filter(|last| last.marking.is_some()) else { return Vec::new() };
        Vec::from_iter(Placement::of(run).next_turn(services, run.config(), Some(&last.task)))
    }

    fn occasion(&self) -> Occasion {
        Occasion::Course
    }

    fn is_a_survey(&self) -> bool {
        true
    }

    fn passes(&self, run: &Run) -> Vec<Lesson> {
        Placement::of(run).known_units().map(Unit::test).collect()
    }

    fn again(&self, _: &Run) -> Onward {
        Onward::Again(RunSource::Placement)
    }
}
