//! Clocks, dates and timers.

use js_sys::Date;
use wasm_bindgen::prelude::*;

use super::window;
use crate::drill::Millis;
use crate::settings::Language;

const DAY_MS: f64 = 86_400_000.0;

/// A clock that setting the date does not move.
pub fn now() -> Millis {
    window().performance().map_or_else(Date::now, |performance| performance.now()) as Millis
}

/// Seconds since 1970.
pub fn timestamp() -> u32 {
    (Date::now() / 1000.0) as u32
}

/// The days from 1970 to the player's calendar date.
pub fn today() -> u32 {
    let now = Date::new_0();
    ((now.get_time() - now.get_timezone_offset() * 60_000.0) / DAY_MS) as u32
}

/// `2026-12-25`.
pub fn iso_date(day: u32) -> String {
    // A date beyond what JavaScript holds would throw.
    let date = Date::new(&(f64::from(day.min(1_000_000)) * DAY_MS).into());
    String::from(date.to_iso_string()).chars().take("yyyy-mm-dd".len()).collect()
}

pub fn short_date(timestamp: u32, language: Language) -> String {
    let options = js_sys::JSON::parse(r#"{"month":"short","day":"numeric"}"#).unwrap_or_default();
    Date::new(&(f64::from(timestamp) * 1000.0).into()).to_locale_date_string(language.name(), &options).into()
}

pub fn after(delay: i32, then: Box<dyn FnOnce()>) {
    let then = Closure::once_into_js(then);
    _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(then.unchecked_ref(), delay);
}
