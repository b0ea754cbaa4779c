//! Wins as they come up in play, to say how much a fact matters.

use std::cell::RefCell;
use std::rc::Rc;

use crate::hands::dealing::{BATCH, Dealer, Mix, Plan, Question, Services, batch_seed};
use crate::mahjong::TableRules;
use crate::trainer::facts::Requirements;

/// Home waits for these, so there are only enough to tell a common fact from a rare one.
const BATCHES_TO_RANK: u64 = 20;
/// With so many, a share is within three points of the true one, 19 times in 20.
const BATCHES_TO_MEASURE: u64 = 100;

/// Samples for the rules in force. Each is dealt when it is first needed, and is the same on every device.
#[derive(Default)]
pub(crate) struct WinsInPlay {
    wins: Sample<Question>,
    requirements: Sample<Requirements>,
}

type Sample<T> = RefCell<Option<(TableRules, Rc<[T]>)>>;

impl WinsInPlay {
    pub fn under(&self, rules: TableRules, services: &Services) -> Rc<[Question]> {
        kept(&self.wins, rules, || deal(services, rules, 0, BATCHES_TO_RANK).into())
    }

    pub fn requirements_under(&self, rules: TableRules, services: &Services) -> Rc<[Requirements]> {
        kept(&self.requirements, rules, || {
            deal(services, rules, 0, BATCHES_TO_MEASURE).iter().map(Requirements::of).collect()
        })
    }
}

fn kept<T>(sample: &Sample<T>, rules: TableRules, deal: impl FnOnce() -> Rc<[T]>) -> Rc<[T]> {
    let mut sample = sample.borrow_mut();
    sample.take_if(|(dealt_under, _)| *dealt_under != rules);
    sample.get_or_insert_with(|| (rules, deal())).1.clone()
}

pub(super) fn deal(services: &Services, rules: TableRules, seed: u64, batches: u64) -> Vec<Question> {
    let plan = Plan::Mixed { mix: Mix::Table, unusual_fu: false };
    let batch = |number| {
        Dealer::new(services, rules, batch_seed(seed, number), &plan)
            .batch(BATCH, |hands| hands.hand(&|_| true))
    };
    (0..batches).filter_map(|number| batch(number).ok()).flatten().collect()
}
