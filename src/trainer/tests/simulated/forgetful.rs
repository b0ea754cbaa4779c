//! A learner who holds some of the course's facts, forgets them overnight, and slips.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use enumset::EnumSet;

use super::{Player, Reply};
use crate::hands::dealing::Dice;
use crate::mahjong::Ruleset;
use crate::scoring::{Cell, Scored, Value};
use crate::trainer::course::tests::learner::Learner;
use crate::trainer::course::{Card, Lesson};
use crate::trainer::exercises::Task;
use crate::trainer::facts::Fact;

/// Each is a chance in percent. They are assumptions, and were measured on nobody.
#[derive(Clone, Copy, Debug)]
pub struct Rates {
    /// Of losing overnight a fact of strength 1. It is divided by the strength.
    pub forgets: u32,
    /// Of a wrong answer to a question that they can answer.
    pub slips: u32,
    /// Of learning a fact that they never held from the feedback on a miss.
    pub learns: u32,
    /// The same, for one that they have forgotten.
    pub relearns: u32,
}

/// The strength that each further use on one day adds. The first use on a later day doubles it.
const PER_USE: f64 = 0.25;

#[derive(Clone, Copy)]
struct Memory {
    held: bool,
    strength: f64,
    used_today: bool,
}

pub struct Forgetful {
    rates: Rates,
    rules: Ruleset,
    dice: Dice,
    memories: BTreeMap<Fact, Memory>,
    /// Every fact, in the order in which it is taught.
    course: Vec<Fact>,
}

impl Forgetful {
    pub fn new(rates: Rates, rules: Ruleset, seed: u64) -> Self {
        let course = Lesson::all().flat_map(Lesson::new_facts).copied().collect();
        Self { rates, rules, dice: Dice::new(seed), memories: BTreeMap::new(), course }
    }

    /// The tests' own scorer, with the facts that are held.
    pub fn scorer(&self) -> Learner {
        let held = self.memories.iter().filter(|(_, memory)| memory.held);
        Learner::holding(held.map(|(&fact, _)| fact), self.rules)
    }

    pub fn sleep(&mut self) {
        for memory in self.memories.values_mut() {
            let chance = 100.0 * f64::from(self.rates.forgets) / memory.strength;
            memory.held &= f64::from(self.dice.below(10_000)) >= chance;
            memory.used_today = false;
        }
    }

    fn holds(&self, fact: Fact) -> bool {
        self.memories.get(&fact).is_some_and(|memory| memory.held)
    }

    fn learn(&mut self, fact: Fact) {
        let memory =
            self.memories.entry(fact).or_insert(Memory { held: true, strength: 1.0, used_today: true });
        (memory.held, memory.used_today) = (true, true);
    }

    fn happens(&mut self, percent: u32) -> bool {
        self.dice.below(100) < percent
    }

    /// Facts that answer the task with none to spare: those that are held where they can be, and a payment
    /// itself sooner than a rule that gives it.
    fn facts_for(&self, task: &Task) -> Vec<Fact> {
        // What it takes to close a gap is not modelled.
        let Some(question) = task.question() else { return Vec::new() };
        let (scored, winner) = (question.scored(), question.scored().winner());
        let counted = Cell::Counted { han: scored.han(), fu: scored.fu() };
        let cell = if scored.needs_fu() { counted } else { Cell::of(scored) };
        let own = Fact::Price(winner, cell);
        let offered =
            if let Task::Yaku(attempt) = task { attempt.exercise.options() } else { EnumSet::empty() };
        let answers =
            |facts: &mut dyn Iterator<Item = Fact>| Learner::holding(facts, self.rules).gets_right(task);
        let mut facts = vec![own];
        for &fact in &self.course {
            let bears = match fact {
                Fact::Price(_, cell) => pays_alike(cell, scored),
                Fact::Yaku(yaku) => scored.has(yaku) || offered.contains(yaku),
                Fact::Idea(_) | Fact::Slip(_) => true,
            };
            facts.extend((bears && !facts.contains(&fact)).then_some(fact));
        }
        assert!(answers(&mut facts.iter().copied()), "no facts answer {task:?}");
        let mut first_to_go: Vec<(usize, Fact)> = facts.iter().copied().enumerate().collect();
        first_to_go.sort_by_key(|&(place, fact)| (self.holds(fact), Reverse(place)));
        for (_, fact) in first_to_go {
            if answers(&mut facts.iter().copied().filter(|&other| other != fact)) {
                facts.retain(|&other| other != fact);
            }
        }
        facts
    }
}

fn pays_alike(cell: Cell, scored: &Scored) -> bool {
    let base = |value: Value| value.base_points(scored.rules());
    cell == Cell::of(scored) || base(cell.value()) == base(scored.value())
}

/// It gains nothing from a hint, and never guesses right.
impl Player for Forgetful {
    fn read(&mut self, card: &Card) {
        card.facts().for_each(|fact| self.learn(fact));
    }

    fn reply(&mut self, task: &Task) -> Reply {
        let (facts, knows) = (self.facts_for(task), self.scorer().gets_right(task));
        for fact in facts {
            match self.memories.get_mut(&fact) {
                Some(memory) if memory.held => {
                    memory.strength += if memory.used_today { PER_USE } else { memory.strength };
                    memory.used_today = true;
                }
                memory => {
                    let chance = if memory.is_some() { self.rates.relearns } else { self.rates.learns };
                    if self.happens(chance) {
                        self.learn(fact);
                    }
                }
            }
        }
        if knows && !self.happens(self.rates.slips) { Reply::Right } else { Reply::Wrong }
    }
}
