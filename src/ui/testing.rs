//! Renders a page or a component for a test.

use yew::prelude::*;

use super::app::CurrentPage;
use super::context::{Device, Environment, Host};
use super::effects::Effects;
use super::native;
pub(crate) use super::native::{Phone, TODAY};
use super::platform::history::{Arrival, HistoryEntry, Memory};
use crate::split;
use crate::text::Catalog;
use crate::trainer::links::Address;
use crate::trainer::settings::Settings;
use crate::trainer::testing::{self, Tab};

/// A new player at Home, unless told otherwise.
#[derive(Default)]
pub(crate) struct Harness {
    tab: Option<Tab>,
    settings: Option<Settings>,
    phone: Phone,
    fragment: String,
    memory: Memory,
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

    /// What the history entry keeps for the page.
    pub fn remembering(mut self, name: &str, value: impl serde::Serialize) -> Self {
        self.memory.keep(name, &value);
        self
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
        let language = store.settings().language.unwrap_or(self.phone.language());
        let catalog =
            if split::has_arrived() { Catalog::built_in(language) } else { Catalog::first_part(language) };
        let entry = HistoryEntry { address, arrival: Arrival::Opened, memory: self.memory };
        let environment = Environment::new(trainer, Device::new(self.phone), catalog, entry);
        let before = writes_left.get();
        let children = html! { <Effects first={Vec::new()}>{content()}</Effects> };
        let html = native::render(environment, children);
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
