//! Why: the whole explanation of one hand, from a run or from the calculator.

use std::rc::Rc;

use yew::prelude::*;

use super::feedback::{Feedback, review_of};
use crate::hands::dealing::Question;
use crate::hands::explain::{Chain, Shortcut, TableRow, Term, losing_reading};
use crate::hands::slips::Diagnosis;
use crate::mahjong::Hand;
use crate::scoring::{Cell, FuItem, FuReason, Scored};
use crate::text::{Text, t};
use crate::trainer::Event;
use crate::trainer::exercises::{ExerciseKind, FullHand};
use crate::trainer::links::Route;
use crate::trainer::run::{Format, Run, RunConfig};
use crate::trainer::store::SavedRun;
use crate::ui::components::table::{
    ChainView, Felt, GroupedHand, TableRowView, TermButton, Terms, explained_table,
};
use crate::ui::components::{Button, Card, IconName, List, Note, Page, Row, Section, prose, prose_items};
use crate::ui::context::{use_navigator, use_services, use_settings, use_share, use_text, use_trainer};

#[derive(PartialEq, Properties)]
pub(super) struct TurnDetailsProps {
    pub saved: Rc<SavedRun>,
    /// A turn that is marked.
    pub place: usize,
}

#[component]
pub(super) fn TurnDetails(&TurnDetailsProps { ref saved, place }: &TurnDetailsProps) -> Html {
    let (text, services, trainer) = (use_text(), use_services(), use_trainer());
    let (run, turn) = (&saved.run, &saved.run.turns()[place]);
    let review = review_of(&text, &services, &trainer, run, turn);
    html! {
        <Page screen="details" title={text.hand_number(place, run.config().format)} class="details">
            { review.felt.clone() }
            <Feedback {saved} {place} review={review.clone()} />
            if let Some(words) = &review.declaration {
                <p>{ prose(&t!(text, "say-it", words = words)) }</p>
            }
            // The steps add up the fu, which whoever goes by their patterns has not been taught.
            if run.missed_hand(place).is_some() && !turn.goes_by_pattern() {
                <Button action="steps" onclick={trainer.on(Event::ReplayInSteps(place))}>{ t!(text, "replay-step-by-step") }</Button>
            }
            if !review.other_causes.is_empty() {
                <Section title={t!(text, "also-fits")}>
                    <Card><ul class="working-steps">{ prose_items(&review.other_causes) }</ul></Card>
                </Section>
            }
            if let Some(question) = review.question.as_ref().or(turn.task.question()) {
                <Working question={question.clone()} with_tiles={turn.task.kind().profile().tiles} alone={run.retry(&[place])} />
            }
        </Page>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct HandDetailsProps {
    pub question: Question,
}

/// The body of a details page, for a hand that nobody has answered.
#[component]
pub(crate) fn HandDetails(HandDetailsProps { question }: &HandDetailsProps) -> Html {
    let (text, settings) = (use_text(), use_settings());
    let config = RunConfig::new(ExerciseKind::Payment, Format::TEN, *settings, 0);
    let alone = Run::of(config, vec![FullHand { question: question.clone() }.into()]);
    html! {
        <Terms rules={question.scored().rules()} players={question.hand().players()}>
            { explained_table(question, &Diagnosis::Right, FuReason::ALL) }
            <ChainView lines={text.chain(&Chain::new(question, &Diagnosis::Right))} />
            <p>{ text.say_it(question.hand(), question.scored()) }</p>
            <Working question={question.clone()} with_tiles=true {alone} />
        </Terms>
    }
}

#[derive(PartialEq, Properties)]
struct WorkingProps {
    question: Question,
    /// Whether the player has seen the hand, or only its han and fu.
    with_tiles: bool,
    /// A run of this one question, to share.
    alone: Option<Run>,
}

#[component]
fn Working(WorkingProps { question, with_tiles, alone }: &WorkingProps) -> Html {
    let (text, navigator, share) = (use_text(), use_navigator(), use_share());
    let (hand, scored) = (question.hand(), question.scored());
    let (row, shortcut) = (TableRow::new(scored), Shortcut::of(hand, scored));
    let drill = use_trainer().drill_like(question);
    html! {
        <>
            if *with_tiles {
                <Section title={text.term(Term::AnyYaku)}>
                    <Card>{ yaku_meanings(&text, hand, scored) }</Card>
                    <Note>{ text.term_meaning(Term::AnyYaku, scored.rules(), hand.players()) }</Note>
                </Section>
            }
            if *with_tiles && scored.fu() > 0 {
                <Section title={t!(text, "fu-count")}>
                    <Card>{ fu_count(&text, scored) }</Card>
                    if !scored.needs_fu() {
                        <Note>{ t!(text, "fu-do-not-matter") }</Note>
                    }
                </Section>
            }
            <Section title={t!(text, "payment")}>
                <Card><ol class="working-steps">{ prose_items(&text.payment_steps(hand, scored)) }</ol></Card>
            </Section>
            <Section title={text.row_title(&row)}><TableRowView {row} marked=true /></Section>
            if *with_tiles {
                <Section title={t!(text, "shortcut")}>
                    <Card>{ prose(&text.sentences([text.shortcut(shortcut), text.shortcut_verdict(shortcut, scored)])) }</Card>
                </Section>
                if let Some(losing) = losing_reading(hand, scored) {
                    <Section title={t!(text, "losing-reading")}>
                        <Felt><GroupedHand hand={hand.clone()} scored={losing.clone()} /></Felt>
                        <p>{ worth_and_yaku(&text, &losing) }</p>
                    </Section>
                }
            }
            <List>
                <Row
                    icon={IconName::Table}
                    title={t!(text, "see-in-table", cell = text.cell_for(Cell::of(scored), scored))}
                    onclick={navigator.to(Route::cell_of(scored))}
                />
                if let Some(onclick) = drill {
                    <Row icon={IconName::Practice} title={t!(text, "drill-like-this")} {onclick} />
                }
                if let Some(onclick) = alone.as_ref().and_then(|run| share.run(run, None)) {
                    <Row icon={IconName::Share} title={t!(text, "share-hand")} {onclick} />
                }
            </List>
        </>
    }
}

fn worth_and_yaku(text: &Text, scored: &Scored) -> String {
    let yaku = scored.yaku().map(|(yaku, _)| text.yaku(yaku));
    text.list([text.payment(scored.payment()), text.value(scored)].into_iter().chain(yaku))
}

fn yaku_meanings(text: &Text, hand: &Hand, scored: &Scored) -> Html {
    html! {
        <dl class="yaku-meanings">
            for term in scored.yaku().map(|(yaku, _)| Term::Yaku(yaku)) {
                <dt>{ text.term(term) }{ " " }<span class="gloss">{ text.term_alias(term) }</span></dt>
                <dd>{ text.term_meaning(term, scored.rules(), hand.players()) }</dd>
            }
        </dl>
    }
}

fn fu_count(text: &Text, scored: &Scored) -> Html {
    let name = |item: FuItem| {
        let Some(term) = Term::of_fu(item.reason, scored) else {
            return html! { text.fu_item(item, scored) };
        };
        html! { <TermButton {term}>{ text.fu_item(item, scored) }</TermButton> }
    };
    html! {
        <dl class="fu-count">
            for &item in scored.fu_items() {
                <div><dt>{ name(item) }</dt><dd>{ item.fu }</dd></div>
            }
            <div><dt>{ t!(text, "total") }</dt><dd>{ text.fu_sum(scored) }</dd></div>
        </dl>
    }
}
