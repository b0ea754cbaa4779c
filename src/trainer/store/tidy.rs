//! Keeps storage small by moving old runs into archives.

use std::collections::BTreeMap;

use super::archive::{Archive, Coverage, extend_coverage};
use super::name::EntryName;
use super::{Notice, SavedRun, Store, envelope};
use crate::split::{self, wasm_split};
use crate::trainer::id::{ProfileId, RunId};

/// How many of the latest answers stay whole in their runs. So do the results that the app lists.
pub(crate) const KEPT_WHOLE: usize = 1000;
/// How many of the latest paused runs stay, however old they are.
const KEPT_PAUSED: usize = 20;
/// Past this many newer answers even a listed result is archived, so that long runs cannot fill storage.
const MOST_WHOLE: usize = 2 * KEPT_WHOLE;
/// Archiving rewrites a large entry, so it waits until this many answers are due.
const ARCHIVE_AFTER: usize = 100;
/// A run that is not begun may be open in another tab, so it outlives this many newer runs.
const UNANSWERED_OUTLIVES: usize = 10;

impl Store {
    /// Reloads, and archives old runs if any are due. It is for a quiet moment.
    pub fn tidy(&mut self) {
        self.unload_finished_runs();
        self.reload();
        split::try_call(archive_due_runs(self));
    }

    fn archive_due_runs(&mut self) {
        let due = self.runs_due();
        if due.is_empty() || !self.entries.has_saved_history() {
            return;
        }
        let mut by_profile: BTreeMap<ProfileId, Vec<SavedRun>> = BTreeMap::new();
        for saved in due.into_iter().rev().filter_map(|id| self.run(id)) {
            by_profile.entry(saved.profile).or_default().push(SavedRun::clone(&saved));
        }
        self.discard_index();
        for (profile, runs) in by_profile {
            self.archive(profile, &runs);
        }
        self.save_index();
    }

    /// Newest first.
    fn runs_due(&self) -> Vec<RunId> {
        let (mut paused, finished) = (self.paused_ids(), self.finished_ids());
        paused.truncate(KEPT_PAUSED);
        let (mut old, mut unanswered) = (Vec::new(), Vec::new());
        let (mut newer_answers, mut old_answers) = (0, 0);
        for (age, (id, heading)) in self.index.newest_first().into_iter().enumerate() {
            let listed = paused.contains(&id) || (finished.contains(&id) && newer_answers < MOST_WHOLE);
            if !heading.begun && age >= UNANSWERED_OUTLIVES && !listed {
                unanswered.push(id);
            } else if newer_answers >= KEPT_WHOLE && !listed {
                old.push(id);
                old_answers = heading.answers.saturating_add(old_answers);
            }
            newer_answers = heading.answers.saturating_add(newer_answers);
        }
        if old_answers >= ARCHIVE_AFTER { [old, unanswered].concat() } else { unanswered }
    }

    /// The archive is written before the runs are removed. If the page dies between, it knows them by id.
    fn archive(&mut self, profile: ProfileId, runs: &[SavedRun]) {
        if runs.iter().any(|saved| saved.coverage().next().is_some()) {
            let (name, mut archives) = (EntryName::Archive(profile), self.read_archives());
            let mut archived = Coverage::new();
            extend_coverage(&mut archived, archives.values().flat_map(Archive::coverage));
            let mut archive = archives.remove(&profile).unwrap_or_default();
            runs.iter().for_each(|saved| archive.add(saved, &mut archived));
            self.entries.set_aside_damaged();
            if self.entries.try_write(&name.to_string(), &envelope::wrap(&archive)).is_err() {
                return;
            }
            self.index.archives.insert(profile);
        }
        for saved in runs {
            if saved.run.is_begun() && !saved.run.is_complete() {
                self.notice(Notice::PausedRunClosed);
            }
            self.remove_run(saved.id);
        }
        let in_use: Vec<_> = self.index.runs.values().flat_map(|heading| &heading.segments).collect();
        self.index.counted.retain(|id, _| in_use.contains(&id));
    }
}

#[wasm_split(second)]
fn archive_due_runs(store: &mut Store) {
    store.archive_due_runs();
}
