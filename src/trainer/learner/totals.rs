//! Counts of all the answers: over time, by topic and by the payment that was confused.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Tally, Timeline};
use crate::trainer::exercises::{Confusion, Scope};
use crate::trainer::facts::Topic;
use crate::trainer::run::Observation;
use crate::trainer::settings::Answering;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Totals {
    /// Whole hands, scored as at a table.
    pub unaided: Timeline<Tally>,
    /// All other answers: with hints or help, marked by the player, to a question just seen, or to one step alone.
    pub aided: Timeline<Tally>,
    /// Answers of which a merge could keep only the number. They stand under no heading.
    pub unsorted: u32,
    pub topics: BTreeMap<Topic, Tally>,
    pub confusions: BTreeMap<Confusion, u32>,
}

impl Totals {
    pub(super) fn add(&mut self, answer: &Observation) {
        let tally = Tally::one(!answer.marking.right, answer.marking.time);
        let as_at_a_table = answer.is_unaided()
            && answer.exercise.profile().scope == Scope::WholeHand
            && answer.terms.answering == Answering::Typed;
        if as_at_a_table { &mut self.unaided } else { &mut self.aided }.add(answer.marking.at, tally);
        answer.topics.iter().for_each(|&topic| self.count(topic, tally));
        if let Some(confusion) = answer.grade.confusion {
            self.count_confusion(confusion, 1);
        }
    }

    pub(super) fn merge(&mut self, other: &Self) {
        self.unaided.merge(&other.unaided);
        self.aided.merge(&other.aided);
        self.unsorted = self.unsorted.saturating_add(other.unsorted);
        other.topics.iter().for_each(|(&topic, &tally)| self.count(topic, tally));
        other.confusions.iter().for_each(|(&confusion, &times)| self.count_confusion(confusion, times));
    }

    pub fn count(&mut self, topic: Topic, tally: Tally) {
        *self.topics.entry(topic).or_default() += tally;
    }

    fn count_confusion(&mut self, confusion: Confusion, times: u32) {
        let count = self.confusions.entry(confusion).or_default();
        *count = count.saturating_add(times);
    }

    pub fn answers(&self) -> u64 {
        self.unaided.total().count + self.aided.total().count + u64::from(self.unsorted)
    }

    pub(super) fn on(&self, topic: Topic) -> Tally {
        self.topics.get(&topic).copied().unwrap_or_default()
    }

    /// Each with how often it happened, the commonest first.
    pub fn commonest_confusions(&self) -> Vec<(Confusion, u32)> {
        let mut confusions = Vec::from_iter(self.confusions.clone());
        tiny_sort::stable::sort_by_key(&mut confusions, |&(_, times)| Reverse(times));
        confusions
    }
}
