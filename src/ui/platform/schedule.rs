//! Waits for the browser.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen]
extern "C" {
    /// From web/boot.js.
    #[wasm_bindgen(js_name = zankuPainted)]
    fn next_paint() -> Promise;
}

/// Ends when what is now on the page has been painted, or soon after if the page is hidden.
pub(crate) async fn painted() {
    _ = JsFuture::from(next_paint()).await;
}
