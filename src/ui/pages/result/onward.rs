//! What a result offers next.

use yew::prelude::*;

use crate::named::Named;
use crate::text::t;
use crate::trainer::coach::{Challenge, Cost, Drill, Easier, Harder, Onward, RunSource};
use crate::trainer::exercises::ExerciseKind;
use crate::trainer::facts::Topic;
use crate::trainer::links::Route;
use crate::trainer::settings::{Level, Settings};
use crate::trainer::{Agenda, Event, History, WaysOn};
use crate::ui::components::{Actions, Button, ButtonKind, CostRow, List, Note, RemedyButton, Row, RunProps};
use crate::ui::context::{use_device, use_navigator, use_settings, use_text, use_trainer};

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
    let carrying_on = |source| guarded(trainer.on(Event::CarryOn(source, History::Replace)));
    let to_retry = saved.run.to_retry().len();
    let retry = |kind| {
        let onclick = guarded(trainer.on(Event::Retry));
        let label = t!(text, "retry-these", count = to_retry);
        (to_retry > 0).then(|| html! { <Button {kind} action="retry" {onclick}>{label}</Button> })
    };
    let quietly = |aside: Option<Onward>| aside.map(|onward| button(onward, ButtonKind::Quiet));
    let (aside, beside, main) = match trainer.read(|store| WaysOn::after(saved, store, device.time())) {
        WaysOn::Own { main, aside } => {
            (quietly(aside), retry(ButtonKind::default()), button(main, ButtonKind::Primary))
        }
        WaysOn::Plan { step, aside } => (
            quietly(aside),
            retry(ButtonKind::default()),
            html! {
                <Button kind={ButtonKind::Primary} action="today" detail={text.step_name(&step)} onclick={carrying_on(step)}>
                    {t!(text, "continue")}
                </Button>
            },
        ),
        WaysOn::PlanDone(source) => {
            let (label, action) =
                (text.going_on(&source), if source.lesson().is_some() { "learn" } else { "start" });
            let finish = guarded(navigator.replacing(Route::Home));
            (
                retry(ButtonKind::Quiet),
                Some(html! { <Button action="today" onclick={finish}>{t!(text, "today-finish")}</Button> }),
                html! { <Button kind={ButtonKind::Primary} {action} onclick={carrying_on(source)}>{label}</Button> },
            )
        }
    };
    html! {
        <>
            {aside}
            <Actions>{beside}{main}</Actions>
        </>
    }
}

/// What a check has found, or else the next easier or harder thing and the slip behind most misses.
#[component]
pub(super) fn Advice(RunProps { saved }: &RunProps) -> Html {
    let (text, trainer, device, settings) = (use_text(), use_trainer(), use_device(), *use_settings());
    let guarded_until = saved.run.guarded_until();
    if let RunSource::Drill(Drill::Check(_)) = saved.source {
        let slow = trainer.read(|store| store.learner().slow_facts());
        return html! {
            if slow.is_empty() {
                <Note>{t!(text, "check-found-nothing")}</Note>
            } else {
                <List>for slow in slow { <CostRow cost={Cost::Slow(slow)} {guarded_until} /> }</List>
            }
        };
    }
    let take_up = |source: RunSource, changed: Settings| {
        let trainer = trainer.clone();
        let start = move |_| {
            if changed != settings {
                trainer.send(Event::ChangeSettings(changed));
            }
            trainer.send(Event::Start(source.clone(), History::Replace));
        };
        device.guard(guarded_until, start.into())
    };
    // The day's plan comes first.
    let agenda = trainer.read(|store| Agenda::of(store, device.time()));
    let is_in_plan = agenda.has_done(&saved.source) && agenda.next().is_some();
    let challenge =
        Challenge::after(&saved.source, &saved.run, settings).filter(|_| !is_in_plan).map(|challenge| {
            let (name, detail) = match challenge.harder {
                Harder::Level(level) => (
                    text.named("level", level.name()),
                    match level {
                        Level::Intro | Level::Intermediate => t!(text, "harder-one-hint"),
                        Level::Standard => t!(text, "harder-no-hints"),
                        Level::Expert => t!(text, "harder-expert"),
                    },
                ),
                Harder::WholeHands => {
                    (text.named("exercise", ExerciseKind::Payment.name()), t!(text, "harder-whole-hands"))
                }
                Harder::Format(format) => (text.named("format", format.name()), t!(text, "harder-clock")),
            };
            // The daily has its own level, so what follows it is named in full.
            let name = match (saved.source.day(), challenge.harder) {
                (Some(_), Harder::Level(_)) => text.labels([text.run_name(&challenge.source), name]),
                _ => name,
            };
            let onclick = take_up(challenge.source, challenge.settings);
            html! { <Row title={t!(text, "next-step", name = name)} {detail} action="harder" {onclick} /> }
        });
    let easier = Easier::after(&saved.source, &saved.run, settings).map(|easier| {
        let detail = text.named("level-about", Level::Intro.name());
        let onclick = take_up(easier.source, easier.settings);
        html! { <Row title={t!(text, "play-with-hints")} {detail} action="hints" {onclick} /> }
    });
    html! {
        <>
            {easier}
            {challenge}
            if let Some((slip, count)) = trainer.read(|store| store.learner().commonest_slip(&saved.run)) {
                <Row title={text.slip(slip)} detail={t!(text, "slip-fits", count = count)}>
                    <RemedyButton topic={Topic::Slip(slip)} {guarded_until} />
                </Row>
            }
        </>
    }
}
