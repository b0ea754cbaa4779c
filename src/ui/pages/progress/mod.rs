//! What the answers so far show. Every bar and cell starts a drill.

mod bars;
mod mastery;
#[cfg(test)]
mod tests;
mod trends;

use yew::prelude::*;

use crate::text::t;
use crate::trainer::coach::Practice;
use crate::ui::components::{Button, ButtonKind, List, Note, Row, RunRow, Section, TabPage};
use crate::ui::context::{Origin, use_remembered, use_start, use_text, use_watched_store};
use bars::Breakdown;
use mastery::MasteryMap;
use trends::Trends;

const CONFUSIONS_SHOWN: usize = 5;
const RUNS_SHOWN_AT_FIRST: usize = 5;

#[component]
pub(crate) fn ProgressPage() -> Html {
    let text = use_text();
    let answers = use_watched_store().read(|store| store.progress().answers());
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
    let (text, start) = (use_text(), use_start(Origin::Stays));
    let store = use_watched_store();
    let weaknesses = store.read(|store| store.progress().skills.weaknesses());
    let evidence = |topic| {
        let tally = store.read(|store| store.progress().on(topic));
        let missed = tally.count - tally.right();
        (missed > 0).then(|| t!(text, "missed-of", missed = missed, total = tally.count))
    };
    html! {
        <Section title={t!(text, "weak-points")}>
            if weaknesses.is_empty() {
                <Note>{t!(text, "no-weakness")}</Note>
            } else {
                <List>
                    for topic in weaknesses {
                        <Row title={text.topic(topic)} detail={evidence(topic)}>
                            <Button
                                kind={ButtonKind::Soft}
                                action="drill"
                                label={t!(text, "drill-topic", topic = text.topic(topic))}
                                onclick={start.reform(move |_| Practice::mend(topic))}
                            >
                                {t!(text, "drill")}
                            </Button>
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
        use_watched_store().read(|store| (store.paused_runs().collect(), store.finished_runs().collect()));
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
    let confusions = use_watched_store().read(|store| store.progress().confusions());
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
