//! The end of a run: its pace and its count, where the time went, what to look at again, and the way on.

mod bars;
mod daily;
mod onward;
mod placement;
mod review;
#[cfg(test)]
mod tests;
mod verdict;

use yew::prelude::*;

use super::learn::{CoveredNow, NowKnown};
use crate::ui::components::{RunProps, Screen};
use crate::ui::context::use_trainer;
use daily::FirstAttempt;
use onward::{Advice, ResultActions};
pub(super) use placement::PlacementResult;
use review::QuestionList;
use verdict::Verdict;

#[component]
pub(crate) fn RunResult(RunProps { saved }: &RunProps) -> Html {
    let trainer = use_trainer();
    html! {
        <Screen name="result" class="page result">
            <Verdict {saved} />
            <div class="page-body">
                if let Some(day) = saved.source.day() {
                    <FirstAttempt {saved} {day} />
                }
                if trainer.read(|store| saved.source.moves_the_share(store.learner().taught())) {
                    <CoveredNow {saved} />
                }
                if let Some(lesson) = saved.source.lesson() {
                    <NowKnown {saved} {lesson} />
                } else {
                    <Advice {saved} />
                }
                <QuestionList {saved} />
            </div>
            <div class="page-footer"><ResultActions {saved} /></div>
        </Screen>
    }
}
