//! The one model of a player. Lessons, Today, reviews, drills, weak points and Progress all read it.
//!
//! It is a function of the set of answers: sums, and the latest few of some kind by their `order`. So it comes out
//! the same whether answers are added as they are given, read back in any order, or merged from archives.

mod firmness;
mod form;
mod goal;
mod habits;
mod latest;
mod memory;
mod pace;
mod slowness;
mod tally;
#[cfg(test)]
mod tests;
mod timeline;
mod totals;

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub(crate) use goal::Goal;
pub(crate) use memory::{ALL, Manner, Mastery, Memory};
pub(crate) use pace::{Pace, PaceRecord};
pub(crate) use slowness::SlowFact;
pub(crate) use tally::Tally;
pub(crate) use timeline::Timeline;
pub(crate) use totals::Totals;

use crate::trainer::facts::{Fact, Taught, Topic, TopicGroup};
use crate::trainer::run::{Observation, is_slow, median};
use form::Form;
use habits::Misses;
use pace::Paces;
use slowness::Timings;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Learner {
    /// What the lessons that were passed teach, or `None` before the first. It follows from the achievements.
    #[serde(skip)]
    lessons: Option<Taught>,
    memories: BTreeMap<Fact, Memory>,
    misses: Misses,
    form: Form,
    paces: Paces,
    timings: Timings,
    pub totals: Totals,
}

impl Learner {
    pub fn add(&mut self, answer: &Observation) {
        self.totals.add(answer);
        self.remember(answer);
    }

    /// Takes in an answer that the totals hold already.
    pub fn remember(&mut self, answer: &Observation) {
        for &fact in answer.grade.suspects.iter().chain(&answer.grade.held) {
            self.memories.entry(fact).or_default().add(fact, answer);
        }
        self.misses.add(answer);
        self.form.add(answer);
        self.paces.add(answer);
        self.timings.add(answer);
        self.add_follow_up(answer);
    }

    /// Takes in the follow-up to an answer that was added before it had one.
    pub fn add_follow_up(&mut self, answer: &Observation) {
        for &fact in &answer.cleared {
            self.memories.entry(fact).or_default().withdraw_miss(answer.marking.order);
        }
        self.misses.narrow(answer);
    }

    /// Adds other answers, none of which is here already.
    pub fn merge(&mut self, other: &Self) {
        for (&fact, memory) in &other.memories {
            self.memories.entry(fact).or_default().merge(memory);
        }
        self.misses.merge(&other.misses);
        self.form.merge(&other.form);
        self.paces.merge(&other.paces);
        self.timings.merge(&other.timings);
        self.totals.merge(&other.totals);
    }

    pub fn set_lessons(&mut self, lessons: Option<Taught>) {
        self.lessons = lessons;
    }

    /// What the app may ask when it proposes something. That is anything, for a player who has never answered in a
    /// lesson or who scores well without the course.
    pub fn taught(&self) -> &Taught {
        match &self.lessons {
            _ if self.scores_well() => &Taught::Everything,
            Some(taught) => taught,
            None if self.has_tried_the_course() => Taught::nothing(),
            None => &Taught::Everything,
        }
    }

    pub fn memory(&self, fact: Fact) -> &Memory {
        self.memories.get(&fact).unwrap_or(const { &Memory::NONE })
    }

    pub fn answers(&self) -> u64 {
        self.totals.answers()
    }

    /// The [order](crate::trainer::run::Marking::order) of an answer that is given at this time.
    pub fn next_order(&self, now: u32) -> u32 {
        now.max(self.form.latest.saturating_add(1))
    }

    /// The answers on a topic. For a fact, those that tested it, and as wrong those that are blamed on it.
    pub fn on(&self, topic: Topic) -> Tally {
        topic.fact().map_or_else(|| self.totals.on(topic), |fact| self.tally_of(fact, &self.blamed()))
    }

    /// The topics of a group that have come up. A slip has, once a miss is blamed on it.
    pub fn breakdown(&self, group: TopicGroup) -> Vec<(Topic, Tally)> {
        let blamed = self.blamed();
        let row = |topic: Topic| match topic.fact() {
            Some(fact) => blamed.contains_key(&fact).then(|| (topic, self.tally_of(fact, &blamed))),
            None => Some((topic, self.totals.on(topic))).filter(|(_, tally)| tally.count > 0),
        };
        group.topics().into_iter().filter_map(row).collect()
    }

    fn tally_of(&self, fact: Fact, blamed: &BTreeMap<Fact, u64>) -> Tally {
        self.memory(fact).tested().with_wrong(blamed.get(&fact).copied().unwrap_or(0))
    }

    /// The prices whose latest answer was right, but slow beside the others. The latest comes first.
    pub fn slow_prices(&self) -> Vec<Fact> {
        let prices = || self.memories.iter().filter(|(fact, _)| matches!(fact, Fact::Price(..)));
        let mut slow = Vec::from_iter(prices().filter_map(|(&fact, memory)| {
            let (order, manner, time) = memory.latest_time()?;
            let usual = median(prices().filter_map(|(_, other)| other.pace(manner)))?;
            is_slow(time, usual).then_some((Reverse(order), fact))
        }));
        tiny_sort::unstable::sort(&mut slow);
        slow.into_iter().map(|(_, fact)| fact).collect()
    }

    /// The facts that are slow, shaky or fading, the least sure first.
    pub fn shaky(&self, now: u32) -> Vec<Fact> {
        let is_shaky = |memory: &Memory| {
            let mut typed = [Manner::Hand, Manner::Step].into_iter();
            typed.any(|manner| matches!(memory.mastery(manner, now), Mastery::Learning | Mastery::Fading))
        };
        let mut facts =
            Vec::from_iter(self.memories.keys().copied().filter(|&fact| is_shaky(self.memory(fact))));
        tiny_sort::stable::sort_by_key(&mut facts, |&fact| (self.memory(fact).accuracy(), fact));
        facts
    }
}
