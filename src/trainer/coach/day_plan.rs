//! What to do in a day's five to ten minutes.

use serde::{Deserialize, Serialize};

use super::{Cost, Covered, Daily, Drill, Player, Practice, RunSource};
use crate::trainer::course::Passed;
use crate::trainer::exercises::ExerciseKind;
use crate::trainer::learner::{Learner, Tally};
use crate::trainer::run::{FormatKind, Occasion};

/// Lessons are added while the plan still rounds to ten minutes.
const MOST_SECONDS: usize = 10 * 60 + 29;
/// More would push the button off a small screen.
const MOST_STEPS: usize = 5;
const SPRINT: RunSource = RunSource::Practice(Practice::new(ExerciseKind::Payment, FormatKind::Sprint));
/// With at least this share right, in percent, a player who has not begun the course is asked what they know.
const KNOWS_SOME_FROM: u64 = 50;

/// The runs to play on one day, in order. There is at least one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct DayPlan {
    /// The days from 1970 to the local date.
    pub day: u32,
    pub steps: Vec<RunSource>,
}

impl DayPlan {
    /// `returning` says whether the player has practised on an earlier day, so that something may have faded.
    pub fn draw(day: u32, player: Player<'_>, returning: bool) -> Self {
        let Player { learner, passed, .. } = player;
        let reviews = returning && !passed.is_empty() && RunSource::Review.is_open_to(learner.taught());
        if Self::is_for_a_scorer(learner, passed) {
            let has_to_review =
                returning && !(learner.unmended().is_empty() && learner.slow_prices().is_empty());
            let mut steps = training(player, reviews || has_to_review);
            // The daily has no hints, so it gives a pace where the player's own sprint would not.
            let is_first = steps == [SPRINT] && !player.settings.difficulty.hints.is_empty();
            steps.insert(if is_first { 0 } else { steps.len() }, RunSource::Daily(Daily(day)));
            return Self { day, steps };
        }
        let answers = learner.totals.unaided.total() + learner.totals.aided.total();
        if !learner.has_tried_the_course()
            && passed.is_empty()
            && answers.count >= Tally::ENOUGH
            && answers.percent_right() >= KNOWS_SOME_FROM
        {
            return Self { day, steps: vec![RunSource::Placement] };
        }
        let mut plan = Self { day, steps: Vec::from_iter(reviews.then(|| Covered::of(player).review())) };
        // The daily run is the same for everyone, so it cannot keep to what one player was taught.
        for (added, lesson) in passed.ahead(player.settings.rules.players()).into_iter().enumerate() {
            if added > 0
                && (plan.steps.len() == MOST_STEPS || plan.seconds() + lesson.seconds() > MOST_SECONDS)
            {
                break;
            }
            plan.steps.push(RunSource::Lesson(lesson));
        }
        plan
    }

    /// Whether the player is past the course, or does without it.
    pub fn is_for_a_scorer(learner: &Learner, passed: &Passed) -> bool {
        learner.scores_well() || passed.has_graduated()
    }

    /// Drawing a plan takes time, which the runs that are in none need not wait for.
    pub fn may_hold(source: &RunSource) -> bool {
        !matches!(
            source,
            RunSource::Practice(_) | RunSource::Seeded(_) | RunSource::Given(_) | RunSource::KnownHands
        ) || *source == SPRINT
    }

    pub fn teaches(&self) -> bool {
        self.steps.iter().any(|step| step.occasion() == Occasion::Course)
    }

    pub fn minutes(&self) -> usize {
        (self.seconds() + 30) / 60
    }

    fn seconds(&self) -> usize {
        self.steps.iter().map(|step| step.seconds()).sum()
    }
}

/// What a scorer does before the daily: the costliest fact alone, and then in whole hands.
fn training(player: Player<'_>, reviews: bool) -> Vec<RunSource> {
    let alone = Cost::ranked(player).first().map(|cost| RunSource::Drill(Drill::Step(cost.topic())));
    let check = || player.learner.slow_suspect().map(|topic| RunSource::Drill(Drill::Check(topic)));
    let Some(first) = alone.or_else(check).or(reviews.then_some(RunSource::Review)) else {
        return vec![SPRINT];
    };
    // Home offers ten hands in any case.
    let in_hands = first.step_up(player.learner.taught()).filter(|next| *next != RunSource::TEN_HANDS);
    vec![first, in_hands.unwrap_or(RunSource::Drill(Drill::WeakPoints))]
}
