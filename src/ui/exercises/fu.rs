//! A whole hand, and its fu in one tap.

use yew::prelude::*;

use super::{Cue, ExerciseView, Review, Scene, Summary};
use crate::hands::explain::Link;
use crate::hands::slips::Diagnosis;
use crate::text::{Text, t};
use crate::trainer::exercises::{Attempt, CountFu};
use crate::ui::components::table::{ChainView, Choices, Controls};

impl ExerciseView for Attempt<CountFu> {
    fn felt(&self, scene: &Scene<'_>) -> Html {
        scene.table(&self.exercise.question)
    }

    fn dock(&self, scene: &Scene<'_>, controls: &Controls) -> Html {
        fu_choices(scene.text, controls)
    }

    fn cue(&self, scene: &Scene<'_>) -> Cue {
        Cue::new("fu", t!(scene.text, "how-many-fu"))
    }

    fn answers_in_one_tap(&self) -> bool {
        true
    }

    fn review(&self, scene: &Scene<'_>) -> Review {
        let (text, question) = (scene.text, &self.exercise.question);
        let scored = question.scored();
        let wrong = self.answer().copied().filter(|&said| said != scored.fu());
        let diagnosis = wrong.and_then(|said| self.exercise.miscounts().recall(said, scene.blame));
        let mut chain = scene.chain(question, diagnosis.as_ref().unwrap_or(&Diagnosis::Right));
        chain.broken = wrong.map(|_| Link::Fu);
        // A lesson on adding up the fu shows the sum.
        chain.by_pattern = scene.turn.teaching.is_none() || scene.turn.goes_by_pattern();
        let mut lines = text.chain(&chain);
        lines.retain(|line| line.link == Link::Fu);
        Review {
            ends_in_answer: !lines.is_empty(),
            working: html! { <ChainView {lines} /> },
            note: scene
                .missed_pattern(&chain)
                .or_else(|| text.diagnosis(diagnosis.as_ref()?, question, scored.payment())),
            felt: scene.explained(question, &diagnosis.unwrap_or(Diagnosis::Right)),
            ..Review::default()
        }
    }

    fn summary(&self, text: &Text) -> Summary {
        let right = text.fu(self.exercise.question.scored().fu());
        Summary { prompt: None, right, said: self.answer().copied().map(|fu| text.fu(fu)) }
    }
}

pub(super) fn fu_choices(text: &Text, controls: &Controls) -> Html {
    let options = Vec::from_iter(CountFu::OPTIONS);
    html! { <Choices ask="fu" prompt={t!(text, "how-many-fu")} {options} controls={controls.clone()} /> }
}
