//! The questions of a finished run, the misses first, or a test's in order. Each opens its details.

use yew::prelude::*;

use crate::text::t;
use crate::trainer::run::Ending;
use crate::ui::components::table::HandStrip;
use crate::ui::components::{Icon, IconName, List, RunProps, Section, fold_button};
use crate::ui::context::{use_navigator, use_remembered, use_text};
use crate::ui::exercises::view;

#[component]
pub(super) fn QuestionList(RunProps { saved }: &RunProps) -> Html {
    let (text, navigator) = (use_text(), use_navigator());
    let (unfolded, unfold) = use_remembered("right-answers", || false);
    let run = &saved.run;
    let is_exam = run.config().format.is_exam();
    let row = |&place: &usize| {
        let turn = &run.turns()[place];
        let summary = view(&turn.task).summary(&text);
        let right = turn.is_right() == Some(true);
        let (class, name) = if right { ("right", IconName::Tick) } else { ("wrong", IconName::Cross) };
        let label = match right {
            true => t!(text, "review-right", number = place + 1),
            false => t!(text, "review-wrong", number = place + 1),
        };
        html! {
            <button type="button" class="row review-row" onclick={navigator.to_hand(place)}>
                if is_exam {
                    <span class="paper-number" aria-hidden="true">{place + 1}</span>
                }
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
                            {" "}<span class="wrong">{view(&turn.task).quote(&text, said)}</span>
                        } else if turn.marking.as_ref().is_some_and(|marking| marking.ending == Ending::TimedOut) {
                            {" "}<span class="wrong">{t!(text, "review-timed-out")}</span>
                        }
                    </span>
                </span>
            </button>
        }
    };
    if is_exam {
        let rows = (0..run.answered()).map(|place| row(&place));
        return html! { <Section title={t!(text, "marked-paper")}><List>{for rows}</List></Section> };
    }
    let misses = run.first_misses();
    let rights: Vec<usize> = (0..run.answered())
        .filter(|&place| !misses.contains(&place) && !run.turns()[place].is_second_try())
        .collect();
    html! {
        <>
            if !misses.is_empty() {
                <Section title={t!(text, "to-review")}><List>{for misses.iter().map(row)}</List></Section>
            }
            if !rights.is_empty() {
                <List>
                    {fold_button(t!(text, "right-answers", count = rights.len()), unfolded, unfold.reform(move |_| !unfolded))}
                    if unfolded {
                        {for rights.iter().map(row)}
                    }
                </List>
            }
        </>
    }
}
