//! Renders components without a browser, for the build and the tests. Effects and callbacks do not run.

use std::rc::Rc;

use gloo_events::EventListener;
use yew::prelude::*;

use super::context::{Environment, Host, Installation, Offline, Providers, ProvidersProps, Voice};
use crate::language::Language;
use crate::text::Text;
use crate::trainer::links::Address;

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

    fn url(&self, address: &Address) -> String {
        format!("https://zanku.example/{address}")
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

/// The HTML of these children, inside the app's contexts.
pub(super) fn render(environment: Environment, children: Html) -> String {
    let props = ProvidersProps { environment: Rc::new(environment), children };
    futures::executor::block_on(
        yew::LocalServerRenderer::<Providers>::with_props(props).hydratable(false).render(),
    )
}
