//! The ways on from the feedback: Why, Next, and after a right answer any tap.

use web_sys::Element;
use yew::prelude::*;

use super::guess::FollowUp;
use crate::text::t;
use crate::trainer::Event;
use crate::trainer::run::{Action, Counted};
use crate::ui::components::table::{Keystroke, use_keystrokes, use_open_term};
use crate::ui::components::table::{Presence, use_presence};
use crate::ui::components::{Actions, Button, ButtonKind};
use crate::ui::context::{use_navigator, use_text, use_trainer, use_window_event};

#[derive(PartialEq, Properties)]
pub(super) struct OnwardProps {
    pub place: usize,
    pub right: bool,
    pub is_last: bool,
    /// The answers to the coach's question, which lie in the same row.
    pub follow_up: Vec<Counted>,
}

#[component]
pub(super) fn Onward(&OnwardProps { place, right, is_last, ref follow_up }: &OnwardProps) -> Html {
    let (text, trainer, why) = (use_text(), use_trainer(), use_navigator().to_hand(place));
    let (next, presence) = (trainer.on(Event::Act(Action::Next)), use_presence());
    use_keystrokes({
        let (next, why) = (next.clone(), why.clone());
        move |stroke| {
            match stroke {
                Keystroke::Enter | Keystroke::Separator => next.emit(()),
                Keystroke::Letter('w') => why.emit(()),
                _ => return false,
            }
            true
        }
    });
    // While a term's card is open, a tap only closes it.
    let any_tap_moves_on = use_open_term().is_none() && right && presence == Presence::Shown;
    use_window_event("click", any_tap_moves_on, {
        let next = next.clone();
        move |event| {
            let control = event.target_dyn_into::<Element>().and_then(|at| at.closest("button").ok()?);
            if any_tap_moves_on && control.is_none() {
                next.emit(());
            }
        }
    });
    html! {
        <Actions>
            if !follow_up.is_empty() {
                <FollowUp options={follow_up.clone()} />
            }
            // The wait may end before the finger lifts, or before Enter follows Tab.
            <span class="holds" onpointerdown={trainer.on(Event::Hold)} onfocusin={trainer.on(Event::Hold)}>
                <Button action={presence.tag("why")} onclick={why.reform(|_| ())}>{ t!(text, "why") }</Button>
            </span>
            <Button kind={ButtonKind::Primary} action={presence.tag("next")} onclick={next.reform(|_| ())}>
                { if is_last { t!(text, "see-result") } else { t!(text, "next") } }
            </Button>
        </Actions>
    }
}
