//! The day's first attempt, and a way to share it that shows no hand.

use std::rc::Rc;

use yew::prelude::*;

use crate::hands::dealing::BATCH;
use crate::text::{Text, t};
use crate::trainer::coach::Daily;
use crate::trainer::links::{Route, RunLink};
use crate::trainer::run::Run;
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
    let saved_first = first.run.and_then(|id| trainer.read(|store| store.run(id)));
    let run = saved_first.as_ref().map(|saved| &saved.run);
    let pace = run.and_then(Run::pace).map(|time| t!(text, "seconds-a-hand", seconds = Text::tenths(time)));
    let figures =
        [Some(format!("{}/{BATCH}", first.right)), pace, Some(t!(text, "daily-streak", days = streak))];
    let message = t!(
        text,
        "daily-result",
        date = device.iso_date(day),
        edition = Daily::EDITION,
        marks = run.map(Run::squares).unwrap_or_default(),
        figures = text.labels(figures.into_iter().flatten()),
    );
    let detail = if first.run == Some(saved.id) {
        t!(text, "daily-counts")
    } else {
        t!(text, "daily-played-before", right = first.right, score = first.score)
    };
    html! {
        <Row title={t!(text, "daily-streak", days = streak)} {detail}>
            <Button kind={ButtonKind::Soft} action="share" onclick={share.link(message, Route::Run(RunLink::Daily))}>{t!(text, "share-result")}</Button>
        </Row>
    }
}
