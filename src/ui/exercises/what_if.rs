//! A table on which one thing has changed, with the old price beside the keypad.

use yew::prelude::*;

use super::payment::{keypad, summarise_payment, worth};
use super::{Cue, ExerciseView, Review, Scene, Summary};
use crate::hands::slips::{Diagnosis, Slip};
use crate::mahjong::{Hand, Riichi, Win};
use crate::scoring::{FuReason, Scored};
use crate::text::{Text, t};
use crate::trainer::exercises::{Attempt, Change, Movement, WhatIf};
use crate::ui::components::table::{ChainView, Controls, dealt_table, explained_table};

impl ExerciseView for Attempt<WhatIf> {
    fn felt(&self, scene: &Scene<'_>) -> Html {
        let WhatIf { after, change, .. } = &self.exercise;
        let mark = match change {
            Change::Win => "changed-win",
            Change::Seat => "changed-seat",
            Change::Riichi => "changed-riichi",
            Change::Ura => "changed-ura",
        };
        dealt_table(scene.dealt(after), Some(mark), scene.help(after))
    }

    fn has_tall_dock(&self) -> bool {
        true
    }

    fn dock(&self, scene: &Scene<'_>, controls: &Controls) -> Html {
        html! { <>{ premise(scene.text, &self.exercise) }{ keypad(&self.exercise.after, self.draft, controls) }</> }
    }

    fn cue(&self, scene: &Scene<'_>) -> Cue {
        Cue { given: premise(scene.text, &self.exercise), ..Cue::payment(scene.text) }
    }

    fn review(&self, scene: &Scene<'_>) -> Review {
        let (text, WhatIf { before, after, change }) = (scene.text, &self.exercise);
        let said = self.answer().copied();
        let diagnosis = said.map_or(Diagnosis::Right, |said| self.exercise.recall(said, scene.blame));
        let mut moved: Vec<String> =
            self.exercise.movements().into_iter().map(|it| movement(text, it, after.scored())).collect();
        if moved.is_empty() {
            moved.push(t!(text, "moved-only-payers"));
        }
        let old_price = text.payment(before.scored().payment());
        Review {
            felt: explained_table(after, &diagnosis, FuReason::ALL),
            aside: Some(as_it_was(text, *change, before.hand(), old_price)),
            working: html! {
                <>
                    <ul class="moved" aria-label={t!(text, "what-moved")}>
                        for words in moved {
                            <li>{ words }</li>
                        }
                    </ul>
                    <ChainView lines={scene.three_lines(&scene.chain(after, &diagnosis))} />
                </>
            },
            gist: worth(text, after.scored()),
            ends_in_answer: true,
            note: said.and_then(|said| match self.exercise.oversight(said) {
                Some(oversight) if scene.blame.slips == [Slip::ChangeIgnored] => {
                    Some(text.oversight(oversight, after.scored()))
                }
                _ => text.diagnosis(&diagnosis, after, said),
            }),
            other_causes: diagnosis.mistakes().iter().skip(1).map(|&it| text.mistake(it, after)).collect(),
            declaration: Some(text.declaration(after.hand(), after.scored())),
            spoken: Some(text.spoken(after.hand(), after.scored())),
            ..Review::default()
        }
    }

    fn summary(&self, text: &Text) -> Summary {
        let WhatIf { after, change, .. } = &self.exercise;
        let prompt = Some(supposition(text, *change, after.hand()));
        Summary { prompt, ..summarise_payment(text, after, self.answer().copied()) }
    }
}

/// The old price, and what has changed.
fn premise(text: &Text, WhatIf { before, after, change }: &WhatIf) -> Html {
    let was = before.scored();
    let count = if was.needs_fu() { text.han_fu(was.han(), was.fu()) } else { text.value(was) };
    html! {
        <div class="what-if">
            <p class="what-was">
                <span>{ as_it_was(text, *change, before.hand(), count) }</span>
                { " " }<b>{ text.payment(was.payment()) }</b>
            </p>
            <p class="what-now">{ supposition(text, *change, after.hand()) }</p>
        </div>
    }
}

fn as_it_was(text: &Text, change: Change, before: &Hand, worth: String) -> String {
    match change {
        Change::Win if before.win() == Win::Ron => t!(text, "was-ron", worth = worth),
        Change::Win => t!(text, "was-tsumo", worth = worth),
        Change::Seat => t!(text, "was-seat", wind = text.wind(before.seat()), worth = worth),
        Change::Riichi if before.riichi() == Riichi::None => t!(text, "was-no-riichi", worth = worth),
        Change::Riichi => t!(text, "was-riichi", worth = worth),
        Change::Ura => t!(text, "was-no-ura", worth = worth),
    }
}

fn supposition(text: &Text, change: Change, after: &Hand) -> String {
    match change {
        Change::Win if after.win() == Win::Ron => t!(text, "if-ron"),
        Change::Win => t!(text, "if-tsumo"),
        Change::Seat if after.is_dealer() => t!(text, "if-dealer"),
        Change::Seat => t!(text, "if-seat", wind = text.wind(after.seat())),
        Change::Riichi => match after.riichi() {
            Riichi::None => t!(text, "if-no-riichi"),
            Riichi::Single => t!(text, "if-riichi"),
            Riichi::Double => t!(text, "if-double-riichi"),
        },
        Change::Ura => t!(text, "if-ura"),
    }
}

fn movement(text: &Text, movement: Movement, after: &Scored) -> String {
    match movement {
        Movement::Gained(yaku, han) => t!(text, "moved-up", source = text.yaku(yaku), han = han),
        Movement::Lost(yaku, han) => t!(text, "moved-down", source = text.yaku(yaku), han = han),
        Movement::UraGained(han) => t!(text, "moved-up", source = t!(text, "focus-ura"), han = han),
        Movement::Fu { from, to } => t!(text, "moved-fu", from = from, to = to),
        Movement::Limit(limit) => t!(text, "moved-to-limit", limit = text.limit_for(limit, after)),
        Movement::BelowLimit => t!(text, "moved-below-limit"),
        Movement::Dealer(true) => t!(text, "moved-to-dealer"),
        Movement::Dealer(false) => t!(text, "moved-to-non-dealer"),
    }
}
