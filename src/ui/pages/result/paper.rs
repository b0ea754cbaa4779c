//! A result that someone has sent. It is drawn from its link alone, and nothing of it is saved.

use yew::prelude::*;

use super::bars::Bars;
use super::review::{QuestionList, Whose, how_it_went};
use super::verdict::pace_of;
use crate::text::{Text, t};
use crate::trainer::coach::{Given, RunSource, Standing};
use crate::trainer::links::{BadLink, Linked, Paper};
use crate::trainer::run::{Run, Turn};
use crate::ui::components::{
    Button, ButtonKind, Hero, LeaveButton, Note, Page, Screen, headline, prose, verdict_mark,
};
use crate::ui::context::{use_services, use_text, use_trainer};
use crate::ui::exercises::view;
use crate::ui::pages::BadLinkPage;
use crate::ui::pages::club::{Stage, use_linked, worked};

#[derive(PartialEq, Properties)]
pub(crate) struct PaperPageProps {
    pub code: AttrValue,
    /// The question whose details cover the paper.
    pub hand: Option<usize>,
}

#[component]
pub(crate) fn PaperPage(PaperPageProps { code, hand }: &PaperPageProps) -> Html {
    let (text, services, trainer, linked) = (use_text(), use_services(), use_trainer(), use_linked(code));
    let (linked, title, Paper { name, run }) = match &*linked {
        Ok(linked @ Linked { title: Some(title), paper: Some(paper), .. }) => (linked, title, paper),
        Ok(_) => return html! { <BadLinkPage error={BadLink::CutOrAltered} /> },
        &Err(error) => return html! { <BadLinkPage {error} /> },
    };
    if let Some((place, turn)) = hand.and_then(|place| Some((place, run.turns().get(place)?))) {
        return details(Stage { text: &text, services: &services, config: run.config() }, place, turn);
    }
    let (right, asked) = run.first_try_score();
    let count = format!("{right}/{asked}");
    let play = trainer.carry_on(RunSource::Given(Given::of_link(code, linked)));
    html! {
        <Screen name="result" class="page result">
            <Hero class="verdict-hero">
                <div class="verdict-bar">
                    <LeaveButton label={t!(text, "close")} />
                    <p class="paper-names">
                        <b>{t!(text, "result-of", name = text.sender(name))}</b>{" "}
                        <bdi class="dim small">{title.words()}</bdi>
                    </p>
                </div>
                <h1 class="verdict-figures" tabindex="-1" data-focus="">
                    <span>{pace_of(&text, run)}</span>{" "}
                    <span role="img" aria-label={t!(text, "right-of", right = right, total = asked)}>{headline(&count, &count)}</span>
                </h1>
                <p class="verdict-remarks">{remarks(&text, run)}</p>
                <Bars run={run.clone()} />
            </Hero>
            <div class="page-body">
                <Note>{if run.config().answering.is_typed() { t!(text, "senders-word") } else { t!(text, "senders-own-marks") }}</Note>
                <QuestionList run={run.clone()} whose={Whose::Another} />
            </div>
            <div class="page-footer">
                <Button kind={ButtonKind::Primary} action="race" onclick={play}>{t!(text, "play-against")}</Button>
            </div>
        </Screen>
    }
}

fn remarks(text: &Text, run: &Run) -> Html {
    let pass = Standing::of(run).passed().map(|passed| {
        let word = if passed { t!(text, "standing-passed") } else { t!(text, "standing-not-passed") };
        html! { <><b class="verdict-pass" data-passed={passed.to_string()}>{word}</b>{" · "}</> }
    });
    let hints = run.turns().iter().any(|turn| !turn.hints.is_empty()).then(|| t!(text, "pace-with-hints"));
    html! { <span>{pass}{text.labels([text.contents(run)].into_iter().chain(hints))}</span> }
}

fn details(stage @ Stage { text, config, .. }: Stage<'_>, place: usize, turn: &Turn) -> Html {
    let (review, right) = (stage.review(turn), turn.is_right() == Some(true));
    let said = view(&turn.task)
        .listed(text)
        .said
        .filter(|_| !right)
        .map(|said| t!(text, "review-answered", answer = said));
    html! {
        <Page screen="details" title={text.hand_number(place, config.format)} class="details">
            {review.felt.clone()}
            <p class="answer">
                <strong>{prose(&stage.answer(turn))}</strong>{" "}
                <span class={if right { "right" } else { "wrong" }}>
                    {verdict_mark(text, right)}{" "}{text.labels(said.into_iter().chain([how_it_went(text, turn)]))}
                </span>
            </p>
            {worked(&review)}
        </Page>
    }
}
