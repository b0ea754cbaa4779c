//! Someone else's declaration, to accept or to correct.

use yew::prelude::*;

use super::payment::{keypad, review_payment, summarise_payment};
use super::{Cue, ExerciseView, Review, Scene, Summary};
use crate::text::{Text, t};
use crate::trainer::exercises::{Attempt, CheckCall, Input, Key};
use crate::ui::components::table::{ChainView, Controls, Keystroke, keep_focus, use_key_map};
use crate::ui::context::use_text;

impl ExerciseView for Attempt<CheckCall> {
    fn felt(&self, scene: &Scene<'_>) -> Html {
        scene.table(&self.exercise.question)
    }

    fn has_tall_dock(&self) -> bool {
        true
    }

    fn dock(&self, scene: &Scene<'_>, controls: &Controls) -> Html {
        let (text, CheckCall { question, claim }) = (scene.text, &self.exercise);
        html! {
            if let Some(entry) = self.draft.correction {
                <p class="objection" role="status">{ t!(text, "objecting", payment = text.payment(*claim)) }</p>
                { keypad(question, entry, controls) }
            } else {
                <Call announcement={announcement(text, &self.exercise)} controls={controls.clone()} />
            }
        }
    }

    fn cue(&self, scene: &Scene<'_>) -> Cue {
        let cue = Cue::new("payment", t!(scene.text, "call-the-correction"));
        Cue {
            question: t!(scene.text, "is-the-call-right"),
            given: announcement(scene.text, &self.exercise),
            ..cue
        }
    }

    fn answers_in_one_tap(&self) -> bool {
        true
    }

    fn review(&self, scene: &Scene<'_>) -> Review {
        let (text, CheckCall { question, claim }) = (scene.text, &self.exercise);
        let (payment, diagnosis) = (text.payment(*claim), self.exercise.diagnosis());
        let their_slip =
            diagnosis.mistakes().first().map(|it| t!(text, "slip-in-call", slip = text.slip(it.slip)));
        if self.accepted() {
            return Review {
                felt: scene.explained(question, &diagnosis),
                headline: Some(t!(text, "you-accepted", payment = payment)),
                working: html! { <ChainView lines={scene.three_lines(&scene.chain(question, &diagnosis))} /> },
                note: their_slip,
                ..review_payment(scene, question, None)
            };
        }
        let review = review_payment(scene, question, self.answer().copied());
        let sentences = [Some(t!(text, "announced", payment = payment)), review.note.or(their_slip)];
        let verdict = match *claim == question.scored().payment() {
            true => t!(text, "call-was-right", payment = text.payment(*claim)),
            false => t!(text, "call-was-wrong", payment = text.payment(*claim)),
        };
        let gist = html! { <><span>{ verdict }</span>{ " " }{ review.gist }</> };
        Review { note: Some(text.sentences(sentences.into_iter().flatten())), gist, ..review }
    }

    fn summary(&self, text: &Text) -> Summary {
        summarise_payment(text, &self.exercise.question, self.answer().copied())
    }

    fn quote(&self, text: &Text, said: String) -> String {
        if self.accepted() {
            t!(text, "review-accepted", answer = said)
        } else {
            t!(text, "review-said", answer = said)
        }
    }
}

impl Attempt<CheckCall> {
    fn accepted(&self) -> bool {
        self.answer().copied() == Some(self.exercise.claim)
    }
}

fn announcement(text: &Text, CheckCall { question, claim }: &CheckCall) -> Html {
    let (hand, claim) = (question.hand(), text.payment(*claim));
    let sentence =
        t!(text, "announces", seat = text.seat(hand.seat()), honba = hand.honba(), payment = &claim);
    let (before, after) = sentence.split_once(&claim).unwrap_or((&sentence, ""));
    html! { <p class="call-said">{ before }<strong data-claim="">{ &claim }</strong>{ after }</p> }
}

#[derive(PartialEq, Properties)]
struct CallProps {
    announcement: Html,
    controls: Controls,
}

#[component]
fn Call(CallProps { announcement, controls }: &CallProps) -> Html {
    let text = use_text();
    use_key_map(controls.input.clone(), |stroke| match stroke {
        Keystroke::Enter => Some(Input::Accept),
        Keystroke::Letter('o') => Some(Input::Object),
        Keystroke::Digit(digit) => Some(Input::Key(Key::Digit(digit))),
        _ => None,
    });
    html! {
        <div class="call" data-ask="payment" onmousedown={keep_focus}>
            { announcement.clone() }
            <button type="button" class="key wordy" data-action="object" onclick={controls.on(Input::Object)}>
                <span>{ t!(text, "object") }</span>
            </button>
            <button type="button" class="key wordy" data-action="accept" onclick={controls.on(Input::Accept)}>
                <span>{ t!(text, "accept") }</span>
            </button>
        </div>
    }
}
