//! What the answers so far show: the pace, the table in seconds, what costs most, and the rest in folds.

mod bars;
mod mastery;
mod pace;
#[cfg(test)]
mod tests;
mod trends;

use yew::prelude::*;

use crate::text::t;
use crate::trainer::coach::{Cost, Drill, RunSource};
use crate::trainer::{Event, History};
use crate::ui::components::{Button, ButtonKind, CostRow, Fold, List, Note, Row, RunRow, Section, TabPage};
use crate::ui::context::{TrainerHandle, use_device, use_text, use_watched_trainer};
use bars::Breakdown;
use mastery::MasteryMap;
use pace::PaceCard;
use trends::Trends;

const CONFUSIONS_SHOWN: usize = 5;

#[component]
pub(crate) fn ProgressPage() -> Html {
    let (text, trainer) = (use_text(), use_watched_trainer());
    let is_new = trainer.read(|store| store.learner().answers() == 0);
    html! {
        <TabPage screen="progress" title={t!(text, "progress-title")}>
            if is_new {
                <div class="nothing-yet">
                    <p>{t!(text, "nothing-yet")}</p>
                    <Button kind={ButtonKind::Primary} action="start" onclick={trainer.carry_on(RunSource::TEN_HANDS)}>{t!(text, "play-ten-hands")}</Button>
                </div>
            } else {
                <div class="flowing-columns">
                    <PaceCard />
                    <MasteryMap />
                    <Costs />
                    <Fold name="runs" title={t!(text, "past-runs")}><List><PastRuns /></List></Fold>
                    <Fold name="figures" title={t!(text, "more-figures")}>
                        <div class="stack"><Trends /><Confusions /><Breakdown /></div>
                    </Fold>
                </div>
            }
        </TabPage>
    }
}

#[component]
fn Costs() -> Html {
    let (text, trainer, time) = (use_text(), use_watched_trainer(), use_device().time());
    let costs = trainer.read(|store| Cost::ranked(store.player(time)));
    let check = trainer.read(|store| {
        let check = RunSource::Drill(Drill::Check(store.learner().slow_suspect()?));
        check.is_open_to(store.learner().taught()).then_some(check)
    });
    html! {
        <Section title={t!(text, "costs-most")}>
            if costs.is_empty() && check.is_none() {
                <Note>{t!(text, "no-weakness")}</Note>
            } else {
                <List>
                    for cost in costs {
                        <CostRow {cost} />
                    }
                    if let Some(check) = check {
                        <Row title={t!(text, "speed-check")} detail={t!(text, "speed-check-why")} action="check" onclick={trainer.carry_on(check)} />
                    }
                </List>
            }
        </Section>
    }
}

/// Paused runs, then finished ones.
#[component]
fn PastRuns() -> Html {
    let runs: Vec<_> =
        use_watched_trainer().read(|store| store.paused_runs().chain(store.finished_runs()).collect());
    runs.into_iter()
        .map(|saved| html! { <RunRow key={saved.id.to_string()} saved={saved.clone()} /> })
        .collect()
}

#[component]
fn Confusions() -> Html {
    let text = use_text();
    let confusions = use_watched_trainer().read(|store| store.learner().totals.commonest_confusions());
    html! {
        if !confusions.is_empty() {
            <Fold name="confusions" title={t!(text, "confused")}>
                <List>
                    for (confusion, times) in confusions.into_iter().take(CONFUSIONS_SHOWN) {
                        <Row title={t!(text, "said-for", said = text.payment(confusion.said), right = text.payment(confusion.right))}>
                            <span class="dim">{t!(text, "times", count = times)}</span>
                        </Row>
                    }
                </List>
            </Fold>
        }
    }
}

/// The `data-action` and the click of a bar or a cell: its drill, or the lesson that the drill waits for.
fn drill_action(trainer: &TrainerHandle, drill: Drill) -> (&'static str, Callback<MouseEvent>) {
    let is_open = trainer.read(|store| RunSource::Drill(drill.clone()).is_open_to(store.learner().taught()));
    let trainer = trainer.clone();
    let start = move |_| {
        let source = trainer.read(|store| drill.clone().or_its_lesson(store.learner().taught()));
        trainer.send(Event::Start(source, History::Push));
    };
    (if is_open { "drill" } else { "lesson" }, start.into())
}
