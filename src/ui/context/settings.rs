//! The player's settings.

use std::ops::Deref;

use yew::prelude::*;

use super::{TrainerHandle, use_provided, use_trainer};
use crate::trainer::Event;
use crate::trainer::settings::Settings;

#[derive(Clone, PartialEq)]
pub(crate) struct SettingsHandle {
    settings: Settings,
    trainer: TrainerHandle,
}

impl SettingsHandle {
    /// A callback that makes this change, whatever it is called with.
    pub fn change<E>(&self, change: impl Fn(Settings) -> Settings + 'static) -> Callback<E> {
        self.change_to(move |settings, _| change(settings))
    }

    /// A callback that makes a change with the value that it is called with.
    pub fn change_to<T>(&self, change: impl Fn(Settings, T) -> Settings + 'static) -> Callback<T> {
        let Self { settings, trainer } = self.clone();
        Callback::from(move |value| trainer.send(Event::ChangeSettings(change(settings, value))))
    }
}

impl Deref for SettingsHandle {
    type Target = Settings;

    fn deref(&self) -> &Settings {
        &self.settings
    }
}

#[hook]
pub(crate) fn use_settings() -> SettingsHandle {
    SettingsHandle { settings: use_provided(), trainer: use_trainer() }
}
