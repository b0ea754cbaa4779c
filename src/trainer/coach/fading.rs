//! Which of the course's facts are fading, and which questions would refresh the most of them.

use std::collections::{BTreeMap, BTreeSet};
use std::iter;
use std::rc::Rc;

use crate::hands::dealing::Question;
use crate::trainer::course::Fact;
use crate::trainer::exercises::Task;
use crate::trainer::run::Turn;

const HOUR: u32 = 3600;
const DAY: u32 = 24 * HOUR;
/// A fact counts as lost after so many hours unasked. Each later day with a right answer doubles that.
const FIRST_SPAN: u32 = 4 * 24;
const MOST_DOUBLINGS: usize = 6;
/// Fading is counted in thousandths.
const LOST: u32 = 1000;
/// Reading the feedback takes about as long after any question.
const SECONDS_BETWEEN: u32 = 2;

/// When one fact was asked.
#[derive(Default)]
struct History {
    /// The time of the latest answer, and whether it was right.
    latest: (u32, bool),
    /// How many days ago each right answer was.
    days_right: BTreeSet<u32>,
}

impl History {
    fn faded(&self, now: u32) -> u32 {
        let (at, right) = self.latest;
        let span = FIRST_SPAN << self.days_right.len().saturating_sub(1).min(MOST_DOUBLINGS);
        if right { LOST * (now.saturating_sub(at) / HOUR).min(span) / span } else { LOST }
    }
}

/// What it is worth to ask each fact: how far it has faded, times the number of wins that need it.
pub(super) struct Fading(BTreeMap<Fact, u32>);

impl Fading {
    pub fn new(wins: &[Question], asked: &[Rc<Turn>], now: u32) -> Self {
        let mut histories: BTreeMap<Fact, History> = BTreeMap::new();
        for (task, marking) in asked.iter().filter_map(|turn| Some((&turn.task, turn.marking.as_ref()?))) {
            for fact in Fact::asked_by(task) {
                let history = histories.entry(fact).or_default();
                history.latest = history.latest.max((marking.at, marking.grade.right));
                let days_ago = now.saturating_sub(marking.at).saturating_add(DAY / 2) / DAY;
                history.days_right.extend(marking.grade.right.then_some(days_ago));
            }
        }
        let mut worth = BTreeMap::new();
        for fact in wins.iter().flat_map(Fact::behind) {
            *worth.entry(fact).or_default() +=
                histories.get(&fact).map_or(LOST, |history| history.faded(now));
        }
        Self(worth)
    }

    /// The candidates, each chosen for what it adds to those before it.
    pub fn most_worth_asking(mut self, mut candidates: Vec<Task>) -> impl Iterator<Item = Task> {
        iter::from_fn(move || {
            let best = (0..candidates.len()).max_by_key(|&place| self.worth(&candidates[place]))?;
            let task = candidates.swap_remove(best);
            self.refresh(&task);
            Some(task)
        })
    }

    /// What a task would refresh for each second that it takes.
    fn worth(&self, task: &Task) -> u32 {
        let refreshed: u32 = Fact::asked_by(task).filter_map(|fact| self.0.get(&fact)).sum();
        refreshed / (u32::from(task.kind().profile().seconds) + SECONDS_BETWEEN)
    }

    /// Notes that the task will be asked, so that its facts need no other.
    pub fn refresh(&mut self, task: &Task) {
        for fact in Fact::asked_by(task) {
            self.0.remove(&fact);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::trainer::run::testing::TODAY;

    fn right_on(days_ago: &[u32]) -> History {
        let latest = TODAY - days_ago.iter().min().unwrap() * DAY;
        History { latest: (latest, true), days_right: days_ago.iter().copied().collect() }
    }

    #[test]
    fn a_fact_fades_in_four_days_and_half_as_fast_for_each_further_day_right() {
        assert_eq!(right_on(&[0]).faded(TODAY), 0);
        assert_eq!(right_on(&[2]).faded(TODAY), LOST / 2);
        assert_eq!(right_on(&[2, 3]).faded(TODAY), LOST / 4);
        assert_eq!(right_on(&[400]).faded(TODAY), LOST);
    }

    #[test]
    fn a_fact_that_was_last_missed_is_lost() {
        assert_eq!(History { latest: (TODAY, false), ..right_on(&[1, 2, 3]) }.faded(TODAY), LOST);
    }
}
