//! Where a run's questions come from. Each way is a [`Source`], and a run is saved with a [`RunSource`] that holds one.

mod course;
mod drill;
mod given;
mod known_hands;
mod practice;
mod review;
mod survival;

use std::ops::Deref;

use serde::{Deserialize, Serialize};

pub(crate) use course::FormerLesson;
pub(crate) use drill::Drill;
pub(crate) use given::Given;
pub(super) use practice::batch_after;
pub(crate) use practice::{Daily, Practice, Seeded};

use super::{Covered, Onward, Rival, Standing};
use crate::hands::dealing::{BATCH, Services};
use crate::split::{self, wasm_split};
use crate::trainer::coach::WinsInPlay;
use crate::trainer::course::{Lesson, Passed};
use crate::trainer::exercises::ExerciseKind;
use crate::trainer::facts::{Fact, Taught};
use crate::trainer::learner::Learner;
use crate::trainer::links::{BadLink, Title};
use crate::trainer::run::{Format, Occasion, Run, Turn};
use crate::trainer::settings::Settings;

/// The time spent on the feedback of each answer.
const SECONDS_ON_FEEDBACK: usize = 2;

/// How a source deals. It stands apart from [`Source`], so that Home can speak of a run without the code to deal it.
trait Supply {
    /// A new run, with its first turns.
    fn start(&self, player: Player<'_>, seed: u64) -> Result<Run, NoRun>;

    /// The turns that follow those dealt so far, or none if there are no more or it is too early to say.
    fn next_turns(&self, _run: &Run, _services: &Services) -> Vec<Turn> {
        Vec::new()
    }
}

pub(crate) trait Source {
    /// Whether it has anything to ask of someone who has been taught this.
    fn is_open_to(&self, _taught: &Taught) -> bool {
        true
    }

    fn occasion(&self) -> Occasion {
        Occasion::Other
    }

    /// Whether a fair run can set a best. It cannot where its questions were picked.
    fn has_bests(&self) -> bool {
        false
    }

    /// Whether "Show me" gives the answer at once, as "I don't know".
    fn is_a_survey(&self) -> bool {
        false
    }

    /// The lessons and tests that a complete run passes.
    fn passes(&self, _run: &Run) -> Vec<Lesson> {
        Vec::new()
    }

    /// The facts that a complete run shows the player to know, outside of today's lessons.
    fn credits(&self, _run: &Run) -> Vec<Fact> {
        Vec::new()
    }

    fn standing(&self, run: &Run) -> Standing {
        Standing::of(run)
    }

    /// Another run like this one, whatever its result.
    fn again(&self, run: &Run) -> Onward;

    /// What a good result leads on to, if that is more than another run.
    fn step_up(&self, _taught: &Taught) -> Option<RunSource> {
        None
    }

    /// About how long a run takes, for the day's plan.
    fn seconds(&self) -> usize {
        seconds_for(ExerciseKind::Payment, Format::TEN)
    }
}

/// All that a source may know of the player.
#[derive(Clone, Copy)]
pub(crate) struct Player<'a> {
    pub services: &'a Services,
    pub settings: Settings,
    pub learner: &'a Learner,
    pub passed: &'a Passed,
    pub in_play: &'a WinsInPlay,
    /// Seconds since 1970.
    pub now: u32,
}

/// Why there is no run to open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NoRun {
    /// It was never on this device, or is no longer kept.
    Gone,
    CannotDeal,
    Link(BadLink),
}

/// Any source. It dereferences to the one that it holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum RunSource {
    Practice(Practice),
    Seeded(Seeded),
    Daily(Daily),
    Drill(Drill),
    Given(Given),
    Lesson(Lesson),
    FormerLesson(FormerLesson),
    Placement,
    Review,
    /// For when much has faded.
    LongReview,
    KnownHands,
}

