//! What misses are blamed on, and the weaknesses that they add up to.
//!
//! Several slips often give one wrong answer, so a miss keeps all its suspects and is blamed whenever it is read. The
//! suspect that fits by chance also holds on other hands, and the habit does not.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::Learner;
use super::latest::Latest;
use super::memory::{ALL, weigh};
use crate::hands::slips::{Blame, Slip};
use crate::scoring::Yaku;
use crate::trainer::facts::Fact;
use crate::trainer::run::{Observation, Run, Turn};

const MISSES_KEPT: usize = 30;
/// How many of those a fact must explain to be called a weakness.
const FEWEST_MISSES: usize = 3;
/// The weight of two misses within the last five or so tries.
const WEAK_FROM: u64 = 1400;
/// A habit may show on only some of the hands that test it, and so fail too seldom to look weak. It is named all the
/// same once it explains this many misses, for as long as one of its recent tries is a miss.
const STUBBORN_MISSES: usize = 4;
const MOST_NAMED: usize = 3;
/// A fact that has failed twice, and in this share of all its tries, is blamed before a likelier one that has not.
const HABIT_FROM: u64 = 200;

/// The facts whose failure gives one answer, as grading ranked them.
type Suspects = Vec<Fact>;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Misses {
    /// Each with its order.
    latest: Latest<(u32, Suspects), MISSES_KEPT>,
    /// How many of all the misses had each list of suspects, sorted by the list.
    all: Vec<(Suspects, u64)>,
}

impl Misses {
    pub fn add(&mut self, answer: &Observation) {
        // Nobody saw what went wrong in an answer that was given aloud.
        if !answer.grade.suspects.is_empty() && answer.terms.answering.is_typed() {
            self.latest.add((answer.marking.order, answer.grade.suspects.clone()));
            self.count(&answer.grade.suspects, |count| count.saturating_add(1));
        }
    }

    /// Takes the suspects that its follow-up has cleared off a miss.
    pub fn narrow(&mut self, answer: &Observation) {
        if answer.cleared.is_empty() {
            return;
        }
        let before = (answer.marking.order, answer.grade.suspects.clone());
        let left = without(&before.1, &answer.cleared);
        self.count(&before.1, |count| count.saturating_sub(1));
        self.count(&left, |count| count.saturating_add(1));
        if let Some(miss) = self.latest.0.iter_mut().find(|miss| **miss == before) {
            miss.1 = left;
        }
    }

    pub fn merge(&mut self, other: &Self) {
        self.latest.merge(&other.latest);
        for (suspects, more) in &other.all {
            self.count(suspects, |count| count.saturating_add(*more));
        }
    }

    fn count(&mut self, suspects: &Suspects, change: impl FnOnce(u64) -> u64) {
        let place = self.all.partition_point(|(other, _)| other < suspects);
        let is_known = self.all.get(place).is_some_and(|(other, _)| other == suspects);
        let count = change(if is_known { self.all.remove(place).1 } else { 0 });
        if count > 0 {
            self.all.insert(place, (suspects.clone(), count));
        }
    }
}

impl Learner {
    /// What a turn is put down to. Its feedback, its result and Progress all say this.
    pub fn blame(&self, turn: &Turn) -> Blame {
        match without(&turn.grade().suspects, &turn.cleared()) {
            suspects if suspects.is_empty() => Blame::default(),
            suspects => self.blame_among(&suspects, &self.weaknesses()),
        }
    }

    /// The slip that most misses of a run are blamed on, and how many.
    pub fn commonest_slip(&self, run: &Run) -> Option<(Slip, usize)> {
        let blamed = |&place: &usize| self.blame(&run.turns()[place]).slips.first().copied();
        let slips = Vec::from_iter(run.misses().iter().filter_map(blamed));
        let counted = slips.iter().map(|&slip| (slip, slips.iter().filter(|&&other| other == slip).count()));
        counted.max_by_key(|&(slip, count)| (count, slip.plausibility()))
    }

    /// The fewest facts that explain the latest misses and still fail, the worst first. A miss counts for one of them
    /// only, so a slip that merely rides along with a habit is not named beside it.
    pub fn weaknesses(&self) -> Vec<Fact> {
        let mut unexplained = Vec::from_iter(self.misses.latest.0.iter().map(|(_, suspects)| suspects));
        let mut weak = Vec::new();
        while let Some(cause) = self.best_explanation(&unexplained) {
            let explained = unexplained.extract_if(.., |suspects| explains(cause, suspects)).count();
            let (weight, _) = weigh(self.memory(cause).recent_misses());
            weak.extend(
                (weight >= WEAK_FROM || (explained >= STUBBORN_MISSES && weight > 0)).then_some(cause),
            );
        }
        tiny_sort::stable::sort_by_key(&mut weak, |&fact| Reverse(self.memory(fact).failure()));
        weak.truncate(MOST_NAMED);
        weak
    }

