//! Best scores, daily results, lessons passed and days practised. Merging twice gives the same as merging once.

use std::collections::{BTreeMap, BTreeSet};

use enumset::{EnumSet, EnumSetType};
use serde::{Deserialize, Serialize};

use super::SavedRun;
use crate::mahjong::{Switch, TableRules};
use crate::named::Named;
use crate::trainer::course::{Lesson, Passed};
use crate::trainer::exercises::ExerciseKind;
use crate::trainer::facts::Fact;
use crate::trainer::id::RunId;
use crate::trainer::run::{FormatKind, RunConfig};
use crate::trainer::settings::{Difficulty, Hint, Twist};

/// Bests, lessons and facts go by strings, so those that only a later release knows are kept.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Achievements {
    bests: BTreeMap<String, u32>,
    dailies: BTreeMap<u32, DailyResult>,
    pub(super) lessons: BTreeSet<String>,
    /// What is known without today's lessons.
    pub(super) facts: BTreeSet<String>,
    days: BTreeSet<u32>,
}

/// The first attempt at a day's run that was completed, on any device.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct DailyResult {
    /// When its last answer was given, in seconds since 1970.
    pub at: u32,
    pub right: u32,
    pub score: u32,
    pub run: Option<RunId>,
}

impl Achievements {
    pub fn best(&self, config: &RunConfig) -> Option<u32> {
        self.bests.get(&best_name_of(config)).copied()
    }

    pub fn daily(&self, day: u32) -> Option<&DailyResult> {
        self.dailies.get(&day)
    }

    pub fn daily_streak(&self, today: u32) -> usize {
        days_in_a_row(today, |day| self.dailies.contains_key(day))
    }

    /// Any practice counts.
    pub fn streak(&self, today: u32) -> usize {
        days_in_a_row(today, |day| self.days.contains(day))
    }

    pub fn passed(&self) -> Passed {
        let facts = self.facts.iter().filter_map(|fact| fact.parse().ok());
        Passed::new(self.lessons.iter().filter_map(|id| Lesson::from_id(id)), facts.collect())
    }

    pub fn practised_before(&self, day: u32) -> bool {
        self.days.first().is_some_and(|&first| first < day)
    }

    /// All that follows from one run.
    pub(super) fn of(saved: &SavedRun) -> Self {
        let mut earned = Self { days: saved.days.clone(), ..Self::default() };
        let run = &saved.run;
        if saved.sets_best() {
            earned.add_best(best_name_of(run.config()), run.score());
        }
        if run.is_complete() {
            earned.lessons.extend(saved.source.passes(run).iter().map(|lesson| lesson.id().to_owned()));
            earned.facts.extend(saved.source.credits(run).iter().map(Fact::to_string));
            if let Some(day) = saved.source.day().filter(|_| !run.config().repeat) {
                let at = run.markings().last().map_or(saved.played_at, |marking| marking.at);
                let (right, score) = (run.right_count() as u32, run.score());
                earned.add_daily(day, DailyResult { at, right, score, run: Some(saved.id) });
            }
        }
        earned
    }

    pub(super) fn add_best(&mut self, name: String, score: u32) {
        let best = self.bests.entry(name).or_default();
        *best = score.max(*best);
    }

    /// The earlier attempt stays. Of two accounts of one attempt, the one added last that names its run does.
    pub(super) fn add_daily(&mut self, day: u32, result: DailyResult) {
        let replaces = self.dailies.get(&day).is_none_or(|known| {
            let same_attempt =
                (known.at, known.right, known.score) == (result.at, result.right, result.score);
            if same_attempt { result.run.is_some() } else { result < *known }
        });
        if replaces {
            self.dailies.insert(day, result);
        }
        self.days.insert(day);
    }

    pub(super) fn merge(&mut self, other: Self) {
        other.bests.into_iter().for_each(|(name, score)| self.add_best(name, score));
        other.dailies.into_iter().for_each(|(day, result)| self.add_daily(day, result));
        self.lessons.extend(other.lessons);
        self.facts.extend(other.facts);
        self.days.extend(other.days);
    }
}

/// Today may still be to come.
fn days_in_a_row(today: u32, counts: impl Fn(&u32) -> bool) -> usize {
    usize::from(counts(&today)) + (0..today).rev().take_while(counts).count()
}

/// Answers that the player has marked themselves have bests of their own.
fn best_name_of(config: &RunConfig) -> String {
    let name = best_name(config.exercise, config.format.kind(), config.rules, config.difficulty);
    if config.answering.is_typed() { name } else { format!("{name}/{}", config.answering.name()) }
}

/// Such as `payment/ten/tenhou/standard`. Custom rules and hints are spelled out, so each has a best of its own.
pub(super) fn best_name(
    exercise: ExerciseKind,
    format: FormatKind,
    rules: TableRules,
    difficulty: Difficulty,
) -> String {
    let rules =
        rules.preset().map_or_else(|| listed(rules.0, Switch::name), |preset| preset.name().to_owned());
    let level = difficulty.level().map_or_else(
        || listed(difficulty.hints, Hint::name) + &listed(difficulty.twists, Twist::name),
        |level| level.name().to_owned(),
    );
    format!("{}/{}/{rules}/{level}", exercise.name(), format.name())
}

fn listed<T: EnumSetType>(set: EnumSet<T>, name: fn(T) -> &'static str) -> String {
    let mut names: Vec<&str> = set.iter().map(name).collect();
    tiny_sort::unstable::sort(&mut names);
    format!("[{}]", names.join(","))
}
