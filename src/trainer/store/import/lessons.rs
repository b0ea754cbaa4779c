//! The lessons of release 2, which count for the facts that they taught. `lessons.json` lists those, card by card.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::trainer::coach::{FormerLesson, RunSource};
use crate::trainer::course::Lesson;
use crate::trainer::facts::Fact;
use crate::trainer::run::Turn;
use crate::trainer::store::Achievements;

/// They teach no fact, and today's lessons of these names do what they did.
const UNCHANGED: [&str; 6] = ["saying", "house-rules", "checking", "recall", "routine", "final-test"];

static UNITS: LazyLock<Vec<OldUnit>> =
    LazyLock::new(|| serde_json::from_str(include_str!("lessons.json")).expect("the tests read this file"));

#[derive(Deserialize)]
struct OldUnit {
    test: String,
    lessons: BTreeMap<String, Vec<Vec<Fact>>>,
}

/// The lessons that a pass of this lesson or test counted for, with the facts of each card.
fn covered_by(id: &str) -> impl Iterator<Item = (&'static String, &'static Vec<Vec<Fact>>)> {
    UNITS
        .iter()
        .flat_map(move |unit| unit.lessons.iter().filter(move |(own, _)| *own == id || unit.test == id))
}

pub(super) fn facts_of(id: &str) -> impl Iterator<Item = Fact> {
    covered_by(id).flat_map(|(_, cards)| cards.concat())
}

fn is_test(id: &str) -> bool {
    UNITS.iter().any(|unit| unit.test == id)
}

/// Turns each pass into the facts that it stood for.
pub(super) fn credit_passes(achievements: &mut Achievements) {
    for id in std::mem::take(&mut achievements.lessons) {
        achievements.facts.extend(facts_of(&id).map(|fact| fact.to_string()));
        let passed = covered_by(&id).map(|(lesson, _)| lesson).chain([&id]);
        achievements.lessons.extend(passed.filter(|id| UNCHANGED.contains(&id.as_str())).cloned());
    }
}

/// What a run of one of its lessons or tests goes on as.
pub(super) fn source(id: &str) -> RunSource {
    let former =
        || RunSource::FormerLesson(FormerLesson { facts: facts_of(id).collect(), is_test: is_test(id) });
    Lesson::from_id(id).filter(|_| UNCHANGED.contains(&id)).map_or_else(former, RunSource::Lesson)
}

/// Takes the cards out of a paused lesson, and returns the facts of those that had been read. A question that comes
/// after an unread card has its working open instead.
pub(super) fn remove_cards(id: &str, turns: &mut [Turn]) -> Vec<Fact> {
    let mut first_unread = None;
    for turn in turns {
        let Some(teaching) = &mut turn.teaching else { continue };
        first_unread = first_unread.or(std::mem::take(&mut teaching.cards).next());
        if first_unread.is_some() && !is_test(id) && !teaching.second_try {
            turn.revealed.extend(turn.task.working());
            teaching.opened = turn.revealed;
        }
    }
    let cards = covered_by(id).filter(|_| !is_test(id)).flat_map(|(_, cards)| cards);
    cards.take(first_unread.unwrap_or(usize::MAX)).flatten().copied().collect()
}
