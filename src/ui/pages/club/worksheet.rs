//! A set on paper: its questions, and on a page of their own the key and the working.

use yew::prelude::*;

use super::{CodeProps, Stage, use_linked, worked};
use crate::text::t;
use crate::trainer::links::Linked;
use crate::trainer::run::Turn;
use crate::ui::components::table::HandStrip;
use crate::ui::components::{ButtonKind, Page, PrintButton};
use crate::ui::context::{use_services, use_text};
use crate::ui::pages::BadLinkPage;

#[component]
pub(crate) fn WorksheetPage(CodeProps { code }: &CodeProps) -> Html {
    let (text, services, linked) = (use_text(), use_services(), use_linked(code));
    let Linked { run, title, .. } = match &*linked {
        Ok(linked) => linked,
        &Err(error) => return html! { <BadLinkPage {error} /> },
    };
    let stage = Stage { text: &text, services: &services, config: run.config() };
    let title = stage.heading(title.as_ref());
    let question = |(number, turn): (usize, &Turn)| {
        html! {
            <li class="sheet-question">
                {stage.felt(turn)}
                <div class="sheet-ask"><b>{number}{"."}</b>{stage.question(turn)}<span class="answer-line" /></div>
            </li>
        }
    };
    let answer = |(number, turn): (usize, &Turn)| {
        let (solved, kind) = (turn.solved(), turn.task.kind());
        let review = stage.review(&solved);
        html! {
            <li class="sheet-answer">
                <h3>{number}{". "}{stage.answer(&solved)}</h3>
                if let Some(question) = turn.task.question().filter(|_| kind.profile().tiles) {
                    <HandStrip hand={question.hand().clone()} />
                } else if !kind.is_about_a_hand() {
                    {review.felt.clone()}
                }
                {worked(&review)}
            </li>
        }
    };
    html! {
        <Page screen="worksheet" title={title.clone()} footer={html! { <PrintButton kind={ButtonKind::Primary} /> }}>
            <div class="sheet-head">
                <p>{text.contents(run)}</p>
                <p class="sheet-ask">{t!(text, "worksheet-name")}<span class="answer-line" /></p>
            </div>
            <ol class="sheet-grid">{for (1..).zip(run.first_tries()).map(question)}</ol>
            <section class="sheet-key">
                <h2>{t!(text, "worksheet-key", title = title)}</h2>
                <ol class="sheet-grid">{for (1..).zip(run.first_tries()).map(answer)}</ol>
            </section>
        </Page>
    }
}
