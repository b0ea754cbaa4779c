//! What a result offers next.

use std::rc::Rc;

use yew::prelude::*;

use super::RunResultProps;
use crate::text::t;
use crate::trainer::coach::{Onward, RunSource};
use crate::trainer::facts::Topic;
use crate::trainer::links::Route;
use crate::trainer::run::Run;
use crate::trainer::store::SavedRun;
use crate::trainer::{Agenda, Event, History};
use crate::ui::components::{Actions, Button, ButtonKind, RemedyButton, Row};
use crate::ui::context::{Device, use_carry_on, use_device, use_navigator, use_start, use_text, use_trainer};

/// Drops a tap that was meant for the screen before.
pub(super) fn guarded(device: &Device, run: &Run, action: Callback<()>) -> Callback<MouseEvent> {
    let (device, until) = (device.clone(), run.guarded_until());
    Callback::from(move |_| {
        if device.now() >= until {
            action.emit(());
        }
    })
}

#[component]
pub(super) fn WaysOn(RunResultProps { saved }: &RunResultProps) -> Html {
    let (text, store, device, navigator) = (use_text(), use_trainer(), use_device(), use_navigator());
    let start = use_start(History::Replace);
    let button = |onward: Onward, kind| {
        let starting = |source: RunSource| start.reform(move |()| source.clone());
        let opening = |id: &'static str| {
            let navigator = navigator.clone();
            Callback::from(move |()| navigator.replace(Route::lesson(id)))
        };
        let (label, action, does) = match onward {
            Onward::Again(source) => (t!(text, "again"), "start", starting(source)),
            Onward::WholeHands(source) => (t!(text, "back-to-whole-hands"), "start", starting(source)),
            Onward::NewRun(source) => (t!(text, "new-run"), "start", starting(source)),
            Onward::NextLesson(lesson) if lesson.is_test() => {
                (t!(text, "take-the-test"), "learn", opening(lesson.id()))
            }
            Onward::NextLesson(lesson) => (t!(text, "next-lesson"), "learn", opening(lesson.id())),
            Onward::Learn(lesson) => (t!(text, "take-a-lesson"), "learn", opening(lesson.id())),
        };
        html! { <Button {kind} {action} onclick={guarded(&device, &saved.run, does)}>{label}</Button> }
    };
    let onward = store.read(|store| {
        Onward::of(&saved.source, &saved.run, &store.achievements().passed(), store.learner().taught())
    });
    // In a lesson or a review they have come back already, and a retry would lead away from the course.
    let missed =
        if saved.run.turns().iter().any(|turn| turn.is_second_try()) { 0 } else { saved.run.misses().len() };
    let retry = store.on(Event::RetryMisses);
    // After a step of the day's plan the main button goes on with the plan.
    let agenda = store.read(|store| Agenda::of(store, device.time().today));
    let leads_there_anyway =
        matches!(onward, Onward::NextLesson(lesson) if agenda.next() == Some(&RunSource::Lesson(lesson)));
    let (aside, main) = if agenda.has_done(&saved.source) && !leads_there_anyway {
        (Some(onward), html! { <NextStep saved={saved.clone()} step={agenda.next().cloned()} /> })
    } else {
        let again = matches!(onward, Onward::Learn(_)).then(|| saved.source.again(&saved.run));
        (again, button(onward, ButtonKind::Primary))
    };
    html! {
        <>
            {aside.map(|onward| button(onward, ButtonKind::Quiet))}
            <Actions>
                if missed > 0 {
                    <Button action="retry" onclick={guarded(&device, &saved.run, retry)}>{t!(text, "retry-misses", count = missed)}</Button>
                }
                {main}
            </Actions>
        </>
    }
}

#[derive(PartialEq, Properties)]
struct NextStepProps {
    saved: Rc<SavedRun>,
    /// `None` once the plan is finished.
    step: Option<RunSource>,
}

#[component]
fn NextStep(NextStepProps { saved, step }: &NextStepProps) -> Html {
    let (text, navigator, carry_on) = (use_text(), use_navigator(), use_carry_on(History::Replace));
    let detail = step.as_ref().map(|step| text.run_name(step));
    let (label, does) = match step.clone() {
        Some(step) => (t!(text, "continue"), carry_on.reform(move |()| step.clone())),
        None => (t!(text, "today-finish"), Callback::from(move |()| navigator.replace(Route::Home))),
    };
    let onclick = guarded(&use_device(), &saved.run, does);
    html! { <Button kind={ButtonKind::Primary} action="today" {detail} {onclick}>{label}</Button> }
}

/// The slip behind most misses, with its drill.
#[component]
pub(super) fn Habit(RunResultProps { saved }: &RunResultProps) -> Html {
    let (text, trainer) = (use_text(), use_trainer());
    let Some((slip, count)) = trainer.read(|store| store.learner().commonest_slip(&saved.run)) else {
        return Html::default();
    };
    html! {
        <Row title={text.slip(slip)} detail={t!(text, "slip-fits", count = count)}>
            <RemedyButton topic={Topic::Slip(slip)} guarded_until={saved.run.guarded_until()} />
        </Row>
    }
}
