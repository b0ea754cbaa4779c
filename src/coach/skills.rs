//! Every skill's estimate, and which skills the latest misses are put down to.
//!
//! Several slips often give one wrong answer, so each counts as missed. The one that fits by chance also passes
//! on other hands, and the habit does not; so a miss goes to whichever of its suspects has failed most.

use super::skill::{Evidence, Skill};
use super::{Mastery, Topic, highest, slot};
use crate::drill::{Mode, Record};
use crate::questions::Question;
use crate::saved::saved_fields;
use crate::scoring::Cell;
use crate::slips::{Culprit, Slip};

const MISSES_KEPT: usize = 30;
/// How many of those a skill must account for to be called a weakness.
const FEWEST_MISSES: usize = 2;
const MOST_NAMED: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Skills {
    estimates: Vec<(Topic, Skill)>,
    /// Oldest first.
    misses: Vec<Miss>,
}
saved_fields!(Skills { estimates, misses });

#[derive(Clone, Debug, PartialEq, Eq)]
struct Miss {
    at: u32,
    /// The skills whose failure gives the answer, likeliest first.
    suspects: Vec<Topic>,
    cause: Topic,
    /// The highest failure rate of the cause. It keeps the miss once it is mended, so no bystander inherits it.
    peak: u64,
}
saved_fields!(Miss { at, suspects, cause, peak });

impl Skills {
    /// `tested` holds the slips that could change the answer and that no hint ruled out.
    pub(super) fn add(&mut self, record: &Record, question: &Question, tested: &[Slip]) {
        let (hand, scored) = (question.hand(), question.scored());
        let mut suspects: Vec<Topic> = record.slips.iter().map(|&slip| Topic::Slip(slip)).collect();
        let mut topics: Vec<Topic> = tested.iter().map(|&slip| Topic::Slip(slip)).collect();
        if tested.contains(&Slip::YakuMissed) {
            for mistake in Slip::YakuMissed.mistakes(hand, scored) {
                let Culprit::Yaku(yaku) = mistake.culprit else { continue };
                topics.push(Topic::Yaku(yaku));
                suspects.extend((mistake.payment == record.answer).then_some(Topic::Yaku(yaku)));
            }
        }
        // A player who miscounted never looked at the right cell.
        if record.slips.first().is_none_or(|slip| slip.is_vague()) {
            let cell = Topic::Cell(Cell::of(scored));
            topics.push(cell);
            suspects.extend((!record.right).then_some(cell));
        }
        for topic in topics {
            let unaided = record.is_unaided()
                || (record.mode == Mode::Table && !record.repeat && matches!(topic, Topic::Cell(_)));
            let evidence = match suspects.contains(&topic) {
                true => Evidence::Missed,
                false if record.right && unaided => Evidence::Earned(record.ms),
                false => Evidence::Passed,
            };
            slot(&mut self.estimates, topic).update(evidence, unaided, record.at);
        }
        if let Some(&cause) = suspects.first() {
            self.keep(Miss { at: record.at, suspects, cause, peak: 0 });
        }
        self.reconsider();
    }

    fn keep(&mut self, miss: Miss) {
        self.misses.insert(self.misses.partition_point(|earlier| earlier.at <= miss.at), miss);
        if self.misses.len() > MISSES_KEPT {
            self.misses.remove(0);
        }
    }

    fn reconsider(&mut self) {
        for miss in &mut self.misses {
            // Backwards, so that of equals the likeliest is left.
            for &suspect in miss.suspects.iter().rev() {
                let rate = estimate(&self.estimates, suspect).failure_rate();
                if rate >= miss.peak {
                    (miss.cause, miss.peak) = (suspect, rate);
                }
            }
        }
    }

    pub(super) fn merge(&mut self, other: &Self) {
        for &(topic, skill) in &other.estimates {
            slot(&mut self.estimates, topic).merge(skill);
        }
        other.misses.iter().for_each(|miss| self.keep(miss.clone()));
    }

    /// With the number of unaided answers behind it.
    pub fn mastery(&self, topic: Topic, now: u32) -> (Mastery, u64) {
        let skill = estimate(&self.estimates, topic);
        (skill.mastery(now), skill.unaided_tries)
    }

    /// How much of a habit a slip is, from 0 to 100. One miss is none.
    pub fn habit(&self, slip: Slip) -> u8 {
        let skill = estimate(&self.estimates, Topic::Slip(slip));
        if skill.is_weak() { (skill.failure_rate() / 10) as u8 } else { 0 }
    }

    /// The skills that fail most, worst first.
    pub fn weaknesses(&self) -> Vec<Topic> {
        let caused = |topic| self.misses.iter().filter(|miss| miss.cause == topic).count();
        self.worst(&|topic, skill| {
            (skill.is_weak() && caused(topic) >= FEWEST_MISSES).then(|| skill.failure_rate())
        })
    }

    /// The skills that are slow, shaky or fading, least sure first.
    pub fn due(&self, now: u32) -> Vec<Topic> {
        self.worst(&|_, skill| {
            Some(100 - skill.strength(now)?).filter(|_| skill.mastery(now) != Mastery::Mastered)
        })
    }

    fn worst(&self, badness: &dyn Fn(Topic, Skill) -> Option<u64>) -> Vec<Topic> {
        let rated = self.estimates.iter().filter_map(|&(topic, skill)| Some((topic, badness(topic, skill)?)));
        highest(rated, MOST_NAMED, &|&(_, badness)| badness).iter().map(|&(topic, _)| topic).collect()
    }
}

fn estimate(estimates: &[(Topic, Skill)], topic: Topic) -> Skill {
    estimates.iter().find(|(known, _)| *known == topic).map(|&(_, skill)| skill).unwrap_or_default()
}
