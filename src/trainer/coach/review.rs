//! What a finished run amounts to, and where it leads.

use super::Practice;
use crate::hands::dealing::BATCH;
use crate::trainer::course::{Lesson, Passed};
use crate::trainer::exercises::ExerciseKind;
use crate::trainer::run::{Format, Millis, Run, Turn};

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
    Again(Practice),
    /// These questions would only repeat, so an ordinary run follows.
    NewRun(Practice),
    /// A step has been mended alone, and is now tried where it went wrong.
    WholeHands(Practice),
    NextLesson(Lesson),
    /// The lesson that teaches what went wrong.
    Learn(Lesson),
}

/// How the player did in earlier runs of the same kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Past {
    pub percent_right: usize,
    /// The middle one of the runs' median times.
    pub time: Millis,
}

/// How many were right, and of how many answered. A miss that came back counts once, as a miss.
fn first_tries(run: &Run) -> (usize, usize) {
    let verdicts = || run.first_tries().filter_map(Turn::is_right);
    (verdicts().filter(|&right| right).count(), verdicts().count())
}

impl Standing {
    pub fn of(practice: &Practice, run: &Run) -> Self {
        if let Practice::Lesson(lesson) = practice {
            let tally = lesson.tally(run);
            return if tally.is_pass() { Self::Passed(tally.needed) } else { Self::NotPassed(tally.needed) };
        }
        let (right, asked) = first_tries(run);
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
    pub fn of(practice: &Practice, run: &Run, passed: &Passed) -> Self {
        let behind_a_miss =
            || run.misses().iter().find_map(|&place| Lesson::teaching(&run.turns()[place].task));
        match (practice, Standing::of(practice, run)) {
            // The lessons on gaps come last, and stand apart from scoring.
            (_, Standing::Poor) if run.config().exercise == ExerciseKind::Overtake => {
                Self::Learn(behind_a_miss().unwrap_or(Lesson::FIRST))
            }
            (_, Standing::Poor) => Self::Learn(passed.next().or_else(behind_a_miss).unwrap_or(Lesson::FIRST)),
            (Practice::Lesson(lesson), Standing::Passed(_)) => {
                passed.next_after(*lesson).map_or(Self::NewRun(Practice::TEN_HANDS), Self::NextLesson)
            }
            (Practice::Lesson(lesson), _) if lesson.is_test() => {
                behind_a_miss().map_or_else(|| Self::more_like(practice, run), Self::Learn)
            }
            (&Practice::Mend(topic), Standing::Good | Standing::Perfect) if !topic.is_of_gaps() => {
                Self::WholeHands(if topic.is_of_sight() {
                    Practice::TEN_HANDS
                } else {
                    Practice::Topic(topic)
                })
            }
            _ => Self::more_like(practice, run),
        }
    }

    /// Another run, whatever the result of this one.
    pub fn more_like(practice: &Practice, run: &Run) -> Self {
        let mut again = practice.clone();
        match &mut again {
            Practice::Daily(_) | Practice::Shared(_) | Practice::Retry => {
                let (exercise, format) = (run.config().exercise, run.config().format.kind());
                return Self::NewRun(Practice::Ordinary { exercise, format });
            }
            Practice::Seeded { seed, .. } => *seed = seed.wrapping_add(1),
            _ => {}
        }
        Self::Again(again)
    }
}

impl Past {
    /// `earlier` holds finished runs, the latest first. `None` if none of them asked the same in the same way.
    pub fn before<'a>(run: &Run, earlier: impl IntoIterator<Item = &'a Run>) -> Option<Self> {
        let terms = |run: &Run| {
            let config = run.config();
            (config.exercise, config.format.kind(), config.difficulty.hints, config.repeat)
        };
        let alike: Vec<&Run> =
            earlier.into_iter().filter(|other| terms(other) == terms(run)).take(RUNS_COMPARED).collect();
        let right: usize = alike.iter().map(|run| first_tries(run).0).sum();
        let asked: usize = alike.iter().map(|run| first_tries(run).1).sum();
        let mut times: Vec<Millis> = alike.iter().filter_map(|run| run.median_time()).collect();
        times.sort_unstable();
        Some(Self {
            percent_right: (100 * right + asked / 2).checked_div(asked)?,
            time: *times.get(times.len() / 2)?,
        })
    }
}
