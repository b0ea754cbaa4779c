//! A whole hand, answered on the keypad.

use yew::prelude::*;

use super::{ExerciseView, Review, Scene, Summary};
use crate::hands::dealing::Question;
use crate::hands::explain::{TableRow, presets_paying};
use crate::hands::slips::Diagnosis;
use crate::scoring::Payment;
use crate::text::Text;
use crate::trainer::exercises::{Attempt, Entry, FullHand};
use crate::ui::components::table::{ChainView, Controls, Keypad, TableRowView};

/// How many further causes the details offer.
const OTHER_CAUSES: usize = 2;

impl ExerciseView for Attempt<FullHand> {
    fn felt(&self, scene: &Scene<'_>) -> Html {
        scene.table(&self.exercise.question)
    }

    fn dock(&self, _: &Scene<'_>, controls: &Controls) -> Html {
        keypad(&self.exercise.question, self.draft, controls)
    }

    fn review(&self, scene: &Scene<'_>) -> Review {
        review_payment(scene, &self.exercise.question, self.answer().copied())
    }

    fn summary(&self, text: &Text) -> Summary {
        summarise_payment(text, &self.exercise.question, self.answer().copied())
    }
}

pub(super) fn summarise_payment(text: &Text, question: &Question, given: Option<Payment>) -> Summary {
    let said = given.map(|said| text.payment(said));
    Summary { prompt: None, right: text.payment(question.scored().payment()), said }
}

pub(super) fn keypad(question: &Question, entry: Entry, controls: &Controls) -> Html {
    let (winner, with_honba) = (question.scored().winner(), question.hand().honba() > 0);
    html! { <Keypad {winner} players={question.hand().players()} {with_honba} {entry} controls={controls.clone()} /> }
}

/// The feedback for any exercise that ends in a declaration.
pub(super) fn review_payment(scene: &Scene<'_>, question: &Question, given: Option<Payment>) -> Review {
    let (text, hand, scored) = (scene.text, question.hand(), question.scored());
    let diagnosis =
        given.map_or(Diagnosis::Right, |given| Diagnosis::recall(hand, scored, given, scene.blame));
    let chain = scene.chain(question, &diagnosis);
    let note = given.and_then(|given| {
        let cause = text.missed_pattern(&chain).or_else(|| text.diagnosis(&diagnosis, question, given))?;
        let presets = presets_paying(&*scene.services.engine, question, scene.config.rules, given);
        Some(if presets.is_empty() { cause } else { text.sentences([cause, text.right_under(&presets)]) })
    });
    let others = diagnosis.mistakes().iter().skip(1).take(OTHER_CAUSES);
    Review {
        felt: scene.explained(question, &diagnosis),
        aside: Some(text.say_it(hand, scored)),
        working: html! {
            <>
                <ChainView lines={text.chain(&chain)} />
                if let Some(row) = TableRow::of_miss(scored, &diagnosis) {
                    <TableRowView {row} marked=true />
                }
            </>
        },
        note,
        other_causes: others.map(|&mistake| text.mistake(mistake, question)).collect(),
        spoken: Some(text.spoken(hand, scored)),
        ..Review::default()
    }
}
