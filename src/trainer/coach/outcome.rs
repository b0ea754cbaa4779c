//! What a finished run amounts to, and where it leads.

use super::RunSource;
use crate::hands::dealing::BATCH;
use crate::trainer::course::{Lesson, Passed};
use crate::trainer::exercises::ExerciseKind;
use crate::trainer::facts::Taught;
use crate::trainer::run::{Format, Millis, Run, median};

/// How many earlier runs a result is compared with.
const RUNS_COMPARED: usize = 5;
/// The share of a test that must be right, in percent.
const TEST_PASS_MARK: usize = 80;

/// The word that a result opens on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Standing {
    /// So many had to be right.
    Passed(usize),
    NotPassed(usize),
    Perfect,
    Good,
    Mixed,
    /// Under four in ten: more of the same would be guessing.
    Poor,
    /// The clock ran out on the first question.
    Unanswered,
}

/// The main action of a result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Onward {
    /// More of the same kind.
    Again(RunSource),
    /// These questions would only repeat, so an ordinary run follows.
    NewRun(RunSource),
    /// A step has been mended alone, and is now tried where it went wrong.
    WholeHands(RunSource),
    NextLesson(Lesson),
    /// The lesson that teaches what went wrong.
    Learn(Lesson),
}

/// How the player did in earlier runs of the same kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Past {
    pub percent_right: usize,
    /// The median of the runs' median times.
    pub time: Millis,
}

impl Standing {
    /// By the share that was right, or in a test by its pass mark.
    pub(super) fn of(run: &Run) -> Self {
        let (right, asked) = run.first_try_score();
        let needed = match run.config().format {
            Format::Test { count, .. } => Some((usize::from(count) * TEST_PASS_MARK).div_ceil(100)),
            _ => None,
        };
        match (needed, right * 10 / asked.max(1)) {
            (Some(needed), _) if right >= needed => Self::Passed(needed),
            (Some(needed), _) => Self::NotPassed(needed),
            (None, _) if asked == 0 => Self::Unanswered,
            // A sprint of a few answers has no miss, and is no feat either.
            (None, 10..) if run.config().format.length().is_some() || asked >= BATCH => Self::Perfect,
            (None, 7..) => Self::Good,
            (None, 4..) => Self::Mixed,
            (None, _) => Self::Poor,
        }
    }

    /// `None` where the run has no pass mark.
    pub fn passed(self) -> Option<bool> {
        match self {
            Self::Passed(_) => Some(true),
            Self::NotPassed(_) => Some(false),
            _ => None,
        }
    }
}

impl Onward {
    pub fn of(source: &RunSource, run: &Run, passed: &Passed, taught: &Taught) -> Self {
        let behind_a_miss = || {
            let teaching =
                |&place: &usize| Lesson::first_with(|taught| taught.meets(&run.turns()[place].task.needs()));
            run.misses().iter().find_map(teaching)
        };
        let onward = match (source.lesson(), source.standing(run)) {
            // The lessons on gaps come last, and stand apart from scoring.
            (_, Standing::Poor) if run.config().exercise == ExerciseKind::Overtake => {
                behind_a_miss().map(Self::Learn)
            }
            (_, Standing::Poor) => passed.next().or_else(behind_a_miss).map(Self::Learn),
            (Some(lesson), Standing::Passed(_)) => {
                Some(passed.next_after(lesson).map_or(Self::NewRun(RunSource::TEN_HANDS), Self::NextLesson))
            }
            (Some(lesson), _) if lesson.is_test() => behind_a_miss().map(Self::Learn),
            (_, Standing::Good | Standing::Perfect) => source.step_up(taught).map(Self::WholeHands),
            _ => None,
        };
        onward.unwrap_or_else(|| source.again(run))
    }
}

impl Past {
    /// `earlier` holds finished runs, the latest first. `None` if none of them asked the same in the same way.
    pub fn before<'a>(run: &Run, earlier: impl IntoIterator<Item = &'a Run>) -> Option<Self> {
        let terms = |run: &Run| {
            let config = run.config();
            (config.exercise, config.format.kind(), config.answering, config.difficulty.hints, config.repeat)
        };
        let alike: Vec<&Run> =
            earlier.into_iter().filter(|other| terms(other) == terms(run)).take(RUNS_COMPARED).collect();
        let right: usize = alike.iter().map(|run| run.first_try_score().0).sum();
        let asked: usize = alike.iter().map(|run| run.first_try_score().1).sum();
        let time = median(alike.iter().filter_map(|run| run.median_time()))?;
        Some(Self { percent_right: (100 * right + asked / 2).checked_div(asked)?, time })
    }
}
