//! What a result offers next.

use yew::prelude::*;

use crate::text::t;
use crate::trainer::coach::{Onward, RunSource};
use crate::trainer::facts::Topic;
use crate::trainer::links::Route;
use crate::trainer::{Agenda, Event, History};
use crate::ui::components::{Actions, Button, ButtonKind, RemedyButton, Row, RunProps};
use crate::ui::context::{use_device, use_navigator, use_text, use_trainer};

#[component]
pub(super) fn ResultActions(RunProps { saved }: &RunProps) -> Html {
    let (text, trainer, device, navigator) = (use_text(), use_trainer(), use_device(), use_navigator());
    let guarded = |onclick| device.guard(saved.run.guarded_until(), onclick);
    let starting = |source| trainer.on(Event::Start(source, History::Replace));
    let opening = |id| navigator.replacing(Route::lesson(id));
    let button = |onward: Onward, kind| {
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
        html! { <Button {kind} {action} onclick={guarded(does)}>{label}</Button> }
    };
    let next_step = |step: Option<&RunSource>| {
        let (label, does) = match step {
            Some(step) => (t!(text, "continue"), trainer.on(Event::CarryOn(step.clone(), History::Replace))),
            None => (t!(text, "today-finish"), navigator.replacing(Route::Home)),
        };
        let detail = step.map(|step| text.run_name(step));
        html! { <Button kind={ButtonKind::Primary} action="today" {detail} onclick={guarded(does)}>{label}</Button> }
    };
    let onward = trainer.read(|store| {
        Onward::of(&saved.source, &saved.run, &store.achievements().passed(), store.learner().taught())
    });
    let missed = saved.run.misses_to_retry().len();
    // After a step of the day's plan the main button goes on with the plan.
    let agenda = trainer.read(|store| Agenda::of(store, device.time().today));
    let leads_there_anyway =
        matches!(onward, Onward::NextLesson(lesson) if agenda.next() == Some(&RunSource::Lesson(lesson)));
    let (aside, main) = if agenda.has_done(&saved.source) && !leads_there_anyway {
        (Some(onward), next_step(agenda.next()))
    } else {
        let again = matches!(onward, Onward::Learn(_)).then(|| saved.source.again(&saved.run));
        (again, button(onward, ButtonKind::Primary))
    };
    html! {
        <>
            {aside.map(|onward| button(onward, ButtonKind::Quiet))}
            <Actions>
                if missed > 0 {
                    <Button action="retry" onclick={guarded(trainer.on(Event::RetryMisses))}>{t!(text, "retry-misses", count = missed)}</Button>
                }
                {main}
            </Actions>
        </>
    }
}

/// The slip behind most misses, with its drill.
#[component]
pub(super) fn Habit(RunProps { saved }: &RunProps) -> Html {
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
