//! The Yew app: a page for each route, built from components, over contexts for what pages share.
//!
//! Everything here compiles natively, so that tests can render it. Only `platform` calls the browser, and
//! components call that only from callbacks and effects.

mod app;
mod components;
mod context;
mod effects;
mod exercises;
#[cfg(any(test, feature = "prerender"))]
mod native;
mod pages;
mod platform;
#[cfg(feature = "prerender")]
pub(crate) mod prerender;
mod storage_events;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;

#[cfg(test)]
pub(crate) use components::Tab;

use std::rc::Rc;

use wasm_bindgen::prelude::*;

use crate::hands::dealing::Services;
use crate::split;
use crate::trainer::links::{Route, RunLink};
use crate::trainer::store::{MemoryStorage, Notice, Store};
use crate::trainer::{Trainer, rehearse_opening};
use app::{App, AppProps};
use context::{Device, Environment};
use platform::history::{self, Arrival, HistoryEntry};
use platform::{messages, page};

/// What web/boot.js calls. It fails if the player's language cannot be fetched.
#[wasm_bindgen]
pub async fn start() -> Result<(), JsValue> {
    yew::set_custom_panic_hook(Box::new(|panic| platform::report_crash(&panic.to_string())));
    let (services, device) = (Services::standard(), Device::new(platform::Browser));
    let mut store = open_store(&services, &device);
    let mut entry = history::launch();
    let is_in_first_module =
        entry.address.as_ref().map_or(true, |address| address.route.is_in_first_module());
    // The page has looked for a choice of language in the earlier formats too, which the store cannot read yet.
    let language = store.settings().language.or_else(page::language).unwrap_or_else(|| device.language());
    let catalog = messages::fetch_first(language).await?;
    // If this fails, the app starts all the same, and offers to try again.
    if (!is_in_first_module || store.awaits_second_module())
        && split::fetch(messages::complete(&catalog)).await
    {
        store.reload();
    }
    let Some(root) = platform::find("#app") else { return Ok(()) };
    let trainer = Trainer::new(store);
    return_to_interrupted_run(&trainer, &mut entry);
    if let Some(amount) = early_answer() {
        entry.memory.keep(pages::FIRST_ANSWER, &amount);
    }
    let environment = Environment::new(trainer, device, catalog, entry);
    // Removes the first screen, which the HTML painted.
    root.set_text_content(None);
    yew::Renderer::<App>::with_root_and_props(root.into(), AppProps { environment: Rc::new(environment) })
        .render();
    Ok(())
}

/// What web/warm-up.js calls, where there is no page.
#[wasm_bindgen]
pub fn warm_up() {
    rehearse_opening(&Services::standard());
}

/// What the player has chosen on the first screen before the app started, as web/first-screen.js has noted it.
fn early_answer() -> Option<u32> {
    platform::find("[data-said]")?.get_attribute("data-said")?.parse().ok()
}

fn open_store(services: &Services, device: &Device) -> Store {
    let open = |storage| Store::open(storage, services.clone(), device.entropy());
    platform::storage::local().map(open).unwrap_or_else(|| {
        let mut store = open(Box::<MemoryStorage>::default());
        store.notice(Notice::NotSaving);
        store
    })
}

/// Opened afresh with no route, the app returns to the run that it was killed in.
fn return_to_interrupted_run(trainer: &Trainer, entry: &mut HistoryEntry) {
    if entry.arrival == Arrival::Opened
        && entry.address == Ok(Route::Home.into())
        && let Some(run) = trainer.interrupted_run()
    {
        let address = Route::Run(RunLink::Saved(run)).into();
        // On top of Home, so that Back leaves the run and not the app.
        entry.memory = history::Memory::of_new_page(true);
        history::push(&address, &entry.memory);
        entry.address = Ok(address);
    }
}
