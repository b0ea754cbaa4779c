//! All that the app asks of the browser. What a browser lacks or refuses is done without.

pub(crate) mod device;
pub(crate) mod files;
pub(crate) mod history;
pub(crate) mod messages;
pub(crate) mod page;
pub(crate) mod schedule;
pub(crate) mod second_copy;
pub(crate) mod storage;

use js_sys::{Function, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{CustomEvent, CustomEventInit, Document, HtmlElement, Window};

pub(crate) use device::Browser;

pub(crate) fn window() -> Window {
    js_sys::global().unchecked_into()
}

fn document() -> Option<Document> {
    window().document()
}

/// The value at the end of a chain of properties of the window, if all of them exist.
fn lookup(path: &str) -> Option<JsValue> {
    path.split('.').try_fold(window().into(), |object, name| {
        Reflect::get(&object, &name.into()).ok().filter(JsValue::is_truthy)
    })
}

/// Calls a method that not every browser has.
fn call(object: &str, method: &str, argument: &JsValue) -> Option<JsValue> {
    let object = lookup(object)?;
    Reflect::get(&object, &method.into()).ok()?.dyn_into::<Function>().ok()?.call1(&object, argument).ok()
}

/// How a promise from [`call`] ends, or `None` if there was no such method.
async fn settled(promise: Option<JsValue>) -> Option<Result<JsValue, JsValue>> {
    Some(JsFuture::from(promise?.unchecked_into::<Promise>()).await)
}

/// Only Apple's browsers have this property, and only iOS has it with a touch screen. It is true in an installed app.
fn ios_standalone() -> Option<bool> {
    let navigator = window().navigator();
    Reflect::get(&navigator, &"standalone".into())
        .ok()?
        .as_bool()
        .filter(|_| navigator.max_touch_points() > 0)
}

pub(crate) fn find(selector: &str) -> Option<HtmlElement> {
    document()?.query_selector(selector).ok()?.map(JsCast::unchecked_into)
}

pub(crate) fn is_visible() -> bool {
    document().is_some_and(|document| !document.hidden())
}

/// Hands over to web/crash.js.
pub(crate) fn report_crash(cause: &str) {
    let init = CustomEventInit::new();
    init.set_detail(&cause.into());
    if let Ok(event) = CustomEvent::new_with_event_init_dict("zanku-crash", &init) {
        _ = window().dispatch_event(&event);
    }
}
