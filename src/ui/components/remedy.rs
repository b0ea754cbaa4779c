//! Offers that several pages make: the remedy for a weakness, and Find my level.

use yew::prelude::*;

use super::{Button, ButtonKind, Row};
use crate::text::t;
use crate::trainer::coach::{Cost, Drill, RunSource};
use crate::trainer::facts::Topic;
use crate::trainer::run::Millis;
use crate::ui::context::{use_device, use_text, use_trainer, use_watched_trainer};

#[derive(PartialEq, Properties)]
pub(crate) struct RemedyButtonProps {
    pub topic: Topic,
    /// A tap before this moment was meant for the screen before.
    #[prop_or_default]
    pub guarded_until: Millis,
}

/// Starts the topic's drill, or the lesson that the drill waits for.
#[component]
pub(crate) fn RemedyButton(&RemedyButtonProps { topic, guarded_until }: &RemedyButtonProps) -> Html {
    let (text, trainer) = (use_text(), use_watched_trainer());
    let remedy = trainer.read(|store| Drill::Step(topic).or_its_lesson(store.learner().taught()));
    let (action, words, label) = match remedy.lesson() {
        Some(_) => ("lesson", t!(text, "take-a-lesson"), None),
        None => ("drill", t!(text, "drill"), Some(t!(text, "drill-topic", topic = text.topic(topic)))),
    };
    let onclick = use_device().guard(guarded_until, trainer.start(remedy));
    html! { <Button kind={ButtonKind::Soft} {action} {label} {onclick}>{words}</Button> }
}

#[derive(PartialEq, Properties)]
pub(crate) struct CostRowProps {
    pub cost: Cost,
    #[prop_or_default]
    pub guarded_until: Millis,
}

/// A slip or a slow fact, with its figure and its remedy.
#[component]
pub(crate) fn CostRow(&CostRowProps { cost, guarded_until }: &CostRowProps) -> Html {
    let (text, trainer) = (use_text(), use_watched_trainer());
    let detail = match cost {
        Cost::Slow(slow) => t!(text, "slower-than-others", time = text.seconds(slow.delay)),
        Cost::Missed(topic) => {
            let tally = trainer.read(|store| store.learner().on(topic));
            t!(text, "missed-of", missed = tally.wrong, total = tally.count)
        }
    };
    html! { <Row title={text.topic(cost.topic())} {detail}><RemedyButton topic={cost.topic()} {guarded_until} /></Row> }
}

#[component]
pub(crate) fn PlacementOffer() -> Html {
    let (text, onclick) = (use_text(), use_trainer().carry_on(RunSource::Placement));
    html! { <Row title={t!(text, "find-my-level")} detail={t!(text, "find-my-level-detail")} action="place" {onclick} /> }
}
