//! The coach's admission that it is guessing, and the one tap that settles it.

use std::rc::Rc;

use yew::prelude::*;

use crate::named::Named;
use crate::text::t;
use crate::trainer::coach::Guess;
use crate::trainer::play;
use crate::trainer::store::SavedRun;
use crate::ui::components::prose;
use crate::ui::components::table::{Keystroke, use_keystrokes};
use crate::ui::context::{use_device, use_text, use_watched_store};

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
    let (text, store, device) = (use_text(), use_watched_store(), use_device());
    let settled = store.read(|store| play::settled_slips(store, &saved.run.turns()[place]));
    let follow_up =
        guess.follow_up.as_ref().filter(|_| settled.is_none() && saved.run.invites_follow_up(place));
    let answers: Vec<u8> = follow_up.iter().flat_map(|it| it.answers()).collect();
    let answer = Callback::from({
        let saved = saved.clone();
        move |said| {
            // The second half of a double tap on Declare would land here.
            if !saved.run.is_guarded(device.now()) {
                store.write(|store| play::follow_up(store, &saved.run, place, said, device.time()));
            }
        }
    });
    use_keystrokes({
        let (answers, answer) = (answers.clone(), answer.clone());
        move |stroke| {
            let Keystroke::Digit(digit) = stroke else { return false };
            let mut begun = answers.iter().filter(|said| said.to_string().starts_with(&digit.to_string()));
            begun.next().filter(|_| begun.next().is_none()).inspect(|&&said| answer.emit(said)).is_some()
        }
    });
    let sentence = match settled.as_deref() {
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
            if let Some(follow_up) = follow_up {
                <div class="follow-up" role="group" aria-labelledby="follow-up">
                    <p id="follow-up">{ text.named("follow-up", follow_up.count.name()) }</p>
                    for said in answers {
                        <button type="button" data-counted={said.to_string()} onclick={answer.reform(move |_| said)}>{ said }</button>
                    }
                </div>
            }
        </>
    }
}
