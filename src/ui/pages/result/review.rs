//! The missed and the slow questions of a finished run, or all those of a test or of a result that was sent. Each opens its working.

use yew::prelude::*;

use crate::text::{Text, t};
use crate::trainer::run::{Ending, Run, Turn};
use crate::ui::components::table::HandStrip;
use crate::ui::components::{Icon, IconName, List, Section};
use crate::ui::context::{use_navigator, use_text, use_trainer};
use crate::ui::exercises::view;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Whose {
    Own,
    /// Those of a result that was sent.
    Another,
}

#[derive(PartialEq, Properties)]
pub(super) struct QuestionListProps {
    pub run: Run,
    pub whose: Whose,
}

#[component]
pub(super) fn QuestionList(&QuestionListProps { ref run, whose }: &QuestionListProps) -> Html {
    let (text, navigator) = (use_text(), use_navigator());
    let slow = run.slow_places();
    let slow_facts = use_trainer().read(|store| {
        if slow.is_empty() || whose == Whose::Another { Vec::new() } else { store.learner().slow_facts() }
    });
    let is_exam = run.config().format.is_exam();
    let row = |&place: &usize| {
        let turn = &run.turns()[place];
        let summary = view(&turn.task).listed(&text);
        let right = turn.is_right() == Some(true);
        let (class, name) = if right { ("right", IconName::Tick) } else { ("wrong", IconName::Cross) };
        let delay = turn.marking.filter(|_| slow.contains(&place)).map(|marking| {
            let cause = slow_facts
                .iter()
                .find(|slow| turn.features().is_some_and(|features| features.has(slow.topic)));
            text.labels(
                [text.seconds(marking.time)].into_iter().chain(cause.map(|slow| text.topic(slow.topic))),
            )
        });
        let label = match right {
            true if delay.is_some() => t!(text, "review-slow", number = place + 1),
            true => t!(text, "review-right", number = place + 1),
            false => t!(text, "review-wrong", number = place + 1),
        };
        html! {
            <button type="button" class="row review-row" onclick={navigator.to_hand(place)}>
                <span class="paper-number" aria-hidden="true">{place + 1}</span>
                <span {class} role="img" aria-label={label}><Icon {name} /></span>
                <span class="grow">
                    if let Some(question) = turn.task.question().filter(|_| turn.task.kind().profile().tiles) {
                        <HandStrip hand={question.hand().clone()} />
                    }
                    if let Some(prompt) = summary.prompt {
                        <span class="row-detail">{prompt}</span>
                    }
                    <span class="review-answers">
                        <strong>{summary.right}</strong>
                        if let Some(said) = summary.said.filter(|_| !right) {
                            {" "}<span class="wrong">
                                if whose == Whose::Own { {view(&turn.task).quote(&text, said)} } else { {t!(text, "review-answered", answer = said)} }
                            </span>
                        } else if turn.marking.as_ref().is_some_and(|marking| marking.ending == Ending::TimedOut) {
                            {" "}<span class="wrong">{t!(text, "review-timed-out")}</span>
                        } else if let Some(delay) = delay {
                            {" "}<span class="review-delay">{delay}</span>
                        } else if whose == Whose::Another {
                            {" "}<span class="dim">{how_it_went(&text, turn)}</span>
                        }
                    </span>
                </span>
            </button>
        }
    };
    let (title, places) = match whose {
        Whose::Another => (t!(text, "their-answers"), Vec::from_iter(0..run.answered())),
        Whose::Own if is_exam => (t!(text, "marked-paper"), Vec::from_iter(0..run.answered())),
        Whose::Own => (t!(text, "to-review"), run.to_review()),
    };
    html! {
        if !places.is_empty() {
            <Section {title}><List>{for places.iter().map(row)}</List></Section>
        }
    }
}

/// The time of another player's answer, and any help that they had.
pub(super) fn how_it_went(text: &Text, turn: &Turn) -> String {
    let time = turn
        .marking
        .map(|it| if it.reaction.is_some() { text.seconds(it.time) } else { t!(text, "untimed") });
    let was_shown = turn.had_help() || turn.marking.is_some_and(|marking| marking.ending == Ending::Shown);
    text.labels(time.into_iter().chain(was_shown.then(|| t!(text, "with-show-me"))))
}
