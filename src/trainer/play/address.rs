//! From an address to the run that it means.

use std::rc::Rc;

use crate::trainer::coach::Practice;
use crate::trainer::course::Lesson;
use crate::trainer::exercises::ExerciseKind;
use crate::trainer::links::{self, BadLink};
use crate::trainer::run::Run;
use crate::trainer::store::{RunId, SavedRun, Store, Time};

/// What an address says about a run.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Target {
    /// `#/run`: the ordinary run of whole hands that was played last.
    Latest,
    Run(RunId),
    /// `#/play`, as a [`Practice::Seeded`].
    Seeded(Practice),
    Daily,
    /// `#/learn/ID`.
    Lesson(String),
    /// `#/s/CODE`.
    Shared(String),
}

/// Why an address leads to no run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NoRun {
    /// It was never on this device, or is no longer kept.
    Gone,
    CannotDeal,
    Link(BadLink),
}

/// Finds or starts the run. `remembered` is what this entry of the browser's history led to before. It wins, so
/// that no reload, Back or midnight changes the run under the player.
pub(crate) fn resolve(
    store: &mut Store,
    target: &Target,
    remembered: Option<RunId>,
    time: Time,
) -> Result<RunId, NoRun> {
    if let Some(id) = remembered.filter(|&id| store.run(id).is_some()) {
        return Ok(id);
    }
    if !matches!(target, Target::Run(_)) {
        store.reload();
    }
    let latest = |wanted| store.runs_of(wanted).next().map(|saved| saved.id).ok_or(NoRun::Gone);
    match target {
        Target::Run(id) => store.run(*id).map(|saved| saved.id).ok_or(NoRun::Gone),
        Target::Latest => latest(is_ordinary as fn(&Practice) -> bool),
        Target::Daily => daily(store, time),
        Target::Lesson(id) => lesson(store, id, time),
        Target::Seeded(practice) => linked(store, practice.clone(), time),
        Target::Shared(code) => linked(store, Practice::Shared(links::bare_code(code).to_owned()), time),
    }
}

/// Lost runs have been recovered since the address led to `opened`. If that run was only dealt in the place of one
/// of them, it gives way, and the address then leads where it would have led.
pub(crate) fn give_way(store: &mut Store, opened: RunId) {
    let Some(saved) = store.run(opened) else { return };
    let has_address = matches!(
        saved.practice,
        Practice::Seeded { .. } | Practice::Shared(_) | Practice::Daily(_) | Practice::Lesson(_)
    );
    if has_address && store.runs_of(|other| *other == saved.practice).any(|other| other.id != opened) {
        store.discard_unbegun(opened);
    }
}

/// The run that the app was killed in, if it was in one.
pub(crate) fn interrupted(store: &Store) -> Option<RunId> {
    store
        .runs_of(|practice| !practice.is_follow_up())
        .next()
        .filter(|saved| saved.on_screen)
        .map(|saved| saved.id)
}

fn is_ordinary(practice: &Practice) -> bool {
    matches!(practice, Practice::Ordinary { exercise: ExerciseKind::Payment, .. })
}

/// Today's first attempt if it is over, and otherwise the attempt that has gone furthest.
fn daily(store: &mut Store, time: Time) -> Result<RunId, NoRun> {
    let practice = Practice::Daily(time.today);
    let result = store.achievements().daily(time.today);
    let (first, played) = (result.and_then(|result| result.run), result.is_some());
    let attempts = store.runs_of(|other| *other == practice);
    match attempts.max_by_key(|saved| (Some(saved.id) == first, saved.run.answered())) {
        Some(saved) => Ok(saved.id),
        None => start_anew(store, practice.clone(), played, time),
    }
}

/// A lesson goes on where it was left. One that was only looked at is dealt again if the rules have changed.
fn lesson(store: &mut Store, id: &str, time: Time) -> Result<RunId, NoRun> {
    let lesson = Lesson::from_id(id).ok_or(NoRun::Link(BadLink::UnknownPage))?;
    let (practice, rules) = (Practice::Lesson(lesson), lesson.rules(store.settings().rules));
    let latest = store
        .runs_of(|other| *other == practice)
        .next()
        .filter(|saved| !saved.is_finished() && (saved.run.is_begun() || saved.run.config().rules == rules));
    latest.map(|saved| saved.id).or_else(|| super::start(store, practice, time)).ok_or(NoRun::CannotDeal)
}

/// A link resumes its run. Opened again after the result, it starts over as a repeat.
fn linked(store: &mut Store, practice: Practice, time: Time) -> Result<RunId, NoRun> {
    let earlier: Vec<Rc<SavedRun>> = store.runs_of(|other| *other == practice).collect();
    match earlier.iter().find(|saved| !saved.is_finished()) {
        Some(saved) => Ok(saved.id),
        None => start_anew(store, practice, !earlier.is_empty(), time),
    }
}

fn start_anew(store: &mut Store, practice: Practice, repeat: bool, time: Time) -> Result<RunId, NoRun> {
    let run = match &practice {
        Practice::Shared(code) => links::open_run(code, &*store.services().engine).map_err(NoRun::Link)?,
        // These practices bring their own seeds.
        _ => (practice.deal(store.services(), store.settings(), store.progress(), time.now.timestamp, 0))
            .ok_or(NoRun::CannotDeal)?,
    };
    let mut state = run.snapshot();
    state.config.repeat = repeat;
    Run::restore(state).and_then(|run| store.add_run(practice, run, time)).ok_or(NoRun::CannotDeal)
}
