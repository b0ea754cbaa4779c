//! A run played from a keyboard.

use web_sys::KeyboardEvent;

use super::{find, focus_screen};
use crate::drill::{Input, Key};
use crate::ui::message::Play;

/// What a key means in a run. The browser keeps every other key.
pub fn meaning(event: &KeyboardEvent) -> Option<Play> {
    if event.ctrl_key() || event.meta_key() || event.alt_key() {
        return None;
    }
    let result = find("[data-screen=result] [data-action=start]");
    result.as_ref().or(find(".play").as_ref())?;
    // A button reached with Tab keeps Enter and Space.
    let on_control = find("button:focus, input:focus").is_some();
    let key = match event.key().as_bytes() {
        b"Enter" | b" " if event.repeat() => None,
        b"Enter" | b" " if on_control => return None,
        b"Enter" if result.is_some() => {
            result?.click();
            None
        }
        b"Enter" => Some(Play::Enter),
        _ if find("[data-screen=question]").is_none() => return None,
        b" " | b"/" => Some(Play::Input(Input::Key(Key::NextField))),
        b"Backspace" => Some(Play::Input(Input::Key(Key::Back))),
        &[digit @ b'0'..=b'9'] => Some(Play::Input(Input::Key(Key::Digit(digit - b'0')))),
        _ => return None,
    };
    event.prevent_default();
    if on_control {
        focus_screen();
    }
    key
}
