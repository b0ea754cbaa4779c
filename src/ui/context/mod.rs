//! What pages share. Each thing is a context of its own, so a change redraws only the components that use it.

mod device;
mod events;
mod language;
mod navigation;
mod notifier;
mod second_module;
mod settings;
mod share;
mod trainer;

use std::rc::Rc;

use yew::prelude::*;

pub(crate) use device::{Device, Host, Installation, Offline, Voice, use_device, use_is_persistent};
pub(crate) use events::{use_key_down, use_painted, use_window_event};
pub(crate) use language::{use_language_failed, use_text};
pub(crate) use navigation::{Navigator, use_history_entry, use_navigator, use_remembered};
pub(crate) use notifier::use_notifier;
pub(crate) use second_module::{SecondModule, use_second_module};
pub(crate) use settings::use_settings;
pub(crate) use share::use_share;
pub(crate) use trainer::{
    OpenRun, SharedTrainer, TrainerHandle, use_open_run, use_trainer, use_watched_trainer,
};

use super::platform::history::HistoryEntry;
use crate::hands::dealing::Services;
use crate::text::Catalog;
use crate::trainer::{Effect, Trainer};

/// All that the app is given from outside: by the browser at start-up, or by a test.
#[derive(PartialEq)]
pub(crate) struct Environment {
    pub device: Device,
    pub trainer: SharedTrainer,
    pub catalog: Catalog,
    pub entry: HistoryEntry,
    /// The effects of arriving at that entry.
    pub effects: Vec<Effect>,
}

impl Environment {
    /// Opens the entry's run, if it names one, so that the first render finds it and writes nothing.
    pub fn new(mut trainer: Trainer, device: Device, catalog: Catalog, entry: HistoryEntry) -> Self {
        let effects = trainer.update(navigation::arrival(&entry), device.time());
        Self { device, trainer: trainer.into(), catalog, entry, effects }
    }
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
        <ContextProvider<Device> context={environment.device.clone()}>
            <trainer::TrainerProvider shared={environment.trainer.clone()}>
                <language::LanguageProvider first={environment.catalog.clone()}>
                    <navigation::NavigationProvider first={environment.entry.clone()}>
                        <second_module::SecondModuleProvider catalog={environment.catalog.clone()}>
                            <notifier::NotifierProvider>{children.clone()}</notifier::NotifierProvider>
                        </second_module::SecondModuleProvider>
                    </navigation::NavigationProvider>
                </language::LanguageProvider>
            </trainer::TrainerProvider>
        </ContextProvider<Device>>
    }
}

#[hook]
fn use_provided<T: Clone + PartialEq + 'static>() -> T {
    use_context().expect("every component is inside `Providers`")
}

#[hook]
pub(crate) fn use_services() -> Services {
    use_trainer().read(|store| store.services().clone())
}
