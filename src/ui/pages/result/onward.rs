//! What a result offers next.

use std::rc::Rc;

use yew::prelude::*;

use super::{RunResultProps, first_misses};
use crate::hands::dealing::Topic;
use crate::named::Named;
use crate::text::t;
use crate::trainer::coach::{Onward, Practice};
use crate::trainer::links::{Route, RunLink};
use crate::trainer::play::{self, Agenda};
use crate::trainer::run::Run;
use crate::trainer::store::SavedRun;
use crate::ui::components::{Actions, Button, ButtonKind, Row};
use crate::ui::context::{
    Device, Origin, use_carry_on, use_device, use_navigator, use_start, use_store, use_text,
};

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
    let (text, store, device, navigator) = (use_text(), use_store(), use_device(), use_navigator());
    let start = use_start(Origin::Replaced);
    let button = |onward: Onward, kind| {
        let starting = |practice: Practice| start.reform(move |()| practice.clone());
        let opening = |id: &'static str| {
            let navigator = navigator.clone();
            Callback::from(move |()| navigator.replace(Route::lesson(id)))
        };
        let (label, action, does) = match onward {
            Onward::Again(practice) => (t!(text, "again"), "start", starting(practice)),
            Onward::WholeHands(practice) => (t!(text, "back-to-whole-hands"), "start", starting(practice)),
            Onward::NewRun(practice) => (t!(text, "new-run"), "start", starting(practice)),
            Onward::NextLesson(lesson) if lesson.is_test() => {
                (t!(text, "take-the-test"), "learn", opening(lesson.id()))
            }
            Onward::NextLesson(lesson) => (t!(text, "next-lesson"), "learn", opening(lesson.id())),
            Onward::Learn(lesson) => (t!(text, "take-a-lesson"), "learn", opening(lesson.id())),
        };
        html! { <Button {kind} {action} onclick={guarded(&device, &saved.run, does)}>{label}</Button> }
    };
    let onward = store.read(|store| Onward::of(&saved.practice, &saved.run, &store.achievements().passed()));
    let (id, misses) = (saved.id, first_misses(&saved.run));
    // In a lesson or a review they have come back already, and a retry would lead away from the course.
    let missed = if saved.run.turns().iter().any(|turn| turn.is_second_try()) { 0 } else { misses.len() };
    let retry = Callback::from({
        let (store, device, navigator) = (store.clone(), device.clone(), navigator.clone());
        move |()| {
            if let Some(retry) = store.write(|store| play::retry(store, id, &misses, device.time())) {
                navigator.replace(Route::Run(RunLink::Saved(retry)));
            }
        }
    });
    // After a step of the day's plan the main button goes on with the plan.
    let agenda = store.read(|store| Agenda::of(store, device.time().today));
    let leads_there_anyway =
        matches!(onward, Onward::NextLesson(lesson) if agenda.next() == Some(&Practice::Lesson(lesson)));
    let (aside, main) = if agenda.has_done(&saved.practice) && !leads_there_anyway {
        (Some(onward), html! { <NextStep saved={saved.clone()} step={agenda.next().cloned()} /> })
    } else {
        let again =
            matches!(onward, Onward::Learn(_)).then(|| Onward::more_like(&saved.practice, &saved.run));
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
    step: Option<Practice>,
}

#[component]
fn NextStep(NextStepProps { saved, step }: &NextStepProps) -> Html {
    let (text, navigator, carry_on) = (use_text(), use_navigator(), use_carry_on(Origin::Replaced));
    let detail = step.as_ref().map(|step| text.practice(step));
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
    let (text, start, device) = (use_text(), use_start(Origin::Stays), use_device());
    let Some((slip, count)) = saved.run.commonest_slip() else { return Html::default() };
    let onclick = guarded(&device, &saved.run, start.reform(move |()| Practice::mend(Topic::Slip(slip))));
    html! {
        <Row title={text.named("slip", slip.name())} detail={t!(text, "slip-fits", count = count)}>
            <Button kind={ButtonKind::Soft} action="drill" {onclick}>{t!(text, "drill")}</Button>
        </Row>
    }
}
