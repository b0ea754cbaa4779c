//! The player's saved data, kept in step with other tabs.

use std::cell::RefCell;
use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::StorageEvent;
use yew::prelude::*;

use super::settings::SettingsProvider;
use super::{use_navigator, use_notifier, use_provided, use_text, use_window_event};
use crate::text::t;
use crate::trainer::links::Route;
use crate::trainer::store::{Notice, Store};
use crate::ui::platform;

/// The app's one store.
#[derive(Clone)]
pub(crate) struct SharedStore(Rc<RefCell<Store>>);

impl From<Store> for SharedStore {
    fn from(store: Store) -> Self {
        Self(Rc::new(RefCell::new(store)))
    }
}

impl PartialEq for SharedStore {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

/// Counts the writes to the store.
#[derive(Clone, Copy, Default, PartialEq)]
struct Revision(u32);

impl Reducible for Revision {
    type Action = ();

    fn reduce(self: Rc<Self>, (): ()) -> Rc<Self> {
        Rc::new(Self(self.0.wrapping_add(1)))
    }
}

#[derive(Clone, PartialEq)]
pub(crate) struct StoreHandle {
    store: SharedStore,
    written: UseReducerDispatcher<Revision>,
}

impl StoreHandle {
    pub fn read<T>(&self, read: impl FnOnce(&Store) -> T) -> T {
        read(&self.store.0.borrow())
    }

    /// Afterwards the components that [watch](use_watched_store) the store are redrawn.
    pub fn write<T>(&self, write: impl FnOnce(&mut Store) -> T) -> T {
        let result = self.write_unwatched(write);
        self.written.dispatch(());
        result
    }

    /// For a change that no watcher shows, such as a digit typed.
    pub fn write_unwatched<T>(&self, write: impl FnOnce(&mut Store) -> T) -> T {
        write(&mut self.store.0.borrow_mut())
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct StoreProviderProps {
    pub store: SharedStore,
    pub children: Html,
}

#[component]
pub(super) fn StoreProvider(StoreProviderProps { store, children }: &StoreProviderProps) -> Html {
    let revision = use_reducer(Revision::default);
    let handle = StoreHandle { store: store.clone(), written: revision.dispatcher() };
    let save =
        use_callback(handle.clone(), |settings, handle| handle.write(|store| store.save_settings(settings)));

    // A hidden tab catches up when it is shown again, which also turns its calendar to the new day.
    let catch_up = {
        let handle = handle.clone();
        move |_: &Event| {
            if platform::is_visible() {
                handle.write(Store::reload);
            } else {
                handle.write_unwatched(Store::retry_saving);
            }
        }
    };
    use_window_event("storage", (), catch_up.clone());
    use_window_event("visibilitychange", (), catch_up);
    use_window_event("pagehide", (), {
        let handle = handle.clone();
        move |_| handle.write_unwatched(Store::retry_saving)
    });

    html! {
        <ContextProvider<StoreHandle> context={handle.clone()}>
            <ContextProvider<Revision> context={*revision}>
                <SettingsProvider settings={handle.read(Store::settings)} {save}>{children.clone()}</SettingsProvider>
            </ContextProvider<Revision>>
        </ContextProvider<StoreHandle>>
    }
}

/// Tells the player what the store has to say about saving, and follows another tab's erase.
#[component]
pub(super) fn StoreNotices() -> Html {
    let (text, notifier, handle) = (use_text(), use_notifier(), use_watched_store());
    let navigator = use_navigator();
    use_window_event("storage", (), move |event| {
        let change = event.dyn_ref::<StorageEvent>().and_then(|event| event.key().zip(event.new_value()));
        if change.is_some_and(|(key, value)| Store::announces_erase(&key, &value)) {
            // The page on screen may hold some of it too.
            navigator.replace(Route::Home);
            platform::storage::erase_tab();
        }
    });
    use_effect(move || {
        let notices = std::iter::from_fn(|| handle.store.0.borrow_mut().take_notice());
        let sentences: Vec<_> = notices
            .map(|notice| match notice {
                Notice::NotSaving => t!(text, "notice-not-saving"),
                Notice::SetAside => t!(text, "notice-set-aside"),
                Notice::Newer => t!(text, "notice-newer"),
                Notice::PausedRunClosed => t!(text, "notice-paused-run-closed"),
            })
            .collect();
        if !sentences.is_empty() {
            notifier.warn(text.sentences(&sentences));
        }
    });
    Html::default()
}

/// The store, for a component that need not be redrawn when it changes.
#[hook]
pub(crate) fn use_store() -> StoreHandle {
    use_provided()
}

/// The store, for a component that is redrawn after each write, in this tab or another.
#[hook]
pub(crate) fn use_watched_store() -> StoreHandle {
    use_provided::<Revision>();
    use_store()
}
