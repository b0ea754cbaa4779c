//! What is laid out while the player looks at a hand: its feedback, right and wrong, and the next hand.
//!
//! The feedback is that of a [rehearsal](rehearse). So the browser has also compiled the code that grades an answer,
//! which it does for each wasm function at its first call.

use std::cell::Cell;
use std::rc::Rc;

use yew::prelude::*;

use super::parts::{asking_dock, feedback_dock, felt, is_hand};
use crate::trainer::rehearse;
use crate::trainer::run::Phase;
use crate::trainer::store::SavedRun;
use crate::ui::components::table::Presence;
use crate::ui::context::{use_painted, use_services, use_trainer};
use crate::ui::platform::page;

thread_local! {
    static HAS_DRAWN_A_SOLUTION: Cell<bool> = const { Cell::new(false) };
}

/// Parts with keys.
#[derive(Default)]
pub(super) struct Prepared {
    feedback: Vec<Html>,
    next: Vec<Html>,
}

impl Prepared {
    /// These parts and the dock that is shown, which takes the place of its prepared self. The order never changes,
    /// since an element that is moved loses its layout.
    pub fn around(self, dock: Html) -> impl Iterator<Item = Html> {
        let mut docks = self.feedback;
        match docks.iter_mut().find(|prepared| prepared.key() == dock.key()) {
            Some(prepared) => *prepared = dock,
            None => docks.insert(0, dock),
        }
        docks.into_iter().chain(self.next)
    }
}

/// `is_painted` says whether the question or the feedback now on screen is.
#[hook]
pub(super) fn use_prepared(saved: &Rc<SavedRun>, is_painted: bool) -> Prepared {
    let (services, trainer, run) = (use_services(), use_trainer(), &saved.run);
    let (place, config) = (run.place(), run.config());
    let is_ready = use_painted(place) && config.answering.is_typed() && is_hand(run.current());
    // What was not needed goes after the paint, too.
    let is_judged = is_painted && !matches!(run.phase(), Phase::Asking(_));
    let feedback = use_memo((is_ready && !is_judged && !config.format.is_exam()).then_some(place), |place| {
        let Some(place) = *place else { return Vec::new() };
        let mut parts = Vec::new();
        for rehearsed in [false, true].into_iter().filter_map(|right| rehearse(run, right, services.clone()))
        {
            let blame = Rc::new(trainer.read(|store| store.learner().blame(rehearsed.run.current())));
            parts.push(feedback_dock(&rehearsed, place, &blame, Presence::Prepared));
            // The answer is added to the felt in place, so this is drawn only to be compiled, and outside the document.
            if let Some(host) = (!HAS_DRAWN_A_SOLUTION.replace(true)).then(page::detached_element).flatten() {
                let solution = create_portal(felt(&rehearsed.run, 0, &blame, Presence::Prepared), host);
                parts.push(html! { <key="solution">{ solution }</> });
            }
        }
        parts
    });
    // An open step can change the height of the dock.
    let has_next = is_ready && run.upcoming().is_some_and(|turn| is_hand(turn) && turn.revealed.is_empty());
    let next = [felt, asking_dock].into_iter().filter(|_| has_next);
    Prepared {
        feedback: Vec::clone(&feedback),
        next: next.map(|part| part(run, place + 1, &Rc::default(), Presence::Prepared)).collect(),
    }
}
