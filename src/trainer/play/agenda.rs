//! How far the player is through the day's plan.

use super::{Target, resolve, start};
use crate::hands::dealing::BATCH;
use crate::trainer::coach::Practice;
use crate::trainer::course::Lesson;
use crate::trainer::store::{RunId, Store, Time};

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
    pub steps: Vec<(Practice, StepState)>,
    pub minutes: usize,
}

impl Agenda {
    pub fn of(store: &Store, today: u32) -> Self {
        let plan = store.day_plan(today);
        let steps = plan.steps.iter().map(|step| (step.clone(), state_of(store, step, today)));
        Self { steps: steps.collect(), minutes: plan.minutes() }
    }

    /// `None` once the plan is finished.
    pub fn next(&self) -> Option<&Practice> {
        self.steps.iter().find(|(_, state)| !state.is_done()).map(|(step, _)| step)
    }

    /// Whether this lesson comes next: as a step, or as one more after a day of lessons.
    pub fn leads_to(&self, lesson: Lesson) -> bool {
        match self.next() {
            Some(step) => *step == Practice::Lesson(lesson),
            None => self.steps.iter().any(|(step, _)| matches!(step, Practice::Lesson(_))),
        }
    }

    /// Whether this is one of the steps, and is done.
    pub fn has_done(&self, practice: &Practice) -> bool {
        self.steps.iter().any(|(step, state)| step == practice && state.is_done())
    }
}

fn state_of(store: &Store, step: &Practice, today: u32) -> StepState {
    let achievements = store.achievements();
    let runs = || store.runs_of(|practice| practice == step);
    let done = match *step {
        Practice::Lesson(lesson) => achievements.passed().contains(lesson).then_some(StepState::Passed),
        Practice::Daily(day) => achievements
            .daily(day)
            .map(|result| StepState::Played { right: result.right as usize, asked: BATCH }),
        _ => {
            let mut recent =
                runs().take_while(|saved| !saved.run.is_complete() || saved.was_played_on(today));
            recent.find(|saved| saved.run.is_complete()).map(|saved| {
                let right = saved.run.first_tries().filter(|turn| turn.is_right() == Some(true)).count();
                StepState::Played { right, asked: saved.run.first_tries().count() }
            })
        }
    };
    let left = || runs().next().filter(|saved| !saved.run.is_complete() && saved.run.is_begun());
    done.or_else(|| left().map(|saved| StepState::Left(saved.run.place()))).unwrap_or(StepState::Waiting)
}

/// Goes back to the latest run of this kind if it was left, and otherwise starts one.
pub(crate) fn carry_on(store: &mut Store, practice: Practice, time: Time) -> Option<RunId> {
    store.reload();
    let left = store.runs_of(|other| *other == practice).next().filter(|saved| !saved.run.is_complete());
    match practice {
        Practice::Daily(_) => resolve(store, &Target::Daily, None, time).ok(),
        Practice::Lesson(lesson) => resolve(store, &Target::Lesson(lesson.id().to_owned()), None, time).ok(),
        _ => left.map(|saved| saved.id).or_else(|| start(store, practice, time)),
    }
}
