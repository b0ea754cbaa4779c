//! What a lesson holds, and how a run of it is marked.

use super::{Card, Fact, Knowledge, Lesson};
use crate::trainer::exercises::Task;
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
            SECONDS_ON_CARD * part.cards.len() + each * part.questions().count()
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

    /// The payments and yaku of its own that a run asked, and whether every first try at each was right.
    pub fn facts_asked(self, run: &Run) -> Vec<(Fact, bool)> {
        let taught = Knowledge::after([self]);
        let verdicts = taught.facts().filter_map(|fact| {
            let asks = |turn: &&Turn| turn.task.question().is_some_and(|question| fact.is_in(question));
            let first_tries = run.first_tries().filter(asks);
            Some((fact, first_tries.filter_map(Turn::is_right).reduce(|all, right| all && right)?))
        });
        verdicts.collect()
    }

    /// The lesson that supplies the last of what a task takes.
    pub fn teaching(task: &Task) -> Option<Self> {
        let mut known = Knowledge::default();
        Self::all().find(|lesson| {
            known.extend(lesson.teaches());
            known.suffices_for(task)
        })
    }
}
