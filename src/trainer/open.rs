//! From an address or a source to the run that it means. Starting a run never changes another one.

use super::coach::{Daily, Given, NoRun, RunSource, Seeded};
use super::course::Lesson;
use super::exercises::ExerciseKind;
use super::id::RunId;
use super::links::{RunLink, open_link};
use super::store::{Store, Time};
use crate::split::{self, wasm_split};

/// Finds or starts the run of an address.
pub(super) fn at_address(store: &mut Store, link: &RunLink, time: Time) -> Result<RunId, NoRun> {
    let source = match *link {
        RunLink::Saved(id) => return store.run(id).map(|saved| saved.id).ok_or(NoRun::Gone),
        RunLink::Latest => {
            store.reload();
            let is_ordinary = |source: &RunSource| matches!(source, RunSource::Practice(it) if it.exercise == ExerciseKind::Payment && it.themes.is_empty());
            return store.runs_of(is_ordinary).next().map(|saved| saved.id).ok_or(NoRun::Gone);
        }
        RunLink::Daily => RunSource::Daily(Daily(time.today)),
        RunLink::Lesson(ref id) => RunSource::Lesson(Lesson::from_id(id).ok_or(NoRun::Gone)?),
        RunLink::Shared(ref code) => split::call(source_of_link(code, store))?,
        RunLink::Play { preset, level, seed, exercise, format, answering } => {
            let seed = seed.unwrap_or_else(|| store.random());
            RunSource::Seeded(Seeded { preset, level, seed, exercise, format, answering })
        }
    };
    store.reload();
    if let Some(found) = standing_run(store, &source) {
        return Ok(found);
    }
    // A link resumes its run. Opened again after the result, it starts over as a repeat.
    let earlier = Vec::from_iter(store.runs_of(|other| *other == source && source.lesson().is_none()));
    match earlier.iter().find(|saved| !saved.is_finished()) {
        Some(saved) => Ok(saved.id),
        None => deal(store, source, !earlier.is_empty(), time),
    }
}

#[wasm_split(second)]
fn source_of_link(code: &str, store: &Store) -> Result<RunSource, NoRun> {
    let linked = open_link(code, &*store.services().engine).map_err(NoRun::Link)?;
    Ok(RunSource::Given(Given::of_link(code, &linked)))
}

/// Deals a new run, unless the source has one that stands.
pub(super) fn start(store: &mut Store, source: RunSource, time: Time) -> Result<RunId, NoRun> {
    standing_run(store, &source).map_or_else(|| deal(store, source, false, time), Ok)
}

/// Goes back to the latest run from this source if it was left, and otherwise starts one.
pub(super) fn carry_on(store: &mut Store, source: RunSource, time: Time) -> Result<RunId, NoRun> {
    store.reload();
    let latest =
        store.runs_of(|other| *other == source && source.lesson().is_none() && source.day().is_none()).next();
    latest
        .filter(|saved| !saved.run.is_complete())
        .map_or_else(|| start(store, source, time), |saved| Ok(saved.id))
}

/// Lost runs have been recovered since an address led to `opened`. If that run was only dealt in the place of one of
/// them, it gives way.
pub(super) fn give_way(store: &mut Store, opened: RunId) {
    let Some(saved) = store.run(opened) else { return };
    if store.runs_of(|other| *other == saved.source).any(|other| other.id != opened) {
        store.discard_unbegun(opened);
    }
}

/// The run that a lesson or a day leads to, whichever way it is opened.
fn standing_run(store: &Store, source: &RunSource) -> Option<RunId> {
    let mut runs = store.runs_of(|other| other == source);
    let found = match *source {
        // The first attempt if it is over, and otherwise the one that has gone furthest.
        RunSource::Daily(Daily(day)) => {
            let first = store.achievements().daily(day).and_then(|result| result.run);
            runs.max_by_key(|saved| (Some(saved.id) == first, saved.run.answered()))
        }
        // One that was only looked at is dealt again if the rules have changed.
        RunSource::Lesson(lesson) => runs.next().filter(|saved| {
            !saved.is_finished()
                && (saved.run.is_begun() || saved.run.config().rules == lesson.rules(store.settings().rules))
        }),
        _ => None,
    };
    found.map(|saved| saved.id)
}

fn deal(store: &mut Store, source: RunSource, repeat: bool, time: Time) -> Result<RunId, NoRun> {
    let seed = store.random();
    let run = source.start(store.player(time), seed)?;
    let repeat = repeat || source.day().is_some_and(|day| store.achievements().daily(day).is_some());
    store.add_run(source, if repeat { run.into_repeat() } else { run }, time).ok_or(NoRun::CannotDeal)
}
