//! The player's settings.

use std::ops::Deref;

use yew::prelude::*;

use super::use_provided;
use crate::trainer::settings::Settings;

#[derive(Clone, PartialEq)]
pub(crate) struct SettingsHandle {
    settings: Settings,
    save: Callback<Settings>,
}

impl SettingsHandle {
    pub fn set(&self, settings: Settings) {
        self.save.emit(settings);
    }

    /// A callback that makes this change, whatever it is called with.
    pub fn change<E>(&self, change: impl Fn(Settings) -> Settings + 'static) -> Callback<E> {
        self.change_to(move |settings, _| change(settings))
    }

    /// A callback that makes a change with the value that it is called with.
    pub fn change_to<T>(&self, change: impl Fn(Settings, T) -> Settings + 'static) -> Callback<T> {
        let handle = self.clone();
        Callback::from(move |value| handle.set(change(handle.settings, value)))
    }
}

impl Deref for SettingsHandle {
    type Target = Settings;

    fn deref(&self) -> &Settings {
        &self.settings
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct SettingsProviderProps {
    pub settings: Settings,
    pub save: Callback<Settings>,
    pub children: Html,
}

#[component]
pub(super) fn SettingsProvider(props: &SettingsProviderProps) -> Html {
    let context = SettingsHandle { settings: props.settings, save: props.save.clone() };
    html! { <ContextProvider<SettingsHandle> {context}>{props.children.clone()}</ContextProvider<SettingsHandle>> }
}

#[hook]
pub(crate) fn use_settings() -> SettingsHandle {
    use_provided()
}
