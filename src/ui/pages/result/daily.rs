//! The day's first attempt, and a way to share it that shows no hand.

use std::rc::Rc;

use yew::prelude::*;

use crate::text::t;
use crate::trainer::links::{Route, RunLink};
use crate::trainer::store::SavedRun;
use crate::ui::components::{Button, ButtonKind, Row};
use crate::ui::context::{Share, use_device, use_navigator, use_share, use_text, use_watched_trainer};

#[derive(PartialEq, Properties)]
pub(super) struct FirstAttemptProps {
    pub saved: Rc<SavedRun>,
    pub day: u32,
}

#[component]
pub(super) fn FirstAttempt(&FirstAttemptProps { ref saved, day }: &FirstAttemptProps) -> Html {
    let (text, device, navigator, share) = (use_text(), use_device(), use_navigator(), use_share());
    let store = use_watched_trainer();
    let (first, streak) = store
        .read(|store| (store.achievements().daily(day).cloned(), store.achievements().daily_streak(day)));
    let Some(first) = first else { return Html::default() };
    let squares = first.run.and_then(|id| store.read(|store| store.run(id))).map(|first| first.run.squares());
    let message = t!(
        text,
        "daily-result",
        date = device.iso_date(day),
        marks = squares.unwrap_or_default(),
        right = first.right,
        score = first.score,
        days = streak,
    );
    let onclick = share.reform(move |_| Share {
        text: message.clone(),
        url: Some(navigator.url(Route::Run(RunLink::Daily))),
    });
    let detail = if first.run == Some(saved.id) {
        t!(text, "daily-counts")
    } else {
        t!(text, "daily-played-before", right = first.right, score = first.score)
    };
    html! {
        <Row title={t!(text, "daily-streak", days = streak)} {detail}>
            <Button kind={ButtonKind::Soft} {onclick}>{t!(text, "share-result")}</Button>
        </Row>
    }
}
