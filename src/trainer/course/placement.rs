//! Find my level: which lesson to ask about next, and which units the answers pass.
//!
//! Each unit is tried once, by its last lesson, since someone who has only played online may count han well and
//! know no payment. The questions that are left check the other lessons of the units that held.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use enumset::EnumSet;

use super::{Lesson, Unit};
use crate::hands::dealing::{Services, batch_seed};
use crate::mahjong::Players;
use crate::scoring::Limit;
use crate::trainer::exercises::{ExerciseKind, Task};
use crate::trainer::facts::Taught;
use crate::trainer::run::{Ending, Format, Run, RunConfig, Turn};
use crate::trainer::settings::{Level, Settings};

const MOST_QUESTIONS: u8 = 12;
/// After so many unknown units in a row, the later ones are not tried.
const UNKNOWN_IN_A_ROW: usize = 3;
/// How many of a lesson's questions are looked through for one that no earlier lesson answers.
const SAMPLED: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Reply {
    Right,
    Wrong,
    DoesNotKnow,
}

/// The replies so far, each with the lesson that its question came from.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Placement(Vec<(Lesson, Reply)>);

impl Placement {
    pub fn start(services: &Services, settings: Settings, seed: u64) -> Option<Run> {
        let settings = settings.with_level(Level::Standard);
        let config = RunConfig::new(ExerciseKind::Payment, Format::Fixed(MOST_QUESTIONS), settings, seed);
        let config = RunConfig { rules: config.rules.seating(Players::Four), ..config };
        let first = Self::default().next_turn(services, &config, None)?;
        Run::of_turns(config, vec![first])
    }

    /// The replies decide each question, so a run's markings are all that need be saved.
    pub fn of(run: &Run) -> Self {
        let mut placement = Self::default();
        for marking in run.markings() {
            let reply = match marking.ending {
                _ if marking.right => Reply::Right,
                Ending::Answered | Ending::SelfMarked => Reply::Wrong,
                Ending::Shown | Ending::TimedOut => Reply::DoesNotKnow,
            };
            placement.0.extend(placement.next_lesson().map(|lesson| (lesson, reply)));
        }
        placement
    }

    /// `None` once there is nothing more to learn, or no question left. It does not ask for the payment of the
    /// `last` question, which the player has just been shown.
    pub fn next_turn(&self, services: &Services, config: &RunConfig, last: Option<&Task>) -> Option<Turn> {
        let lesson = self.next_lesson()?;
        let seed = batch_seed(config.seed, self.0.len() as u64);
        let price = |task: &Task| task.question().map(|question| question.scored().payment());
        let is_repeat = |task: &Task| price(task).is_some() && price(task) == last.and_then(price);
        let sample = |lesson: Lesson| lesson.sample(services, config.rules, seed).take(SAMPLED);
        // A typed payment is harder to guess than a choice.
        let is_typed = |task: &Task| matches!(task.kind(), ExerciseKind::Payment | ExerciseKind::Table);
        // Many who score well would have to think about these.
        let is_rare =
            |task: &Task| task.question().is_some_and(|it| it.scored().limit() >= Some(Limit::Sanbaiman));
        let telling = |lesson: Lesson| {
            let before: Taught = lesson.earlier().flat_map(Lesson::teaches).collect();
            let new = sample(lesson).filter(|task| !before.meets(&task.needs()));
            new.min_by_key(|task| (is_repeat(task), !is_typed(task), is_rare(task)))
        };
        // Where earlier lessons answer all of its questions, one from before it in the unit says more.
        let mut candidates = probes(lesson.unit()).filter(|&other| other <= lesson);
        let task = candidates.find_map(telling).or_else(|| sample(lesson).next())?;
        Some(Turn::new(task, EnumSet::empty()))
    }

    /// The units that a question can speak for. Speed is shown only against the clock, and what follows the
    /// final test is for those who want it.
    pub fn units() -> impl Iterator<Item = Unit> {
        Unit::all().take_while(|unit| !unit.test().graduates()).filter(|&unit| probes(unit).next().is_some())
    }

    pub fn known_units(&self) -> impl Iterator<Item = Unit> {
        Self::units().filter(|&unit| self.knows_unit(unit) == Some(true))
    }

    fn next_lesson(&self) -> Option<Lesson> {
        if self.0.len() >= MOST_QUESTIONS.into() {
            return None;
        }
        let in_doubt =
            self.0.last().map(|&(lesson, _)| lesson).filter(|&lesson| self.knows(lesson).is_none());
        in_doubt.or_else(|| self.untried_unit().and_then(|unit| probes(unit).next())).or_else(|| {
            let unasked = |unit| probes(unit).filter(|&lesson| self.knows(lesson).is_none());
            let least_sure = self.known_units().max_by_key(|&unit| unasked(unit).count())?;
            unasked(least_sure).next()
        })
    }

    fn untried_unit(&self) -> Option<Unit> {
        let verdicts: Vec<bool> = Self::units().map_while(|unit| self.knows_unit(unit)).collect();
        let given_up = verdicts.ends_with(&[false; UNKNOWN_IN_A_ROW]);
        Self::units().nth(verdicts.len()).filter(|_| !given_up)
    }

    /// `None` until one of its lessons is settled.
    fn knows_unit(&self, unit: Unit) -> Option<bool> {
        unit.lessons().filter_map(|lesson| self.knows(lesson)).reduce(|all, this| all && this)
    }

    /// One wrong answer may be a slip, so the lesson gets another question.
    fn knows(&self, lesson: Lesson) -> Option<bool> {
        let replies = self.0.iter().filter(|&&(asked, _)| asked == lesson).map(|&(_, reply)| reply);
        match replies.collect::<Vec<_>>()[..] {
            [] | [Reply::Wrong] => None,
            [.., last] => Some(last == Reply::Right),
        }
    }
}

/// A unit's lessons that teach something new, from the last.
fn probes(unit: Unit) -> impl Iterator<Item = Lesson> {
    static TEACHING: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
        let mut taught = BTreeSet::new();
        let adds = |lesson: &Lesson| {
            lesson.teaches().filter(|&fact| taught.insert(fact)).count() > 0 && !lesson.script().aside
        };
        Lesson::all().filter(adds).collect()
    });
    TEACHING.iter().rev().copied().filter(move |lesson| lesson.unit() == unit)
}
