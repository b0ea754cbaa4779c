//! What the answers so far show. Every bar and cell starts a drill.

mod bars;
mod mastery;
#[cfg(test)]
mod tests;
mod trends;

use yew::prelude::*;

use crate::text::t;
use crate::trainer::coach::{Drill, RunSource};
use crate::trainer::facts::{Fact, Topic};
use crate::trainer::{Event, History};
use crate::ui::components::{Button, ButtonKind, List, Note, RemedyButton, Row, RunRow, Section, TabPage};
use crate::ui::context::{TrainerHandle, use_remembered, use_text, use_watched_trainer};
use bars::Breakdown;
use mastery::MasteryMap;
use trends::Trends;

const CONFUSIONS_SHOWN: usize = 5;
const RUNS_SHOWN_AT_FIRST: usize = 5;

#[component]
pub(crate) fn ProgressPage() -> Html {
    let text = use_text();
    let answers = use_watched_trainer().read(|store| store.learner().answers());
    html! {
        <TabPage screen="progress" title={t!(text, "progress-title")}>
            if answers == 0 {
                <Note>{t!(text, "nothing-yet")}</Note>
            }
            <div class="flowing-columns">
                <MasteryMap />
                if answers > 0 {
                    <WeakPoints />
                    <Trends />
                }
                <PastRuns />
                <Confusions />
                <Breakdown />
            </div>
        </TabPage>
    }
}

#[component]
fn WeakPoints() -> Html {
    let text = use_text();
    let weaknesses: Vec<_> = use_watched_trainer().read(|store| {
        let topics = store.learner().weaknesses().into_iter().filter_map(Fact::topic);
        topics.map(|topic| (topic, store.learner().on(topic))).collect()
    });
    html! {
        <Section title={t!(text, "weak-points")}>
            if weaknesses.is_empty() {
                <Note>{t!(text, "no-weakness")}</Note>
            } else {
                <List>
                    for (topic, tally) in weaknesses {
                        <Row title={text.topic(topic)} detail={t!(text, "missed-of", missed = tally.wrong, total = tally.count)}>
                            <RemedyButton {topic} />
                        </Row>
                    }
                </List>
            }
        </Section>
    }
}

/// Paused runs, then finished ones.
#[component]
fn PastRuns() -> Html {
    let text = use_text();
    let (all, show_all) = use_remembered("all-runs", || false);
    let (paused, mut finished): (Vec<_>, Vec<_>) =
        use_watched_trainer().read(|store| (store.paused_runs().collect(), store.finished_runs().collect()));
    let folded = !all && finished.len() > RUNS_SHOWN_AT_FIRST;
    if folded {
        finished.truncate(RUNS_SHOWN_AT_FIRST);
    }
    if paused.is_empty() && finished.is_empty() {
        return Html::default();
    }
    html! {
        <Section title={t!(text, "past-runs")} class="may-break">
            <List>
                for saved in paused.into_iter().chain(finished) {
                    <RunRow key={saved.id.to_string()} saved={saved.clone()} />
                }
            </List>
            if folded {
                <Button kind={ButtonKind::Quiet} onclick={show_all.reform(|_| true)}>{t!(text, "all-past-runs")}</Button>
            }
        </Section>
    }
}

#[component]
fn Confusions() -> Html {
    let text = use_text();
    let confusions = use_watched_trainer().read(|store| store.learner().totals.commonest_confusions());
    if confusions.is_empty() {
        return Html::default();
    }
    html! {
        <Section title={t!(text, "confused")}>
            <List>
                for (confusion, times) in confusions.into_iter().take(CONFUSIONS_SHOWN) {
                    <Row title={t!(text, "said-for", said = text.payment(confusion.said), right = text.payment(confusion.right))}>
                        <span class="dim">{t!(text, "times", count = times)}</span>
                    </Row>
                }
            </List>
        </Section>
    }
}

/// The `data-action` and the click of a bar or a cell: its drill, or the lesson that the drill waits for.
fn drill_action(trainer: &TrainerHandle, topic: Topic) -> (&'static str, Callback<MouseEvent>) {
    let is_open =
        trainer.read(|store| RunSource::Drill(Drill::Hands(topic)).is_open_to(store.learner().taught()));
    let trainer = trainer.clone();
    let start = move |_| {
        let source = trainer.read(|store| Drill::Hands(topic).or_its_lesson(store.learner().taught()));
        trainer.send(Event::Start(source, History::Push));
    };
    (if is_open { "drill" } else { "lesson" }, start.into())
}
