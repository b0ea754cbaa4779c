//! The dock of "Say it": one tap shows the answer, and one more marks it.

use yew::prelude::*;

use super::feedback::{answer_class, seconds};
use crate::text::t;
use crate::trainer::Event;
use crate::trainer::run::{Action, Millis};
use crate::ui::components::table::Presence;
use crate::ui::components::table::{Keystroke, keep_focus, use_key_map};
use crate::ui::components::{Actions, Button, ButtonKind, prose};
use crate::ui::context::{use_text, use_trainer};
use crate::ui::exercises::Cue;

#[derive(PartialEq, Properties)]
pub(super) struct SayItProps {
    pub cue: Cue,
}

/// The one key is as large as the keypad, so that the eye can stay on the tiles.
#[component]
pub(super) fn SayIt(SayItProps { cue }: &SayItProps) -> Html {
    let (text, check) = (use_text(), use_trainer().on(Event::Act(Action::Check)));
    use_key_map(check.clone(), |stroke| {
        matches!(stroke, Keystroke::Enter | Keystroke::Separator).then_some(())
    });
    html! {
        <div class="say-it" data-ask={cue.ask} onmousedown={keep_focus}>
            { cue.given.clone() }
            <p class="prompt">{ &cue.prompt }</p>
            <button type="button" class="key main" data-action="show" onclick={check.reform(|_| ())}>
                <span>{ t!(text, "check-answer") }</span>{ " " }
                <small>{ t!(text, "check-answer-after") }</small>
            </button>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct SelfMarkingProps {
    pub answer: String,
    /// All that is said at the table, which ends in the answer.
    pub declaration: Option<String>,
    pub gist: Html,
    pub time: Millis,
}

#[component]
pub(super) fn SelfMarking(SelfMarkingProps { answer, declaration, gist, time }: &SelfMarkingProps) -> Html {
    let (text, trainer) = (use_text(), use_trainer());
    let mark = Callback::from(move |right| trainer.send(Event::Act(Action::Mark { right })));
    use_key_map(mark.clone(), |stroke| match stroke {
        Keystroke::Enter | Keystroke::Separator => Some(true),
        Keystroke::Backspace | Keystroke::Letter('m') => Some(false),
        _ => None,
    });
    let lead =
        declaration.as_ref().and_then(|words| words.strip_suffix(answer)).filter(|lead| !lead.is_empty());
    html! {
        <>
            <div class="at-a-glance">
                <p class={answer_class(answer)} tabindex="-1" data-focus="">
                    if let Some(lead) = lead {
                        <small>{ prose(lead) }</small>
                    }
                    { prose(answer) }
                </p>
                <p>{ seconds(&text, Presence::Shown, *time) }</p>
                <p class="gist">{ gist.clone() }</p>
            </div>
            <Actions>
                <Button action="missed" onclick={mark.reform(|_| false)}>{ t!(text, "missed-it") }</Button>
                <Button kind={ButtonKind::Primary} action="said" onclick={mark.reform(|_| true)}>{ t!(text, "said-it") }</Button>
            </Actions>
        </>
    }
}
