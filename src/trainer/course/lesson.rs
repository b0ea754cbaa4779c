//! What a lesson holds, and how a run of it is marked.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use enumset::EnumSet;

use super::{Card, Lesson, Passed};
use crate::mahjong::{Switch, TableRules};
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
    /// A lesson needs three in four, rounded down. A test needs four in five, rounded up, and there an answer
    /// does not count after "Show me".
    pub fn of(run: &Run, is_test: bool) -> Self {
        let counts = |turn: &&Turn| turn.is_right() == Some(true) && (!is_test || turn.revealed.is_empty());
        let asked = run.first_tries().count();
        let needed = if is_test { (4 * asked).div_ceil(5) } else { 3 * asked / 4 };
        Self { right: run.first_tries().filter(counts).count(), asked, needed }
    }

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

    /// What it teaches that no lesson before it does.
    pub fn new_facts(self) -> &'static [Fact] {
        static NEW_FACTS: LazyLock<Vec<Vec<Fact>>> = LazyLock::new(|| {
            let mut taught = BTreeSet::new();
            Lesson::all().map(|lesson| lesson.teaches().filter(|&it| taught.insert(it)).collect()).collect()
        });
        &NEW_FACTS[self.place()]
    }

    /// The situations that have been taught by its end and that it deals, though these rules do not.
    pub fn deals_beyond(self, players_rules: TableRules) -> EnumSet<Switch> {
        let cards = self.earlier().chain([self]).flat_map(Self::cards);
        cards.flat_map(Card::switches).collect::<EnumSet<_>>() & (self.deals() - self.rules(players_rules).0)
    }

    /// How long a newcomer may take.
    pub fn minutes(self) -> usize {
        ((self.seconds() + 30) / 60).max(1)
    }

    pub fn seconds(self) -> usize {
        let seconds = self.script().parts.iter().map(|part| {
            let each = 2 * usize::from(part.exercise.profile().seconds) + SECONDS_ON_FEEDBACK;
            SECONDS_ON_CARD * part.cards.len() + each * part.questions.len()
        });
        seconds.sum()
    }

    /// Whether it is about what a hand is worth, and not about what follows from that.
    pub fn is_on_pricing(self) -> bool {
        self.script().parts.iter().any(|part| part.exercise.is_about_a_hand())
    }

    /// Whether a pass moves the ordinary run to Standard.
    pub fn graduates(self) -> bool {
        self.script().graduates
    }

    pub fn tally(self, run: &Run) -> FirstTries {
        FirstTries::of(run, self.is_test())
    }

    /// The prices and yaku of its own that a run asked, and whether each is known. One is left out if the run only
    /// asked it with the lesson's help, which shows neither.
    pub fn outcomes(self, run: &Run, learner: &Learner) -> Vec<(Fact, bool)> {
        let outcome = |fact: Fact| {
            let tries = Vec::from_iter(
                run.first_tries().filter(|turn| turn.marking.is_some() && turn.task.tests().contains(&fact)),
            );
            // A whole hand tests many facts, and a miss is only of those that it may be blamed on.
            let is_blamed =
                |turn: &Turn| turn.is_right() == Some(false) && !turn.grade().held.contains(&fact);
            let lapsed = tries.iter().any(|turn| is_blamed(turn) || turn.asked_for_help());
            (!tries.is_empty() && (lapsed || learner.memory(fact).is_known())).then_some((fact, !lapsed))
        };
        let facts: BTreeSet<Fact> = self.teaches().filter(|fact| fact.topic().is_some()).collect();
        facts.into_iter().filter_map(outcome).collect()
    }

    /// What has been taught by the end of it, to a player who takes the lessons in order.
    pub fn taught_by_its_end(self) -> Taught {
        Passed::from_iter(self.earlier().chain([self])).facts()
    }

    /// The first lesson after which enough has been taught, for a player who takes them in order.
    pub fn first_with(is_enough: impl Fn(&Taught) -> bool) -> Option<Self> {
        Self::all().find(|lesson| is_enough(&lesson.taught_by_its_end()))
    }
}
