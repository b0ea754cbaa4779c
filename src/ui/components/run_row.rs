//! A saved run in a list.

use yew::prelude::*;

use super::{Button, ButtonKind, Ring, Row, RunProps};
use crate::text::t;
use crate::trainer::coach::RunSource;
use crate::trainer::links::{Route, RunLink};
use crate::ui::context::{use_device, use_navigator, use_text};

/// What a run is called. A daily run has its date.
#[hook]
pub(crate) fn use_run_title(source: &RunSource) -> String {
    let (text, device) = (use_text(), use_device());
    let date = source.day().map(|day| device.date(day, text.language()));
    text.labels([text.run_name(source)].into_iter().chain(date))
}

/// A paused run resumes, and a finished one opens its result.
#[component]
pub(crate) fn RunRow(RunProps { saved }: &RunProps) -> Html {
    let (text, device) = (use_text(), use_device());
    let onclick = use_navigator().to(Route::Run(RunLink::Saved(saved.id)));
    let (run, title) = (&saved.run, use_run_title(&saved.source));
    let conditions = text.conditions_of(&saved.source, run.config());
    if run.is_complete() {
        let (right, asked) = (run.right_count() as u32, run.answered() as u32);
        let is_dated = saved.source.day().is_some();
        let date = (!is_dated).then(|| device.date(device.day_of(saved.played_at), text.language()));
        let detail = text.labels(date.into_iter().chain([conditions]));
        let label = t!(text, "right-of", right = right, total = asked);
        let lead = html! { <Ring class="run-ring" value={right} max={asked} {label}>{right}</Ring> };
        return html! { <Row {title} {detail} {lead} {onclick} /> };
    }
    let number = run.place() + 1;
    let place = match run.config().format.length() {
        Some(total) => t!(text, "paused-at-of", number = number, total = total),
        None => t!(text, "paused-at", number = number),
    };
    let label = t!(text, "resume-run", run = title.as_str());
    html! {
        <Row {title} detail={text.labels([place, conditions])}>
            <Button kind={ButtonKind::Soft} action="resume" {label} {onclick}>{t!(text, "resume")}</Button>
        </Row>
    }
}
