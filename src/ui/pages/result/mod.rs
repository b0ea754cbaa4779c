//! The end of a run: its pace and its count, where the time went, what to look at again, and the way on.

mod bars;
mod daily;
mod onward;
mod paper;
mod placement;
mod review;
mod send;
#[cfg(test)]
mod tests;
mod verdict;

use yew::prelude::*;

use super::learn::{CoveredNow, NowKnown};
use crate::text::t;
use crate::trainer::links::Name;
use crate::ui::components::{Fold, RunProps, Screen};
use crate::ui::context::{use_remembered, use_share, use_text, use_trainer};
use daily::FirstAttempt;
use onward::{Advice, ResultActions};
pub(crate) use paper::PaperPage;
pub(super) use placement::PlacementResult;
use review::{QuestionList, Whose};
use send::{Send, against};
use verdict::Verdict;

#[component]
pub(crate) fn RunResult(RunProps { saved }: &RunProps) -> Html {
    let (text, trainer, share) = (use_text(), use_trainer(), use_share());
    let (typed_name, type_name) = use_remembered("name", String::new);
    // Whoever was sent the questions is most likely to send a result. The daily is shared without its answers.
    let (is_linked, is_daily) = (saved.source.is_linked(), saved.source.day().is_some());
    let share = (!is_linked && !is_daily).then(|| share.result(saved, Name::typed(&typed_name))).flatten();
    let send =
        |action| html! { <Send {saved} typed_name={typed_name.clone()} type_name={&type_name} {action} /> };
    html! {
        <Screen name="result" class="page result">
            <Verdict {saved} {share} />
            <div class="page-body">
                if let Some(day) = saved.source.day() {
                    <FirstAttempt {saved} {day} />
                }
                {saved.source.rival().map(|rival| against(&text, rival, &saved.run))}
                if is_linked {
                    {send("share")}
                }
                if trainer.read(|store| saved.source.moves_the_share(store.learner().taught())) {
                    <CoveredNow {saved} />
                }
                if let Some(lesson) = saved.source.lesson() {
                    <NowKnown {saved} {lesson} />
                } else {
                    <Advice {saved} />
                }
                <QuestionList run={saved.run.clone()} whose={Whose::Own} />
                if !is_linked && !is_daily {
                    <Fold name="send" title={t!(text, "share-result")}>{send("send")}</Fold>
                }
            </div>
            <div class="page-footer"><ResultActions {saved} /></div>
        </Screen>
    }
}
