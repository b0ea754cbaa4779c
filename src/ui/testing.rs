//! Renders components natively, inside the app's contexts. Effects and callbacks do not run.

use std::rc::Rc;

use gloo_events::EventListener;
use yew::prelude::*;

use super::app::CurrentPage;
use super::context::{Device, Environment, Host, Installation, Offline, Providers, ProvidersProps, Voice};
use super::effects::Effects;
use super::platform::history::{Arrival, HistoryEntry, Memory};
use crate::language::Language;
use crate::text::{Catalog, Text};
use crate::trainer::links::Address;
use crate::trainer::settings::Settings;
use crate::trainer::testing::{self, Tab};

/// 25 December 2026.
pub(crate) const TODAY: u32 = 20_812;

/// A device whose clock stands at noon [`TODAY`].
#[derive(Clone)]
pub(crate) struct Phone {
    pub can_vibrate: bool,
    pub voice: Voice,
    pub installation: Option<Installation>,
    pub offline: Offline,
    /// What it answers to any question for the tab's storage.
    pub kept_in_tab: Option<String>,
}

impl Default for Phone {
    fn default() -> Self {
        Self {
            can_vibrate: true,
            voice: Voice::OnDevice,
            installation: None,
            offline: Offline::Ready,
            kept_in_tab: None,
        }
    }
}

impl Host for Phone {
    fn now(&self) -> u64 {
        0
    }

    fn timestamp(&self) -> u64 {
        (u64::from(TODAY) * 24 + 12) * 3_600_000
    }

    fn day_of(&self, seconds: u32) -> u32 {
        seconds / 86_400
    }

    fn date(&self, day: u32, _: Language) -> String {
        format!("day {day}")
    }

    fn iso_date(&self, day: u32) -> String {
        format!("day {day}")
    }

    fn entropy(&self) -> u64 {
        1
    }

    fn language(&self) -> Language {
        Language::English
    }

    fn can_vibrate(&self) -> bool {
        self.can_vibrate
    }

    fn voice(&self, _: &Text) -> Voice {
        self.voice
    }

    fn installation(&self) -> Option<Installation> {
        self.installation
    }

    fn offline(&self) -> Offline {
        self.offline
    }

    fn kept_in_tab(&self, _: &str) -> Option<String> {
        self.kept_in_tab.clone()
    }

    fn listen_to_keys(&self, _: Callback<KeyboardEvent>) -> Option<EventListener> {
        None
    }
}

/// A new player at Home, unless told otherwise.
#[derive(Default)]
pub(crate) struct Harness {
    tab: Option<Tab>,
    settings: Option<Settings>,
    phone: Phone,
    fragment: String,
}

impl Harness {
    pub fn settings(self, settings: Settings) -> Self {
        Self { settings: Some(settings), ..self }
    }

    /// Draws the data that this tab has read.
    pub fn tab(self, tab: Tab) -> Self {
        Self { tab: Some(tab), ..self }
    }

    pub fn phone(self, phone: Phone) -> Self {
        Self { phone, ..self }
    }

    pub fn at(self, fragment: &str) -> Self {
        Self { fragment: fragment.to_owned(), ..self }
    }

    /// The HTML of the page at the address, with the tabs.
    pub fn render_page(self) -> String {
        self.render(|| html! { <CurrentPage /> })
    }

    pub fn render(self, content: impl FnOnce() -> Html) -> String {
        self.render_counting_writes(content).0
    }

    /// The HTML, and how many writes and removals storage saw after the app had arrived at the address.
    pub fn render_counting_writes(self, content: impl FnOnce() -> Html) -> (String, usize) {
        let address = Address::parse(&self.fragment);
        let Tab { mut trainer, writes_left, .. } = self.tab.unwrap_or_else(|| testing::Phone::new().open());
        let store = trainer.store_mut();
        if let Some(settings) = self.settings {
            store.save_settings(settings);
        }
        let catalog = Catalog::built_in(store.settings().language.unwrap_or(self.phone.language()));
        let entry = HistoryEntry { address, arrival: Arrival::Opened, memory: Memory::default() };
        let environment = Rc::new(Environment::new(trainer, Device::new(self.phone), catalog, entry));
        let before = writes_left.get();
        let children = html! { <Effects first={Vec::new()}>{content()}</Effects> };
        let props = ProvidersProps { environment, children };
        let renderer = yew::LocalServerRenderer::<Providers>::with_props(props).hydratable(false);
        let html = futures::executor::block_on(renderer.render());
        (html, before - writes_left.get())
    }
}

/// The HTML of this content, for a new player.
pub(crate) fn render(content: impl FnOnce() -> Html) -> String {
    Harness::default().render(content)
}

/// What a player would read in this HTML, with one space wherever there were tags.
pub(crate) fn words(html: &str) -> String {
    let between_tags = html.split('<').map(|piece| piece.split_once('>').map_or(piece, |(_, after)| after));
    between_tags.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ")
}
