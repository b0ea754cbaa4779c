//! How reliably and how fast one fact is answered, and how it fades.
//!
//! Accuracy is the recency-weighted share of successes of Recent-Performance Factors Analysis (Galyardt and
//! Goldin, 2014).
//!
//! The curve of fading is our judgement. An FSRS crate would not do: it schedules one card from a grade that the learner
//! gives, whereas one hand is evidence on a dozen facts.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::Tally;
use crate::trainer::exercises::Scope;
use crate::trainer::facts::Fact;
use crate::trainer::run::{Millis, Observation, median};
use crate::trainer::settings::Answering;

/// Shares are in thousandths, so that every device comes to the same figures.
pub(crate) const ALL: u64 = 1000;
/// What each try leaves of the weight of those before it.
const KEPT: u64 = 800;
const TRIES_KEPT: usize = 7;
const FEWEST_TRIES: usize = 3;
const MASTERED_FROM: u64 = 650;
const DAY: u32 = 86_400;
/// A fact has faded after so long unasked. Each further day with a recall doubles that, and each recent miss
/// takes one doubling back.
pub(super) const FIRST_SPAN: u64 = 4 * DAY as u64;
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
    /// In rising order: the latest of all, and of each manner the latest that are not [`Mark::Passed`].
    tries: Vec<Try>,
    /// The latest days with a recall.
    days: BTreeSet<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "StoredTry", from = "StoredTry")]
struct Try {
    order: u32,
    at: u32,
    /// The time of a recall, where it counts.
    ms: Option<Millis>,
    mark: Mark,
    manner: Manner,
}

type StoredTry = (u32, u32, Option<Millis>, Mark, Manner);

/// How a fact was asked and answered. Times and mastery are never mixed between these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Manner {
    /// Typed, for a whole hand.
    Hand,
    /// Typed, in any other exercise.
    Step,
    /// Marked by the player.
    Aloud,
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
    pub(super) const NONE: Self = Self { tested: Tally::NONE, tries: Vec::new(), days: BTreeSet::new() };

    pub(super) fn add(&mut self, fact: Fact, answer: &Observation) {
        let marking = answer.marking;
        let mark = match answer.grade.suspects.contains(&fact) {
            true => Mark::Missed,
            false if marking.right && answer.is_unaided() => Mark::Recalled,
            false => Mark::Passed,
        };
        let manner = match answer.terms.answering {
            Answering::Aloud => Manner::Aloud,
            Answering::Typed if answer.is_whole_hand() => Manner::Hand,
            Answering::Typed => Manner::Step,
        };
        // The other exercises take their time over more than one step.
        let is_timed = answer.is_whole_hand() || answer.exercise.profile().scope == Scope::OneStep;
        let ms = answer.time.filter(|_| is_timed);
        self.tested += Tally::one(mark == Mark::Missed, marking.time);
        self.tries.push(Try { order: marking.order, at: marking.at, ms, mark, manner });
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
        self.tries.extend(&other.tries);
        self.days.extend(&other.days);
        self.keep_the_latest();
    }

    /// Answers with help push out no unaided one, so a run with hints takes nothing from mastery.
    fn keep_the_latest(&mut self) {
        tiny_sort::unstable::sort(&mut self.tries);
        let (mut later, mut later_telling) = (0, [0; Manner::VARIANTS.len()]);
        self.tries.reverse();
        self.tries.retain(|it| {
            later += 1;
            let telling = &mut later_telling[it.manner as usize];
            *telling += usize::from(it.mark != Mark::Passed);
            (if it.mark == Mark::Passed { later } else { *telling }) <= TRIES_KEPT
        });
        self.tries.reverse();
        while self.days.len() > DAYS_KEPT {
            self.days.pop_first();
        }
    }

    pub(super) fn tested(&self) -> Tally {
        self.tested
    }

    /// The latest recalls and misses, the last first.
    fn verdicts(&self) -> impl Iterator<Item = &Try> {
        self.tries.iter().rev().filter(|it| it.is_verdict()).take(TRIES_KEPT)
    }

    fn verdicts_in(&self, manner: Manner) -> impl Iterator<Item = &Try> {
        self.tries.iter().rev().filter(move |it| it.is_verdict() && it.manner == manner)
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
    pub fn pace(&self, manner: Manner) -> Option<Millis> {
        median(self.verdicts_in(manner).filter_map(|it| it.ms))
    }

    /// The order, manner and time of its latest verdict, if that is a recall that was timed.
    pub(super) fn latest_time(&self) -> Option<(u32, Manner, Millis)> {
        self.verdicts().next().and_then(|it| Some((it.order, it.manner, it.ms?)))
    }

    /// The share of its latest tries that were misses, with help or without.
    pub(super) fn failure(&self) -> u64 {
        weighted_share(self.recent_misses())
    }

    /// That share of an amount.
    pub fn share_missed_of(&self, amount: u64) -> u64 {
        amount * self.failure() / ALL
    }

    /// From 0 just after a recall, up to [`ALL`] once it has faded or if it is not known.
    pub fn faded(&self, now: u32) -> u64 {
        let Some(latest) = self.verdicts().next().filter(|_| self.is_known()) else { return ALL };
        let span = self.span(latest);
        ALL * u64::from(now.saturating_sub(latest.at)).min(span) / span
    }

    /// How much of it is left since it last held in an answer, with help or without. `None` if it never has.
    pub(super) fn retained(&self, now: u32) -> Option<u64> {
        let latest = self.tries.iter().rfind(|it| it.mark != Mark::Missed)?;
        Some(retained_after(now.saturating_sub(latest.at), self.span(latest)))
    }

    /// Whether its latest try was a miss.
    pub fn has_just_failed(&self) -> bool {
        self.recent_misses().next() == Some(true)
    }

    /// The seconds that it lasts after this try.
    fn span(&self, latest: &Try) -> u64 {
        // A clock that was once ahead leaves days that are still to come.
        let days = self.days.iter().filter(|&&day| day <= latest.at / DAY).count().clamp(1, DAYS_KEPT);
        let misses = self.verdicts().filter(|it| it.mark == Mark::Missed).count();
        FIRST_SPAN << (days - 1).saturating_sub(misses)
    }

    pub fn mastery(&self, manner: Manner, now: u32) -> Mastery {
        let recalls = || self.verdicts_in(manner).map(|it| it.mark == Mark::Recalled);
        let is_sure = recalls().next() == Some(true) && weighted_share(recalls()) >= MASTERED_FROM;
        if recalls().count() < FEWEST_TRIES {
            Mastery::Unknown
        } else if !is_sure || self.pace(manner).is_none_or(|pace| pace > manner.fluent_time()) {
            Mastery::Learning
        } else if self.is_known() && self.faded(now) == ALL {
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

/// All for a day, a half once a span has passed as well, a third after two spans, and so on.
pub(super) fn retained_after(seconds: u32, span: u64) -> u64 {
    ALL * span / (span + u64::from(seconds.saturating_sub(DAY)))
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

impl Manner {
    /// The longest median time of a fact that is mastered.
    pub fn fluent_time(self) -> Millis {
        if self == Self::Hand { 4000 } else { 3000 }
    }
}

impl Try {
    fn is_verdict(&self) -> bool {
        matches!(self.mark, Mark::Recalled | Mark::Missed)
    }
}

impl From<Try> for StoredTry {
    fn from(Try { order, at, ms, mark, manner }: Try) -> Self {
        (order, at, ms, mark, manner)
    }
}

impl From<StoredTry> for Try {
    fn from((order, at, ms, mark, manner): StoredTry) -> Self {
        Self { order, at, ms, mark, manner }
    }
}
