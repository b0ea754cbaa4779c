//! What to do in a day's five to ten minutes.

use serde::{Deserialize, Serialize};

use super::{Daily, Drill, Practice, RunSource};
use crate::trainer::course::Passed;
use crate::trainer::exercises::ExerciseKind;
use crate::trainer::learner::Learner;
use crate::trainer::run::FormatKind;

/// Lessons are added while the plan still rounds to ten minutes.
const MOST_SECONDS: usize = 10 * 60 + 29;
/// More would push the button off a small screen.
const MOST_STEPS: usize = 5;
const SPRINT: RunSource = RunSource::Practice(Practice::new(ExerciseKind::Table, FormatKind::Sprint));

/// The runs to play on one day, in order. There is at least one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct DayPlan {
    /// The days from 1970 to the local date.
    pub day: u32,
    pub steps: Vec<RunSource>,
}

impl DayPlan {
    /// `returning` says whether the player has practised on an earlier day, so that something may have faded.
    pub fn draw(day: u32, learner: &Learner, passed: &Passed, returning: bool) -> Self {
        let reviews = returning && passed.count() > 0 && RunSource::Review.is_open_to(learner.taught());
        let mut plan = Self { day, steps: Vec::from_iter(reviews.then_some(RunSource::Review)) };
        if learner.scores_well() || passed.has_graduated() {
            let weakness = learner.weaknesses().first().and_then(|fact| fact.topic());
            plan.steps.extend(weakness.map(|topic| RunSource::Drill(Drill::Step(topic))));
            plan.steps.extend([RunSource::Daily(Daily(day)), SPRINT]);
            return plan;
        }
        // The daily run is the same for everyone, so it cannot keep to what one player was taught.
        for (added, lesson) in passed.ahead().into_iter().enumerate() {
            if added > 0
                && (plan.steps.len() == MOST_STEPS || plan.seconds() + lesson.seconds() > MOST_SECONDS)
            {
                break;
            }
            plan.steps.push(RunSource::Lesson(lesson));
        }
        plan
    }

    pub fn minutes(&self) -> usize {
        (self.seconds() + 30) / 60
    }

    fn seconds(&self) -> usize {
        self.steps.iter().map(|step| step.seconds()).sum()
    }
}
