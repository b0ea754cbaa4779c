//! Reading and saving runs. Each has an entry of its own, which also holds its answers.

use std::rc::Rc;

use super::merge::Contents;
use super::name::EntryName;
use super::saved_run::Segment;
use super::turn_forms::WrittenTurns;
use super::{Achievements, Notice, SavedRun, Store, Time, run_form};
use crate::split::{self, wasm_split};
use crate::trainer::coach::RunSource;
use crate::trainer::id::{RunId, SegmentId, fingerprint};
use crate::trainer::run::Run;

/// How many results can be opened again.
const KEPT_FINISHED: usize = 30;

/// This tab's copy of a run, which may hold typing and a running clock that its entry lacks.
pub(super) struct LoadedRun {
    saved: Rc<SavedRun>,
    /// Of the entry's text when it was last read or written.
    fingerprint: u64,
    /// Another tab has taken the run further since this one last played it.
    overtaken: bool,
}

/// A change to a run that is counted, and is still to be written.
pub(super) struct Unwritten {
    saved: Rc<SavedRun>,
    /// The fingerprint of the entry that it was made to.
    replaces: u64,
}

impl LoadedRun {
    fn after_save_elsewhere(self, stored: SavedRun, fingerprint: u64) -> Self {
        let level = self.saved.segments == stored.segments && self.saved.contains(&stored);
        // While its clock is stopped, this copy has nothing that was not saved.
        let saved =
            if level && self.saved.clock_is_running() == Some(true) { self.saved } else { stored.into() };
        Self { saved, fingerprint, overtaken: self.overtaken || !level }
    }
}

impl Store {
    /// The run as far as any tab has taken it.
    pub fn run(&self, id: RunId) -> Option<Rc<SavedRun>> {
        let mut loaded = self.loaded.borrow_mut();
        let own = loaded.remove(&id);
        let text = self.entries.text(&EntryName::Run(id).to_string())?;
        let fingerprint = fingerprint(&text);
        let current = match own {
            Some(own) if own.fingerprint == fingerprint => own,
            Some(own) => own.after_save_elsewhere(self.parse_run(id, &text)?, fingerprint),
            None => LoadedRun { saved: self.parse_run(id, &text)?.into(), fingerprint, overtaken: false },
        };
        Some(loaded.entry(id).or_insert(current).saved.clone())
    }

    /// The runs that came about in some way, the one played last first. No other run is read.
    pub fn runs_of(&self, wanted: impl Fn(&RunSource) -> bool) -> impl Iterator<Item = Rc<SavedRun>> {
        let runs = self.index.newest_first().into_iter();
        runs.filter(move |(_, heading)| wanted(&heading.source)).filter_map(|(id, _)| self.run(id))
    }

    /// Newest first. A run that is not begun is offered only until another is played.
    pub fn paused_runs(&self) -> impl Iterator<Item = Rc<SavedRun>> {
        self.paused_ids().into_iter().filter_map(|id| self.run(id))
    }

    /// Newest first.
    pub fn finished_runs(&self) -> impl Iterator<Item = Rc<SavedRun>> {
        self.finished_ids().into_iter().filter_map(|id| self.run(id))
    }

    pub(super) fn paused_ids(&self) -> Vec<RunId> {
        let runs = self.index.newest_first().into_iter().enumerate();
        let paused = runs.filter(|&(age, (_, heading))| !heading.finished && (heading.begun || age == 0));
        paused.map(|(_, (id, _))| id).collect()
    }

    pub(super) fn finished_ids(&self) -> Vec<RunId> {
        let finished = self.index.newest_first().into_iter().filter(|(_, heading)| heading.finished);
        finished.map(|(id, _)| id).take(KEPT_FINISHED).collect()
    }

    pub(super) fn parse_run(&self, id: RunId, text: &str) -> Option<SavedRun> {
        let read = run_form::read_run(id, text, &|page| self.entries.text(page), &*self.services.engine);
        self.entries.accept(&EntryName::Run(id).to_string(), text, read)
    }

    /// Saves a new run, unless the format has no place for it.
    pub fn add_run(&mut self, source: RunSource, run: Run, time: Time) -> Option<RunId> {
        self.respect_erase();
        let id = RunId::from_bits(self.random());
        let saved = SavedRun {
            id,
            source,
            run,
            best_before: None,
            played_at: time.now.timestamp,
            on_screen: false,
            order: self.next_order(time),
            profile: self.claim_profile(),
            segments: Vec::new(),
            days: Default::default(),
        };
        self.write_run(&Rc::new(saved)).ok().map(|()| id)
    }

    /// A copy of the run to play on, and whether another tab has taken it further in the meantime.
    pub fn check_out(&mut self, id: RunId) -> Option<(SavedRun, bool)> {
        self.respect_erase();
        let saved = SavedRun::clone(&*self.run(id)?);
        let loaded = self.loaded.get_mut().get_mut(&id)?;
        Some((saved, std::mem::take(&mut loaded.overtaken)))
    }

    /// This tab's copy of the run, without a look at storage, unless it is known to have been overtaken.
    pub fn own_copy(&self, id: RunId) -> Option<SavedRun> {
        self.loaded.borrow().get(&id).filter(|own| !own.overtaken).map(|own| SavedRun::clone(&own.saved))
    }

