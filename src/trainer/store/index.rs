//! The learner and a line on each run, saved so that opening the app reads no history.
//!
//! The index follows from the other entries. Where it is missing or does not match them, it is built again.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::archive::{Archive, Coverage, extend_coverage};
use super::name::EntryName;
use super::{Achievements, Learner, ProfileId, SavedRun, Store, envelope};
use crate::trainer::coach::RunSource;
use crate::trainer::id::{RunId, SegmentId, fingerprint};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Index {
    pub learner: Learner,
    pub runs: BTreeMap<RunId, Heading>,
    /// The answers of those runs that `learner` holds.
    pub counted: Coverage,
    /// The archives that it holds.
    pub archives: BTreeSet<ProfileId>,
    /// The revision entry as it was when those were read.
    revision: Option<String>,
}

/// What can be known of a run without reading it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Heading {
    pub source: RunSource,
    pub order: u32,
    pub answers: usize,
    pub begun: bool,
    /// Nothing more will be asked, though the result may not have been opened.
    pub finished: bool,
    /// Its last answer was counted, and may still get a follow-up.
    awaits_follow_up: bool,
    pub segments: Vec<SegmentId>,
    /// Of the entry's text.
    pub fingerprint: u64,
}

impl Index {
    /// Counts the answers of the run that are not counted yet.
    pub fn take_in(&mut self, saved: &SavedRun, fingerprint: u64) {
        let awaited =
            self.runs.get(&saved.id).filter(|before| before.awaits_follow_up).map(|before| before.answers);
        let followed_up = awaited.and_then(|answers| {
            let place = answers.checked_sub(1)?;
            saved.run.turns().get(place)?.marking?.counted.and_then(|_| saved.observe(place))
        });
        if let Some(answer) = followed_up {
            self.learner.add_follow_up(&answer);
        }
        let new = saved.take_uncounted(&mut self.counted);
        new.iter().for_each(|answer| self.learner.add(answer));
        let heading = Heading {
            source: saved.source.clone(),
            awaits_follow_up: saved.run.invites_follow_up() && (awaited.is_some() || !new.is_empty()),
            order: saved.order,
            answers: saved.run.answered(),
            begun: saved.run.is_begun(),
            finished: saved.run.is_complete(),
            segments: saved.coverage().map(|(id, _)| id).collect(),
            fingerprint,
        };
        self.runs.insert(saved.id, heading);
    }

    pub fn newest_first(&self) -> Vec<(RunId, &Heading)> {
        let mut runs: Vec<_> = self.runs.iter().map(|(&id, heading)| (id, heading)).collect();
        tiny_sort::stable::sort_by_key(&mut runs, |&(id, heading)| std::cmp::Reverse((heading.order, id)));
        runs
    }

    fn matches(&self, names: &[EntryName]) -> bool {
        self.archives.len() == archives_among(names).count()
            && archives_among(names).all(|profile| self.archives.contains(&profile))
            && self.runs.keys().all(|&id| names.contains(&EntryName::Run(id)))
    }
}

impl Store {
    /// Brings the index and the achievements up to date with these entries.
    pub(super) fn update_index(&mut self, names: &[EntryName]) {
        let text = self.entries.text(&EntryName::Index.to_string());
        let found = text.as_deref().map(fingerprint);
        let index = match text {
            Some(_) if found == self.index_fingerprint => Some(std::mem::take(&mut self.index)),
            text => text.and_then(|text| envelope::unwrap::<Index>(&text).ok()),
        };
        self.index_fingerprint = found;
        let revision = self.entries.read(EntryName::Revision);
        let (index, mut archived) =
            match index.filter(|index| index.revision == revision && index.matches(names)) {
                Some(index) => (index, Coverage::new()),
                None => self.index_of_archives(names),
            };
        self.index = Index { revision, ..index };

        let ids =
            names.iter().filter_map(|name| if let EntryName::Run(id) = name { Some(*id) } else { None });
        let mut changed: Vec<_> = ids.filter_map(|id| self.run_if_changed(id)).collect();
        tiny_sort::stable::sort_by_key(&mut changed, |(saved, _)| (saved.order, saved.id));
        let mut earned = Achievements::default();
        for (saved, fingerprint) in &changed {
            let in_archives = saved.coverage().filter_map(|(id, _)| archived.remove_entry(&id));
            extend_coverage(&mut self.index.counted, in_archives);
            self.index.take_in(saved, *fingerprint);
            earned.merge(Achievements::of(saved));
        }
        // A page may have died after saving a run, and before saving what the run achieved.
        self.add_achievements(earned);
        self.teach_learner();
        self.save_index();
    }

    fn run_if_changed(&self, id: RunId) -> Option<(SavedRun, u64)> {
        let heading = self.index.runs.get(&id);
        if heading.is_some_and(|heading| heading.finished && !heading.awaits_follow_up) {
            return None;
        }
        let text = self.entries.text(&EntryName::Run(id).to_string())?;
        let fingerprint = fingerprint(&text);
        if heading.is_some_and(|heading| heading.fingerprint == fingerprint) {
            return None;
        }
        Some((self.parse_run(id, &text)?, fingerprint))
    }

    /// An index of all but the runs, and the answers that the archives hold.
    fn index_of_archives(&self, names: &[EntryName]) -> (Index, Coverage) {
        let (mut index, mut archived) = (Index::default(), Coverage::new());
        for profile in archives_among(names) {
            let archive: Archive = self.entries.read(EntryName::Archive(profile)).unwrap_or_default();
            extend_coverage(&mut archived, archive.coverage());
            index.learner.merge(&archive.learner);
            index.archives.insert(profile);
        }
        (index, archived)
    }

    /// An index that counts answers which storage has refused would outlive them, so it is not saved.
    pub(super) fn save_index(&mut self) {
        if !self.entries.has_saved_history() || (self.index.runs.is_empty() && self.index.archives.is_empty())
        {
            return;
        }
        let text = envelope::wrap(&self.index);
        let fingerprint = Some(fingerprint(&text));
        if fingerprint != self.index_fingerprint
            && self.entries.try_write(&EntryName::Index.to_string(), &text).is_ok()
        {
            self.index_fingerprint = fingerprint;
        }
    }

    /// Comes after a merge. Another tab may have seen half of it, and saved an index of that.
    pub(super) fn advance_revision(&mut self) {
        let (name, text) =
            (EntryName::Revision.to_string(), envelope::wrap(&format!("{:016x}", self.random())));
        _ = self.entries.try_write(&name, &text);
    }

    /// Comes before any change that the index could not notice by itself.
    pub(super) fn discard_index(&mut self) {
        self.entries.remove(&EntryName::Index.to_string());
        self.index_fingerprint = None;
    }
}

pub(super) fn archives_among(names: &[EntryName]) -> impl Iterator<Item = ProfileId> {
    names.iter().filter_map(|name| if let EntryName::Archive(profile) = *name { Some(profile) } else { None })
}
