//! A whole hand, answered on the keypad.

use yew::prelude::*;

use super::{ExerciseView, Review, Scene, Summary};
use crate::hands::dealing::Question;
use crate::hands::explain::{Term, presets_paying};
use crate::hands::slips::Diagnosis;
use crate::scoring::{Payment, Scored};
use crate::text::Text;
use crate::trainer::exercises::{Attempt, Entry, FullHand};
use crate::ui::components::table::{ChainView, Controls, Keypad, term_button};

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

/// The han and the fu of a win, or its limit, as terms.
pub(super) fn worth(text: &Text, scored: &Scored) -> Html {
    let han = (scored.yakuman() == 0).then(|| term_button(Term::Han, text.han(scored.han())));
    let fu = scored.needs_fu().then(|| term_button(Term::Fu, text.fu(scored.fu())));
    let limit = scored.limit().map(|limit| match scored.yakuman() {
        0 => term_button(Term::Limit(limit), text.limit_for(limit, scored)),
        multiple => term_button(Term::Limit(limit), text.yakuman(multiple)),
    });
    let terms = if text.fu_comes_first() { [fu, han, limit] } else { [han, fu, limit] };
    terms.into_iter().flatten().map(|term| html! { <>{ term }{ " " }</> }).collect()
}

/// The feedback for any exercise that ends in a declaration.
pub(super) fn review_payment(scene: &Scene<'_>, question: &Question, given: Option<Payment>) -> Review {
    let (text, hand, scored) = (scene.text, question.hand(), question.scored());
    let diagnosis =
        given.map_or(Diagnosis::Right, |given| Diagnosis::recall(hand, scored, given, scene.blame));
    let chain = scene.chain(question, &diagnosis);
    let note = given.and_then(|given| {
        let cause = scene.missed_pattern(&chain).or_else(|| text.diagnosis(&diagnosis, question, given))?;
        let presets = presets_paying(&*scene.services.engine, question, scene.config.rules, given);
        Some(if presets.is_empty() { cause } else { text.sentences([cause, text.right_under(&presets)]) })
    });
    let others = diagnosis.mistakes().iter().skip(1).take(OTHER_CAUSES);
    Review {
        felt: scene.explained(question, &diagnosis),
        gist: worth(text, scored),
        working: html! { <ChainView lines={scene.three_lines(&chain)} /> },
        ends_in_answer: true,
        note,
        other_causes: others.map(|&mistake| text.mistake(mistake, question)).collect(),
        declaration: Some(text.declaration(hand, scored)),
        spoken: Some(text.spoken(hand, scored)),
        ..Review::default()
    }
}
