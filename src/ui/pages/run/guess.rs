//! The coach's admission that it is guessing, and the one tap that settles it.

use std::rc::Rc;

use yew::prelude::*;

use crate::named::Named;
use crate::text::t;
use crate::trainer::Event;
use crate::trainer::run::{Action, Count, Counted, Guess, Run};
use crate::trainer::store::SavedRun;
use crate::ui::components::prose;
use crate::ui::components::table::{Keystroke, use_key_map};
use crate::ui::context::{use_notifier, use_text, use_trainer};

#[derive(PartialEq, Properties)]
pub(super) struct GuessNoteProps {
    pub saved: Rc<SavedRun>,
    pub place: usize,
    /// What the coach says of its first suspect.
    pub note: AttrValue,
    /// The count that a [`FollowUp`] on the same screen asks for.
    pub asks: Option<Count>,
}

#[component]
pub(super) fn GuessNote(&GuessNoteProps { ref saved, place, ref note, asks }: &GuessNoteProps) -> Html {
    let (text, trainer, turn) = (use_text(), use_trainer(), &saved.run.turns()[place]);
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
        <p class="feedback-note" aria-live="polite">
            <span class="guess">{ prose(&sentence) }</span>
            if let Some(count) = asks {
                { " " }<b id="follow-up">{ text.named("follow-up", count.name()) }</b>
            }
        </p>
    }
}

/// The answers to the follow-up on the feedback in hand, if it has one.
pub(super) fn follow_up_options(run: &Run) -> Vec<Counted> {
    let guess = run.current().guess().filter(|_| run.invites_follow_up());
    guess.map(|Guess { options }| options).unwrap_or_default()
}

#[derive(PartialEq, Properties)]
pub(super) struct FollowUpProps {
    pub options: Vec<Counted>,
}

#[component]
pub(super) fn FollowUp(FollowUpProps { options }: &FollowUpProps) -> Html {
    let (trainer, notifier) = (use_trainer(), use_notifier());
    let answer = Callback::from(move |counted: Counted| {
        // The verdict that was read out named the first guess.
        notifier.announce(String::new());
        trainer.send(Event::Act(Action::Count(counted)));
    });
    // A digit chooses the option that begins with it, unless several do.
    use_key_map(answer.clone(), {
        let options = options.clone();
        move |stroke| {
            let Keystroke::Digit(digit) = stroke else { return None };
            let mut begun =
                options.iter().filter(|option| option.said.to_string().starts_with(&digit.to_string()));
            begun.next().copied().filter(|_| begun.next().is_none())
        }
    });
    html! {
        <div class="follow-up" role="group" aria-labelledby="follow-up">
            for &counted in options {
                <button type="button" data-counted={counted.said.to_string()} onclick={answer.reform(move |_| counted)}>{ counted.said }</button>
            }
        </div>
    }
}
