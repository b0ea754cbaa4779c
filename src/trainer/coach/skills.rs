//! Every skill's estimate, and which skills the latest misses are put down to.
//!
//! Several slips often give one wrong answer, so each counts as missed. The one that fits by chance also passes
//! on other hands, and the habit does not; so a miss goes to whichever of its suspects has failed most.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Mastery;
use super::estimate::{Estimate, Evidence};
use crate::hands::dealing::Topic;
use crate::hands::slips::Slip;
use crate::scoring::Yaku;
use crate::trainer::exercises::Mark;
use crate::trainer::run::Record;

const MISSES_KEPT: usize = 30;
/// How many of those a skill must account for to be called a weakness.
const FEWEST_MISSES: usize = 3;
/// A habit may show on only some of the hands that test its skill, and so fail too seldom to look weak. It is
/// named all the same once it fits this many misses, until it has passed this many tries in a row.
const STUBBORN_MISSES: usize = 4;
const PASSES_TO_MEND: u8 = 7;
const MOST_NAMED: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Skills {
    estimates: BTreeMap<Topic, Estimate>,
    /// In the order in which they came. No date decides it, since a clock can be wrong.
    misses: Vec<Miss>,
    /// The skills that have failed and are not mended yet, each with its passes since.
    unmended: BTreeMap<Topic, u8>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Miss {
    /// The skills whose failure gives the answer, likeliest first.
    suspects: Vec<Topic>,
    cause: Topic,
    /// The highest failure rate of the cause. It keeps the miss once it is mended, so no bystander inherits it.
    peak: u64,
}

impl Miss {
    fn fits(&self, cause: Topic) -> bool {
        // Whoever overlooks pinfu on a tsumo counts its 2 fu, which is graded as denying it.
        self.suspects.contains(&cause)
            || (cause == Topic::Yaku(Yaku::Pinfu) && self.suspects.contains(&Topic::Slip(Slip::PinfuDenied)))
    }
}

impl Skills {
    pub(super) fn add(&mut self, record: &Record) {
        let unaided = record.is_unaided();
        let mut suspects = Vec::new();
        for &(topic, mark) in &record.grade.evidence {
            let evidence = match mark {
                Mark::Failed => Evidence::Missed,
                Mark::Held if record.grade.right && unaided => Evidence::Earned(record.ms),
                Mark::Held | Mark::Cleared => Evidence::Passed,
                Mark::Unreached => {
                    self.estimates.entry(topic).or_default().unaided_tries += u64::from(unaided);
                    continue;
                }
            };
            self.estimates.entry(topic).or_default().update(evidence, unaided, record.at);
            if mark == Mark::Failed {
                suspects.push(topic);
                self.unmended.insert(topic, 0);
            } else if let Some(passes) = self.unmended.get_mut(&topic) {
                *passes = passes.saturating_add(1);
            }
        }
        self.unmended.retain(|_, passes| *passes < PASSES_TO_MEND);
        if let Some(&cause) = suspects.first() {
            self.misses.push(Miss { suspects, cause, peak: 0 });
            self.forget_old_misses();
        }
        self.reconsider();
    }

    /// Takes the cleared suspects off the latest miss that had just these.
    pub(super) fn clear_suspects(&mut self, suspects: &[(Topic, Mark)]) {
        let is_it = |miss: &&mut Miss| {
            miss.suspects.len() == suspects.len()
                && suspects.iter().all(|(topic, _)| miss.suspects.contains(topic))
        };
        let Some(miss) = self.misses.iter_mut().rev().find(is_it) else { return };
        for &(topic, _) in suspects.iter().filter(|&&(_, mark)| mark == Mark::Cleared) {
            self.estimates.entry(topic).or_default().withdraw_miss();
            miss.suspects.retain(|&suspect| suspect != topic);
        }
        miss.peak = 0;
        self.reconsider();
    }

    fn forget_old_misses(&mut self) {
        self.misses.drain(..self.misses.len().saturating_sub(MISSES_KEPT));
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
        for (&topic, &skill) in &other.estimates {
            self.estimates.entry(topic).or_default().merge(skill);
        }
        for (&topic, &passes) in &other.unmended {
            self.unmended.entry(topic).and_modify(|own| *own = passes.min(*own)).or_insert(passes);
        }
        // The latest of each side are kept, turn about.
        let with_age = |misses: &[Miss]| misses.iter().rev().cloned().enumerate().collect::<Vec<_>>();
        let mut misses = [with_age(&self.misses), with_age(&other.misses)].concat();
        misses.sort_by_key(|&(age, _)| Reverse(age));
        self.misses = misses.into_iter().map(|(_, miss)| miss).collect();
        self.forget_old_misses();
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

    /// The fewest skills that explain the misses and still fail, worst first. A miss counts for one of them only,
    /// so a slip that merely rides along with a habit is not named beside it.
    pub fn weaknesses(&self) -> Vec<Topic> {
        let mut unexplained: Vec<&Miss> = self.misses.iter().collect();
        let mut weak = Vec::new();
        while let Some(cause) = best_explanation(&unexplained) {
            let fitted = unexplained.extract_if(.., |miss| miss.fits(cause)).count();
            let stubborn = fitted >= STUBBORN_MISSES && self.unmended.contains_key(&cause);
            weak.extend((stubborn || estimate(&self.estimates, cause).is_weak()).then_some(cause));
        }
        weak.sort_unstable_by_key(|&topic| (Reverse(estimate(&self.estimates, topic).failure_rate()), topic));
        weak.truncate(MOST_NAMED);
        weak
    }

    /// The skills that the latest misses were put down to, and that have not passed twice since.
    pub(super) fn missed(&self) -> Vec<Topic> {
        let mut missed = Vec::new();
        for Miss { cause, .. } in self.misses.iter().rev() {
            if self.unmended.get(cause).is_some_and(|&passes| passes < 2) && !missed.contains(cause) {
                missed.push(*cause);
            }
        }
        missed.truncate(MOST_NAMED);
        missed
    }

    /// The skills that are slow, shaky or fading, least sure first.
    pub fn due(&self, now: u32) -> Vec<Topic> {
        let unmastered = self.estimates.iter().filter(|(_, skill)| skill.mastery(now) != Mastery::Mastered);
        let mut rated: Vec<_> =
            unmastered.filter_map(|(&topic, skill)| Some((topic, skill.strength(now)?))).collect();
        rated.sort_unstable_by_key(|&(topic, strength)| (strength, topic));
        rated.into_iter().take(MOST_NAMED).map(|(topic, _)| topic).collect()
    }
}

/// Of the causes that fit enough of these misses, the one that fits most, weighed by how often it has failed.
fn best_explanation(misses: &[&Miss]) -> Option<Topic> {
    let fitted = |cause| misses.iter().filter(|miss| miss.fits(cause)).count();
    let rated = misses.iter().map(|miss| (fitted(miss.cause), miss.peak, miss.cause));
    let enough = rated.filter(|&(fitted, ..)| fitted >= FEWEST_MISSES);
    enough.max_by_key(|&(fitted, peak, _)| fitted as u64 * peak).map(|(.., cause)| cause)
}

fn estimate(estimates: &BTreeMap<Topic, Estimate>, topic: Topic) -> Estimate {
    estimates.get(&topic).copied().unwrap_or_default()
}
