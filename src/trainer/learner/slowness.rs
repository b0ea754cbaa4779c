//! Finds what a player is slow at, though the time of a whole hand belongs to all that is in it.
//!
//! Answers with a topic are ranked against those without it that were given at about the same time, as in van
//! Elteren's stratified form of the Mann-Whitney test. Ranks shrug off the odd answer that was interrupted, and blocks
//! a player who speeds up or has a tired day.
//!
//! The allowances for effort are our judgement, and the thresholds were tuned on the players of `tests/slow_players.rs`.

use std::iter::Sum;
use std::ops::Add;

use serde::{Deserialize, Serialize};

use super::Learner;
use super::latest::Latest;
use crate::trainer::exercises::ExerciseKind;
use crate::trainer::facts::{Features, Topic};
use crate::trainer::run::{Millis, Observation, Occasion, median};
use crate::trainer::settings::Answering;

const HANDS_KEPT: usize = 120;
const STEPS_KEPT: usize = 80;
/// How many answers in a row are ranked together.
const BLOCK: usize = 20;
/// An answer outranks another only if it took this many times as long, for its [effort](Features::effort).
const MARGIN: f64 = 1.1;
/// The same delay is a larger part of a single step.
const STEP_MARGIN: f64 = 1.35;
/// The evidence, in standard deviations, from which a topic is worth a check.
const SUSPECT_FROM: f64 = 1.1;
/// The evidence of hands and single steps together from which a topic is named, if the steps agree by themselves.
const CONFIRMED_FROM: f64 = 2.2;
const STEPS_AGREE_FROM: f64 = 1.0;
/// The evidence that needs no check.
const CERTAIN_FROM: f64 = 3.1;
/// So many single steps on a topic can confirm it, and so many without doing that have cleared it.
const CHECKED_BY: usize = 4;
const CLEARED_BY: usize = 6;
/// A topic is mended once its latest hands, so many or more, have stopped outranking the others.
const MENDED_BY: usize = 6;
/// A smaller difference is not worth a drill.
const LEAST_DELAY: Millis = 700;
const MOST_NAMED: usize = 3;

/// A topic that takes the player longer than their other questions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SlowFact {
    pub topic: Topic,
    /// The difference of the median times.
    pub delay: Millis,
}

/// The latest answers that were right, unaided and timed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Timings {
    hands: Latest<Timing, HANDS_KEPT>,
    steps: Latest<Timing, STEPS_KEPT>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "StoredTiming", from = "StoredTiming")]
struct Timing {
    order: u32,
    time: Millis,
    exercise: ExerciseKind,
    answering: Answering,
    features: Features,
}

type StoredTiming = (u32, Millis, ExerciseKind, Answering, Features);

/// How far the answers with a topic outrank the others.
#[derive(Clone, Copy, Default)]
struct Evidence {
    excess: f64,
    variance: f64,
    /// How many answers had the topic.
    answers: usize,
}

/// What the answers say of one topic.
struct Finding {
    topic: Topic,
    in_hands: Evidence,
    in_steps: Evidence,
}

impl Timings {
    pub fn add(&mut self, answer: &Observation) {
        // A lesson is unhurried.
        let Some((time, features)) =
            answer.time.zip(answer.features).filter(|_| answer.occasion != Occasion::Course)
        else {
            return;
        };
        let Observation { exercise, terms, marking, .. } = *answer;
        let timing = Timing { order: marking.order, time, exercise, answering: terms.answering, features };
        if answer.is_whole_hand() {
            self.hands.add(timing);
        } else if Features::topics().any(|topic| ExerciseKind::smallest_for(topic) == Some(exercise)) {
            self.steps.add(timing);
        }
    }

    pub fn merge(&mut self, other: &Self) {
        self.hands.merge(&other.hands);
        self.steps.merge(&other.steps);
    }

    /// The answers that can be ranked together, apart from those that a slow fact explains already.
    fn pool(&self, exercise: ExerciseKind, answering: Answering, named: &[SlowFact]) -> Vec<Timing> {
        let alike = self
            .hands
            .0
            .iter()
            .chain(&self.steps.0)
            .filter(|it| (it.exercise, it.answering) == (exercise, answering));
        alike.filter(|it| !named.iter().any(|slow| it.features.has(slow.topic))).copied().collect()
    }

    fn findings(&self, named: &[SlowFact]) -> impl Iterator<Item = Finding> {
        Features::topics().map(move |topic| {
            let in_exercise = |exercise| -> Evidence {
                let in_pool = |answering| {
                    self.pool(exercise, answering, named)
                        .rchunks(BLOCK)
                        .map(|block| Evidence::in_block(block, topic))
                        .sum()
                };
                [Answering::Typed, Answering::Aloud].into_iter().map(in_pool).sum()
            };
            let in_steps = ExerciseKind::smallest_for(topic).map(in_exercise).unwrap_or_default();
            Finding { topic, in_hands: in_exercise(ExerciseKind::Payment), in_steps }
        })
    }

