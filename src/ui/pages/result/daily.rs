//! The day's first attempt, and a way to share it that shows no hand.

use std::rc::Rc;

use yew::prelude::*;

use crate::text::t;
use crate::trainer::links::RunLink;
use crate::trainer::store::SavedRun;
use crate::ui::components::{Button, ButtonKind, Row};
use crate::ui::context::{use_device, use_share, use_text, use_watched_trainer};

#[derive(PartialEq, Properties)]
pub(super) struct FirstAttemptProps {
    pub saved: Rc<SavedRun>,
    pub day: u32,
}

#[component]
pub(super) fn FirstAttempt(&FirstAttemptProps { ref saved, day }: &FirstAttemptProps) -> Html {
    let (text, device, share, trainer) = (use_text(), use_device(), use_share(), use_watched_trainer());
    let first = trainer.read(|store| store.achievements().daily(day).cloned());
    let streak = trainer.read(|store| store.achievements().daily_streak(day));
    let Some(first) = first else { return Html::default() };
    let squares =
        first.run.and_then(|id| trainer.read(|store| store.run(id))).map(|first| first.run.squares());
    let message = t!(
        text,
        "daily-result",
        date = device.iso_date(day),
        marks = squares.unwrap_or_default(),
        right = first.right,
        score = first.score,
        days = streak,
    );
    let detail = if first.run == Some(saved.id) {
        t!(text, "daily-counts")
    } else {
        t!(text, "daily-played-before", right = first.right, score = first.score)
    };
    html! {
        <Row title={t!(text, "daily-streak", days = streak)} {detail}>
            <Button kind={ButtonKind::Soft} onclick={share.link(message, RunLink::Daily)}>{t!(text, "share-result")}</Button>
        </Row>
    }
}
