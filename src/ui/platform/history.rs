//! The address bar, and what each entry of the browser's history remembers.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use web_sys::ScrollRestoration;

use super::{device, window};
use crate::trainer::id::RunId;
use crate::trainer::links::{Address, BadLink};

/// Kept as the entry's `history.state`, so it outlasts a reload.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Memory {
    /// Entries that share this show one page, which keeps its state between them.
    pub page: u32,
    /// Whether Back stays in the app.
    pub has_previous: bool,
    /// The run that the address led to. `#/daily` leads to another after midnight.
    pub run: Option<RunId>,
    pub scroll: f64,
    /// What the page asked to have kept, by name, as JSON.
    pub page_state: BTreeMap<String, String>,
}

impl Memory {
    pub fn of_new_page(has_previous: bool) -> Self {
        Self { page: device::entropy() as u32, has_previous, ..Self::default() }
    }

    pub fn keep(&mut self, name: &str, value: &impl Serialize) {
        self.page_state.extend(serde_json::to_string(value).ok().map(|json| (name.to_owned(), json)));
    }

    pub fn kept<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        serde_json::from_str(self.page_state.get(name)?).ok()
    }
}

/// How an entry came to be on screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Arrival {
    Opened,
    /// It took the place of the entry before.
    Replaced,
    /// By Back, Forward or a reload.
    Returned,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct HistoryEntry {
    pub address: Result<Address, BadLink>,
    pub arrival: Arrival,
    pub memory: Memory,
}

/// The entry that the app starts on.
pub(crate) fn launch() -> HistoryEntry {
    // The browser would scroll before the page is drawn.
    _ = window().history().and_then(|history| history.set_scroll_restoration(ScrollRestoration::Manual));
    current()
}

/// The entry in the address bar. One that the app has not seen before is given its memory here.
pub(crate) fn current() -> HistoryEntry {
    let address = Address::parse(&window().location().hash().unwrap_or_default());
    let state = window().history().and_then(|history| history.state()).ok();
    match state.filter(|state| !state.is_null()) {
        Some(state) => {
            let memory = state.as_string().and_then(|json| serde_json::from_str(&json).ok());
            HistoryEntry { address, arrival: Arrival::Returned, memory: memory.unwrap_or_default() }
        }
        None => {
            let memory = Memory::of_new_page(false);
            replace(None, &memory);
            HistoryEntry { address, arrival: Arrival::Opened, memory }
        }
    }
}

pub(crate) fn push(address: &Address, memory: &Memory) {
    if let (Ok(history), Ok(state)) = (window().history(), serde_json::to_string(memory)) {
        _ = history.push_state_with_url(&state.into(), "", Some(&address.to_string()));
    }
}

/// With no address, only the memory changes.
pub(crate) fn replace(address: Option<&Address>, memory: &Memory) {
    if let (Ok(history), Ok(state)) = (window().history(), serde_json::to_string(memory)) {
        _ = history.replace_state_with_url(&state.into(), "", address.map(Address::to_string).as_deref());
    }
}

pub(crate) fn back() {
    _ = window().history().and_then(|history| history.back());
}

/// A whole link to this address.
pub(crate) fn url(address: &Address) -> String {
    let href = window().location().href().unwrap_or_default();
    format!("{}{address}", href.split(['#', '?']).next().unwrap_or_default())
}
