//! The button beside a weakness.

use yew::prelude::*;

use super::{Button, ButtonKind};
use crate::text::t;
use crate::trainer::History;
use crate::trainer::coach::Drill;
use crate::trainer::facts::Topic;
use crate::trainer::run::Millis;
use crate::ui::context::{use_device, use_start, use_text, use_watched_trainer};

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
    let (text, device, start) = (use_text(), use_device(), use_start(History::Push));
    let remedy =
        use_watched_trainer().read(|store| Drill::Step(topic).or_its_lesson(store.learner().taught()));
    let (action, words, label) = match remedy.lesson() {
        Some(_) => ("lesson", t!(text, "take-a-lesson"), None),
        None => ("drill", t!(text, "drill"), Some(t!(text, "drill-topic", topic = text.topic(topic)))),
    };
    let onclick = move |_| {
        if device.now() >= guarded_until {
            start.emit(remedy.clone());
        }
    };
    html! { <Button kind={ButtonKind::Soft} {action} {label} {onclick}>{words}</Button> }
}
