//! A grid of numbers, one of which is the answer.

use yew::prelude::*;

use super::Controls;
use super::keys::{Keystroke, keep_focus, use_keystrokes};
use crate::trainer::exercises::Input;

#[derive(PartialEq, Properties)]
pub(crate) struct ChoicesProps {
    /// Its `data-ask`.
    pub ask: &'static str,
    /// The question, in words.
    pub prompt: AttrValue,
    pub options: Vec<u8>,
    /// What the last key says, if not its number.
    #[prop_or_default]
    pub last_label: Option<AttrValue>,
    pub controls: Controls,
}

/// A number being typed on a keyboard.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Typing {
    /// The start of one option or more.
    Begun(String),
    Chosen(u8),
}

/// An option is chosen as soon as no longer one begins with it, or else by Enter.
fn after_stroke(typed: &str, stroke: Keystroke, options: &[u8]) -> Option<Typing> {
    let exactly = |typed: &str| options.iter().copied().find(|option| option.to_string() == typed);
    let begun_by =
        |typed: &str| options.iter().filter(|option| option.to_string().starts_with(typed)).count();
    match stroke {
        Keystroke::Digit(digit) => {
            let longer = format!("{typed}{digit}");
            Some(match (begun_by(&longer), exactly(&longer)) {
                (0, _) => Typing::Begun(String::new()),
                (1, Some(option)) => Typing::Chosen(option),
                _ => Typing::Begun(longer),
            })
        }
        Keystroke::Enter => exactly(typed).map(Typing::Chosen),
        Keystroke::Backspace => Some(Typing::Begun(String::new())),
        _ => None,
    }
}

#[component]
pub(crate) fn Choices(props: &ChoicesProps) -> Html {
    let typed = use_state_eq(String::new);
    use_keystrokes({
        let (typed, options, input) = (typed.clone(), props.options.clone(), props.controls.input.clone());
        move |stroke| {
            match after_stroke(&typed, stroke, &options) {
                None => return false,
                Some(Typing::Begun(digits)) => typed.set(digits),
                Some(Typing::Chosen(value)) => {
                    typed.set(String::new());
                    input.emit(Input::Choose(value.into()));
                }
            }
            true
        }
    });
    let key = |&value: &u8| {
        let label = props.last_label.clone().filter(|_| props.options.last() == Some(&value));
        let begun = !typed.is_empty() && value.to_string().starts_with(typed.as_str());
        html! {
            <button
                type="button"
                class={classes!("key", begun.then_some("begun"))}
                data-choice={value.to_string()}
                onclick={props.controls.on(Input::Choose(value.into()))}
            >
                <span>{ label.unwrap_or_else(|| value.to_string().into()) }</span>
            </button>
        }
    };
    html! {
        <>
            <p class="prompt" id="prompt">{ &props.prompt }</p>
            <div class="choices" role="group" aria-labelledby="prompt" data-ask={props.ask} onmousedown={keep_focus}>
                { for props.options.iter().map(key) }
            </div>
        </>
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_typed_number_is_chosen_once_it_can_be_no_other() {
        let after = |typed, stroke| after_stroke(typed, stroke, &[1, 2, 10, 11, 30]);
        assert_eq!(after("", Keystroke::Digit(2)), Some(Typing::Chosen(2)));
        assert_eq!(after("", Keystroke::Digit(3)), Some(Typing::Begun("3".into())));
        assert_eq!(after("3", Keystroke::Digit(0)), Some(Typing::Chosen(30)));
        assert_eq!(after("3", Keystroke::Digit(5)), Some(Typing::Begun(String::new())));
        assert_eq!(after("", Keystroke::Digit(1)), Some(Typing::Begun("1".into())));
        assert_eq!(after("1", Keystroke::Enter), Some(Typing::Chosen(1)));
        assert_eq!(after("3", Keystroke::Enter), None);
    }
}
