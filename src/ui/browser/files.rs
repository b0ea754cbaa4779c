//! Files and text, in and out.

use js_sys::{Array, Object, Promise, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, HtmlElement, HtmlInputElement, Url};

use super::{call, document, time};

/// How long a browser gets to start saving a file.
const DOWNLOAD_MS: i32 = 60_000;

pub fn download(name: &str, json: &str) -> Option<()> {
    let options = BlobPropertyBag::new();
    options.set_type("application/json");
    let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&json.into()), &options).ok()?;
    let url = Url::create_object_url_with_blob(&blob).ok()?;
    let link: HtmlElement = document()?.create_element("a").ok()?.unchecked_into();
    link.set_attribute("href", &url).and(link.set_attribute("download", name)).ok()?;
    link.click();
    time::after(DOWNLOAD_MS, Box::new(move || _ = Url::revoke_object_url(&url)));
    Some(())
}

/// The first `most` bytes of the file that was chosen.
pub async fn read_chosen(input: HtmlInputElement, most: usize) -> Option<Vec<u8>> {
    let start = input.files()?.get(0)?.slice_with_i32_and_i32(0, most as i32).ok()?;
    let bytes = JsFuture::from(start.array_buffer()).await;
    // So that choosing the same file again is a change.
    input.set_value("");
    Some(Uint8Array::new(&bytes.ok()?).to_vec())
}

pub enum Shared {
    /// Or the player closed the sheet.
    BySheet,
    ByClipboard,
    Not,
}

pub async fn share(text: &str, url: &str, both: &str) -> Shared {
    let data = Object::new();
    for (name, value) in [("text", text), ("url", url)].into_iter().filter(|(_, value)| !value.is_empty()) {
        _ = Reflect::set(&data, &name.into(), &value.into());
    }
    match settled(call("navigator", "share", &data)).await {
        Some(Ok(_)) => return Shared::BySheet,
        Some(Err(error)) if Reflect::get(&error, &"name".into()).is_ok_and(|name| name == "AbortError") => {
            return Shared::BySheet;
        }
        _ => {}
    }
    match settled(call("navigator.clipboard", "writeText", &both.into())).await {
        Some(Ok(_)) => Shared::ByClipboard,
        _ => Shared::Not,
    }
}

async fn settled(promise: Option<JsValue>) -> Option<Result<JsValue, JsValue>> {
    Some(JsFuture::from(promise?.unchecked_into::<Promise>()).await)
}
