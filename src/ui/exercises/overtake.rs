//! The scores before the last hand, and the cheapest win that takes a place, answered on the keypad.

use yew::prelude::*;

use super::working::{TallyLine, help_lines, tally};
use super::{Cue, ExerciseView, Review, Scene, Summary};
use crate::hands::explain::Term;
use crate::hands::overtake::Way;
use crate::named::Named;
use crate::text::{Text, t};
use crate::trainer::exercises::{Attempt, Overtake, Step};
use crate::ui::components::table::{
    Controls, Felt, Keypad, Scoreboard, last_hand_plate, price_cell, term_button,
};

impl ExerciseView for Attempt<Overtake> {
    fn felt(&self, scene: &Scene<'_>) -> Html {
        if scene.is_over() {
            return self.review(scene).felt;
        }
        let (text, asked @ &Overtake { standings, gap, way, .. }) = (scene.text, &self.exercise);
        let is_open = |step| scene.turn.revealed.contains(step);
        let help = html! {
            <>
                if is_open(Step::Swing) {
                    <p class="hint-line yaku">{ text.how_to_close(asked) }</p>
                }
                if is_open(Step::Row) {
                    <ul class="table-row">
                        for price in asked.near_prices() {
                            { price_cell(None, text.cell(price.cells[0]).into(), text.payment(price.payment)) }
                        }
                    </ul>
                }
            </>
        };
        let terms = match standings.table().honba {
            0 => t!(text, "overtake-terms"),
            _ => t!(text, "overtake-terms-honba"),
        };
        html! {
            <Felt class="overtake">
                { last_hand_plate(text, standings.table()) }
                <Scoreboard {standings} seat={gap.seat()} rival={gap.rival()} />
                <div class="overtake-ask">
                    <p data-fact="gap" data-value={gap.points().to_string()}>{ text.behind(gap) }</p>
                    <strong data-fact="way" data-value={way.name()}>{ text.way(gap, way) }</strong>
                    <p class="overtake-terms">{ terms }</p>
                </div>
                { help_lines(help) }
            </Felt>
        }
    }

    fn dock(&self, _: &Scene<'_>, controls: &Controls) -> Html {
        let winner = self.exercise.winner();
        html! { <Keypad ask="overtake" {winner} with_honba=false entry={self.draft} controls={controls.clone()} /> }
    }

    fn cue(&self, scene: &Scene<'_>) -> Cue {
        Cue { ask: "overtake", question: t!(scene.text, "which-win-is-enough"), ..Cue::payment(scene.text) }
    }

    fn review(&self, scene: &Scene<'_>) -> Review {
        let (text, asked @ &Overtake { standings, gap, way, ref need, rules }) = (scene.text, &self.exercise);
        let (key, slips) = (asked.key(), &scene.blame.slips);
        let swing = gap.swing(way, key);
        let less_gap = t!(text, "overtake-less-gap", swing = swing.total(), gap = gap.points());
        let term = if way == Way::Direct { Term::DirectHit } else { way.win().into() };
        let lines = [
            TallyLine {
                label: term_button(term, t!(text, "overtake-swing")),
                detail: text.swing(gap, swing),
                result: swing.total().to_string(),
                broken: false,
            },
            TallyLine::new(t!(text, "overtake-ahead"), less_gap, gap.lead_after(way, key).to_string()),
        ];
        let said = self.answer().copied();
        let note = said.and_then(|said| text.overtake_note(asked, said, slips.first().copied()));
        // Whoever answered the next payment down reads this in the note.
        let cheaper =
            need.cheaper.map(|it| text.outcome(gap, way, it)).filter(|it| Some(it) != note.as_ref());
        let cheaper =
            cheaper.map(|outcome| TallyLine::new(t!(text, "overtake-cheaper"), outcome, String::new()));
        Review {
            felt: html! {
                <Felt class="overtake">
                    { last_hand_plate(text, standings.table()) }
                    <p class="overtake-after">{ text.after_win(&standings, gap, way, key) }</p>
                    <Scoreboard standings={standings.after(gap, way, key)} seat={gap.seat()} rival={gap.rival()} before={standings} />
                </Felt>
            },
            aside: Some(text.reaching(&need.price, rules)),
            working: html! { <div class="overtake-sums">{ tally(text, lines.into_iter().chain(cheaper)) }</div> },
            note,
            other_causes: slips.iter().skip(1).map(|&slip| text.ask_about_gap(slip, gap)).collect(),
            ..Review::default()
        }
    }

    fn summary(&self, text: &Text) -> Summary {
        let asked = &self.exercise;
        Summary {
            prompt: Some(text.labels([text.behind(asked.gap), text.way(asked.gap, asked.way)])),
            right: text.payment(asked.key()),
            said: self.answer().copied().map(|said| text.payment(said)),
        }
    }
}
