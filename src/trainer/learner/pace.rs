//! Seconds a hand: of late, and over time.
//!
//! Only ordinary runs without hints count, since themes, drills, lessons and shared runs have picked their hands.

use serde::{Deserialize, Serialize};

use super::latest::Latest;
use super::timeline::Summary;
use super::{Goal, Learner, Tally, Timeline};
use crate::trainer::run::{Millis, Observation, Occasion, Terms, median};
use crate::trainer::settings::Answering;

/// How many hands the pace is taken over.
const RECENT: usize = 50;
/// The goal remembers the best pace among so many.
const HANDS_KEPT: usize = 150;
/// Fewer times than this make no pace.
const FEWEST_TIMES: u64 = 5;
/// The player's own terms lead, until they have played only under others for this many seconds.
const STALE_AFTER: u32 = 14 * 86_400;

/// The median time of the right answers among some hands, with the share that were right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pace {
    pub time: Millis,
    pub percent_right: u64,
    pub hands: u64,
}

/// One record for each set of terms, sorted by them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Paces(Vec<PaceRecord>);

/// The whole hands of ordinary runs without hints, under one set of terms.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PaceRecord {
    pub terms: Terms,
    latest: Latest<Hand, HANDS_KEPT>,
    timeline: Timeline<Times>,
}

/// Its order, whether it was right, and its time if that counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Hand(u32, bool, Option<Millis>);

/// Some hands, with how many took each time. Unlike a median, these counts add up.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Times(Tally, Vec<(Millis, u32)>);

impl Paces {
    pub fn add(&mut self, answer: &Observation) {
        // A miss is one with help or without, but a right answer after help shows nothing.
        let counts = answer.hints.is_empty() && !(answer.helped && answer.marking.right);
        if answer.occasion == Occasion::Ordinary && answer.is_whole_hand() && counts {
            let (marking, record) = (answer.marking, self.under(answer.terms));
            let hand = Hand(marking.order, marking.right, answer.time);
            record.latest.add(hand);
            record.timeline.add(marking.at, Times::of(hand));
        }
    }

    pub fn merge(&mut self, other: &Self) {
        for more in &other.0 {
            let record = self.under(more.terms);
            record.latest.merge(&more.latest);
            record.timeline.merge(&more.timeline);
        }
    }

    fn under(&mut self, terms: Terms) -> &mut PaceRecord {
        let place = self.0.partition_point(|record| record.terms < terms);
        if self.0.get(place).is_none_or(|record| record.terms != terms) {
            self.0.insert(
                place,
                PaceRecord { terms, latest: Latest::default(), timeline: Timeline::default() },
            );
        }
        &mut self.0[place]
    }
}

impl PaceRecord {
    pub fn pace(&self) -> Option<Pace> {
        self.pace_after(self.latest.0.len())
    }

    pub fn goal(&self) -> Option<Goal> {
        let kept = self.latest.0.len();
        // Once hands have been dropped, the first few that are kept were never a pace by themselves.
        let first = if kept < HANDS_KEPT { 0 } else { RECENT };
        Goal::after(&Vec::from_iter((first..=kept).filter_map(|hands| self.pace_after(hands))))
    }

    /// The pace through the whole history, each point with the time at which it began.
    pub fn points(&self) -> Vec<(u32, Millis)> {
        self.timeline
            .points()
            .into_iter()
            .filter_map(|(began, times)| Some((began, times.median()?)))
            .collect()
    }

    /// The pace as it stood after so many of the hands that are kept.
    fn pace_after(&self, hands: usize) -> Option<Pace> {
        let recent = &self.latest.0[hands.saturating_sub(RECENT)..hands];
        let times = || recent.iter().filter_map(|&Hand(.., time)| time);
        let tally =
            recent.iter().fold(Tally::NONE, |tally, &Hand(_, right, _)| tally + Tally::one(!right, 0));
        let time = median(times()).filter(|_| times().count() as u64 >= FEWEST_TIMES)?;
        Some(Pace { time, percent_right: tally.percent_right(), hands: tally.count })
    }

    fn played_last(&self) -> u32 {
        self.latest.0.last().map_or(0, |&Hand(order, ..)| order)
    }
}

impl Times {
    /// A time is kept to a tenth of a second, and from ten seconds on to a whole one.
    fn of(Hand(_, right, time): Hand) -> Self {
        let rounded = |time: Millis| {
            let step = if time < 10_000 { 100 } else { 1000 };
            time.saturating_add(step / 2) / step * step
        };
        Self(Tally::one(!right, 0), Vec::from_iter(time.map(|time| (rounded(time), 1))))
    }

    fn median(&self) -> Option<Millis> {
        let timed: u64 = self.1.iter().map(|&(_, count)| u64::from(count)).sum();
        let at = |rank: u64| {
            let mut passed = 0;
            self.1.iter().find_map(|&(time, count)| {
                passed += u64::from(count);
                (passed > rank).then_some(time)
            })
        };
        (timed >= FEWEST_TIMES).then(|| Some(at((timed - 1) / 2)?.midpoint(at(timed / 2)?)))?
    }
}

impl Summary for Times {
    fn tally(&self) -> Tally {
        self.0
    }

    fn join(&mut self, other: &Self) {
        self.0 += other.0;
        for &(time, more) in &other.1 {
            match self.1.binary_search_by_key(&time, |&(time, _)| time) {
                Ok(place) => self.1[place].1 = self.1[place].1.saturating_add(more),
                Err(place) => self.1.insert(place, (time, more)),
            }
        }
    }
}

impl Learner {
    /// The records that have a pace, the one to lead with first: typed before said, then the player's `own` terms,
    /// then those with enough hands that were played last.
    pub fn pace_records(&self, own: Option<Terms>) -> Vec<&PaceRecord> {
        let mut records = Vec::from_iter(self.paces.0.iter().filter(|record| record.pace().is_some()));
        let latest = records.iter().map(|record| record.played_last()).max().unwrap_or(0);
        tiny_sort::stable::sort_by_key(&mut records, |record| {
            let age = latest - record.played_last();
            (
                age > STALE_AFTER,
                record.terms.answering == Answering::Aloud,
                Some(record.terms) != own,
                RECENT.saturating_sub(record.latest.0.len()),
                age,
            )
        });
        records
    }
}
