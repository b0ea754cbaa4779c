//! What a lesson holds, and how a run of it is marked.

use std::collections::BTreeSet;

use super::{Card, Lesson, Passed};
use crate::trainer::facts::{Fact, Taught};
use crate::trainer::learner::Learner;
use crate::trainer::run::{Run, Turn};

/// A learner takes twice a fluent player's time over a question, and this long over its feedback.
const SECONDS_ON_FEEDBACK: usize = 3;
const SECONDS_ON_CARD: usize = 15;

/// The first tries of a lesson's run, against its pass mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct FirstTries {
    pub right: usize,
    pub asked: usize,
    pub needed: usize,
}

impl FirstTries {
    pub fn is_pass(self) -> bool {
        self.right >= self.needed
    }
}

impl Lesson {
    pub fn needs(self) -> impl Iterator<Item = Self> {
        self.script().needs.iter().filter_map(|id| Self::from_id(id))
    }

    pub fn cards(self) -> impl Iterator<Item = &'static Card> {
        self.script().parts.iter().flat_map(|part| &part.cards)
    }

    pub fn teaches(self) -> impl Iterator<Item = Fact> {
        self.cards().flat_map(Card::facts)
    }

    /// How long a newcomer may take, rounded up.
    pub fn minutes(self) -> usize {
        self.seconds().div_ceil(60)
    }

    pub fn seconds(self) -> usize {
        let seconds = self.script().parts.iter().map(|part| {
            let each = 2 * usize::from(part.exercise.profile().seconds) + SECONDS_ON_FEEDBACK;
            SECONDS_ON_CARD * part.cards.len() + each * part.questions.len()
        });
        seconds.sum()
    }

    /// Whether a pass moves the ordinary run to Standard.
    pub fn graduates(self) -> bool {
        self.script().graduates
    }

    /// A lesson needs three in four, rounded down. A test needs four in five, rounded up, and there an answer
    /// does not count after "Show me".
    pub fn tally(self, run: &Run) -> FirstTries {
        let counts =
            |turn: &&Turn| turn.is_right() == Some(true) && (!self.is_test() || turn.revealed.is_empty());
        let asked = run.first_tries().count();
        let needed = if self.is_test() { (4 * asked).div_ceil(5) } else { 3 * asked / 4 };
        FirstTries { right: run.first_tries().filter(counts).count(), asked, needed }
    }

    /// The prices and yaku of its own that a run asked, and whether each is known, those first. One is left out if the run only
    /// asked it with the lesson's help, which shows neither.
    pub fn outcomes(self, run: &Run, learner: &Learner) -> Vec<(Fact, bool)> {
        let outcome = |fact: Fact| {
            let tries = Vec::from_iter(
                run.first_tries().filter(|turn| turn.marking.is_some() && turn.task.tests().contains(&fact)),
            );
            let lapsed = tries.iter().any(|turn| turn.is_right() == Some(false) || turn.asked_for_help());
            (!tries.is_empty() && (lapsed || learner.memory(fact).is_known())).then_some((fact, !lapsed))
        };
        let facts: BTreeSet<Fact> = self.teaches().filter(|fact| fact.topic().is_some()).collect();
        let (known, lapsed): (Vec<_>, _) =
            facts.into_iter().filter_map(outcome).partition(|&(_, known)| known);
        [known, lapsed].concat()
    }

    /// What has been taught by the end of it, to a player who takes the lessons in order.
    pub fn taught_by_its_end(self) -> Taught {
        self.earlier().chain([self]).flat_map(Self::teaches).collect()
    }

    /// The first lesson after which enough has been taught, for a player who takes them in order.
    pub fn first_with(is_enough: impl Fn(&Taught) -> bool) -> Option<Self> {
        Self::all().find(|&lesson| is_enough(&Passed::from_iter(lesson.earlier().chain([lesson])).facts()))
    }
}
