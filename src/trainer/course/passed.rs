//! How far a player has come.

use std::collections::BTreeSet;

use super::{Lesson, Unit};
use crate::trainer::facts::{Fact, Taught};

/// The lessons before this test are enough for nearly every win in play.
const TESTS_WAIT_FOR: &str = "full-fu-test";

/// The lessons and tests that count as passed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Passed(BTreeSet<Lesson>);

/// A unit's test passes its lessons too, so that a player can test out of what they know.
impl FromIterator<Lesson> for Passed {
    fn from_iter<T: IntoIterator<Item = Lesson>>(lessons: T) -> Self {
        let with_unit = |passed: Lesson| {
            passed.unit().lessons().filter(move |&lesson| passed.is_test() || lesson == passed)
        };
        Self(lessons.into_iter().flat_map(with_unit).collect())
    }
}

impl Passed {
    pub fn contains(&self, lesson: Lesson) -> bool {
        self.0.contains(&lesson)
    }

    /// Whether the final test is passed. The units after it are for those who want them.
    pub fn has_graduated(&self) -> bool {
        self.lessons().any(Lesson::graduates)
    }

    /// Tests are not counted.
    pub fn count(&self) -> usize {
        self.0.iter().filter(|lesson| !lesson.is_test()).count()
    }

    /// What is still to pass in a unit, its test included.
    pub fn left_in(&self, unit: Unit) -> impl Iterator<Item = Lesson> {
        unit.lessons().filter(|&lesson| !self.contains(lesson))
    }

    /// What is still to pass, in the order that is suggested. The first units' tests wait, since they teach
    /// nothing new and a newcomer's week has no room for them.
    pub fn ahead(&self) -> Vec<Lesson> {
        let tests_begin = Lesson::from_id(TESTS_WAIT_FOR);
        let left = Lesson::all().filter(|&lesson| !self.contains(lesson));
        let (early, later): (Vec<_>, Vec<_>) =
            left.partition(|&lesson| !lesson.is_test() && Some(lesson) < tests_begin);
        [early, later].concat()
    }

    /// `None` once the course is done.
    pub fn next(&self) -> Option<Lesson> {
        self.ahead().first().copied()
    }

    /// The first that is not passed after this one, or else any that was skipped.
    pub fn next_after(&self, lesson: Lesson) -> Option<Lesson> {
        let mut later = std::iter::successors(lesson.next(), |lesson| lesson.next());
        later.find(|&lesson| !self.contains(lesson)).or_else(|| self.next().filter(|&next| next != lesson))
    }

    pub fn lessons(&self) -> impl DoubleEndedIterator<Item = Lesson> {
        self.0.iter().copied()
    }

    /// What these lessons teach, or `None` if there are none. The final test speaks for all the others.
    pub fn taught(&self) -> Option<Taught> {
        self.0.first().map(|_| if self.has_graduated() { Taught::Everything } else { self.facts() })
    }

    pub(super) fn facts(&self) -> Taught {
        let to_come = Lesson::all().filter(|&lesson| !self.contains(lesson)).flat_map(Lesson::teaches);
        let to_come = to_come.filter(|fact| matches!(fact, Fact::Price(..))).collect();
        Taught::Only { facts: self.lessons().flat_map(Lesson::teaches).collect(), to_come }
    }
}
