//! Keeps the trainer in step with storage: other tabs' writes, the second copy, and what the player must be told.

use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::StorageEvent;
use yew::prelude::*;

use super::context::{
    use_navigator, use_notifier, use_second_module, use_text, use_watched_trainer, use_window_event,
};
use super::platform::{self, second_copy};
use crate::split::{self, wasm_split};
use crate::text::t;
use crate::trainer::Event;
use crate::trainer::links::Route;
use crate::trainer::store::{Notice, Store};

#[component]
pub(super) fn StorageEvents() -> Html {
    let (text, notifier, navigator, trainer) =
        (use_text(), use_notifier(), use_navigator(), use_watched_trainer());
    // A hidden tab catches up when it is shown again, which also turns its calendar to the new day.
    let catch_up = {
        let trainer = trainer.clone();
        move |_: &web_sys::Event| {
            trainer.send(if platform::is_visible() { Event::CatchUp } else { Event::Suspend })
        }
    };
    use_window_event("storage", (), catch_up.clone());
    use_window_event("visibilitychange", (), catch_up);
    let suspend = trainer.on(Event::Suspend);
    use_window_event("pagehide", (), move |_| suspend.emit(()));
    use_window_event("storage", (), move |event| {
        let change = event.dyn_ref::<StorageEvent>().and_then(|event| event.key().zip(event.new_value()));
        if change.is_some_and(|(key, value)| Store::announces_erase(&key, &value)) {
            // The page on screen may hold some of it too.
            navigator.replace(Route::Home);
            platform::storage::erase_tab();
        }
    });
    use_effect(move || {
        let notices = std::iter::from_fn(|| trainer.take_notice());
        let sentences: Vec<_> = notices
            .map(|notice| match notice {
                Notice::NotSaving => t!(text, "notice-not-saving"),
                Notice::SetAside => t!(text, "notice-set-aside"),
                Notice::Newer => t!(text, "notice-newer"),
                Notice::PausedRunClosed => t!(text, "notice-paused-run-closed"),
            })
            .collect();
        if !sentences.is_empty() {
            notifier.warn(text.sentences(sentences));
        }
    });
    use_second_module();
    split::try_call(second_copy_keeper()).unwrap_or_default()
}

#[wasm_split(second)]
fn second_copy_keeper() -> Html {
    html! { <SecondCopy /> }
}

/// Reads the second copy once, and from then on keeps it up to date.
#[component]
fn SecondCopy() -> Html {
    let trainer = use_watched_trainer();
    use_effect_with(trainer.clone(), |trainer| {
        let trainer = trainer.clone();
        spawn_local(
            async move { trainer.send(Event::Recovered(second_copy::read().await.unwrap_or_default())) },
        );
    });
    use_effect(move || {
        if let Some(changes) = trainer.read(Store::take_copy_changes) {
            // Storage has the same, so a browser that refuses this loses only the guard against a kill.
            spawn_local(async move { _ = second_copy::write(changes).await });
        }
    });
    Html::default()
}
