//! On-screen keys and keyboard handling for every dock, which is the input area under the felt.
//!
//! Each dock listens for the keystrokes that it understands, so the page needs to know none of them.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use web_sys::Element;
use yew::html::ChildrenProps;
use yew::prelude::*;

use super::{Presence, use_presence};
use crate::ui::context::use_key_down;
use crate::ui::platform::page;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Keystroke {
    Digit(u8),
    Backspace,
    Enter,
    /// Space or a slash, as between the two payments of a tsumo.
    Separator,
    /// The right arrow, or Page Down, which is what a presenter's remote sends.
    Forward,
    Backward,
    /// In lower case.
    Letter(char),
}

impl Keystroke {
    /// From the `key` of a keyboard event.
    fn named(key: &str) -> Option<Self> {
        match key.as_bytes() {
            b"Enter" => Some(Self::Enter),
            b"Backspace" => Some(Self::Backspace),
            b"ArrowRight" | b"PageDown" => Some(Self::Forward),
            b"ArrowLeft" | b"PageUp" => Some(Self::Backward),
            b" " | b"/" => Some(Self::Separator),
            &[digit @ b'0'..=b'9'] => Some(Self::Digit(digit - b'0')),
            &[letter] => Some(Self::Letter(char::from(letter).to_ascii_lowercase())),
            _ => None,
        }
    }
}

/// Says whether it took the keystroke.
type Handler = RefCell<Callback<Keystroke, bool>>;

/// The handlers of the components that are on screen.
#[derive(Clone, Default)]
struct Handlers(Rc<RefCell<Vec<Weak<Handler>>>>);

impl PartialEq for Handlers {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Handlers {
    fn offer(&self, stroke: Keystroke) -> bool {
        let live: Vec<_> = self.0.borrow().iter().filter_map(Weak::upgrade).collect();
        // The latest comes first, so a dock can claim a letter that the bar above it also takes.
        live.iter().rev().map(|handler| handler.borrow().clone()).any(|handler| handler.emit(stroke))
    }

    fn key_down(&self, event: &KeyboardEvent) {
        let key = event.key();
        let presses_buttons = key == "Enter" || key == " ";
        if presses_buttons && event.repeat() {
            // Ignore auto-repeat, or a held key would answer question after question.
            return event.prevent_default();
        }
        // A button reached with Tab keeps Enter and Space.
        let on_button = event.target_dyn_into::<Element>().is_some_and(|at| at.tag_name() == "BUTTON");
        if event.ctrl_key() || event.meta_key() || event.alt_key() || presses_buttons && on_button {
            return;
        }
        if Keystroke::named(&key).is_some_and(|stroke| self.offer(stroke)) {
            event.prevent_default();
            if on_button {
                page::focus_screen();
            }
        }
    }
}

/// Offers keystrokes to whatever inside it calls [`use_keystrokes`]. The browser keeps those that none takes.
#[component]
pub(crate) fn Keyboard(props: &ChildrenProps) -> Html {
    let handlers = Handlers::clone(&use_state(Handlers::default));
    use_key_down({
        let handlers = handlers.clone();
        move |event| handlers.key_down(&event)
    });
    html! { <ContextProvider<Handlers> context={handlers}>{ props.children.clone() }</ContextProvider<Handlers>> }
}

/// Offers each keystroke to `handle`, which says whether it took it. It listens from its first render on, so
/// that a fast typist loses nothing between two screens.
#[hook]
pub(crate) fn use_keystrokes<F>(handle: F)
where
    F: Fn(Keystroke) -> bool + 'static,
{
    let (handlers, presence) = (use_context::<Handlers>(), use_presence());
    let handle = Callback::from(move |stroke| presence == Presence::Shown && handle(stroke));
    let own = use_mut_ref(|| handle.clone());
    own.replace(handle);
    use_memo((), move |()| {
        if let Some(Handlers(handlers)) = handlers {
            let mut handlers = handlers.borrow_mut();
            handlers.retain(|handler| handler.strong_count() > 0);
            handlers.push(Rc::downgrade(&own));
        }
    });
}

/// Takes each keystroke that has a `meaning`, and emits that.
#[hook]
pub(crate) fn use_key_map<T, F>(to: Callback<T>, meaning: F)
where
    T: 'static,
    F: Fn(Keystroke) -> Option<T> + 'static,
{
    use_keystrokes(move |stroke| {
        let Some(meant) = meaning(stroke) else { return false };
        to.emit(meant);
        true
    });
}

/// A tapped key must not take the focus, or the next Enter would press it again.
pub(crate) fn keep_focus(event: MouseEvent) {
    event.prevent_default();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_keys_that_type_or_confirm_are_keystrokes() {
        assert_eq!(Keystroke::named("7"), Some(Keystroke::Digit(7)));
        assert_eq!(Keystroke::named("/"), Some(Keystroke::Separator));
        assert_eq!(Keystroke::named("S"), Some(Keystroke::Letter('s')));
        assert_eq!(["Tab", "F5", "ArrowUp", "あ"].map(Keystroke::named), [None; 4]);
    }
}
