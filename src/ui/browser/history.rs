//! The address bar. An entry's state says whether the app has seen it, and whether one of its own lies behind.

use wasm_bindgen::JsValue;

use super::window;
use crate::links::Address;

pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// A whole link to this address.
pub fn url(address: &Address) -> String {
    let href = window().location().href().unwrap_or_default();
    href.chars().take_while(|letter| !matches!(letter, '#' | '?')).chain(address.fragment().chars()).collect()
}

fn has_ours_behind() -> Option<bool> {
    window().history().ok()?.state().ok()?.as_bool()
}

/// Whether the entry was opened just now, rather than reloaded or returned to. True once for each.
pub fn take_fresh() -> bool {
    let fresh = has_ours_behind().is_none();
    if let (true, Ok(history)) = (fresh, window().history()) {
        _ = history.replace_state(&JsValue::FALSE, "");
    }
    fresh
}

pub fn push(address: &Address) {
    if let Ok(history) = window().history() {
        _ = history.push_state_with_url(&JsValue::TRUE, "", Some(&address.fragment()));
    }
}

pub fn replace(address: &Address) {
    overwrite(address, has_ours_behind().unwrap_or(false));
}

/// Replaces the entry, and forgets that any of the app's own lie behind it.
pub fn restart_at(address: &Address) {
    overwrite(address, false);
}

fn overwrite(address: &Address, ours_behind: bool) {
    if let Ok(history) = window().history() {
        _ = history.replace_state_with_url(&ours_behind.into(), "", Some(&address.fragment()));
    }
}

/// Goes back, unless that would leave the app.
pub fn back() -> bool {
    has_ours_behind() == Some(true) && window().history().and_then(|history| history.back()).is_ok()
}
