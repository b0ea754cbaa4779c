//! How far a player has come.

use std::collections::BTreeSet;

use super::{Lesson, Unit};
use crate::mahjong::Players;
use crate::trainer::facts::{Fact, Taught};

/// The lessons before this test are enough for nearly every win in play.
const TESTS_WAIT_FOR: &str = "more-test";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Passed {
    /// The lessons and tests that count as passed.
    lessons: BTreeSet<Lesson>,
    /// What the player knows without today's lessons: by Find my level, or from those of an earlier release.
    credited: BTreeSet<Fact>,
}

impl FromIterator<Lesson> for Passed {
    fn from_iter<T: IntoIterator<Item = Lesson>>(passes: T) -> Self {
        Self::new(passes, BTreeSet::new())
    }
}

impl Passed {
    /// A unit's test passes its lessons too, so that a player can test out of what they know. Credited facts pass a
    /// lesson that has no others to teach, and the test of a unit that has none.
    pub fn new(passes: impl IntoIterator<Item = Lesson>, credited: BTreeSet<Fact>) -> Self {
        let with_unit = |passed: Lesson| {
            passed.unit().lessons().filter(move |&lesson| passed.is_test() || lesson == passed)
        };
        let is_credited = |&lesson: &Lesson| {
            let judged = lesson.unit().lessons().filter(|&other| lesson.is_test() || other == lesson);
            let mut facts = judged.flat_map(Lesson::new_facts).peekable();
            facts.peek().is_some() && facts.all(|fact| credited.contains(fact))
        };
        let by_credit = Lesson::all().filter(|_| !credited.is_empty()).filter(is_credited);
        Self { lessons: passes.into_iter().flat_map(with_unit).chain(by_credit).collect(), credited }
    }

    pub fn contains(&self, lesson: Lesson) -> bool {
        self.lessons.contains(&lesson)
    }

    pub fn credits(&self, fact: Fact) -> bool {
        self.credited.contains(&fact)
    }

    pub(super) fn credited(&self) -> impl Iterator<Item = Fact> {
        self.credited.iter().copied()
    }

    /// Whether nothing is passed, and nothing credited.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Whether the final test is passed, or all the pricing that leads up to it is credited. The units after it are for those who
    /// want them.
    pub fn has_graduated(&self) -> bool {
        let before_final = || {
            let lessons = Lesson::all().take_while(|lesson| !lesson.graduates());
            lessons.filter(|lesson| lesson.is_on_pricing()).flat_map(Lesson::new_facts)
        };
        self.lessons().any(Lesson::graduates)
            || (!self.credited.is_empty() && before_final().all(|&fact| self.credits(fact)))
    }

    /// Tests are not counted.
    pub fn count(&self) -> usize {
        self.lessons().filter(|lesson| !lesson.is_test()).count()
    }

    /// What is still to pass in a unit, its test included.
    pub fn left_in(&self, unit: Unit) -> impl Iterator<Item = Lesson> {
        unit.lessons().filter(|&lesson| !self.contains(lesson))
    }

    /// What is still to pass, in the order that is suggested to someone who plays at such a table.
    pub fn ahead(&self, players: Players) -> Vec<Lesson> {
        suggested(players).into_iter().filter(|&lesson| !self.contains(lesson)).collect()
    }

    /// `None` once the course is done.
    pub fn next(&self, players: Players) -> Option<Lesson> {
        self.ahead(players).first().copied()
    }

    /// The first that is not passed after this one, or else any that was skipped.
    pub fn next_after(&self, lesson: Lesson, players: Players) -> Option<Lesson> {
        let mut order = suggested(players);
        if lesson.is_test() {
            // It may have been taken long before its turn.
            tiny_sort::stable::sort_by_key(&mut order, |&other| other < lesson);
        } else {
            let place = order.iter().position(|&other| other == lesson)?;
            order.rotate_left(place);
        }
        order.into_iter().find(|&other| other != lesson && !self.contains(other))
    }

    /// The same, without the passes from this lesson on.
    pub fn before(&self, lesson: Lesson) -> Self {
        Self { lessons: self.lessons.range(..lesson).copied().collect(), credited: self.credited.clone() }
    }

    pub fn lessons(&self) -> impl DoubleEndedIterator<Item = Lesson> {
        self.lessons.iter().copied()
    }

    /// What may be asked, or `None` if nothing is passed. A graduate may be asked anything.
    pub fn taught(&self) -> Option<Taught> {
        (!self.is_empty()).then(|| if self.has_graduated() { Taught::Everything } else { self.facts() })
    }

    /// What has been taught or credited. The final test speaks for all that comes before it.
    pub fn facts(&self) -> Taught {
        let before_final = self.lessons().filter(|lesson| lesson.graduates()).flat_map(Lesson::earlier);
        let taught = self.lessons().chain(before_final).flat_map(Lesson::teaches).chain(self.credited());
        let on_cards = Lesson::all().flat_map(Lesson::new_facts).copied();
        Taught::Only { facts: taught.collect(), on_cards: on_cards.collect() }
    }
}

/// The first units' tests wait, since they teach nothing new and a newcomer's week has no room for them. The unit on
/// three players comes as early as it can for those who play so.
fn suggested(players: Players) -> Vec<Lesson> {
    let tests_begin = Lesson::from_id(TESTS_WAIT_FOR);
    let mut order = Vec::from_iter(Lesson::all());
    tiny_sort::stable::sort_by_key(&mut order, |&lesson| {
        let follows = lesson.unit().follows().filter(|_| players == Players::Three);
        let place = follows.map_or(lesson, Unit::test);
        (lesson.is_test() || Some(place) > tests_begin, place, lesson)
    });
    order
}
