//! The estimate for one skill.
//!
//! Accuracy is the recency-weighted share of successes of Recent-Performance Factors Analysis (Galyardt and
//! Goldin, 2014). Forgetting is the power curve of FSRS 4. docs/COACH.md says why no FSRS crate is used.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::trainer::run::Millis;

/// Evidence is counted in thousandths of an answer, so that every device folds to the same figures.
const ONE: u64 = 1000;
/// What each try leaves of the evidence before it.
const KEPT: u64 = 800;
/// A failure that never happened, which keeps a short history from looking certain.
const GHOST: u64 = ONE;
const FEWEST_TRIES: u64 = 3;
/// Two misses within the last five or so tries.
const WEAK_FROM: u64 = 1400;
const MASTERED_FROM: u64 = 65;
/// A right answer earns full credit up to this time, and half at three times as long.
const FLUENT: Millis = 10_000;
const DAY: u64 = 86_400;
const MOST_STABLE_DAYS: u64 = 256;

/// What one answer says about a skill.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Evidence {
    /// Right, with no help, in this time.
    Earned(Millis),
    /// This skill did not fail, but there was help, or something else did fail.
    Passed,
    /// A failure of this skill gives the answer.
    Missed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Mastery {
    /// Too few unaided answers to say.
    Unknown,
    Learning,
    /// Mastered once, but not seen for a long while.
    Fading,
    Mastered,
}

/// It is saved in figures of 32 bits, which keep every later product from overflowing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "[u32; 7]", from = "[u32; 7]")]
pub(super) struct Estimate {
    tries: u64,
    pub unaided_tries: u64,
    hits: u64,
    misses: u64,
    /// The unaided hits, less for slow ones.
    credit: u64,
    /// Seconds since 1970.
    last_seen: u64,
    /// The days after which recall is down to 90%.
    stability: u64,
}

impl Estimate {
    pub fn update(&mut self, evidence: Evidence, unaided: bool, at: u32) {
        let at = u64::from(at);
        // Passing with help neither adds to unaided skill nor takes from it.
        let credit = self.credit;
        self.fade();
        match evidence {
            Evidence::Earned(time) => {
                self.hits += ONE;
                self.credit += ONE - (time.clamp(FLUENT, 3 * FLUENT) - FLUENT) * ONE / (4 * FLUENT);
                // Only recall after a break makes a memory last.
                let growth = if at.saturating_sub(self.last_seen) >= DAY / 2 { 2 } else { 1 };
                self.stability = (self.stability * growth).clamp(2, MOST_STABLE_DAYS);
                self.last_seen = at;
            }
            Evidence::Passed => (self.hits, self.credit) = (self.hits + ONE, credit),
            Evidence::Missed => {
                self.misses += ONE;
                self.stability /= 2;
                self.last_seen = at;
            }
        }
        self.tries += 1;
        self.unaided_tries += u64::from(unaided);
    }

    /// The latest miss was another skill's after all.
    pub fn withdraw_miss(&mut self) {
        let withdrawn = self.misses.min(ONE);
        (self.misses, self.hits) = (self.misses - withdrawn, self.hits + withdrawn);
    }

    fn fade(&mut self) {
        for evidence in [&mut self.hits, &mut self.misses, &mut self.credit] {
            *evidence = *evidence * KEPT / ONE;
        }
    }

    /// As if the tries of the one seen later had followed those of the other.
    pub fn merge(&mut self, other: Self) {
        let (mut older, newer) =
            if self.last_seen <= other.last_seen { (*self, other) } else { (other, *self) };
        // Forty tries leave nothing.
        (0..newer.tries.min(40)).for_each(|_| older.fade());
        *self = Self {
            tries: older.tries + newer.tries,
            unaided_tries: older.unaided_tries + newer.unaided_tries,
            hits: older.hits + newer.hits,
            misses: older.misses + newer.misses,
            credit: older.credit + newer.credit,
            ..newer
        };
    }

    /// How often this has failed of late, in thousandths.
    pub fn failure_rate(self) -> u64 {
        self.misses * ONE / (self.hits + self.misses + GHOST)
    }

    pub fn is_weak(self) -> bool {
        self.tries >= FEWEST_TRIES && self.misses >= WEAK_FROM
    }

    fn faded(self, percent: u64, now: u32) -> u64 {
        let horizon = 9 * self.stability.max(1) * DAY;
        percent * horizon / (horizon + u64::from(now).saturating_sub(self.last_seen))
    }

    fn percent_learned(self) -> u64 {
        self.credit * 100 / (self.credit + self.misses + GHOST)
    }

    /// The chance of a fluent, unaided success at this time, in percent; `None` if it is too early to say.
    pub fn strength(self, now: u32) -> Option<u64> {
        (self.unaided_tries >= FEWEST_TRIES).then(|| self.faded(self.percent_learned(), now))
    }

    pub fn mastery(self, now: u32) -> Mastery {
        match self.strength(now) {
            None => Mastery::Unknown,
            Some(MASTERED_FROM..) => Mastery::Mastered,
            Some(_) if self.percent_learned() >= MASTERED_FROM => Mastery::Fading,
            Some(_) => Mastery::Learning,
        }
    }
}

impl From<Estimate> for [u32; 7] {
    fn from(estimate: Estimate) -> Self {
        let Estimate { tries, unaided_tries, hits, misses, credit, last_seen, stability } = estimate;
        [tries, unaided_tries, hits, misses, credit, last_seen, stability]
            .map(|figure| figure.try_into().unwrap_or(u32::MAX))
    }
}

impl From<[u32; 7]> for Estimate {
    fn from(figures: [u32; 7]) -> Self {
        let [tries, unaided_tries, hits, misses, credit, last_seen, stability] = figures.map(u64::from);
        Self { tries, unaided_tries, hits, misses, credit, last_seen, stability }
    }
}
