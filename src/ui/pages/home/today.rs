//! The day's plan, with the one button that goes through it.

use yew::prelude::*;

use crate::text::{Text, t};
use crate::trainer::coach::{DayPlan, Drill, RunSource};
use crate::trainer::{Agenda, StepState};
use crate::ui::components::{Button, ButtonKind, Icon, IconName};
use crate::ui::context::{use_text, use_trainer};

#[derive(PartialEq, Properties)]
pub(super) struct TodayProps {
    pub agenda: Agenda,
}

#[component]
pub(super) fn Today(TodayProps { agenda }: &TodayProps) -> Html {
    let (text, trainer) = (use_text(), use_trainer());
    let lesson = trainer.read(|store| {
        let passed = store.achievements().passed();
        passed.next().filter(|_| !DayPlan::is_for_a_scorer(store.learner(), &passed))
    });
    let is_begun = agenda.steps.iter().any(|&(_, state)| state != StepState::Waiting);
    let (label, source) = match (agenda.next(), lesson) {
        (Some(step), _) if is_begun => (t!(text, "continue"), step.clone()),
        (Some(step), _) => (t!(text, "today-begin", minutes = agenda.minutes), step.clone()),
        (None, Some(lesson)) => (t!(text, "today-one-more-lesson"), RunSource::Lesson(lesson)),
        (None, None) => (t!(text, "today-keep-practising"), RunSource::Drill(Drill::WeakPoints)),
    };
    let line = |(step, state): &(RunSource, StepState)| {
        let content = html! {
            <>
                <span class="plan-dot" aria-hidden="true">if state.is_done() { <Icon name={IconName::Tick} /> }</span>
                <span class="grow">{text.step_name(step)}</span>
                if let Some(outcome) = outcome(&text, *state) {
                    {" "}<span class="plan-outcome">{outcome}</span>
                }
            </>
        };
        html! {
            <li aria-current={(agenda.next() == Some(step)).then_some("step")}>
                if matches!(state, StepState::Left(_)) {
                    <button type="button" class="plan-step" data-action="resume" onclick={trainer.carry_on(step.clone())}>{content}</button>
                } else {
                    <span class="plan-step">{content}</span>
                }
            </li>
        }
    };
    html! {
        <>
            <ol class="plan" aria-label={t!(text, "today")}>{for agenda.steps.iter().map(line)}</ol>
            <Button kind={ButtonKind::Primary} action="today" onclick={trainer.carry_on(source)}>{label}</Button>
        </>
    }
}

fn outcome(text: &Text, state: StepState) -> Option<String> {
    Some(match state {
        StepState::Waiting => return None,
        StepState::Left(place) => t!(text, "paused-at", number = place + 1),
        StepState::Passed => t!(text, "standing-passed"),
        StepState::Played { right, asked } => t!(text, "right-of", right = right, total = asked),
    })
}
