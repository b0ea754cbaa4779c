//! Draws the first screen for the page to carry, with the components that the app draws it with.

use std::collections::BTreeMap;

use yew::prelude::*;

use super::context::{Device, Environment};
use super::native::{self, Phone};
use super::pages::{FIRST_ANSWER, HomePage};
use super::platform::history::{Arrival, HistoryEntry, Memory};
use crate::hands::dealing::Services;
use crate::hands::explain::Opener;
use crate::language::Language;
use crate::named::Named;
use crate::text::Catalog;
use crate::trainer::Trainer;
use crate::trainer::links::Route;
use crate::trainer::store::{MemoryStorage, Store};

/// A JSON object with the HTML of the question in each language, such as `en`, and of each answer to it, such as
/// `en-2000`. `None` if the engine finds no win in the hand.
pub fn first_screens() -> Option<String> {
    let opener = Opener::new(&*Services::standard().engine)?;
    let mut screens = BTreeMap::new();
    for &language in Language::ALL {
        screens.insert(language.name().to_owned(), home(language, None));
        for amount in opener.options.map(|option| option.amount()) {
            screens.insert(format!("{}-{amount}", language.name()), home(language, Some(amount)));
        }
    }
    serde_json::to_string(&screens).ok()
}

fn home(language: Language, said: Option<u32>) -> String {
    let trainer = Trainer::new(Store::open(Box::<MemoryStorage>::default(), Services::standard(), 0));
    let mut memory = Memory::default();
    memory.keep(FIRST_ANSWER, &said);
    let entry = HistoryEntry { address: Ok(Route::Home.into()), arrival: Arrival::Opened, memory };
    let (device, catalog) = (Device::new(Phone::default()), Catalog::built_in(language));
    native::render(Environment::new(trainer, device, catalog, entry), html! { <HomePage /> })
}
