//! The coach's admission that it is guessing, and the one tap that settles it.

use std::rc::Rc;

use yew::prelude::*;

use crate::named::Named;
use crate::text::t;
use crate::trainer::Event;
use crate::trainer::run::{Action, Counted, Guess};
use crate::trainer::store::SavedRun;
use crate::ui::components::prose;
use crate::ui::components::table::{Keystroke, use_key_map};
use crate::ui::context::{use_notifier, use_text, use_trainer};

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
    let notifier = use_notifier();
    let answer = Callback::from({
        let trainer = trainer.clone();
        move |counted: Counted| {
            // The verdict that was read out named the first guess.
            notifier.announce(String::new());
            trainer.send(Event::Act(Action::Count(counted)));
        }
    });
    // A digit chooses the option that begins with it, unless several do.
    use_key_map(answer.clone(), {
        let options = options.to_vec();
        move |stroke| {
            let Keystroke::Digit(digit) = stroke else { return None };
            let mut begun =
                options.iter().filter(|option| option.said.to_string().starts_with(&digit.to_string()));
            begun.next().copied().filter(|_| begun.next().is_none())
        }
    });
    let is_settled = turn.marking.is_some_and(|marking| marking.counted.is_some());
    let settled = is_settled.then(|| trainer.read(|store| store.learner().blame(turn)));
    let sentence = match settled.as_ref().map(|blame| &blame.slips[..]) {
        None => t!(text, "guess", note = note.to_string()),
        Some(&[slip]) => t!(text, "guess-settled", slip = text.slip(slip)),
        Some(slips) => {
            let names = slips.iter().take(2).map(|&slip| text.slip(slip));
            t!(text, "guess-narrowed", slips = text.list(names))
        }
    };
    html! {
        <>
            <p class="feedback-note" aria-live="polite">{ prose(&sentence) }</p>
            if let Some(first) = options.first() {
                <div class="follow-up" role="group" aria-labelledby="follow-up">
                    <p id="follow-up">{ text.named("follow-up", first.count.name()) }</p>
                    for &counted in options {
                        <button type="button" data-counted={counted.said.to_string()} onclick={answer.reform(move |_| counted)}>{ counted.said }</button>
                    }
                </div>
            }
        </>
    }
}
