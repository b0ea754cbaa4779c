//! The browser's storage.

use gloo_storage::{LocalStorage, SessionStorage, Storage as _};
use js_sys::Object;
use wasm_bindgen::JsValue;

use super::{call, settled, window};
use crate::trainer::store::{PREFIX, Refused, Storage};

/// The store needs each entry's text verbatim, so this goes through gloo's raw handle.
struct Raw(web_sys::Storage);

/// `None` where the browser forbids storage, and gloo would throw.
pub(crate) fn local() -> Option<Box<dyn Storage>> {
    window().local_storage().ok()??;
    Some(Box::new(Raw(LocalStorage::raw())))
}

/// Asks the browser not to evict the data. Some ask the player, so this waits for a quiet moment.
pub(crate) fn persist() {
    call("navigator.storage", "persist", &JsValue::UNDEFINED);
}

/// Whether the browser has promised not to evict the data.
pub(crate) async fn is_persistent() -> bool {
    let answer = settled(call("navigator.storage", "persisted", &JsValue::UNDEFINED)).await;
    matches!(answer, Some(Ok(promised)) if promised.is_truthy())
}

impl Storage for Raw {
    fn keys(&self) -> Vec<String> {
        Object::keys(&self.0).iter().filter_map(|key| key.as_string()).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.0.get_item(key).ok().flatten()
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Refused> {
        self.0.set_item(key, value).map_err(|_| Refused)
    }

    fn remove(&self, key: &str) {
        _ = self.0.remove_item(key);
    }
}

fn tab_storage() -> Option<web_sys::Storage> {
    window().session_storage().ok()?.map(|_| SessionStorage::raw())
}

pub(super) fn kept_in_tab(name: &str) -> Option<String> {
    tab_storage()?.get_item(&format!("{PREFIX}{name}")).ok()?
}

/// Keeps a text until the tab is closed, if the browser allows it.
pub(crate) fn keep_in_tab(name: &str, text: &str) {
    if let Some(storage) = tab_storage() {
        _ = storage.set_item(&format!("{PREFIX}{name}"), text);
    }
}

/// Forgets all that [`keep_in_tab`] was given.
pub(crate) fn erase_tab() {
    let Some(storage) = tab_storage().map(Raw) else { return };
    storage.keys().iter().filter(|key| key.starts_with(PREFIX)).for_each(|key| storage.remove(key));
}