    /// What recent misses are blamed on, as far as it has not held since after a break. The latest comes first.
    pub fn unmended(&self) -> Vec<Fact> {
        let weaknesses = self.weaknesses();
        let is_blamed = |fact: Fact| {
            let mut latest = self.misses.latest.0.iter();
            matches!(fact, Fact::Price(..))
                || latest.any(|(_, suspects)| self.causes(suspects, &weaknesses).contains(&fact))
        };
        let missed =
            self.memories.iter().filter_map(|(&fact, memory)| Some((Reverse(memory.unmended_miss()?), fact)));
        let mut missed = Vec::from_iter(missed.filter(|&(_, fact)| is_blamed(fact)));
        tiny_sort::unstable::sort(&mut missed);
        missed.into_iter().map(|(_, fact)| fact).collect()
    }

    /// How many of all the misses are blamed on each fact.
    pub(super) fn blamed(&self) -> BTreeMap<Fact, u64> {
        let (weaknesses, mut blamed) = (self.weaknesses(), BTreeMap::<Fact, u64>::new());
        for (suspects, count) in &self.misses.all {
            for cause in self.causes(suspects, &weaknesses) {
                let total = blamed.entry(cause).or_default();
                *total = total.saturating_add(*count);
            }
        }
        blamed
    }

    /// What a miss counts against: its likeliest slip, the yaku if that slip is about one, and the price if it failed.
    fn causes(&self, suspects: &[Fact], weaknesses: &[Fact]) -> Vec<Fact> {
        let Blame { slips, yaku } = self.blame_among(suspects, weaknesses);
        let slip = slips.first().copied();
        let yaku = yaku.or((slip == Some(Slip::PinfuDenied)).then_some(Yaku::Pinfu));
        let yaku = yaku.filter(|&yaku| slip.is_some_and(|slip| is_about(slip, yaku)));
        let prices = suspects.iter().copied().filter(|fact| matches!(fact, Fact::Price(..)));
        slip.map(Fact::Slip).into_iter().chain(yaku.map(Fact::Yaku)).chain(prices).collect()
    }

    /// A weakness comes first, then an old habit, and then the suspect that grading found likeliest.
    fn blame_among(&self, suspects: &[Fact], weaknesses: &[Fact]) -> Blame {
        let rank = |fact: Fact| {
            let habit = Some(self.lifetime_failure(fact))
                .filter(|&rate| rate >= HABIT_FROM && self.memory(fact).tested().wrong > 1);
            (weaknesses.iter().position(|&weak| weak == fact).unwrap_or(MOST_NAMED), Reverse(habit))
        };
        let yaku = || Yaku::ALL.iter().copied().filter(|&yaku| explains(Fact::Yaku(yaku), suspects));
        let mut slips = Vec::from_iter(suspects.iter().filter_map(|fact| fact.slip()));
        tiny_sort::stable::sort_by_key(&mut slips, |&slip| {
            let of_yaku = yaku().filter(|&yaku| is_about(slip, yaku)).map(|yaku| rank(Fact::Yaku(yaku)));
            (slip.is_vague(), of_yaku.chain([rank(Fact::Slip(slip))]).min())
        });
        let yaku = suspects.iter().filter_map(|fact| fact.yaku()).min_by_key(|&yaku| rank(Fact::Yaku(yaku)));
        Blame { slips, yaku }
    }

    /// Of the facts that explain enough of these misses, the one that explains most, weighed by how often it fails.
    /// The number is squared, since a fact that is seldom tested gets a high rate from a few misses that it only fits.
    fn best_explanation(&self, misses: &[&Suspects]) -> Option<Fact> {
        let candidates = BTreeSet::from_iter(misses.iter().copied().flatten().copied());
        let rated = candidates.into_iter().filter_map(|fact| {
            let explained = misses.iter().filter(|suspects| explains(fact, suspects)).count();
            // Its lifetime rate keeps the misses with a habit that has been mended, so no bystander inherits them.
            let rate = self.memory(fact).failure().max(self.lifetime_failure(fact));
            let plausibility = fact.slip().map(Slip::plausibility);
            (explained >= FEWEST_MISSES).then_some((((explained as u64).pow(2) * rate, plausibility), fact))
        });
        rated.max().map(|(_, fact)| fact)
    }

    fn lifetime_failure(&self, fact: Fact) -> u64 {
        let tested = self.memory(fact).tested();
        ALL * tested.wrong / (tested.count + 1)
    }
}

/// Whoever overlooks pinfu on a tsumo counts its 2 fu, which is graded as denying it.
fn explains(cause: Fact, suspects: &[Fact]) -> bool {
    suspects.contains(&cause)
        || (cause == Fact::Yaku(Yaku::Pinfu) && suspects.contains(&Fact::Slip(Slip::PinfuDenied)))
}

fn is_about(slip: Slip, yaku: Yaku) -> bool {
    matches!(
        (slip, yaku),
        (Slip::YakuMissed | Slip::YakuGranted, _) | (Slip::PinfuDenied | Slip::PinfuGranted, Yaku::Pinfu)
    )
}

fn without(suspects: &[Fact], cleared: &[Fact]) -> Suspects {
    suspects.iter().copied().filter(|suspect| !cleared.contains(suspect)).collect()
}