    fn is_mended(&self, topic: Topic, named: &[SlowFact]) -> bool {
        let mut of_late = Evidence::default();
        for block in self.pool(ExerciseKind::Payment, Answering::Typed, named).rchunks(BLOCK) {
            of_late = of_late + Evidence::in_block(block, topic);
            if of_late.answers >= MENDED_BY {
                return of_late.strength() < 0.0;
            }
        }
        false
    }

    /// Taken from whole hands where several have the topic, and otherwise from wherever most answers have it.
    fn delay(&self, topic: Topic, named: &[SlowFact]) -> Option<Millis> {
        let exercises =
            [ExerciseKind::smallest_for(topic), Some(ExerciseKind::Payment)].into_iter().flatten();
        let pools = exercises.flat_map(|exercise| {
            [Answering::Aloud, Answering::Typed]
                .map(|answering| (exercise, self.pool(exercise, answering, named)))
        });
        let (_, pool) = pools.max_by_key(|(exercise, pool)| {
            let on_topic = pool.iter().filter(|it| it.features.has(topic)).count();
            (*exercise == ExerciseKind::Payment && on_topic >= CHECKED_BY, on_topic)
        })?;
        let usual = |has| median(pool.iter().filter(|it| it.features.has(topic) == has).map(|it| it.time));
        Some(usual(true)?.saturating_sub(usual(false)?))
    }

    /// Of the findings that `qualify`, the one with most evidence.
    fn strongest(&self, named: &[SlowFact], qualifies: fn(&Finding) -> bool) -> Option<SlowFact> {
        let found = self
            .findings(named)
            .filter(qualifies)
            .filter(|finding| !self.is_mended(finding.topic, named))
            .filter_map(|finding| {
                let delay = self.delay(finding.topic, named).filter(|&delay| delay >= LEAST_DELAY)?;
                Some((finding.strength(), SlowFact { topic: finding.topic, delay }))
            });
        found.max_by(|(one, _), (other, _)| one.total_cmp(other)).map(|(_, slow)| slow)
    }
}

impl Evidence {
    fn in_block(block: &[Timing], topic: Topic) -> Self {
        let fair_times = |has| {
            Vec::from_iter(
                block
                    .iter()
                    .filter(|it| it.features.has(topic) == has)
                    .map(|it| it.time as f64 / it.features.effort()),
            )
        };
        let margin =
            if block.iter().all(|it| it.exercise == ExerciseKind::Payment) { MARGIN } else { STEP_MARGIN };
        let (with, without) = (fair_times(true), fair_times(false));
        let outranked: usize =
            with.iter().map(|time| without.iter().filter(|&&other| *time > other * margin).count()).sum();
        let (pairs, weight) = ((with.len() * without.len()) as f64, 1.0 / (block.len() + 1) as f64);
        Self {
            excess: weight * (outranked as f64 - pairs / 2.0),
            variance: weight * pairs / 12.0,
            answers: with.len(),
        }
    }

    /// In standard deviations of what chance gives.
    fn strength(self) -> f64 {
        if self.variance > 0.0 { self.excess / self.variance.sqrt() } else { 0.0 }
    }
}

impl Finding {
    fn strength(&self) -> f64 {
        self.in_hands.strength().max((self.in_hands + self.in_steps).strength())
    }

    fn is_slow(&self) -> bool {
        let is_confirmed =
            self.in_steps.answers >= CHECKED_BY && self.in_steps.strength() >= STEPS_AGREE_FROM;
        self.strength() >= if is_confirmed { CONFIRMED_FROM } else { CERTAIN_FROM }
    }

    fn is_suspect(&self) -> bool {
        (self.in_hands + self.in_steps).strength() >= SUSPECT_FROM && self.in_steps.answers < CLEARED_BY
    }
}

impl Learner {
    /// An answer counts for one of them only, so a topic that merely comes with a slow one is not named beside it.
    pub fn slow_facts(&self) -> Vec<SlowFact> {
        let mut named = Vec::new();
        while named.len() < MOST_NAMED
            && let Some(slow) = self.timings.strongest(&named, Finding::is_slow)
        {
            named.push(slow);
        }
        named
    }

    /// A topic that the times point to, and that a few single steps would confirm or clear.
    pub fn slow_suspect(&self) -> Option<Topic> {
        self.timings.strongest(&self.slow_facts(), Finding::is_suspect).map(|suspect| suspect.topic)
    }
}

impl Add for Evidence {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            excess: self.excess + other.excess,
            variance: self.variance + other.variance,
            answers: self.answers + other.answers,
        }
    }
}

impl Sum for Evidence {
    fn sum<I: Iterator<Item = Self>>(parts: I) -> Self {
        parts.fold(Self::default(), Add::add)
    }
}

impl From<Timing> for StoredTiming {
    fn from(Timing { order, time, exercise, answering, features }: Timing) -> Self {
        (order, time, exercise, answering, features)
    }
}

impl From<StoredTiming> for Timing {
    fn from((order, time, exercise, answering, features): StoredTiming) -> Self {
        Self { order, time, exercise, answering, features }
    }
}
