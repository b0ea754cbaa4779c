//! Options of which any number may be picked, and the key that hands them in.

use yew::prelude::*;

use super::Controls;
use super::keys::{Keystroke, ShowMe, keep_focus, use_keystrokes};
use crate::text::t;
use crate::trainer::exercises::Input;
use crate::ui::context::use_text;

#[derive(Clone, PartialEq)]
pub(crate) struct Pick {
    /// What [`Input::Choose`] carries when it is pressed.
    pub value: u32,
    /// Its `data-choice`.
    pub name: String,
    pub face: Html,
    pub picked: bool,
}

#[derive(PartialEq, Properties)]
pub(crate) struct PicksProps {
    /// Its `data-ask`.
    pub ask: &'static str,
    /// The question, in words.
    pub prompt: AttrValue,
    pub options: Vec<Pick>,
    pub controls: Controls,
    #[prop_or_default]
    pub class: Classes,
    /// Whether the digits 1 to 9 of a keyboard press the options in order.
    #[prop_or(true)]
    pub numbered: bool,
}

#[component]
pub(crate) fn Picks(props: &PicksProps) -> Html {
    let text = use_text();
    let PicksProps { options, controls, numbered, .. } = props;
    let digits = (1..=9_u8).filter(|_| *numbered);
    let shortcuts: Vec<(u8, u32)> = digits.zip(options.iter().map(|option| option.value)).collect();
    use_keystrokes({
        let (shortcuts, input) = (shortcuts.clone(), controls.input.clone());
        move |stroke| {
            let chosen = shortcuts.iter().find(|&&(digit, _)| stroke == Keystroke::Digit(digit));
            let confirmed = (stroke == Keystroke::Enter).then_some(Input::Confirm);
            chosen.map(|&(_, value)| Input::Choose(value)).or(confirmed).map(|it| input.emit(it)).is_some()
        }
    });
    let key = |(place, option): (usize, &Pick)| {
        html! {
            <button
                type="button"
                class="key pick"
                data-choice={option.name.clone()}
                aria-pressed={option.picked.to_string()}
                aria-keyshortcuts={shortcuts.get(place).map(|(digit, _)| digit.to_string())}
                onclick={controls.on(Input::Choose(option.value))}
            >
                { option.face.clone() }
            </button>
        }
    };
    html! {
        <>
            <p class="prompt" id="prompt">{ &props.prompt }</p>
            <div class={classes!("picks", props.class.clone())} role="group" aria-labelledby="prompt" data-ask={props.ask} onmousedown={keep_focus}>
                { for options.iter().enumerate().map(key) }
                <ShowMe reveal={controls.reveal.clone()} />
                <button type="button" class="key wordy main" data-key="ok" onclick={controls.on(Input::Confirm)}>
                    <span>{ t!(text, "picks-done") }</span>
                </button>
            </div>
        </>
    }
}
