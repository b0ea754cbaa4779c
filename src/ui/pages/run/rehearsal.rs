//! Grades and explains a miss that nobody made, while the player looks at their first hand.
//!
//! A browser compiles each wasm function at its first call, so the first Declare would otherwise wait for hundreds.

use std::cell::Cell;
use std::rc::Rc;

use yew::platform::spawn_local;
use yew::prelude::*;

use super::screen::{feedback_dock, layer};
use crate::trainer::rehearse;
use crate::trainer::store::SavedRun;
use crate::ui::components::RunProps;
use crate::ui::components::table::Presence;
use crate::ui::context::{use_services, use_text, use_trainer};
use crate::ui::exercises::Scene;
use crate::ui::platform::{page, schedule};

thread_local! {
    static IS_REHEARSED: Cell<bool> = const { Cell::new(false) };
}

/// Draws into an element that is not in the document, for one frame.
#[component]
pub(super) fn Rehearsal(RunProps { saved }: &RunProps) -> Html {
    let (text, services, trainer) = (use_text(), use_services(), use_trainer());
    let missed = use_state(|| None::<Rc<SavedRun>>);
    use_effect_with((), {
        let (saved, services, missed) = (saved.clone(), services.clone(), missed.setter());
        move |()| {
            if !IS_REHEARSED.replace(true) {
                spawn_local(async move {
                    schedule::painted().await;
                    missed.set(rehearse(&saved.run, services));
                    schedule::painted().await;
                    missed.set(None);
                });
            }
        }
    });
    let Some(missed) = missed.as_ref() else { return Html::default() };
    let (config, turn) = (missed.run.config(), missed.run.current());
    let blame = &trainer.read(|store| store.learner().blame(turn));
    let scene = Scene { text: &text, services: &services, config, turn, blame, one_row: false };
    let feedback = layer(&scene, 0, Presence::Prepared, feedback_dock(missed, &scene, true));
    page::detached_element().map(|host| create_portal(feedback, host)).unwrap_or_default()
}
