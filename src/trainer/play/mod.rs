//! Playing a saved run: starting it, finding it from an address, and passing events to it.
//!
//! The run page calls these functions, and holds no rule of its own.

mod address;
mod agenda;
mod follow_up;
#[cfg(test)]
mod simulation;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::rc::Rc;

pub(crate) use address::{NoRun, Target, give_way, interrupted, resolve};
pub(crate) use agenda::{Agenda, StepState, carry_on};
pub(crate) use follow_up::{follow_up, settled_slips};

use crate::trainer::coach::{Practice, deal_review};
use crate::trainer::course::Placement;
use crate::trainer::exercises::{Input, Key};
use crate::trainer::run::{Asking, Effect, Event, Millis, Phase};
use crate::trainer::settings::Level;
use crate::trainer::store::{RunId, SavedRun, Store, Time};

/// The clock of a shared run waits this long, since its player did not choose the format. Such a run sets no best.
const TIME_TO_READ_RULES: Millis = 4000;

/// A run after an event.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Update {
    pub saved: Rc<SavedRun>,
    /// What is left for the page to do. Saving has been done, and any dealing that cannot wait.
    pub effects: Vec<Effect>,
}

/// Deals a new run, unless no hand fits. Every earlier run stays as it is.
pub(crate) fn start(store: &mut Store, practice: Practice, time: Time) -> Option<RunId> {
    let seed = store.random();
    let (services, settings, progress, now) =
        (store.services(), store.settings(), store.progress(), time.now.timestamp);
    let run = match practice {
        Practice::Review => {
            let asked: Vec<_> =
                store.runs_of(|_| true).flat_map(|saved| saved.run.turns().to_vec()).collect();
            deal_review(services, settings, progress, &store.achievements().passed(), &asked, now, seed)
        }
        _ => practice.deal(services, settings, progress, now, seed),
    }?;
    store.add_run(practice, run, time)
}

/// Starts a new run that asks the turns at these places again.
pub(crate) fn retry(store: &mut Store, id: RunId, places: &[usize], time: Time) -> Option<RunId> {
    let run = store.run(id)?.run.retry(places)?;
    store.add_run(Practice::Retry, run, time)
}

/// Starts a new run that goes through the missed hand at this place step by step.
pub(crate) fn step_by_step(store: &mut Store, id: RunId, place: usize, time: Time) -> Option<RunId> {
    let run = store.run(id)?.run.step_by_step(place)?;
    store.add_run(Practice::Retry, run, time)
}

/// The run has come into view, or may have changed in another tab while in view.
pub(crate) fn enter(store: &mut Store, id: RunId, mut time: Time) -> Option<Update> {
    let SavedRun { run, practice, .. } = &*store.run(id)?;
    let unseen = run.answered() == 0 && run.phase() == Phase::Asking(Asking::default());
    if unseen && run.config().format.is_timed() && matches!(practice, Practice::Shared(_)) {
        time.now.steady += TIME_TO_READ_RULES;
    }
    update(store, id, Event::Shown, time)
}

/// Carries out [`Effect::Deal`] for a run that had `dealt` turns when it asked. It may have had its batch since.
pub(crate) fn deal_more(store: &mut Store, id: RunId, dealt: usize, time: Time) -> Option<Update> {
    let saved = store.run(id)?;
    let wanted = saved.run.turns().len() == dealt && !saved.is_finished();
    match wanted.then(|| saved.run.config().deal(store.services(), dealt)) {
        Some(Ok(turns)) => update(store, id, Event::Dealt(turns), time),
        _ => Some(Update { saved, effects: Vec::new() }),
    }
}

/// The player has left the run for another page.
pub(crate) fn leave(store: &mut Store, id: RunId, time: Time) {
    let Some((mut saved, overtaken)) = store.check_out(id) else { return };
    let effects = saved.run.update(Event::Hidden, time.now, &|_| 0);
    if !overtaken && (saved.on_screen || !effects.is_empty()) {
        saved.on_screen = false;
        store.save_run(saved, time);
    }
}

/// Types a key into this tab's copy of a run, and leaves storage alone. `None` means that the key does more than
/// change the draft, and has to go through [`update`].
pub(crate) fn type_key(store: &mut Store, id: RunId, key: Key, time: Time) -> Option<Rc<SavedRun>> {
    let mut saved = store.own_copy(id)?;
    let effects = saved.run.update(Event::Input(Input::Key(key)), time.now, &|_| 0);
    effects.is_empty().then(|| store.keep_run(saved))
}

/// Passes an event to a run. `None` means that the run is gone, because another tab has erased everything.
pub(crate) fn update(store: &mut Store, id: RunId, event: Event, time: Time) -> Option<Update> {
    let (mut saved, overtaken) = store.check_out(id)?;
    // A tap on what another tab has moved past was meant for another question. It only brings up the new one.
    let event = if overtaken && event != Event::Hidden { Event::Shown } else { event };
    let was_on_screen = saved.on_screen;
    saved.on_screen |= event != Event::Hidden;

    let (mut events, mut effects, mut save) = (VecDeque::from([event]), Vec::new(), false);
    while let Some(event) = events.pop_front() {
        for effect in saved.run.update(event, time.now, &|slip| store.progress().skills.habit(slip)) {
            match effect {
                Effect::Save => save = true,
                // Each answer of a placement decides the next question.
                Effect::Deal if saved.practice == Practice::Placement => {}
                Effect::Marked { .. } if saved.practice == Practice::Placement => {
                    let last = saved.run.turns().last().map(|turn| &turn.task);
                    let next =
                        Placement::of(&saved.run).next_turn(store.services(), saved.run.config(), last);
                    events.extend(next.map(|turn| Event::Dealt(vec![turn])));
                    effects.push(effect);
                }
                // With no question in reserve, the next answer would end the run.
                Effect::Deal if saved.run.turns().len() == saved.run.place() + 1 => {
                    // If nothing more can be dealt, the run ends with the questions that it has.
                    let turns = saved.run.config().deal(store.services(), saved.run.turns().len());
                    events.extend(turns.ok().map(Event::Dealt));
                }
                for_the_page => effects.push(for_the_page),
            }
        }
    }
    if effects.contains(&Effect::Finished) {
        graduate(store, &saved);
    }
    saved.on_screen &= saved.run.phase() != Phase::Result;
    // Two tabs that show one run would otherwise answer each other's saves for ever.
    let save = !overtaken && (save || saved.on_screen != was_on_screen);
    let saved = if save { store.save_run(saved, time) } else { store.keep_run(saved) };
    Some(Update { saved, effects })
}

/// Passing the course's last test takes the hints out of the ordinary run.
fn graduate(store: &mut Store, saved: &SavedRun) {
    if let Practice::Lesson(lesson) = saved.practice
        && lesson.graduates()
        && lesson.tally(&saved.run).is_pass()
        && !store.settings().difficulty.hints.is_empty()
    {
        store.save_settings(store.settings().with_level(Level::Standard));
    }
}
