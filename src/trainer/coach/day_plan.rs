//! What to do in a day's five to ten minutes.

use super::{Practice, refresher};
use crate::hands::dealing::{BATCH, Topic};
use crate::trainer::course::{Lesson, Passed};
use crate::trainer::exercises::ExerciseKind;
use crate::trainer::run::{Format, FormatKind};

/// Lessons are added while the plan still rounds to ten minutes.
const MOST_SECONDS: usize = 10 * 60 + 29;
/// More would push the button off a small screen.
const MOST_STEPS: usize = 5;
/// The time spent on the feedback of each answer.
const SECONDS_ON_FEEDBACK: usize = 3;
/// The daily run deals the rarer rows too, so it waits for their test.
const DAILY_NEEDS: &str = "rarer-rows-test";
const SPRINT: Practice = Practice::Ordinary { exercise: ExerciseKind::Table, format: FormatKind::Sprint };

/// What a plan is drawn from.
#[derive(Clone, Debug, Default)]
pub(crate) struct Footing {
    pub passed: Passed,
    /// Whether the player has practised on an earlier day, so that something may have faded.
    pub returning: bool,
    /// Whether their own runs show that they can do without the course.
    pub scores_well: bool,
    pub weakness: Option<Topic>,
}

/// The runs to play on one day, in order. There is at least one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct DayPlan {
    /// The days from 1970 to the local date.
    pub day: u32,
    pub steps: Vec<Practice>,
}

impl DayPlan {
    pub fn draw(day: u32, Footing { passed, returning, scores_well, weakness }: &Footing) -> Self {
        let review = (*returning && passed.count() > 0).then_some(Practice::Review);
        let mut plan = Self { day, steps: review.into_iter().collect() };
        if *scores_well || passed.has_graduated() {
            plan.steps.extend(weakness.map(Practice::mend));
            plan.steps.extend([Practice::Daily(day), SPRINT]);
            return plan;
        }
        if Lesson::from_id(DAILY_NEEDS).is_some_and(|test| passed.contains(test)) {
            plan.steps.push(Practice::Daily(day));
        }
        let first = usize::from(plan.steps.first() == Some(&Practice::Review));
        for (place, lesson) in (first..).zip(passed.ahead()) {
            let fits = plan.steps.len() < MOST_STEPS && plan.seconds() + lesson.seconds() <= MOST_SECONDS;
            if place > first && !fits {
                break;
            }
            plan.steps.insert(place, Practice::Lesson(lesson));
        }
        plan
    }

    pub fn minutes(&self) -> usize {
        (self.seconds() + 30) / 60
    }

    fn seconds(&self) -> usize {
        self.steps.iter().map(seconds_for).sum()
    }
}

/// A learner takes twice a fluent player's time over a question. Whoever is ready for the other steps takes
/// half as long again as a fluent player.
fn seconds_for(step: &Practice) -> usize {
    let fluent = |exercise: ExerciseKind| usize::from(exercise.profile().seconds);
    let each = |exercise| 3 * fluent(exercise) / 2 + SECONDS_ON_FEEDBACK;
    match *step {
        Practice::Lesson(lesson) => lesson.seconds(),
        // About half of its questions have no tiles.
        Practice::Review => {
            refresher::LENGTH
                * (fluent(ExerciseKind::Table) + fluent(ExerciseKind::Payment) + SECONDS_ON_FEEDBACK)
        }
        Practice::Ordinary { exercise, format } => match format.paced(exercise.profile()) {
            Format::Sprint(limit) => (limit / 1000) as usize,
            format => format.length().unwrap_or(BATCH) * each(exercise),
        },
        Practice::Mend(_) => BATCH * each(ExerciseKind::Table),
        _ => BATCH * each(ExerciseKind::Payment),
    }
}
