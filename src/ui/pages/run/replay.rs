//! Playing a missed hand again, step by step.

use yew::prelude::*;

use crate::trainer::links::{Route, RunLink};
use crate::trainer::play;
use crate::trainer::store::SavedRun;
use crate::ui::context::{use_device, use_navigator, use_store};

/// Opens the hand at `place` as a run of its own, if it can be replayed. Back returns to where the player was.
#[hook]
pub(super) fn use_replay(saved: &SavedRun, place: usize) -> Option<Callback<()>> {
    let (id, store, device, navigator) = (saved.id, use_store(), use_device(), use_navigator());
    // The steps would ask a newcomer for fu that the course has not come to.
    let is_early = saved.run.turns().get(place).is_some_and(|turn| turn.goes_by_pattern());
    saved.run.missed_hand(place).filter(|_| !is_early).map(|_| {
        Callback::from(move |()| {
            if let Some(replay) = store.write(|store| play::step_by_step(store, id, place, device.time())) {
                navigator.push(Route::Run(RunLink::Saved(replay)));
            }
        })
    })
}
