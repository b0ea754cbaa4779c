//! A whole hand, and its dora in one tap.

use yew::prelude::*;

use super::working::{TallyLine, tally};
use super::{Cue, ExerciseView, Review, Scene, Summary};
use crate::hands::explain::{Chain, Focus, Part, Term};
use crate::hands::slips::Diagnosis;
use crate::mahjong::{Players, Tile};
use crate::text::{Text, t};
use crate::trainer::exercises::{Attempt, CountDora, Step};
use crate::ui::components::table::{Choices, Controls, TermButton, explained_table};

impl ExerciseView for Attempt<CountDora> {
    fn felt(&self, scene: &Scene<'_>) -> Html {
        scene.table_without_fu(&self.exercise.question, &[Step::Indicators])
    }

    fn dock(&self, scene: &Scene<'_>, controls: &Controls) -> Html {
        let Cue { ask, prompt, .. } = self.cue(scene);
        let options = Vec::from_iter(CountDora::OPTIONS);
        html! { <Choices {ask} {prompt} {options} controls={controls.clone()} /> }
    }

    fn cue(&self, scene: &Scene<'_>) -> Cue {
        let hand = self.exercise.question.hand();
        // A lesson names red fives, ura and kita only where they lie, since it may not have taught them yet.
        let is_plain =
            hand.inventory().red_fives == 0 && hand.ura_indicators().is_empty() && hand.kita() == 0;
        let prompt = if is_plain && scene.turn.teaching.is_some() {
            t!(scene.text, "how-many-plain-dora")
        } else if hand.players() == Players::Three {
            t!(scene.text, "how-many-dora-of-three")
        } else {
            t!(scene.text, "how-many-dora")
        };
        Cue::new("dora", prompt)
    }

    fn answers_in_one_tap(&self) -> bool {
        true
    }

    fn review(&self, scene: &Scene<'_>) -> Review {
        let (text, question) = (scene.text, &self.exercise.question);
        let (hand, scored) = (question.hand(), question.scored());
        let diagnosis = self.answer().copied().and_then(|said| self.exercise.diagnosis(said, scene.blame));
        let diagnosis = diagnosis.unwrap_or(Diagnosis::Right);
        let chain = Chain::new(question, &diagnosis);
        let line = |focus, count: u8, indicators: &[Tile]| TallyLine {
            label: html! { <TermButton term={Term::from(focus)}>{ text.focus(focus) }</TermButton> },
            detail: text.list(indicators.iter().map(|tile| text.pointing(tile.kind(), hand.players()))),
            result: count.to_string(),
            broken: chain.blames(Part::Han(focus, count)),
        };
        let (dora, ura) = (scored.dora(), hand.ura_indicators());
        let lines = [
            Some(line(Focus::Dora, dora.indicated, hand.dora_indicators())),
            (dora.red > 0).then(|| line(Focus::RedFives, dora.red, &[])),
            (!ura.is_empty()).then(|| line(Focus::Ura, dora.ura, ura)),
            (dora.kita > 0).then(|| line(Focus::Kita, dora.kita, &[])),
        ];
        Review {
            working: tally(text, lines.into_iter().flatten()),
            note: text.diagnosis(&diagnosis, question, scored.payment()),
            felt: explained_table(question, &diagnosis, &[]),
            ..Review::default()
        }
    }

    fn summary(&self, text: &Text) -> Summary {
        let dora = |count: u8| t!(text, "dora-amount", count = count);
        Summary { prompt: None, right: dora(self.exercise.key()), said: self.answer().copied().map(dora) }
    }
}
