//! A second copy of the latest runs, for storage that reaches the disk late.
//!
//! Chromium writes `localStorage` up to a minute after it was changed, so a browser that is killed opens on an
//! earlier state. The copy is somewhere that is written at once, but can only be read with a wait.

use std::collections::BTreeMap;

use super::Store;
use super::name::EntryName;
use crate::trainer::id::ProfileId;

/// Names the profile that was erased last, since a kill can take back an erase as well as an answer.
const ERASED: &str = "erased";
/// More runs than anyone plays in the time that storage can lose.
const RUNS_COPIED: usize = 20;

/// What brings the second copy up to date.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct CopyChanges {
    /// Whether to empty it first.
    pub erase: bool,
    /// The text of each entry by name, or `None` to remove it.
    pub entries: BTreeMap<String, Option<String>>,
}

impl Store {
    pub fn take_copy_changes(&self) -> Option<CopyChanges> {
        let changes = (!self.awaits_copy).then(|| self.entries.copy_changes.take())?;
        (changes != CopyChanges::default()).then_some(changes)
    }

    /// Takes in the second copy as it was on opening, by the rule of an import. Says whether storage was behind.
    pub fn recover(&mut self, mut copies: BTreeMap<String, String>) -> bool {
        self.respect_erase();
        if !std::mem::take(&mut self.awaits_copy) {
            return false;
        }
        let erased = copies.remove(ERASED);
        let was_erased = self.profile_is_saved && erased == Some(self.profile.to_string());
        if was_erased {
            self.erase_storage();
        }
        let differs = |(name, text): &(String, String)| self.entries.text(name).as_ref() != Some(text);
        let differing: Vec<_> = copies.clone().into_iter().filter(differs).collect();

        let mut contents = self.read_contents(&differing);
        contents.unread.clear();
        // A merge reads every run, which most openings can do without.
        contents.runs.retain(|copy| self.run(copy.id).is_none_or(|own| !own.contains(copy)));
        let was_behind = !contents.runs.is_empty() && self.merge(contents);
        if was_behind {
            self.reload();
        }
        self.renew_copies(copies);
        was_erased || was_behind
    }

    /// Replaces the copies that are out of date, and lets go of those that storage has long had.
    fn renew_copies(&self, copies: BTreeMap<String, String>) {
        let newest = self.index.newest_first().into_iter().take(RUNS_COPIED);
        let latest = Vec::from_iter(newest.map(|(id, _)| id));
        for (name, copy) in copies {
            let run = EntryName::parse(&name).and_then(EntryName::run);
            let is_needed = run.is_some_and(|id| latest.contains(&id)) || !self.entries.has_saved_history();
            let text = self.entries.text(&name).filter(|_| is_needed);
            if text != Some(copy) {
                self.entries.copy_changes.borrow_mut().entries.entry(name).or_insert(text);
            }
        }
    }

    pub(super) fn erase_copy(&self, erased: Option<ProfileId>) {
        let mut changes = CopyChanges { erase: true, ..CopyChanges::default() };
        changes.entries.extend(erased.map(|profile| (ERASED.to_owned(), Some(profile.to_string()))));
        self.entries.copy_changes.replace(changes);
    }
}
