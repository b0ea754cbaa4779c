//! The coach's admission that it is guessing, and the one tap that settles it.

use std::rc::Rc;

use yew::prelude::*;

use crate::named::Named;
use crate::text::t;
use crate::trainer::Event;
use crate::trainer::run::{Action, Counted, Guess};
use crate::trainer::store::SavedRun;
use crate::ui::components::prose;
use crate::ui::components::table::{Keystroke, use_keystrokes};
use crate::ui::context::{use_text, use_trainer};

#[derive(PartialEq, Properties)]
pub(super) struct GuessNoteProps {
    pub saved: Rc<SavedRun>,
    pub place: usize,
    pub guess: Guess,
    /// What the coach says of its first suspect.
    pub note: AttrValue,
}

#[component]
pub(super) fn GuessNote(&GuessNoteProps { ref saved, place, ref guess, ref note }: &GuessNoteProps) -> Html {
    let (text, trainer, turn) = (use_text(), use_trainer(), &saved.run.turns()[place]);
    let options =
        if place == saved.run.place() && saved.run.invites_follow_up() { &guess.options[..] } else { &[] };
    let answer = |counted: Counted| Event::Act(Action::Count(counted));
    use_keystrokes({
        let (options, trainer) = (options.to_vec(), trainer.clone());
        move |stroke| {
            let Keystroke::Digit(digit) = stroke else { return false };
            let mut begun =
                options.iter().filter(|option| option.said.to_string().starts_with(&digit.to_string()));
            begun
                .next()
                .filter(|_| begun.next().is_none())
                .inspect(|&&counted| trainer.send(answer(counted)))
                .is_some()
        }
    });
    let settled = turn
        .marking
        .and_then(|marking| marking.counted)
        .map(|_| trainer.read(|store| store.learner().blame(turn)));
    let sentence = match settled.as_ref().map(|blame| &blame.slips[..]) {
        None => t!(text, "guess", note = note.to_string()),
        Some(&[slip]) => t!(text, "guess-settled", slip = text.slip(slip)),
        Some(slips) => {
            let names: Vec<String> = slips.iter().take(2).map(|&slip| text.slip(slip)).collect();
            t!(text, "guess-narrowed", slips = text.list(&names))
        }
    };
    html! {
        <>
            <p class="feedback-note" aria-live="polite">{ prose(&sentence) }</p>
            if let Some(first) = options.first() {
                <div class="follow-up" role="group" aria-labelledby="follow-up">
                    <p id="follow-up">{ text.named("follow-up", first.count.name()) }</p>
                    for &counted in options {
                        <button type="button" data-counted={counted.said.to_string()} onclick={trainer.on(answer(counted))}>{ counted.said }</button>
                    }
                </div>
            }
        </>
    }
}
