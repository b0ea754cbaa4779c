//! The answers that a device gave in format 1, as an archive of its own.
//!
//! They are numbered, so they form one segment, and a later state of the device has a longer one. Two tabs, or a copy
//! of the device, could give one number twice. Each answer has a random mark for that, and one that does not belong to
//! the numbered segment is a segment by itself. The others leave an empty segment, to be known again by.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;

use super::OldTotals;
use super::answer::Answer;
use crate::scoring::MahjongEngine;
use crate::trainer::id::{ProfileId, SegmentId, fingerprint};
use crate::trainer::learner::{Learner, Totals};
use crate::trainer::run::Occasion;
use crate::trainer::store::Store;
use crate::trainer::store::archive::{Archive, extend_coverage};
use crate::trainer::store::name::EntryName;

/// By device.
pub(in crate::trainer::store::import) type Histories = BTreeMap<u32, History>;

/// Format 2 stored it in just this form.
#[derive(Default, Deserialize)]
pub(in crate::trainer::store::import) struct History {
    /// By number and mark. They are the latest thousand or so.
    answers: BTreeMap<u32, BTreeMap<u32, Answer>>,
    summary: Option<Summary>,
}

#[derive(Deserialize)]
struct Summary {
    /// It holds the device's answers up to this number.
    upto: u32,
    /// Those of them that were still whole.
    whole: BTreeSet<(u32, u32)>,
    progress: OldTotals,
}

impl Summary {
    fn holds(&self, number: u32, mark: u32) -> bool {
        let dropped = self.whole.first().is_none_or(|&(oldest, _)| number < oldest);
        number <= self.upto && (dropped || self.whole.contains(&(number, mark)))
    }

    fn totals(&self) -> Totals {
        self.progress.clone().into()
    }
}

/// The archive of each device, with these answers added to those that the store has of it.
pub(in crate::trainer::store::import) fn archives(
    histories: Histories,
    store: &Store,
) -> Vec<(ProfileId, Archive)> {
    let archive = |(device, history): (u32, History)| {
        let profile = ProfileId::from_bits(fingerprint(&format!("device {device}")));
        let known = store.entries.read(EntryName::Archive(profile)).unwrap_or_default();
        (profile, history.added_to(known, device, &*store.services.engine))
    };
    histories.into_iter().map(archive).collect()
}

impl History {
    pub(super) fn add_answer(&mut self, number: u32, mark: u32, answer: Answer) {
        self.answers.entry(number).or_default().insert(mark, answer);
    }

    /// Comes after the answers that were stored beside it.
    pub(super) fn add_summary(&mut self, upto: u32, progress: OldTotals) {
        let whole =
            self.numbered().map(|(number, mark, _)| (number, mark)).filter(|&(number, _)| number <= upto);
        self.summary = Some(Summary { upto, whole: whole.collect(), progress });
    }

    pub(super) fn answers(&self) -> impl Iterator<Item = &Answer> {
        self.numbered().map(|(_, _, answer)| answer)
    }

    /// Keeps the answers of both, and the summary that holds more.
    pub fn merge(&mut self, other: Self) {
        for (number, marks) in other.answers {
            self.answers.entry(number).or_default().extend(marks);
        }
        self.summary =
            [other.summary, self.summary.take()].into_iter().flatten().max_by_key(|it| it.totals().answers());
    }

    fn numbered(&self) -> impl Iterator<Item = (u32, u32, &Answer)> {
        (self.answers.iter())
            .flat_map(|(&number, marks)| marks.iter().map(move |(&mark, answer)| (number, mark, answer)))
    }

    fn added_to(&self, mut archive: Archive, device: u32, engine: &dyn MahjongEngine) -> Archive {
        let id = |name: String| SegmentId::from_bits(fingerprint(&format!("device {device} {name}")));
        let numbered = id("numbered".to_owned());
        // A summary is of use only where it holds answers that are no longer whole, and more than the archive has.
        let summary = self.summary.as_ref().filter(|summary| {
            let whole = self.numbered().filter(|&(number, mark, _)| summary.holds(number, mark)).count();
            summary.totals().answers() > archive.learner.answers().max(whole as u64)
        });
        let mut known = archive.segments.clone();
        if let Some(summary) = summary {
            known.clear();
            archive.learner = Learner::default();
            archive.learner.totals = summary.totals();
        }
        let (mut reach, mut has_met_known) = (known.get(&numbered).copied().unwrap_or(0), false);
        for (number, mark, answer) in self.numbered() {
            let own = id(format!("{number}/{mark}"));
            has_met_known |= known.contains_key(&own);
            // Before the first answer that is known by its mark, the archive has the answers by their numbers alone.
            if known.contains_key(&own) || (number <= reach && !has_met_known) {
                continue;
            }
            let Some(observation) = answer.run(engine).and_then(|run| run.observe(0, Occasion::Other)) else {
                continue;
            };
            if summary.is_some_and(|summary| summary.holds(number, mark)) {
                archive.learner.remember(&observation);
            } else {
                archive.learner.add(&observation);
            }
            archive.segments.insert(own, u32::from(number <= reach));
            (reach, has_met_known) = (reach.max(number), true);
        }
        extend_coverage(
            &mut archive.segments,
            [(numbered, reach.max(summary.map_or(0, |summary| summary.upto)))].into_iter(),
        );
        archive
    }
}
