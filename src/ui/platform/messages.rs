//! Fetches a language's messages.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use crate::language::Language;
use crate::named::Named;
use crate::text::Catalog;

#[wasm_bindgen]
extern "C" {
    /// From web/boot.js, which knows the release's files and has usually begun to fetch the first.
    #[wasm_bindgen(js_name = zankuMessages)]
    fn source_of(language: &str) -> Promise;
}

pub(crate) async fn fetch(language: Language) -> Result<Catalog, JsValue> {
    let source = JsFuture::from(source_of(language.name())).await?;
    Ok(Catalog::parse(language, source.as_string().ok_or(source)?))
}
