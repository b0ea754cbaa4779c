//! The one figure that leads on Home.

use super::{Covered, DayPlan, Player};
use crate::trainer::learner::PaceRecord;
use crate::trainer::run::Terms;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Lead {
    Covered(Covered),
    Pace(PaceRecord),
    /// A scorer who has not been timed yet.
    PaceToCome,
}

impl Lead {
    pub fn of(player: Player<'_>) -> Self {
        let Player { learner, passed, settings, .. } = player;
        let is_scorer = DayPlan::is_for_a_scorer(learner, passed);
        match learner.pace_records(Terms::of(settings)).first() {
            Some(&record) if is_scorer || !learner.has_tried_the_course() => Self::Pace(record.clone()),
            _ if is_scorer => Self::PaceToCome,
            _ => Self::Covered(Covered::of(player)),
        }
    }
}
