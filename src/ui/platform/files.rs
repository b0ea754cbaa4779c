//! Files and text, in and out.

use gloo_file::{File, ObjectUrl};
use gloo_timers::callback::Timeout;
use js_sys::{Array, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::{HtmlElement, HtmlInputElement, ShareData};

use super::{call, document, ios_standalone, settled};

/// How long a browser gets to start saving a file.
const DOWNLOAD_MS: u32 = 60_000;

/// Where something that was handed to the browser went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Delivery {
    ShareSheet,
    /// The player closed the sheet.
    Cancelled,
    Clipboard,
    /// A download was asked for. The browsers inside chat apps ignore that, and do not say so.
    Download,
    Failed,
}

/// Hands over a JSON file. The browser is asked before this returns, since it obeys only within a tap.
pub(crate) fn save(name: &str, json: &str) -> impl Future<Output = Delivery> + use<> {
    let file = File::new_with_options(name, json, Some("application/json"), None);
    let data = ShareData::new();
    data.set_files(&Array::of1(AsRef::<web_sys::File>::as_ref(&file)));
    // In an installed iOS app a download may save nothing. In a Mac's Dock app it is the sheet that cannot.
    let sheet = (ios_standalone() == Some(true)).then(|| call("navigator", "share", &data)).flatten();
    let downloaded = sheet.is_none() && download(file).is_some();
    async move { if downloaded { Delivery::Download } else { sheet_outcome(sheet).await } }
}

fn download(file: File) -> Option<()> {
    let link: HtmlElement = document()?.create_element("a").ok()?.unchecked_into();
    link.set_attribute("download", &file.name()).ok()?;
    let url = ObjectUrl::from(file);
    link.set_attribute("href", &url).ok()?;
    link.click();
    Timeout::new(DOWNLOAD_MS, move || drop(url)).forget();
    Some(())
}

/// Why the file that was chosen was not read.
pub(crate) enum NotRead {
    TooLarge,
    Failed,
}

/// The text of the file that was chosen, if it has at most `most` bytes. The browser follows a byte-order mark.
pub(crate) async fn read_chosen(input: HtmlInputElement, most: usize) -> Result<String, NotRead> {
    let file = File::from(input.files().and_then(|files| files.get(0)).ok_or(NotRead::Failed)?);
    let text = if file.size() > most as u64 {
        Err(NotRead::TooLarge)
    } else {
        gloo_file::futures::read_as_text(&file).await.map_err(|_| NotRead::Failed)
    };
    // So that choosing the same file again is a change.
    input.set_value("");
    text
}

/// Opens the share sheet, or else copies `as_text`.
pub(crate) async fn share(text: &str, url: &str, as_text: &str) -> Delivery {
    let data = ShareData::new();
    if !text.is_empty() {
        data.set_text(text);
    }
    data.set_url(url);
    match sheet_outcome(call("navigator", "share", &data)).await {
        Delivery::Failed => copy(as_text).await,
        delivery => delivery,
    }
}

/// The browser is asked before this returns, since it obeys only within a tap.
pub(crate) fn copy(text: &str) -> impl Future<Output = Delivery> + use<> {
    let writing = settled(call("navigator.clipboard", "writeText", &text.into()));
    async move { if matches!(writing.await, Some(Ok(_))) { Delivery::Clipboard } else { Delivery::Failed } }
}

async fn sheet_outcome(promise: Option<JsValue>) -> Delivery {
    match settled(promise).await {
        Some(Ok(_)) => Delivery::ShareSheet,
        Some(Err(error)) if Reflect::get(&error, &"name".into()).is_ok_and(|name| name == "AbortError") => {
            Delivery::Cancelled
        }
        _ => Delivery::Failed,
    }
}
