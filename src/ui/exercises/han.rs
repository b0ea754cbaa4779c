//! A whole hand, and its han in one tap.

use enumset::EnumSet;
use yew::prelude::*;

use super::{Cue, ExerciseView, Review, Scene, Summary};
use crate::hands::explain::{Chain, Link};
use crate::hands::slips::Diagnosis;
use crate::text::{Text, t};
use crate::trainer::exercises::{Attempt, CountHan, Step};
use crate::ui::components::table::{ChainView, Choices, Controls, explained_table};

impl ExerciseView for Attempt<CountHan> {
    fn felt(&self, scene: &Scene<'_>) -> Html {
        scene.table_without_fu(&self.exercise.question, &[Step::Yaku, Step::Indicators])
    }

    fn dock(&self, scene: &Scene<'_>, controls: &Controls) -> Html {
        han_choices(scene.text, controls)
    }

    fn cue(&self, scene: &Scene<'_>) -> Cue {
        Cue::new("han", t!(scene.text, "how-many-han"))
    }

    fn answers_in_one_tap(&self) -> bool {
        true
    }

    fn review(&self, scene: &Scene<'_>) -> Review {
        let (text, question, key) = (scene.text, &self.exercise.question, self.exercise.key());
        let wrong = self.answer().copied().filter(|&said| said != key);
        let miscounts = CountHan::miscounts(question, EnumSet::empty());
        let diagnosis =
            wrong.and_then(|said| miscounts.recall(said, scene.blame)).unwrap_or(Diagnosis::Right);
        let mut chain = Chain::new(question, &diagnosis);
        chain.broken = wrong.map(|_| Link::Han);
        let mut lines = text.chain(&chain);
        lines.retain(|line| line.link == Link::Han);
        let cause = text.diagnosis(&diagnosis, question, question.scored().payment());
        Review {
            working: html! { <ChainView {lines} /> },
            ends_in_answer: true,
            note: cause.or(wrong.map(|said| text.han_off(said, key))),
            felt: explained_table(question, &diagnosis, &[]),
            ..Review::default()
        }
    }

    fn summary(&self, text: &Text) -> Summary {
        let scored = self.exercise.question.scored();
        let right =
            if scored.yakuman() > 0 { text.yakuman(scored.yakuman()) } else { text.han(scored.han()) };
        Summary { prompt: None, right, said: self.answer().copied().map(|han| han_said(text, han)) }
    }
}

pub(super) fn han_said(text: &Text, han: u8) -> String {
    if han == *CountHan::OPTIONS.end() { t!(text, "han-amount-or-more", han = han) } else { text.han(han) }
}

pub(super) fn han_choices(text: &Text, controls: &Controls) -> Html {
    let last_label = t!(text, "han-or-more", han = *CountHan::OPTIONS.end());
    let options = Vec::from_iter(CountHan::OPTIONS);
    html! { <Choices ask="han" prompt={t!(text, "how-many-han")} {options} {last_label} controls={controls.clone()} /> }
}
