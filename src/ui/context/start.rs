//! Starting a run from any page.

use yew::prelude::*;

use super::{use_device, use_navigator, use_notifier, use_store, use_text};
use crate::text::t;
use crate::trainer::coach::Practice;
use crate::trainer::links::{Route, RunLink};
use crate::trainer::play;
use crate::trainer::store::{RunId, Store, Time};

/// What becomes of the page that a run is started from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Origin {
    /// Closing the run returns to it.
    Stays,
    /// The run takes its place in the history.
    Replaced,
}

/// Deals a run and opens it, or says that no hand fits.
#[hook]
pub(crate) fn use_start(origin: Origin) -> Callback<Practice> {
    use_opener(origin, play::start)
}

/// The same, but it goes back to a run of that kind which was left.
#[hook]
pub(crate) fn use_carry_on(origin: Origin) -> Callback<Practice> {
    use_opener(origin, play::carry_on)
}

#[hook]
fn use_opener(origin: Origin, find: fn(&mut Store, Practice, Time) -> Option<RunId>) -> Callback<Practice> {
    let handles = (use_store(), use_device(), use_navigator(), use_notifier(), use_text());
    use_callback((origin, handles), move |practice, (origin, (store, device, navigator, notifier, text))| {
        let Some(id) = store.write(|store| find(store, practice, device.time())) else {
            return notifier.toast(t!(text, "no-such-hands"));
        };
        let route = Route::Run(RunLink::Saved(id));
        match origin {
            Origin::Stays => navigator.push(route),
            Origin::Replaced => navigator.replace(route),
        }
    })
}
