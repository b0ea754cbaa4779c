//! What pages share. Each thing is a context of its own, so a change redraws only the components that use it.

mod device;
mod events;
mod language;
mod navigation;
mod notifier;
mod recovery;
mod settings;
mod share;
mod start;
mod store;

use std::rc::Rc;

use yew::prelude::*;

pub(crate) use device::{Device, Host, Installation, Offline, Voice, use_device, use_is_persistent};
pub(crate) use events::{use_key_down, use_window_event};
pub(crate) use language::{use_language_failed, use_text};
pub(crate) use navigation::{
    Navigator, use_history_entry, use_navigator, use_remembered, use_remembered_run,
};
pub(crate) use notifier::use_notifier;
pub(crate) use recovery::use_recovered;
pub(crate) use settings::use_settings;
pub(crate) use share::{Share, use_share};
pub(crate) use start::{Origin, use_carry_on, use_start};
pub(crate) use store::{SharedStore, StoreHandle, use_store, use_watched_store};

use super::platform::history::HistoryEntry;
use crate::hands::dealing::Services;
use crate::text::Catalog;

/// All that the app is given from outside: by the browser at start-up, or by a test.
#[derive(PartialEq)]
pub(crate) struct Environment {
    pub services: Services,
    pub device: Device,
    pub store: SharedStore,
    pub catalog: Catalog,
    pub entry: HistoryEntry,
}

#[derive(PartialEq, Properties)]
pub(crate) struct ProvidersProps {
    pub environment: Rc<Environment>,
    pub children: Html,
}

/// Puts every context around its children.
#[component]
pub(crate) fn Providers(ProvidersProps { environment, children }: &ProvidersProps) -> Html {
    html! {
        <ContextProvider<Services> context={environment.services.clone()}>
            <ContextProvider<Device> context={environment.device.clone()}>
                <store::StoreProvider store={environment.store.clone()}>
                    <language::LanguageProvider first={environment.catalog.clone()}>
                        <navigation::NavigationProvider first={environment.entry.clone()}>
                            <notifier::NotifierProvider>
                                <recovery::RecoveryProvider>{children.clone()}</recovery::RecoveryProvider>
                                <store::StoreNotices />
                            </notifier::NotifierProvider>
                        </navigation::NavigationProvider>
                    </language::LanguageProvider>
                </store::StoreProvider>
            </ContextProvider<Device>>
        </ContextProvider<Services>>
    }
}

#[hook]
fn use_provided<T: Clone + PartialEq + 'static>() -> T {
    use_context().expect("every component is inside `Providers`")
}

#[hook]
pub(crate) fn use_services() -> Services {
    use_provided()
}
