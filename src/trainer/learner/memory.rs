//! How reliably and how fast one fact is answered, and how it fades.
//!
//! Accuracy is the recency-weighted share of successes of Recent-Performance Factors Analysis (Galyardt and
//! Goldin, 2014). docs/COACH.md says why no FSRS crate is used for the fading.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::Tally;
use crate::trainer::facts::Fact;
use crate::trainer::run::{Millis, Observation, median};

/// Shares are in thousandths, so that every device comes to the same figures.
pub(super) const ALL: u64 = 1000;
/// What each try leaves of the weight of those before it.
const KEPT: u64 = 800;
const TRIES_KEPT: usize = 7;
const FEWEST_TRIES: u64 = 3;
const MASTERED_FROM: u64 = 650;
/// The longest median time of a fact that is mastered.
const FLUENT: Millis = 10_000;
const DAY: u32 = 86_400;
/// A fact has faded after so long unasked. Each further day with a recall doubles that, and each recent miss
/// takes one doubling back.
const FIRST_SPAN: u64 = 4 * DAY as u64;
const DAYS_KEPT: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Mastery {
    /// Too few unaided answers to say.
    Unknown,
    /// Missed too often, or too slow.
    Learning,
    /// Mastered once, but not seen for a long while.
    Fading,
    Mastered,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Memory {
    /// The answers that tested it, and as wrong those that it is a suspect of.
    tested: Tally,
    /// The unaided answers to questions about it.
    unaided: u64,
    /// In rising order: the latest of all, and the latest that are not [`Mark::Passed`].
    tries: Vec<Try>,
    /// The latest days with a recall.
    days: BTreeSet<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "(u32, u32, u32, Mark)", from = "(u32, u32, u32, Mark)")]
struct Try {
    order: u32,
    at: u32,
    ms: u32,
    mark: Mark,
}

/// What one answer says of a fact.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Mark {
    /// The answer was right and unaided.
    Recalled,
    /// This fact did not fail, but there was help, or something else did fail.
    Passed,
    /// A failure of this fact gives the answer.
    Missed,
    /// The same, but the follow-up has ruled it out.
    Cleared,
}

impl Memory {
    pub(super) const NONE: Self =
        Self { tested: Tally::NONE, unaided: 0, tries: Vec::new(), days: BTreeSet::new() };

    pub(super) fn add(&mut self, fact: Fact, answer: &Observation) {
        let (marking, unaided) = (answer.marking, answer.is_unaided());
        self.unaided = self.unaided.saturating_add(unaided.into());
        let mark = match (answer.grade.suspects.contains(&fact), answer.grade.held.contains(&fact)) {
            (true, _) => Mark::Missed,
            (_, true) if marking.right && unaided => Mark::Recalled,
            (_, true) => Mark::Passed,
            (false, false) => return,
        };
        self.tested += Tally::one(mark == Mark::Missed, marking.time);
        let ms = (marking.time / answer.stages as u64).try_into().unwrap_or(u32::MAX);
        self.tries.push(Try { order: marking.order, at: marking.at, ms, mark });
        self.days.extend((mark == Mark::Recalled).then_some(marking.at / DAY));
        self.keep_the_latest();
    }

    /// The miss with this order was another fact's after all.
    pub(super) fn withdraw_miss(&mut self, order: u32) {
        self.tested = self.tested.with_wrong(self.tested.wrong.saturating_sub(1));
        if let Some(miss) = self.tries.iter_mut().find(|it| it.order == order && it.mark == Mark::Missed) {
            miss.mark = Mark::Cleared;
        }
    }

    pub(super) fn merge(&mut self, other: &Self) {
        self.tested += other.tested;
        self.unaided = self.unaided.saturating_add(other.unaided);
        self.tries.extend(&other.tries);
        self.days.extend(&other.days);
        self.keep_the_latest();
    }

    /// Answers with help push out no unaided one, so a run with hints takes nothing from mastery.
    fn keep_the_latest(&mut self) {
        self.tries.sort_unstable();
        let (mut left, mut telling_left) =
            (self.tries.len(), self.tries.iter().filter(|it| it.mark != Mark::Passed).count());
        self.tries.retain(|it| {
            let place_from_end = if it.mark == Mark::Passed { left } else { telling_left };
            left -= 1;
            telling_left -= usize::from(it.mark != Mark::Passed);
            place_from_end <= TRIES_KEPT
        });
        while self.days.len() > DAYS_KEPT {
            self.days.pop_first();
        }
    }

