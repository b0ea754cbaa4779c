//! The day's plan, with the one button that goes through it.

use std::collections::BTreeMap;

use yew::prelude::*;

use crate::text::{Text, t};
use crate::trainer::coach::RunSource;
use crate::trainer::course::Lesson;
use crate::trainer::{Agenda, StepState};
use crate::ui::components::{Button, ButtonKind, Icon, IconName, gain_badge};
use crate::ui::context::{use_text, use_trainer};

#[derive(PartialEq, Properties)]
pub(super) struct TodayProps {
    pub agenda: Agenda,
    /// What each lesson adds to the share of wins.
    pub gains: BTreeMap<Lesson, u64>,
}

#[component]
pub(super) fn Today(TodayProps { agenda, gains }: &TodayProps) -> Html {
    let (text, trainer) = (use_text(), use_trainer());
    let gain = |step: &RunSource| gain_badge(&text, step.lesson().and_then(|lesson| gains.get(&lesson)));
    let is_begun = agenda.steps.iter().any(|&(_, state)| state != StepState::Waiting);
    let (label, source) = match agenda.next() {
        Some(step) if is_begun => (t!(text, "continue"), step),
        Some(step) => (t!(text, "today-begin", minutes = agenda.minutes), step),
        None => (text.going_on(&agenda.afterwards), &agenda.afterwards),
    };
    let detail = agenda.afterwards.lesson().filter(|_| agenda.next().is_none()).map(|lesson| {
        let gain = gains.get(&lesson).filter(|&&gain| gain > 0).map(|gain| format!("+{gain}%"));
        text.labels([text.lesson(lesson)].into_iter().chain(gain))
    });
    let line = |(step, state): &(RunSource, StepState)| {
        let content = html! {
            <>
                <span class="plan-dot" aria-hidden="true">if state.is_done() { <Icon name={IconName::Tick} /> }</span>
                <span class="grow">{text.step_name(step)}</span>
                if let Some(outcome) = outcome(&text, *state) {
                    {" "}<span class="plan-outcome">{outcome}</span>
                } else if let Some(gain) = gain(step) {
                    {" "}{gain}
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
            <Button kind={ButtonKind::Primary} action="today" {detail} onclick={trainer.carry_on(source.clone())}>{label}</Button>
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