impl Deref for RunSource {
    type Target = dyn Source;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::Practice(source) => source,
            Self::Seeded(source) => source,
            Self::Daily(source) => source,
            Self::Drill(source) => source,
            Self::Given(source) => source,
            Self::Lesson(source) => source,
            Self::Placement => &course::FindMyLevel,
            Self::FormerLesson(source) => source,
            Self::Review => &review::Review::DAILY,
            Self::LongReview => &review::Review::LONG,
            Self::KnownHands => &known_hands::KnownHands,
        }
    }
}

#[wasm_split(second)]
fn any_supply(source: &RunSource) -> &dyn Supply {
    match source {
        RunSource::Practice(source) => source,
        RunSource::Seeded(source) => source,
        RunSource::Daily(source) => source,
        RunSource::Drill(source) => source,
        RunSource::Given(source) => source,
        RunSource::Lesson(source) => source,
        RunSource::Placement => &course::FindMyLevel,
        RunSource::FormerLesson(source) => source,
        RunSource::Review => &review::Review::DAILY,
        RunSource::LongReview => &review::Review::LONG,
        RunSource::KnownHands => &known_hands::KnownHands,
    }
}

impl RunSource {
    /// The ordinary run.
    pub const TEN_HANDS: Self = Self::Practice(Practice::ten(ExerciseKind::Payment));

    /// A new run, with its first turns.
    pub fn start(&self, player: Player<'_>, seed: u64) -> Result<Run, NoRun> {
        self.supply().start(player, seed)
    }

    /// The turns that follow those dealt so far.
    pub fn next_turns(&self, run: &Run, services: &Services) -> Vec<Turn> {
        self.supply().next_turns(run, services)
    }

    fn supply(&self) -> &dyn Supply {
        match self {
            Self::Practice(source) => source,
            Self::Seeded(source) => source,
            Self::Daily(source) => source,
            _ => split::call(any_supply(self)),
        }
    }

    /// Whether its runs can be dealt and played before the second module has arrived.
    pub fn is_in_first_module(&self) -> bool {
        match *self {
            Self::Practice(Practice { exercise, .. }) | Self::Seeded(Seeded { exercise, .. }) => {
                exercise == ExerciseKind::Payment
            }
            Self::Daily(_) => true,
            _ => false,
        }
    }

    /// The run that Home starts. A learner's keeps to what they can price, if that is anything.
    pub fn ten_hands(player: Player<'_>) -> Self {
        let is_learner = !player.passed.is_empty() && player.learner.taught().is_limited();
        if is_learner && Covered::of(player).at_best > 0 { Self::KnownHands } else { Self::TEN_HANDS }
    }

    pub fn lesson(&self) -> Option<Lesson> {
        if let Self::Lesson(lesson) = *self { Some(lesson) } else { None }
    }

    /// That of a set.
    pub fn title(&self) -> Option<&Title> {
        if let Self::Given(Given::Set { title, .. }) = self { Some(title) } else { None }
    }

    pub fn rival(&self) -> Option<&Rival> {
        if let Self::Given(Given::Set { rival, .. }) = self { rival.as_ref() } else { None }
    }

    /// Whether someone else sent its questions.
    pub fn is_linked(&self) -> bool {
        matches!(self, Self::Given(Given::Shared(_) | Given::Set { .. }))
    }

    pub fn is_review(&self) -> bool {
        matches!(self, Self::Review | Self::LongReview)
    }

    /// Whether it is played for the share of wins that the player can price.
    pub fn moves_the_share(&self, taught: &Taught) -> bool {
        self.occasion() == Occasion::Course || (self.is_review() && taught.is_limited())
    }

    /// The day whose daily run it is.
    pub fn day(&self) -> Option<u32> {
        if let Self::Daily(Daily(day)) = *self { Some(day) } else { None }
    }

    /// Whether this run's score can be a best.
    pub fn ranks(&self, run: &Run) -> bool {
        self.has_bests() && run.is_fair()
    }
}

fn seconds_for(exercise: ExerciseKind, format: Format) -> usize {
    let each = usize::from(exercise.profile().seconds) + SECONDS_ON_FEEDBACK;
    match format {
        Format::Sprint(limit) => (limit / 1000) as usize,
        _ => format.length().unwrap_or(BATCH) * each,
    }
}
