//! The week so far, and the day's plan with the one button that goes through it.

use yew::prelude::*;

use crate::named::Named;
use crate::text::{Text, t};
use crate::trainer::coach::{Drill, RunSource, Week};
use crate::trainer::course::Lesson;
use crate::trainer::{Agenda, StepState};
use crate::ui::components::{Button, ButtonKind, Icon, IconName};
use crate::ui::context::{use_text, use_trainer};

#[derive(PartialEq, Properties)]
pub(super) struct TodayProps {
    pub agenda: Agenda,
    /// The lesson that the button opens, if it opens one.
    pub lesson: Option<Lesson>,
}

#[component]
pub(super) fn Today(TodayProps { agenda, lesson }: &TodayProps) -> Html {
    let (text, trainer) = (use_text(), use_trainer());
    let begun = agenda.steps.iter().any(|&(_, state)| state != StepState::Waiting);
    let (label, onclick) = match (agenda.next(), *lesson) {
        (Some(step), _) if begun => (t!(text, "continue"), trainer.carry_on(step.clone())),
        (Some(step), _) => (t!(text, "today-begin"), trainer.carry_on(step.clone())),
        (None, Some(lesson)) => {
            (t!(text, "today-one-more-lesson"), trainer.carry_on(RunSource::Lesson(lesson)))
        }
        (None, None) => {
            (t!(text, "today-keep-practising"), trainer.start(RunSource::Drill(Drill::WeakPoints)))
        }
    };
    let (heading, remark) = match agenda.next() {
        Some(_) => (t!(text, "today"), t!(text, "today-minutes", minutes = agenda.minutes)),
        None => (t!(text, "today-done"), t!(text, "today-until-tomorrow")),
    };
    let steps = (1..).zip(&agenda.steps).map(|(number, (step, state))| {
        let is_next = agenda.next() == Some(step);
        html! {
            <li class={classes!(state.is_done().then_some("done"))} aria-current={is_next.then_some("step")}>
                <span class="plan-mark" aria-hidden="true">
                    if state.is_done() {
                        <Icon name={IconName::Tick} />
                    } else {
                        {number}
                    }
                </span>
                <span>
                    <span class="row-title">{text.run_name(step)}</span>{" "}
                    <span class="row-detail">{detail(&text, step, *state)}</span>
                </span>
            </li>
        }
    });
    html! {
        <>
            <h2 class="plan-heading">{heading}{" "}<small class="dim">{remark}</small></h2>
            <ol class="plan">{for steps}</ol>
            <Button kind={ButtonKind::Primary} action={if lesson.is_some() { "learn" } else { "today" }} {onclick}>
                {label}
            </Button>
        </>
    }
}

fn detail(text: &Text, step: &RunSource, state: StepState) -> String {
    match (state, step) {
        (StepState::Passed, _) => t!(text, "standing-passed"),
        (StepState::Played { right, asked }, _) => t!(text, "right-of", right = right, total = asked),
        (StepState::Left(place), _) => t!(text, "paused-at", number = place + 1),
        (_, RunSource::Review) => t!(text, "today-review"),
        (_, RunSource::Lesson(lesson)) => text.lesson_label(*lesson),
        (_, RunSource::Daily(_)) => t!(text, "today-daily"),
        (_, RunSource::Practice(_)) => t!(text, "today-sprint"),
        _ => t!(text, "your-weak-point"),
    }
}

pub(super) fn week_strip(text: &Text, week: &Week) -> Html {
    let practised = week.days.iter().filter(|day| day.practised).count();
    html! {
        <div class="week">
            <span class="week-days" role="img" aria-label={t!(text, "days-this-week", days = practised)}>
                for day in week.days {
                    <span class={classes!(day.practised.then_some("practised"), day.is_today.then_some("today"))}>
                        {text.named("weekday", day.weekday.name())}
                    </span>
                }
            </span>
            if week.streak > 0 {
                <strong>{t!(text, "streak-days", days = week.streak)}</strong>
            }
        </div>
    }
}
