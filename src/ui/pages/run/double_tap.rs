//! Drops the second half of a double tap, which lands on whatever key has taken its button's place.

use std::cell::Cell;

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use wasm_bindgen::JsCast;
use yew::prelude::*;

use crate::trainer::run::Millis;
use crate::ui::context::use_device;
use crate::ui::platform::window;

/// Two taps within this many pixels, across and down, are on one spot.
const SAME_SPOT: u32 = 20;

/// The run lets a player type at once after Next, so only its place tells a double tap from a quick first digit.
#[hook]
pub(super) fn use_double_tap_guard(guarded_until: Millis) {
    let (device, guard) = (use_device(), use_memo((), |()| Cell::new(0)));
    guard.set(guarded_until);
    use_effect_with((), move |()| {
        let mut last: Option<(i32, i32, Millis)> = None;
        let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: true };
        let listener = EventListener::new_with_options(&window(), "click", options, move |event| {
            // A click that no pointer made has no place.
            let Some(tap) = event.dyn_ref::<MouseEvent>().filter(|tap| tap.detail() > 0) else { return };
            let (x, y, until) = (tap.client_x(), tap.client_y(), guard.get());
            let Some((last_x, last_y, last_until)) = last.replace((x, y, until)) else { return };
            let follows_change = until != last_until && device.now() < until;
            if follows_change && x.abs_diff(last_x).max(y.abs_diff(last_y)) <= SAME_SPOT {
                event.stop_propagation();
            }
        });
        move || drop(listener)
    });
}
