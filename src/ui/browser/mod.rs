//! All that the app asks of the browser. What a browser lacks or refuses is done without.

pub(super) mod device;
pub(super) mod files;
pub(super) mod history;
pub(super) mod keyboard;
pub(super) mod storage;
pub(super) mod time;

use js_sys::{Function, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::{CustomEvent, CustomEventInit, Document, Event, HtmlElement, HtmlInputElement, Window};

fn window() -> Window {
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

pub(super) fn find(selector: &str) -> Option<HtmlElement> {
    document()?.query_selector(selector).ok()?.map(JsCast::unchecked_into)
}

pub(super) fn input(selector: &str) -> Option<HtmlInputElement> {
    find(selector).map(JsCast::unchecked_into)
}

/// Listens on the window for as long as the page lives.
pub(super) fn listen(event: &str, listener: Box<dyn Fn(Event)>) {
    _ = window()
        .add_event_listener_with_callback(event, Closure::wrap(listener).into_js_value().unchecked_ref());
}

pub(super) fn is_visible() -> bool {
    document().is_some_and(|document| !document.hidden())
}

/// Sets or removes an attribute of `<html>`.
pub(super) fn set_on_root(name: &str, value: Option<&str>) {
    if let Some(root) = find("html").filter(|root| root.get_attribute(name).as_deref() != value) {
        _ = match value {
            Some(value) => root.set_attribute(name, value),
            None => root.remove_attribute(name),
        };
    }
}

/// The security policy forbids `style` attributes, but not this.
pub(super) fn set_style(selector: &str, property: &str, value: &str) {
    if let Some(element) = find(selector) {
        _ = element.style().set_property(property, value);
    }
}

/// Starts a new screen at its top, with the focus where it asks for it.
pub(super) fn enter_screen() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
    focus_screen();
    if let Some(current) = find("[data-reveal]") {
        current.scroll_into_view_with_bool(false);
    }
}

pub(super) fn focus_screen() {
    if let Some(element) = find("[data-focus]").or_else(|| find("h1")) {
        _ = element.focus();
    }
}

/// Hands over to web/crash.js.
pub(super) fn report_crash(cause: &str) {
    let init = CustomEventInit::new();
    init.set_detail(&cause.into());
    if let Ok(event) = CustomEvent::new_with_event_init_dict("zanku-crash", &init) {
        _ = window().dispatch_event(&event);
    }
}

/// Differs between tabs and devices; nothing secret depends on it.
pub(super) fn entropy() -> u64 {
    js_sys::Math::random().to_bits() ^ (js_sys::Date::now() as u64).rotate_left(32)
}
