//! A whole hand with one part lit, and that part's fu in one tap.

use yew::prelude::*;

use super::working::{TallyLine, help_lines, tally};
use super::{Cue, ExerciseView, Review, Scene, Summary};
use crate::hands::explain::Term;
use crate::text::{Text, t};
use crate::trainer::exercises::{Attempt, CountPartFu, Step};
use crate::ui::components::table::{Choices, Controls, DealtHandProps, dealt_table, term_button};

impl ExerciseView for Attempt<CountPartFu> {
    fn felt(&self, scene: &Scene<'_>) -> Html {
        let named = html! {
            if scene.turn.revealed.contains(Step::Reading) {
                <p class="hint-line yaku">{ t!(scene.text, "lit-part-is", part = scene.text.part_name(&self.exercise)) }</p>
            }
        };
        lit_table(scene, &self.exercise, help_lines(named))
    }

    fn dock(&self, scene: &Scene<'_>, controls: &Controls) -> Html {
        let (prompt, options) = (scene.text.part_question(&self.exercise), Vec::from(CountPartFu::OPTIONS));
        html! { <Choices ask="fu-part" {prompt} {options} controls={controls.clone()} /> }
    }

    fn cue(&self, scene: &Scene<'_>) -> Cue {
        Cue::new("fu-part", scene.text.part_question(&self.exercise))
    }

    fn answers_in_one_tap(&self) -> bool {
        true
    }

    fn review(&self, scene: &Scene<'_>) -> Review {
        let (text, part) = (scene.text, &self.exercise);
        let line = |(rule, effect)| TallyLine::new(rule, String::new(), effect);
        let term = Term::of_fu(part.sort(), part.question.scored()).unwrap_or(Term::Fu);
        let name = term_button(term, text.part_name(part));
        let miss = self.answer().copied().filter(|&said| said != part.key());
        let note = miss.and_then(|said| text.part_note(part, said, scene.blame.slips.first().copied()));
        Review {
            felt: lit_table(scene, part, Html::default()),
            working: html! {
                <>
                    <p class="gist">{ name.clone() }</p>
                    { tally(text, text.part_working(part).into_iter().map(line)) }
                </>
            },
            gist: name,
            note,
            ..Review::default()
        }
    }

    fn summary(&self, text: &Text) -> Summary {
        Summary {
            prompt: Some(text.part_name(&self.exercise)),
            right: text.fu(self.exercise.key()),
            said: self.answer().copied().map(|fu| text.fu(fu)),
        }
    }
}

fn lit_table(scene: &Scene<'_>, part: &CountPartFu, under: Html) -> Html {
    let (text, hand, lit) = (scene.text, part.question.hand(), part.lit());
    let melded = lit.meld.iter().flat_map(|&meld| hand.melds()[meld].tiles()).map(|&tile| text.tile(tile));
    let won = lit.win_tile.then(|| t!(text, "felt-tile-winning", tile = text.tile(hand.win_tile())));
    let names = text.list(lit.concealed.iter().map(|&kind| text.kind(kind)).chain(won).chain(melded));
    let under =
        html! { <><p class="visually-hidden">{ t!(text, "lit-tiles", tiles = names) }</p>{ under }</> };
    // The rest of the hand stays dark at the feedback, which is about the lit part alone.
    dealt_table(DealtHandProps { lit, solution: None, ..scene.dealt(&part.question) }, None, under)
}
