//! The events that need the [second module](crate::split), and their work.

use std::collections::BTreeMap;

use super::Event;
use super::facts::Taught;
use super::run::Run;
use super::store::Store;
use crate::split::{self, wasm_split};

/// Whether it leads to a run that cannot be opened yet.
pub(super) fn must_wait(event: &Event, store: &Store) -> bool {
    let is_in_first_module = match event {
        Event::Arrived { link: Some(link), .. } => link.is_in_first_module(),
        Event::Start(source, _) | Event::CarryOn(source, _) => source.is_in_first_module(),
        _ => return false,
    };
    !split::has_arrived() && (!is_in_first_module || store.awaits_second_module())
}

// Only parts of the second module send the events that lead to these.

#[wasm_split(second)]
pub(super) fn retry_of(run: &Run) -> Option<Run> {
    run.retry(&run.to_retry())
}

#[wasm_split(second)]
pub(super) fn steps_of(run: &Run, place: usize, taught: &Taught) -> Option<Run> {
    run.step_by_step(place, taught)
}

#[wasm_split(second)]
pub(super) fn recover(store: &mut Store, copies: BTreeMap<String, String>) -> bool {
    store.recover(copies)
}
