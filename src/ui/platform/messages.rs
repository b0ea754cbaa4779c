//! Fetches a language's messages, which come in two parts as the code does.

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
    fn source_of(language: &str, part: &str) -> Promise;
}

/// The request goes out at once, and not when this is awaited.
fn request(language: Language, part: &str) -> impl Future<Output = Result<String, JsValue>> + use<> {
    let source = JsFuture::from(source_of(language.name(), part));
    async { source.await.and_then(|source| source.as_string().ok_or(source)) }
}

/// What the first module says.
pub(crate) async fn fetch_first(language: Language) -> Result<Catalog, JsValue> {
    Ok(Catalog::parse(language, request(language, "first").await?))
}

/// Adds what the second module says, and tells whether it could. This request too goes out at once.
pub(crate) fn complete(catalog: &Catalog) -> impl Future<Output = bool> {
    let source = request(catalog.language, "second");
    async { source.await.map(|source| catalog.add(source)).is_ok() }
}

pub(crate) async fn fetch_all(language: Language) -> Result<Catalog, JsValue> {
    let (first, second) = (request(language, "first"), request(language, "second"));
    let catalog = Catalog::parse(language, first.await?);
    catalog.add(second.await?);
    Ok(catalog)
}
