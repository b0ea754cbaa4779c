//! What a finished run amounts to, and where it leads.

use super::RunSource;
use crate::mahjong::Players;
use crate::trainer::course::{Lesson, Passed};
use crate::trainer::facts::{Features, Taught};
use crate::trainer::run::{Format, Occasion, Run, Turn, median};

/// How many earlier runs a result is compared with.
const RUNS_COMPARED: usize = 10;
/// How many of its answers must have had their like in those.
const FEWEST_COMPARED: usize = 4;
/// The share of a test that must be right, in percent.
const TEST_PASS_MARK: usize = 80;

/// How a run went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Standing {
    /// So many had to be right.
    Passed(usize),
    NotPassed(usize),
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

impl Standing {
    /// By the share that was right, or in a test by its pass mark.
    pub fn of(run: &Run) -> Self {
        let (right, asked) = run.first_try_score();
        let needed = match run.config().format {
            Format::Test { count, .. } => Some((usize::from(count) * TEST_PASS_MARK).div_ceil(100)),
            _ => None,
        };
        match (needed, right * 10 / asked.max(1)) {
            (Some(needed), _) if right >= needed => Self::Passed(needed),
            (Some(needed), _) => Self::NotPassed(needed),
            (None, _) if asked == 0 => Self::Unanswered,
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
    pub fn of(source: &RunSource, run: &Run, passed: &Passed, taught: &Taught, players: Players) -> Self {
        let behind_a_miss = || {
            let teaching =
                |&place: &usize| Lesson::first_with(|taught| taught.meets(&run.turns()[place].task.needs()));
            run.misses().iter().find_map(teaching)
        };
        let onward = match (source.lesson(), source.standing(run)) {
            // The lessons on gaps and on sticks stand apart from scoring.
            (_, Standing::Poor) if !run.config().exercise.is_about_a_hand() => {
                behind_a_miss().map(Self::Learn)
            }
            (_, Standing::Poor) => passed.next(players).or_else(behind_a_miss).map(Self::Learn),
            (Some(lesson), Standing::Passed(_)) => Some(
                passed
                    .next_after(lesson, players)
                    .map_or(Self::NewRun(RunSource::TEN_HANDS), Self::NextLesson),
            ),
            (Some(lesson), _) if lesson.is_test() => behind_a_miss().map(Self::Learn),
            (None, _) if matches!(source, RunSource::FormerLesson(_)) => {
                passed.next(players).map(Self::NextLesson)
            }
            (_, Standing::Good) => source.step_up(taught).map(Self::WholeHands),
            _ => None,
        };
        onward.unwrap_or_else(|| source.again(run))
    }
}

/// How much less an answer took than its like did in earlier runs, as a median. `earlier` holds finished runs, the
/// latest first. `None` if too few of them asked the same in the same way.
pub(crate) fn time_gained<'a>(
    (source, run): (&RunSource, &Run),
    earlier: impl IntoIterator<Item = (&'a RunSource, &'a Run)>,
) -> Option<i64> {
    let is_ordinary = |source: &RunSource| source.occasion() == Occasion::Ordinary;
    let is_alike = |&(other_source, other): &(&RunSource, &Run)| {
        (other_source == source || (is_ordinary(source) && is_ordinary(other_source)))
            && other.config().terms() == run.config().terms()
            && !(other.config().repeat || run.config().repeat)
    };
    let timed = |turn: &Turn| {
        Some(((turn.task.kind(), turn.hints, turn.features().map(Features::kind)), turn.counted_time()?))
    };
    let alike = earlier.into_iter().filter(is_alike).take(RUNS_COMPARED);
    let before = Vec::from_iter(alike.flat_map(|(_, other)| other.first_tries().filter_map(timed)));
    let mut gains = Vec::from_iter(run.first_tries().filter_map(timed).filter_map(|(kind, time)| {
        let usual = median(before.iter().filter(|(other, _)| *other == kind).map(|&(_, time)| time))?;
        usual.checked_signed_diff(time)
    }));
    tiny_sort::unstable::sort(&mut gains);
    (gains.len() >= FEWEST_COMPARED).then(|| gains[(gains.len() - 1) / 2].midpoint(gains[gains.len() / 2]))
}
