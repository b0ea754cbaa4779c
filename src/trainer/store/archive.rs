//! What remains of runs that are too old to keep whole: their share of the statistics, and which they were.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::SavedRun;
use super::id::SegmentId;
use crate::trainer::coach::Progress;
use crate::trainer::run::Millis;

/// How many answers of each segment are in some set.
pub(super) type Coverage = BTreeMap<SegmentId, u32>;

/// The old runs that were started under one profile. Two copies of it usually differ only in how far they reach.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Archive {
    pub progress: Progress,
    segments: BTreeMap<SegmentId, Totals>,
}

/// The answers of a segment, how many of them were wrong, and the time that they took.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Totals(u32, u32, Millis);

impl Archive {
    pub fn coverage(&self) -> impl Iterator<Item = (SegmentId, u32)> {
        self.segments.iter().map(|(&id, totals)| (id, totals.0))
    }

    /// Adds those answers of the run that are not here yet.
    pub fn add(&mut self, saved: &SavedRun) {
        for (id, places) in saved.counting_places() {
            let Totals(answers, wrong, time) = self.segments.entry(id).or_default();
            for record in places.skip(*answers as usize).filter_map(|place| saved.run.record(place)) {
                self.progress.add(&record);
                *answers += 1;
                *wrong += u32::from(!record.grade.right);
                *time = time.saturating_add(record.ms);
            }
        }
    }

    /// Combines two copies so that every answer counts once. `whole` holds the answers still kept in runs.
    pub fn merged(mut self, mut other: Self, whole: &Coverage) -> Self {
        if other.segments.keys().all(|id| !self.segments.contains_key(id)) {
            self.progress.merge(&other.progress);
            self.segments.append(&mut other.segments);
            return self;
        }
        // Statistics cannot be taken apart, so one copy is kept and the runs supply what it lacks.
        let lacking = |kept: &Self, dropped: &Self| -> u64 {
            kept.lacks(dropped, whole).iter().map(|(_, _, more)| u64::from(more.0)).sum()
        };
        if lacking(&other, &self) < lacking(&self, &other) {
            (self, other) = (other, self);
        }
        // Copies of one profile that each went on for a long while: these answers keep only their totals.
        for (id, all, Totals(answers, wrong, time)) in self.lacks(&other, whole) {
            self.progress.add_totals(answers, wrong, time);
            self.segments.insert(id, all);
        }
        self
    }

    /// The segments of `other` that are complete neither here nor in a run, each with its totals and their
    /// excess over what is here.
    fn lacks(&self, other: &Self, whole: &Coverage) -> Vec<(SegmentId, Totals, Totals)> {
        let excess = |(&id, &all): (&SegmentId, &Totals)| {
            let own = self.segments.get(&id).copied().unwrap_or_default();
            let known = own.0.max(whole.get(&id).copied().unwrap_or(0));
            let more = || Totals(all.0 - own.0, all.1.saturating_sub(own.1), all.2.saturating_sub(own.2));
            (all.0 > known).then(|| (id, all, more()))
        };
        other.segments.iter().filter_map(excess).collect()
    }
}

pub(super) fn extend_coverage(coverage: &mut Coverage, segments: impl Iterator<Item = (SegmentId, u32)>) {
    for (id, answers) in segments {
        let covered = coverage.entry(id).or_default();
        *covered = answers.max(*covered);
    }
}
