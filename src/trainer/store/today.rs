//! The day's plan. It follows the player until they begin it, and is then kept as it stands until midnight.

use serde::{Deserialize, Serialize};

use super::name::EntryName;
use super::{Store, envelope};
use crate::hands::dealing::BATCH;
use crate::trainer::coach::{DayPlan, Footing, Practice};
use crate::trainer::exercises::ExerciseKind;

/// How many of the player's latest runs show whether they score well.
const RUNS_JUDGED: usize = 3;
/// The share of those hands that must be right, in percent.
const SCORES_WELL_FROM: usize = 80;

#[derive(Serialize, Deserialize)]
struct PlanForm {
    day: u32,
    steps: Vec<StepForm>,
}

#[derive(Serialize, Deserialize)]
struct StepForm(#[serde(with = "super::forms::practice")] Practice);

impl Store {
    pub fn day_plan(&self, today: u32) -> DayPlan {
        self.kept_plan(today).unwrap_or_else(|| DayPlan::draw(today, &self.footing(today)))
    }

    /// The day's plan, if this practice begins it. It comes before the answer is counted, which could change the plan.
    pub(super) fn plan_begun_by(&self, practice: &Practice, today: u32) -> Option<DayPlan> {
        let unkept = self.kept_plan(today).is_none().then(|| DayPlan::draw(today, &self.footing(today)));
        unkept.filter(|plan| plan.steps.contains(practice))
    }

    pub(super) fn keep_plan(&self, DayPlan { day, steps }: DayPlan) {
        let form = PlanForm { day, steps: steps.into_iter().map(StepForm).collect() };
        // Nothing is lost without it, since a plan can be drawn again.
        _ = self.entries.try_write(&EntryName::Plan.to_string(), &envelope::wrap(&form));
    }

    pub(super) fn discard_plan(&self) {
        self.entries.remove(&EntryName::Plan.to_string());
    }

    fn kept_plan(&self, today: u32) -> Option<DayPlan> {
        let PlanForm { day, steps } =
            envelope::unwrap(&self.entries.text(&EntryName::Plan.to_string())?).ok()?;
        let steps: Vec<Practice> = steps.into_iter().map(|step| step.0).collect();
        (day == today && !steps.is_empty()).then_some(DayPlan { day, steps })
    }

    fn footing(&self, today: u32) -> Footing {
        let passed = self.achievements.passed();
        Footing {
            returning: self.achievements.practised_before(today),
            scores_well: self.scores_well(passed.count() > 0),
            weakness: self.progress().skills.weaknesses().first().copied(),
            passed,
        }
    }

    /// Judges the runs of whole hands since the last lesson. Someone who has begun the course leaves it only by
    /// runs of their own choosing, without hints.
    fn scores_well(&self, on_course: bool) -> bool {
        let counts = |practice: &Practice| match practice {
            Practice::Ordinary { exercise, .. } | Practice::Seeded { exercise, .. } => {
                *exercise == ExerciseKind::Payment
            }
            Practice::Daily(_) => !on_course,
            _ => false,
        };
        let is_course = |practice: &Practice| matches!(practice, Practice::Lesson(_) | Practice::Placement);
        let runs = self.index.newest_first().into_iter().filter(|(_, heading)| heading.finished);
        let since = runs.take_while(|(_, heading)| !is_course(&heading.practice));
        let judged = since.filter(|(_, heading)| counts(&heading.practice)).take(RUNS_JUDGED);
        let records: Vec<_> = judged
            .filter_map(|(id, _)| self.run(id))
            .flat_map(|saved| saved.run.records().collect::<Vec<_>>())
            .filter(|record| !record.repeat && (!on_course || record.hints.is_empty()))
            .collect();
        let right = records.iter().filter(|record| record.grade.right && !record.helped).count();
        records.len() >= BATCH && 100 * right >= SCORES_WELL_FROM * records.len()
    }
}
