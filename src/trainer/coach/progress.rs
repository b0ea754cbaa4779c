//! All that is known of a player: a fold over their graded answers.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use enumset::EnumSet;
use serde::{Deserialize, Serialize};

use super::skills::Skills;
use super::{Ledger, Tally};
use crate::hands::dealing::{Topic, TopicGroup};
use crate::trainer::exercises::{Confusion, Scope};
use crate::trainer::run::{Millis, Record};
use crate::trainer::settings::{Hint, Level};

/// How many of the latest answers show whether the hints are still needed.
const RECENT_KEPT: usize = 20;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Progress {
    /// Whole hands, scored as at a table.
    pub unaided: Ledger,
    /// All other answers: with hints or help, to a question just seen, or to one step alone.
    pub aided: Ledger,
    pub skills: Skills,
    confusions: BTreeMap<Confusion, u32>,
    recent: RecentHands,
}

/// How the latest whole hands went.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct RecentHands {
    at: u32,
    hints: EnumSet<Hint>,
    /// Which were right without further help, since the hints last changed.
    results: Vec<bool>,
}

impl Progress {
    pub fn add(&mut self, record: &Record) {
        if record.is_follow_up() {
            return self.skills.clear_suspects(&record.grade.evidence);
        }
        self.count(record);
        self.skills.add(record);
        if let Some(confusion) = record.grade.confusion {
            self.count_confusion(confusion, 1);
        }
        if record.grade.scope == Scope::WholeHand && !record.repeat {
            self.recent.add(record);
        }
    }

    fn count(&mut self, record: &Record) {
        let grade = &record.grade;
        let as_at_a_table = record.is_unaided() && grade.scope == Scope::WholeHand;
        let ledger = if as_at_a_table { &mut self.unaided } else { &mut self.aided };
        let tally = Tally::one(!grade.right, record.ms);
        ledger.extend_timeline(record.at, tally);
        for &topic in &grade.topics {
            ledger.count(topic, tally);
        }
        for &(topic, _) in &grade.evidence {
            if let Topic::Slip(slip) = topic {
                ledger.count(topic, Tally::one(grade.slips.first() == Some(&slip), record.ms));
            }
        }
    }

    fn count_confusion(&mut self, confusion: Confusion, times: u32) {
        let count = self.confusions.entry(confusion).or_default();
        *count = count.saturating_add(times);
    }

    /// Adds other answers, none of which is counted here already.
    pub fn merge(&mut self, other: &Self) {
        self.unaided.merge(&other.unaided);
        self.aided.merge(&other.aided);
        self.skills.merge(&other.skills);
        for (&confusion, &times) in &other.confusions {
            self.count_confusion(confusion, times);
        }
        if other.recent.at >= self.recent.at {
            self.recent = other.recent.clone();
        }
    }

    /// Adds answers of which only the totals are known. They show no skill, so they count as aided.
    pub fn add_totals(&mut self, answers: u32, wrong: u32, time: Millis) {
        self.aided.extend_timeline(self.recent.at, Tally::of(answers, wrong, time));
    }

    pub fn answers(&self) -> u64 {
        self.unaided.total().count + self.aided.total().count
    }

    /// The answers on a topic, with help and without.
    pub fn on(&self, topic: Topic) -> Tally {
        self.unaided.of(topic) + self.aided.of(topic)
    }

    /// The topics of a group that have come up. A slip has, once it was made.
    pub fn breakdown(&self, group: TopicGroup) -> Vec<(Topic, Tally)> {
        let rows = group.topics().into_iter().map(|topic| (topic, self.on(topic)));
        rows.filter(|(_, tally)| if group == TopicGroup::Slips { tally.wrong > 0 } else { tally.count > 0 })
            .collect()
    }

    /// Each with how often it happened, the commonest first.
    pub fn confusions(&self) -> Vec<(Confusion, u32)> {
        let mut confusions: Vec<_> =
            self.confusions.iter().map(|(&confusion, &times)| (confusion, times)).collect();
        confusions.sort_by_key(|&(_, times)| Reverse(times));
        confusions
    }

    /// The level to move up to, for a player who gets nine in ten right with these hints over enough answers.
    pub fn level_earned(&self, hints: EnumSet<Hint>) -> Option<Level> {
        let right = self.recent.results.iter().filter(|&&right| right).count();
        let outgrown = !hints.is_empty() && self.recent.hints == hints && right * 10 >= RECENT_KEPT * 9;
        outgrown.then_some(if hints.len() > 1 { Level::Intermediate } else { Level::Standard })
    }
}

impl RecentHands {
    fn add(&mut self, record: &Record) {
        if self.hints != record.hints {
            self.results.clear();
        }
        self.results.push(record.grade.right && !record.helped);
        self.results.drain(..self.results.len().saturating_sub(RECENT_KEPT));
        (self.at, self.hints) = (record.at, record.hints);
    }
}
