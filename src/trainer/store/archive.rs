//! What remains of runs that are too old to keep whole: their share of the learner, and which answers they were.
//!
//! One from an earlier format keeps its totals, timeline, topics and confused payments. It knew no winners, habits or
//! medians, so it adds nothing to mastery, slips or pace.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::SavedRun;
use crate::trainer::id::SegmentId;
use crate::trainer::learner::Learner;

/// How many answers of each segment are in some set.
pub(super) type Coverage = BTreeMap<SegmentId, u32>;

/// The old runs that were started under one profile. Two copies of it usually differ only in how far they reach.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Archive {
    pub learner: Learner,
    pub segments: Coverage,
}

impl Archive {
    pub fn coverage(&self) -> impl Iterator<Item = (SegmentId, u32)> {
        self.segments.iter().map(|(&id, &answers)| (id, answers))
    }

    pub fn holds(&self, saved: &SavedRun) -> bool {
        saved.coverage().all(|(id, answers)| self.segments.get(&id) >= Some(&answers))
    }

    /// Adds those answers of the run that are not among the `archived` ones of any profile.
    pub fn add(&mut self, saved: &SavedRun, archived: &mut Coverage) {
        let is_new = |&(id, answers): &(SegmentId, u32)| archived.get(&id) < Some(&answers);
        extend_coverage(&mut self.segments, saved.coverage().filter(is_new));
        saved.take_uncounted(archived).iter().for_each(|answer| self.learner.add(answer));
    }

    /// Combines two copies so that every answer counts once, whichever of them is `self`. `whole` holds the answers
    /// still kept in runs.
    pub fn merged(mut self, mut other: Self, whole: &Coverage) -> Self {
        if other.segments.keys().all(|id| !self.segments.contains_key(id)) {
            self.learner.merge(&other.learner);
            self.segments.append(&mut other.segments);
            return self;
        }
        // A learner cannot be taken apart, so one copy is kept and the runs supply what it lacks.
        let loss = |kept: &Self, dropped: &Self| -> u64 {
            kept.lacks(dropped, whole).map(|(_, more)| u64::from(more)).sum()
        };
        let reach =
            |archive: &Self| archive.segments.values().map(|&answers| u64::from(answers)).sum::<u64>();
        let order = loss(&other, &self).cmp(&loss(&self, &other)).then(reach(&self).cmp(&reach(&other)));
        if order.then_with(|| self.segments.cmp(&other.segments)).is_lt() {
            (self, other) = (other, self);
        }
        // Copies of one profile that each went on for a long while: of these answers only the number is left.
        for (id, more) in Vec::from_iter(self.lacks(&other, whole)) {
            self.learner.totals.unsorted = self.learner.totals.unsorted.saturating_add(more);
            *self.segments.entry(id).or_default() += more;
        }
        self
    }

    /// The segments of `other` that are complete neither here nor in a run, each with its excess over what is here.
    fn lacks(&self, other: &Self, whole: &Coverage) -> impl Iterator<Item = (SegmentId, u32)> {
        other.coverage().filter_map(move |(id, all)| {
            let own = self.segments.get(&id).copied().unwrap_or(0);
            (all > own && whole.get(&id) < Some(&all)).then(|| (id, all - own))
        })
    }
}

pub(super) fn extend_coverage(coverage: &mut Coverage, segments: impl Iterator<Item = (SegmentId, u32)>) {
    for (id, answers) in segments {
        let covered = coverage.entry(id).or_default();
        *covered = answers.max(*covered);
    }
}
