//! Best scores, daily results and lessons passed. Merging twice gives the same as merging once.

use enumset::EnumSet;

use crate::coach::{Lesson, Practice, slot};
use crate::drill::{Run, Terms};
use crate::saved::saved_fields;

/// How many of a lesson's ten hands must be right to pass it.
const PASS_MARK: usize = 7;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Achievements {
    /// By mode, rules and level.
    bests: Vec<(String, u32)>,
    /// The first attempt of each day: the day, when it ended, how many were right, and the score.
    dailies: Vec<[u32; 4]>,
    pub lessons: EnumSet<Lesson>,
}
saved_fields!(Achievements { bests, dailies, lessons });

impl Achievements {
    pub fn best(&self, terms: Terms) -> Option<u32> {
        let name = best_name(terms);
        self.bests.iter().find(|(known, _)| *known == name).map(|&(_, score)| score)
    }

    /// How many were right in the first attempt of that day, and its score.
    pub fn daily(&self, day: u32) -> Option<(u32, u32)> {
        self.dailies.iter().find(|daily| daily[0] == day).map(|&[_, _, right, score]| (right, score))
    }

    /// The days in a row with a daily run. Today's may still be to come.
    pub fn daily_streak(&self, today: u32) -> usize {
        let played = |day: &u32| self.daily(*day).is_some();
        usize::from(played(&today)) + (0..today).rev().take_while(played).count()
    }

    /// Takes note of a complete run.
    pub(super) fn note(&mut self, practice: &Practice, run: &Run, at: u32) {
        match *practice {
            Practice::Daily(day) if self.daily(day).is_none() => {
                self.dailies.push([day, at, run.right_count() as u32, run.score()]);
            }
            Practice::Lesson(lesson) if run.right_count() >= PASS_MARK => self.lessons |= lesson,
            _ if practice.ranks(run) => self.raise(best_name(run.terms()), run.score()),
            _ => {}
        }
    }

    fn raise(&mut self, name: String, score: u32) {
        let best = slot(&mut self.bests, name);
        *best = score.max(*best);
    }

    pub(super) fn merge(&mut self, other: &Self) {
        for (name, score) in &other.bests {
            self.raise(name.clone(), *score);
        }
        for &daily in &other.dailies {
            match self.dailies.iter_mut().find(|own| own[0] == daily[0]) {
                Some(own) => *own = daily.min(*own),
                None => self.dailies.push(daily),
            }
        }
        self.lessons |= other.lessons;
    }
}

/// Custom rules and hints go by their bits, so each combination has a best of its own.
fn best_name(Terms { rules, mode, difficulty }: Terms) -> String {
    let rules = rules.preset().map_or_else(|| rules.bits().to_string(), |preset| preset.name().to_owned());
    let level = difficulty.level().map_or_else(
        || format!("{}-{}", difficulty.hints.as_u32(), difficulty.twists.as_u32()),
        |level| level.name().to_owned(),
    );
    format!("{}/{rules}/{level}", mode.name())
}
