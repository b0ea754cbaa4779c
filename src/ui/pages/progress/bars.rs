//! All answers by topic, in folds. A topic that has not come up has no row.

use yew::prelude::*;

use super::drill_action;
use crate::named::Named;
use crate::text::t;
use crate::trainer::coach::Drill;
use crate::trainer::facts::{Topic, TopicGroup};
use crate::trainer::learner::Tally;
use crate::ui::components::{Fold, List, Note};
use crate::ui::context::{use_text, use_watched_trainer};

#[component]
pub(super) fn Breakdown() -> Html {
    let (text, trainer) = (use_text(), use_watched_trainer());
    let mut groups: Vec<_> = trainer.read(|store| {
        TopicGroup::ALL.iter().map(|&group| (group, store.learner().breakdown(group))).collect()
    });
    groups.retain(|(_, rows)| !rows.is_empty());
    let bar = |&(topic, tally): &(Topic, Tally)| {
        let mut figures = vec![t!(text, "missed-of", missed = tally.wrong, total = tally.count)];
        let enough = tally.count >= Tally::ENOUGH;
        figures.extend(enough.then(|| text.seconds(tally.mean_time())));
        let (action, onclick) = drill_action(&trainer, Drill::Hands(topic));
        html! {
            <button type="button" class="row topic-bar" data-action={action} {onclick}>
                <span class="grow">{text.topic(topic)}</span>
                <span class="dim small">{text.labels(figures)}</span>
                if enough {
                    <svg aria-hidden="true"><rect width={format!("{}%", 100 - tally.percent_right())} height="100%" /></svg>
                }
            </button>
        }
    };
    html! {
        for (group, rows) in groups {
            <Fold name={group.name()} title={text.named("topic-group", group.name())}>
                <div class="stack"><Note>{t!(text, "tap-to-drill")}</Note><List>{for rows.iter().map(bar)}</List></div>
            </Fold>
        }
    }
}
