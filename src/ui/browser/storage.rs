//! `localStorage`, as the store's storage.

use gloo_storage::{LocalStorage, Storage as _};
use js_sys::Object;
use wasm_bindgen::JsValue;

use super::{call, window};
use crate::store::{Refused, Storage};

/// The store needs each entry's text verbatim, so this goes through gloo's raw handle.
struct Local(web_sys::Storage);

/// `None` where the browser forbids storage.
pub fn open() -> Option<Box<dyn Storage>> {
    // gloo would throw where this fails.
    window().local_storage().ok()??;
    Some(Box::new(Local(LocalStorage::raw())))
}

/// Asks the browser not to evict the data. Some ask the player, so this waits for a quiet moment.
pub fn persist() {
    call("navigator.storage", "persist", &JsValue::UNDEFINED);
}

impl Storage for Local {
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
