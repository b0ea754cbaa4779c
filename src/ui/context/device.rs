//! What a component may ask of the device while it renders.

use std::ops::Deref;
use std::rc::Rc;

use gloo_events::EventListener;
use strum::{IntoStaticStr, VariantArray};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::use_provided;
use crate::language::Language;
use crate::text::Text;
use crate::trainer::links::Address;
use crate::trainer::run::{Millis, Moment};
use crate::trainer::store::Time;
use crate::ui::platform::storage;

/// The browser, or a test's stand-in for it.
pub(crate) trait Host {
    /// Milliseconds on a clock that setting the date does not move.
    fn now(&self) -> u64;
    /// Milliseconds since 1970.
    fn timestamp(&self) -> u64;
    /// The days from 1970 to the player's calendar date at so many seconds since 1970.
    fn day_of(&self, seconds: u32) -> u32;
    /// The month and day of a day, as this language writes them.
    fn date(&self, day: u32, language: Language) -> String;
    /// A day as `2026-12-25`.
    fn iso_date(&self, day: u32) -> String;
    fn entropy(&self) -> u64;
    /// The whole link to an address of the app.
    fn url(&self, address: &Address) -> String;
    /// The browser's language, as web/first-screen.js has found it.
    fn language(&self) -> Language;
    fn can_vibrate(&self) -> bool;
    fn voice(&self, text: &Text) -> Voice;
    /// `None` if the app is installed already, or cannot be.
    fn installation(&self) -> Option<Installation>;
    fn offline(&self) -> Offline;
    /// What [`keep_in_tab`](crate::ui::platform::storage::keep_in_tab) was last given under this name.
    fn kept_in_tab(&self, name: &str) -> Option<String>;
    /// Reports each key that goes down, until the listener is dropped. `None` where there is no window.
    fn listen_to_keys(&self, pressed: Callback<KeyboardEvent>) -> Option<EventListener>;
}

/// What the device has to speak a language with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Voice {
    Missing,
    OnDevice,
    /// Android calls every voice local, also one that asks a server.
    MaybeRemote,
}

/// How the app can be installed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Installation {
    ByPrompt,
    /// iOS has no prompt.
    ByHand,
}

/// Whether the app would open without a connection. web/update.js keeps this on `<html>`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Offline {
    Ready,
    Pending,
    Unavailable,
}

#[derive(Clone)]
pub(crate) struct Device(Rc<dyn Host>);

impl Device {
    pub fn new(host: impl Host + 'static) -> Self {
        Self(Rc::new(host))
    }

    /// Now, as runs and the store are told it.
    pub fn time(&self) -> Time {
        let timestamp = (self.timestamp() / 1000).try_into().unwrap_or(u32::MAX);
        Time { now: Moment { steady: self.now(), timestamp }, today: self.day_of(timestamp) }
    }

    /// Drops the taps that come before `until`, which were meant for the screen before.
    pub fn guard(&self, until: Millis, onclick: Callback<MouseEvent>) -> Callback<MouseEvent> {
        let device = self.clone();
        Callback::from(move |event| {
            if device.now() >= until {
                onclick.emit(event);
            }
        })
    }
}

impl Deref for Device {
    type Target = dyn Host;

    fn deref(&self) -> &Self::Target {
        &*self.0
    }
}

impl PartialEq for Device {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

#[hook]
pub(crate) fn use_device() -> Device {
    use_provided()
}

/// Whether the browser has promised to keep the player's data. `None` until it has answered.
#[hook]
pub(crate) fn use_is_persistent() -> Option<bool> {
    let answer = use_state_eq(|| None);
    let setter = answer.setter();
    use_effect_with((), move |()| {
        spawn_local(async move { setter.set(Some(storage::is_persistent().await)) })
    });
    *answer
}