    pub(super) fn tested(&self) -> Tally {
        self.tested
    }

    pub fn unaided_answers(&self) -> u64 {
        self.unaided
    }

    /// The recalls and misses that are kept, the latest first.
    fn verdicts(&self) -> impl Iterator<Item = &Try> {
        self.tries.iter().rev().filter(|it| matches!(it.mark, Mark::Recalled | Mark::Missed))
    }

    /// Whether it was recalled, and has not been missed since.
    pub fn is_known(&self) -> bool {
        self.verdicts().next().is_some_and(|it| it.mark == Mark::Recalled)
    }

    /// The share of recent verdicts that were recalls.
    pub fn accuracy(&self) -> u64 {
        weighted_share(self.verdicts().map(|it| it.mark == Mark::Recalled))
    }

    /// The median time of its recent recalls.
    pub fn pace(&self) -> Option<Millis> {
        median(self.verdicts().filter(|it| it.mark == Mark::Recalled).map(|it| it.ms.into()))
    }

    /// From 0 just after a recall, up to [`ALL`] once it has faded or if it is not known.
    pub fn faded(&self, now: u32) -> u64 {
        let Some(latest) = self.verdicts().next().filter(|_| self.is_known()) else { return ALL };
        // A clock that was once ahead leaves days that are still to come.
        let days = self.days.iter().filter(|&&day| day <= latest.at / DAY).count().clamp(1, DAYS_KEPT);
        let misses = self.verdicts().filter(|it| it.mark == Mark::Missed).count();
        let span = FIRST_SPAN << (days - 1).saturating_sub(misses);
        ALL * u64::from(now.saturating_sub(latest.at)).min(span) / span
    }

    pub fn mastery(&self, now: u32) -> Mastery {
        if self.unaided < FEWEST_TRIES {
            Mastery::Unknown
        } else if !self.is_known() || self.accuracy() < MASTERED_FROM || self.pace() > Some(FLUENT) {
            Mastery::Learning
        } else if self.faded(now) == ALL {
            Mastery::Fading
        } else {
            Mastery::Mastered
        }
    }

    /// The order of its latest miss, unless it has held since after a break. A right answer just after the feedback
    /// shows little.
    pub(super) fn unmended_miss(&self) -> Option<u32> {
        let place = self.tries.iter().rposition(|it| it.mark == Mark::Missed)?;
        let miss = self.tries[place];
        let mended = self.tries[place + 1..].iter().any(|later| later.at.abs_diff(miss.at) >= DAY / 2);
        (!mended).then_some(miss.order)
    }

    /// Whether each of its latest tries was a miss, with help or without, the latest first.
    pub(super) fn recent_misses(&self) -> impl Iterator<Item = bool> {
        self.tries.iter().rev().take(TRIES_KEPT).map(|it| it.mark == Mark::Missed)
    }
}

/// The weights of the tries that are `true` and of all, the latest first.
pub(super) fn weigh(tries: impl Iterator<Item = bool>) -> (u64, u64) {
    let weights = std::iter::successors(Some(ALL), |weight| Some(weight * KEPT / ALL));
    tries.zip(weights).fold((0, 0), |(some, all), (it, weight)| (some + u64::from(it) * weight, all + weight))
}

/// One imagined try that is `false` keeps a short history from looking certain.
pub(super) fn weighted_share(tries: impl Iterator<Item = bool>) -> u64 {
    let (some, all) = weigh(tries);
    ALL * some / (all + ALL)
}

impl From<Try> for (u32, u32, u32, Mark) {
    fn from(Try { order, at, ms, mark }: Try) -> Self {
        (order, at, ms, mark)
    }
}

impl From<(u32, u32, u32, Mark)> for Try {
    fn from((order, at, ms, mark): (u32, u32, u32, Mark)) -> Self {
        Self { order, at, ms, mark }
    }
}
