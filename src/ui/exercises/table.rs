//! Han and fu with no tiles, answered on the keypad.

use yew::prelude::*;

use super::payment::{keypad, review_payment, summarise_payment, worth};
use super::{ExerciseView, Review, Scene, Summary};
use crate::hands::dealing::Question;
use crate::hands::explain::TableRow;
use crate::hands::slips::Diagnosis;
use crate::mahjong::Players;
use crate::scoring::Limit;
use crate::text::{Text, t};
use crate::trainer::exercises::{Attempt, TableLookup};
use crate::ui::components::table::{Controls, Felt, TableRowView, told};

impl ExerciseView for Attempt<TableLookup> {
    fn felt(&self, scene: &Scene<'_>) -> Html {
        let question = &self.exercise.question;
        html! { <Felt>{ value(scene.text, question) }{ told(scene.help(question), scene.is_over()) }</Felt> }
    }

    fn dock(&self, _: &Scene<'_>, controls: &Controls) -> Html {
        keypad(&self.exercise.question, self.draft, controls)
    }

    /// The hand behind the question was never shown, so the row of the table is all the working.
    fn review(&self, scene: &Scene<'_>) -> Review {
        let question = &self.exercise.question;
        let (hand, scored) = (question.hand(), question.scored());
        let missed = self
            .answer()
            .copied()
            .and_then(|said| TableRow::of_miss(scored, &Diagnosis::recall(hand, scored, said, scene.blame)));
        Review {
            felt: html! { <Felt>{ value(scene.text, question) }</Felt> },
            working: html! {
                <>
                    <p class="gist">{ worth(scene.text, scored) }</p>
                    <TableRowView row={missed.unwrap_or_else(|| TableRow::new(scored))} marked=true />
                </>
            },
            ..review_payment(scene, question, self.answer().copied())
        }
    }

    fn summary(&self, text: &Text) -> Summary {
        let question = &self.exercise.question;
        let prompt = text.list([text.winner(question.scored().winner()), text.value(question.scored())]);
        Summary { prompt: Some(prompt), ..summarise_payment(text, question, self.answer().copied()) }
    }
}

fn value(text: &Text, question: &Question) -> Html {
    let (hand, scored) = (question.hand(), question.scored());
    let fact = |name: &'static str, value: u8, words: String| {
        html! { <span data-fact={name} data-value={value.to_string()}>{ words }</span> }
    };
    let han = match scored.yakuman() {
        0 => fact("han", scored.han(), text.han(scored.han())),
        multiple => fact("han", multiple * Limit::Yakuman.han(), text.yakuman(multiple)),
    };
    let count = match scored.needs_fu().then(|| fact("fu", scored.fu(), text.fu(scored.fu()))) {
        Some(fu) if text.fu_comes_first() => html! { <>{ fu }{ " " }{ han }</> },
        Some(fu) => html! { <>{ han }{ " " }{ fu }</> },
        None => han,
    };
    let dealer = hand.is_dealer();
    html! {
        <div class="value-card">
            <p>
                <span class={classes!(dealer.then_some("dealer"))} data-fact="dealer" data-value={dealer.to_string()}>
                    { if dealer { t!(text, "dealer") } else { t!(text, "non-dealer") } }
                </span>
                <span data-fact="win" data-value={hand.win().name()}>{ text.win(hand.win()) }</span>
                if hand.honba() > 0 {
                    { fact("honba", hand.honba(), t!(text, "honba-count", count = hand.honba())) }
                }
                if hand.players() == Players::Three {
                    <span data-fact="players" data-value="3">{ t!(text, "three-players") }</span>
                }
            </p>
            <strong>{ count }</strong>
        </div>
    }
}
