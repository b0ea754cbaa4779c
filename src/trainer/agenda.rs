//! How far the player is through the day's plan.

use super::coach::{DayPlan, Drill, RunSource};
use super::course::Lesson;
use super::store::Store;
use crate::hands::dealing::BATCH;
use crate::trainer::coach::Daily;
use crate::trainer::store::{SavedRun, Time};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StepState {
    Waiting,
    /// It was left at this question, counted from 0.
    Left(usize),
    /// A lesson that was passed, by itself or by its unit's test.
    Passed,
    Played {
        right: usize,
        asked: usize,
    },
}

impl StepState {
    pub fn is_done(self) -> bool {
        matches!(self, Self::Passed | Self::Played { .. })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Agenda {
    pub steps: Vec<(RunSource, StepState)>,
    pub minutes: usize,
    /// What to go on with once the plan is done.
    pub afterwards: RunSource,
}

impl Agenda {
    pub fn of(store: &Store, time: Time) -> Self {
        let (plan, today) = (day_plan(store, time), time.today);
        let steps = plan.steps.iter().map(|step| (step.clone(), state_of(store, step, today)));
        let (passed, players) = (store.passed(), store.settings().rules.players());
        let lesson = passed.next(players).filter(|_| !DayPlan::is_for_a_scorer(store.learner(), passed));
        let afterwards = lesson.map_or(RunSource::Drill(Drill::WeakPoints), RunSource::Lesson);
        Self { steps: steps.collect(), minutes: plan.minutes(), afterwards }
    }

    /// `None` once the plan is finished.
    pub fn next(&self) -> Option<&RunSource> {
        self.steps.iter().find(|(_, state)| !state.is_done()).map(|(step, _)| step)
    }

    /// The lessons that are on offer, in order: those of the plan, or the one that follows it.
    pub fn lessons(&self) -> impl Iterator<Item = Lesson> {
        let afterwards = self.next().is_none().then_some(&self.afterwards);
        self.steps.iter().map(|(step, _)| step).chain(afterwards).filter_map(RunSource::lesson)
    }

    /// Whether this run is the one at which a step was left.
    pub fn resumes(&self, store: &Store, saved: &SavedRun) -> bool {
        let is_left = self
            .steps
            .iter()
            .any(|(step, state)| *step == saved.source && matches!(state, StepState::Left(_)));
        is_left
            && store
                .runs_of(|source| *source == saved.source)
                .next()
                .is_some_and(|latest| latest.id == saved.id)
    }

    /// Whether this is one of the steps, and is done.
    pub fn has_done(&self, source: &RunSource) -> bool {
        self.steps.iter().any(|(step, state)| step == source && state.is_done())
    }
}

fn state_of(store: &Store, step: &RunSource, today: u32) -> StepState {
    let achievements = store.achievements();
    let runs = || store.runs_of(|source| source == step);
    let done = match *step {
        RunSource::Lesson(lesson) => store.passed().contains(lesson).then_some(StepState::Passed),
        RunSource::Daily(Daily(day)) => achievements
            .daily(day)
            .map(|result| StepState::Played { right: result.right as usize, asked: BATCH }),
        _ => {
            let mut recent =
                runs().take_while(|saved| !saved.run.is_complete() || saved.was_played_on(today));
            recent.find(|saved| saved.run.is_complete()).map(|saved| {
                let (right, asked) = saved.run.first_try_score();
                StepState::Played { right, asked }
            })
        }
    };
    let left = || runs().next().filter(|saved| !saved.run.is_complete() && saved.run.is_begun());
    done.or_else(|| left().map(|saved| StepState::Left(saved.run.place()))).unwrap_or(StepState::Waiting)
}

/// It follows the player until they begin it, and is then kept. Only a step that can no longer be dealt is dropped,
/// and the lessons of a player who has since shown that they can do without.
pub(super) fn day_plan(store: &Store, time: Time) -> DayPlan {
    let (achievements, learner, today) = (store.achievements(), store.learner(), time.today);
    let drawn = || DayPlan::draw(today, store.player(time), achievements.practised_before(today));
    let kept = store.kept_plan(today).filter(|plan| !(plan.teaches() && learner.scores_well()));
    let mut plan = kept.unwrap_or_else(drawn);
    plan.steps.retain(|step| step.is_open_to(learner.taught()));
    plan
}
