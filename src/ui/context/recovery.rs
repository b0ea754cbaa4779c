//! Keeps the store's second copy: read once the first screen is up, and written after each change.

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::{use_provided, use_store, use_watched_store};
use crate::trainer::store::Store;
use crate::ui::components::WrapperProps;
use crate::ui::platform::second_copy;

/// Whether the second copy has turned out to be ahead of what the app opened on.
#[derive(Clone, Copy, PartialEq)]
struct Recovered(bool);

#[component]
pub(super) fn RecoveryProvider(props: &WrapperProps) -> Html {
    let (store, recovered) = (use_store(), use_state_eq(|| Recovered(false)));
    use_effect_with((), {
        let recovered = recovered.setter();
        move |()| {
            spawn_local(async move {
                let copies = second_copy::read().await.unwrap_or_default();
                recovered.set(Recovered(store.write(|store| store.recover(copies))));
            });
        }
    });
    html! {
        <ContextProvider<Recovered> context={*recovered}>
            {props.children.clone()}
            <Copying />
        </ContextProvider<Recovered>>
    }
}

#[component]
fn Copying() -> Html {
    let store = use_watched_store();
    use_effect(move || {
        if let Some(changes) = store.read(Store::take_copy_changes) {
            // Storage has the same, so a browser that refuses this loses only the guard against a kill.
            spawn_local(async move { _ = second_copy::write(changes).await });
        }
    });
    Html::default()
}

/// Turns true, at most once, when answers that a killed browser had lost have been put back.
#[hook]
pub(crate) fn use_recovered() -> bool {
    use_provided::<Recovered>().0
}
