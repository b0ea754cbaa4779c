//! The history of one device from format 1: its answers, and the summary of those that it no longer had.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::answer::Answer;
use crate::scoring::MahjongEngine;
use crate::trainer::coach::Progress;

/// An answer goes by its number on the device, and by a random mark that tells apart two with one number.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(in crate::trainer::store) struct CarriedAnswers {
    answers: BTreeMap<u32, BTreeMap<u32, Answer>>,
    summary: Option<Summary>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Summary {
    /// It holds the device's answers up to this number.
    upto: u32,
    /// Those of them that were still whole. A copy of the profile may have others with the same numbers.
    whole: BTreeSet<(u32, u32)>,
    progress: Progress,
}

impl Summary {
    fn holds(&self, number: u32, mark: u32) -> bool {
        let dropped = self.whole.first().is_none_or(|&(oldest, _)| number < oldest);
        number <= self.upto && (dropped || self.whole.contains(&(number, mark)))
    }
}

impl CarriedAnswers {
    pub(super) fn add_answer(&mut self, number: u32, mark: u32, answer: Answer) {
        self.answers.entry(number).or_default().insert(mark, answer);
    }

    /// Comes after the answers that were stored beside it.
    pub(super) fn add_summary(&mut self, upto: u32, progress: Progress) {
        let whole =
            self.numbered().map(|(number, mark, _)| (number, mark)).filter(|&(number, _)| number <= upto);
        self.summary = Some(Summary { upto, whole: whole.collect(), progress });
    }

    fn numbered(&self) -> impl Iterator<Item = (u32, u32, &Answer)> {
        (self.answers.iter())
            .flat_map(|(&number, marks)| marks.iter().map(move |(&mark, answer)| (number, mark, answer)))
    }

    pub(super) fn answers(&self) -> impl Iterator<Item = &Answer> {
        self.numbered().map(|(_, _, answer)| answer)
    }

    /// Keeps the answers of both, and the summary that holds more.
    pub fn merge(&mut self, other: Self) {
        for (number, marks) in other.answers {
            self.answers.entry(number).or_default().extend(marks);
        }
        let summaries = [other.summary, self.summary.take()].into_iter().flatten();
        self.summary = summaries.max_by_key(|summary| summary.progress.answers());
    }

    pub fn progress(&self, engine: &dyn MahjongEngine) -> Progress {
        let summary = self.summary.as_ref().filter(|summary| !self.has_more_than(summary));
        let mut progress = summary.map(|summary| summary.progress.clone()).unwrap_or_default();
        for (number, mark, answer) in self.numbered() {
            if !summary.is_some_and(|summary| summary.holds(number, mark))
                && let Some(record) = answer.record(engine)
            {
                progress.add(&record);
            }
        }
        progress
    }

    /// An old tab whose entries were moved over starts its summary again, without the earlier answers.
    fn has_more_than(&self, summary: &Summary) -> bool {
        self.answers.range(..=summary.upto).count() as u64 > summary.progress.answers()
    }
}
