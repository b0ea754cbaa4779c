//! A run, and what the app must know to come back to it and to count each of its answers once.

use std::collections::BTreeSet;
use std::iter::repeat_n;

use serde::{Deserialize, Serialize};

use super::archive::Coverage;
use super::envelope::Unreadable;
use crate::trainer::coach::RunSource;
use crate::trainer::id::{ProfileId, RunId, SegmentId};
use crate::trainer::run::{Observation, Phase, Run};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SavedRun {
    pub id: RunId,
    pub source: RunSource,
    pub run: Run,
    /// The best score under the same conditions before this run was complete.
    pub best_before: Option<u32>,
    /// When it was last played, in seconds since 1970.
    pub played_at: u32,
    /// Whether the player was in this run when it was saved.
    pub on_screen: bool,
    /// Rises with each run that is played, even where the clock is set back.
    pub(super) order: u32,
    /// The profile whose archive it goes to in the end.
    pub(super) profile: ProfileId,
    /// Its answers, in order.
    pub(super) segments: Vec<Segment>,
    /// The local days on which it was answered.
    pub(super) days: BTreeSet<u32>,
}

/// Answers that one tab gave in a row. Only that tab adds to a segment, so its id and a place in it name one
/// answer everywhere, even when two copies of a paused run are played on in different ways.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Segment {
    pub id: SegmentId,
    pub answers: u32,
}

impl SavedRun {
    /// Refuses a run whose segments do not hold just its answers.
    pub(super) fn checked(self) -> Result<Self, Unreadable> {
        let in_segments: u64 = self.segments.iter().map(|segment| u64::from(segment.answers)).sum();
        if self.run.answered() as u64 == in_segments { Ok(self) } else { Err(Unreadable::Damaged) }
    }

    /// Whether the result has been reached.
    pub fn is_finished(&self) -> bool {
        self.run.phase() == Phase::Result
    }

    /// Whether a question of a lesson, or its feedback, is on screen. A test has nothing to reread.
    pub fn has_cards_to_reread(&self) -> bool {
        let is_asking = self.run.card().is_none() && !self.is_finished() && !self.run.withholds_help();
        is_asking && self.source.lesson().is_some_and(|it| !it.is_test()) && !self.run.cards_seen().is_empty()
    }

    /// Whether it had an answer on this local day.
    pub fn was_played_on(&self, day: u32) -> bool {
        self.days.contains(&day)
    }

    /// Whether the score beat an earlier best. A run with most answers wrong is never announced as one.
    pub fn is_new_best(&self) -> bool {
        self.sets_best()
            && self.best_before.is_some_and(|best| self.run.score() > best)
            && 2 * self.run.right_count() >= self.run.answered()
    }

    /// Its score, if it is a run of the player's own choosing that earns points.
    pub fn points(&self) -> Option<u32> {
        let config = self.run.config();
        (self.source.occasion().is_chosen() && config.format.has_points() && !config.repeat)
            .then(|| self.run.score())
    }

    /// `None` unless a question is waiting for its answer.
    pub(super) fn clock_is_running(&self) -> Option<bool> {
        let Phase::Asking(asking) = self.run.phase() else { return None };
        Some(asking.clock.running_since().is_some())
    }

    pub(super) fn sets_best(&self) -> bool {
        self.run.is_complete() && self.run.answered() > 0 && self.source.ranks(&self.run)
    }

    /// The answers that are not among the `counted` ones, to which they are added.
    pub(super) fn take_uncounted(&self, counted: &mut Coverage) -> Vec<Observation> {
        let (mut answers, mut start) = (Vec::new(), 0);
        for segment in &self.segments {
            let counted = counted.entry(segment.id).or_default();
            let places = (*counted..segment.answers).map(|offset| start + offset as usize);
            answers.extend(places.filter_map(|place| self.observe(place)));
            *counted = segment.answers.max(*counted);
            start += segment.answers as usize;
        }
        answers
    }

    pub(super) fn observe(&self, place: usize) -> Option<Observation> {
        self.run.observe(place, self.source.occasion())
    }

    pub(super) fn coverage(&self) -> impl Iterator<Item = (SegmentId, u32)> {
        self.segments.iter().map(|segment| (segment.id, segment.answers))
    }

    /// Takes the follow-ups that another copy has to the answers that the two share.
    pub(super) fn take_follow_ups(&mut self, other: &Self) {
        let answers = |saved: &Self| {
            Vec::from_iter(saved.coverage().flat_map(|(id, count)| repeat_n(id, count as usize)))
        };
        let shared =
            answers(self).into_iter().zip(answers(other)).take_while(|(own, other)| own == other).count();
        for (place, marking) in other.run.markings().take(shared).enumerate() {
            self.run.settle(place, marking.counted);
        }
    }

    /// Whether the two began as one run, though an import may have given them different ids.
    pub(super) fn is_copy_of(&self, other: &Self) -> bool {
        let first = |saved: &Self| saved.segments.first().map(|segment| segment.id);
        self.id == other.id || first(self).is_some_and(|id| Some(id) == first(other))
    }

    /// Whether this copy has all the answers of the other, and has gone at least as far.
    pub(super) fn contains(&self, other: &Self) -> bool {
        if self.segments == other.segments {
            let progress = |saved: &Self| (saved.since_last_answer(), saved.run.has_reread());
            return progress(self) >= progress(other);
        }
        other.segments.split_last().is_none_or(|(last, earlier)| {
            self.segments.starts_with(earlier)
                && (self.segments.get(earlier.len()))
                    .is_some_and(|own| own.id == last.id && own.answers >= last.answers)
        })
    }

    /// How far the run has gone since its last answer.
    fn since_last_answer(&self) -> (u8, usize) {
        match self.run.phase() {
            Phase::Feedback => (0, self.run.markings().last().map_or(0, |last| last.counted.iter().count())),
            Phase::Asking(_) => {
                self.run.card().map_or((2, self.run.current().steps_taken()), |card| (1, card))
            }
            Phase::Checking(_) => (3, 0),
            Phase::Result => (4, 0),
        }
    }
}
