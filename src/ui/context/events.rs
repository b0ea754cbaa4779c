//! Events that reach no element of the app.

use gloo_events::{EventListener, EventListenerOptions};
use yew::platform::spawn_local;
use yew::prelude::*;

use super::use_device;
use crate::ui::platform::{schedule, window};

/// Listens on the window while the component is mounted. The listener is replaced when `deps` change.
#[hook]
pub(crate) fn use_window_event<D, F>(name: &'static str, deps: D, listener: F)
where
    D: PartialEq + 'static,
    F: FnMut(&Event) + 'static,
{
    use_effect_with(deps, move |_| {
        let options = EventListenerOptions::enable_prevent_default();
        let listener = EventListener::new_with_options(&window(), name, options, listener);
        move || drop(listener)
    });
}

/// Listens to the keyboard from the component's first render. An effect would be too late: after a slow render
/// Yew shows the screen before it runs effects, and keys typed meanwhile would be lost.
#[hook]
pub(crate) fn use_key_down<F>(listener: F)
where
    F: Fn(KeyboardEvent) + 'static,
{
    let device = use_device();
    use_memo((), |()| device.listen_to_keys(listener.into()));
}

/// Whether a screen with this key has been painted. The component is redrawn when it has.
#[hook]
pub(crate) fn use_painted<K>(key: K) -> bool
where
    K: Copy + PartialEq + 'static,
{
    let painted = use_state_eq(|| None);
    use_effect_with(key, {
        let painted = painted.setter();
        move |&key| {
            spawn_local(async move {
                schedule::painted().await;
                painted.set(Some(key));
            });
        }
    });
    *painted == Some(key)
}
