//! Sharing a result or a link.

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::notifier::Notifier;
use super::{use_notifier, use_text};
use crate::text::{Text, t};
use crate::trainer::links::{Name, Route, RunLink, Title, result_code, run_code};
use crate::trainer::run::Run;
use crate::trainer::store::SavedRun;
use crate::ui::platform::files::{self, Delivery};
use crate::ui::platform::history;

/// Makes callbacks that open the share sheet. Without one they copy, and without a clipboard they show the text to copy.
#[derive(Clone)]
pub(crate) struct Share {
    text: Text,
    notifier: Notifier,
}

impl Share {
    /// Shares a run's questions. `None` if no link can hold them.
    pub fn run(&self, run: &Run, title: Option<&Title>) -> Option<Callback<MouseEvent>> {
        run_code(run, title).map(|code| self.link(String::new(), Route::Run(RunLink::Shared(code))))
    }

    /// Shares a finished run with its answers. `None` if it has none, or no link can hold them.
    pub fn result(&self, saved: &SavedRun, name: Name) -> Option<Callback<MouseEvent>> {
        let title = saved.source.title().cloned().unwrap_or_default();
        result_code(&saved.run, title, name).map(|code| self.link(String::new(), Route::Paper(code)))
    }

    /// Shares a link under a message, which may be empty.
    pub fn link(&self, message: String, link: Route) -> Callback<MouseEvent> {
        let share = self.clone();
        Callback::from(move |_| spawn_local(share.clone().send(message.clone(), link.clone())))
    }

    async fn send(self, message: String, link: Route) {
        let url = history::url(&link.into());
        let as_text = format!("{message}\n{url}").trim().to_owned();
        match files::share(&message, &url, &as_text).await {
            Delivery::Clipboard => self.notifier.toast(t!(self.text, "link-copied")),
            Delivery::Failed => self.notifier.offer_to_copy(t!(self.text, "copy-by-hand"), as_text),
            Delivery::ShareSheet | Delivery::Cancelled | Delivery::Download => {}
        }
    }
}

#[hook]
pub(crate) fn use_share() -> Share {
    Share { text: use_text(), notifier: use_notifier() }
}
