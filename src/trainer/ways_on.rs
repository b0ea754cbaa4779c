//! Where a result leads, within the day's plan or outside it.

use super::Agenda;
use super::coach::{Onward, RunSource};
use super::store::{SavedRun, Store, Time};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum WaysOn {
    /// The run decides. `aside` is there for whoever would rather not.
    Own { main: Onward, aside: Option<Onward> },
    /// The run was a step of the plan, and this is the next.
    Plan { step: RunSource, aside: Option<Onward> },
    /// The run ended the plan. Going on with this is as easy as stopping.
    PlanDone(RunSource),
}

impl WaysOn {
    pub fn after(SavedRun { source, run, .. }: &SavedRun, store: &Store, time: Time) -> Self {
        let players = store.settings().rules.players();
        let onward = Onward::of(source, run, store.passed(), store.learner().taught(), players);
        let agenda = Agenda::of(store, time);
        let leads_there_anyway =
            |step: &RunSource| step.lesson().is_some_and(|lesson| onward == Onward::NextLesson(lesson));
        match agenda.next() {
            None if agenda.has_done(source) => Self::PlanDone(agenda.afterwards),
            Some(step) if agenda.has_done(source) && !leads_there_anyway(step) => {
                let aside = matches!(onward, Onward::NextLesson(_) | Onward::Learn(_)).then_some(onward);
                Self::Plan { step: step.clone(), aside }
            }
            _ => Self::Own {
                aside: matches!(onward, Onward::Learn(_)).then(|| source.again(run)),
                main: onward,
            },
        }
    }
}