    /// Takes back a run whose change is not worth a write, such as a digit typed.
    pub fn keep_run(&mut self, saved: SavedRun) -> Rc<SavedRun> {
        let saved = Rc::new(saved);
        if let Some(loaded) = self.loaded.get_mut().get_mut(&saved.id) {
            loaded.saved = saved.clone();
        }
        saved
    }

    /// Takes back a run and saves it. One write holds both the run and its answers.
    pub fn save_run(&mut self, saved: SavedRun, time: Time) -> Rc<SavedRun> {
        let saved = self.begin_saving(saved, time);
        self.finish_saving();
        saved
    }

    /// Takes back a run and counts its answers, which is all that the next screen needs.
    pub fn begin_saving(&mut self, mut saved: SavedRun, time: Time) -> Rc<SavedRun> {
        let known: usize = saved.segments.iter().map(|segment| segment.answers as usize).sum();
        let added = saved.run.answered().saturating_sub(known) as u32;
        if added > 0 {
            self.add_to_segment(&mut saved.segments, added);
            saved.days.insert(time.today);
        }
        // Leaving or closing an old tab is not playing.
        if added > 0 || (saved.on_screen && saved.clock_is_running() != Some(false)) {
            saved.played_at = time.now.timestamp;
            if self.index.runs.iter().any(|(&id, heading)| id != saved.id && heading.order >= saved.order) {
                saved.order = self.next_order(time);
            }
        }
        // A sprint is completed by its clock, and any other run by an answer.
        if saved.run.is_complete() && (added > 0 || !self.was_complete(saved.id)) {
            self.read_achievements();
            saved.best_before = self.achievements.best(saved.run.config());
        }
        let saved = self.keep_run(saved);
        let replaces = self.loaded.get_mut().get(&saved.id).map_or(0, |loaded| loaded.fingerprint);
        self.index.take_in(&saved, replaces);
        self.unwritten = Some(Unwritten { saved: saved.clone(), replaces });
        saved
    }

    /// Writes what [`begin_saving`](Self::begin_saving) took, and says whether there was anything.
    pub fn finish_saving(&mut self) -> bool {
        let Some(Unwritten { saved, replaces }) = self.unwritten.take() else { return false };
        if self.forget_if_erased() {
            self.reload();
            return true;
        }
        let stored = self.entries.text(&EntryName::Run(saved.id).to_string());
        if stored.is_some_and(|text| fingerprint(&text) != replaces) && split::has_arrived() {
            split::call(merge_with_other_tabs(self, &saved));
            return true;
        }
        if self.write_run(&saved).is_err() {
            self.notice(Notice::NotSaving);
        }
        // The answer was written first, in case the page dies here.
        self.add_achievements(Achievements::of(&saved));
        true
    }

    /// Removes a run, unless it is begun.
    pub fn discard_unbegun(&mut self, id: RunId) {
        if self.run(id).is_some_and(|saved| !saved.run.is_begun()) {
            self.remove_run(id);
        }
    }

    pub(super) fn remove_run(&mut self, id: RunId) {
        // Its pages go last, so that it is never there without them.
        self.entries.remove(&EntryName::Run(id).to_string());
        let pages = self.known_names().into_iter().filter(|name| name.run() == Some(id));
        pages.for_each(|page| self.entries.remove(&page.to_string()));
        self.index.runs.remove(&id);
        self.loaded.get_mut().remove(&id);
    }

    /// Lets go of what can be read again. A run that is not finished may hold typing that its entry lacks.
    pub(super) fn unload_finished_runs(&mut self) {
        self.loaded.get_mut().retain(|_, loaded| !loaded.saved.is_finished());
        self.written = WrittenTurns::default();
    }

    fn was_complete(&self, id: RunId) -> bool {
        self.loaded.borrow().get(&id).is_some_and(|loaded| loaded.saved.run.is_complete())
    }

    fn add_to_segment(&mut self, segments: &mut Vec<Segment>, added: u32) {
        match segments.last_mut() {
            Some(last) if self.own_segments.get(&last.id) == Some(&last.answers) => last.answers += added,
            _ => segments.push(Segment { id: SegmentId::from_bits(self.random()), answers: added }),
        }
        self.own_segments.extend(segments.last().map(|last| (last.id, last.answers)));
    }

    fn next_order(&self, time: Time) -> u32 {
        let orders = self.index.runs.values().map(|heading| heading.order.saturating_add(1));
        orders.fold(time.now.timestamp, u32::max)
    }

    fn write_run(&mut self, saved: &Rc<SavedRun>) -> serde_json::Result<()> {
        self.written.follow(saved, &|name, text| self.entries.write_page(name, text))?;
        let text = run_form::write_run(saved, &self.written);
        let fingerprint = fingerprint(&text);
        self.entries.write(&EntryName::Run(saved.id).to_string(), text);
        self.index.take_in(saved, fingerprint);
        self.loaded
            .get_mut()
            .insert(saved.id, LoadedRun { saved: saved.clone(), fingerprint, overtaken: false });
        Ok(())
    }
}

/// For a run that another tab has written between this tab's tap and its write. Neither tab's answer is lost.
#[wasm_split(second)]
fn merge_with_other_tabs(store: &mut Store, saved: &SavedRun) {
    store.loaded.get_mut().remove(&saved.id);
    store.merge(Contents::of_run(saved.clone()));
    store.discard_index();
    store.reload();
}
