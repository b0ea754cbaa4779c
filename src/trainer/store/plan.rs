//! The day's plan, from its first answer until midnight.

use super::name::EntryName;
use super::{Store, envelope};
use crate::trainer::coach::DayPlan;

impl Store {
    pub fn kept_plan(&self, today: u32) -> Option<DayPlan> {
        let plan: DayPlan = envelope::unwrap(&self.entries.text(&EntryName::Plan.to_string())?).ok()?;
        (plan.day == today && !plan.steps.is_empty()).then_some(plan)
    }

    pub fn keep_plan(&mut self, plan: &DayPlan) {
        // Nothing is lost without it, since a plan can be drawn again.
        _ = self.entries.try_write(&EntryName::Plan.to_string(), &envelope::wrap(plan));
    }

    pub fn discard_plan(&mut self) {
        self.entries.remove(&EntryName::Plan.to_string());
    }
}
