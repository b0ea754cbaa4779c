//! Wins as they come up in play, to say how much a fact matters.

use std::cell::RefCell;
use std::rc::Rc;

use crate::hands::dealing::{BATCH, Dealer, Mix, Plan, Question, Services, batch_seed};
use crate::mahjong::TableRules;

/// Home waits for these, so there are only enough to tell a common fact from a rare one.
const BATCHES_IN_SAMPLE: u64 = 20;

/// One sample for the rules in force. It is dealt when it is first needed, and is the same on every device.
#[derive(Default)]
pub(crate) struct WinsInPlay(RefCell<Option<(TableRules, Rc<[Question]>)>>);

impl WinsInPlay {
    pub fn under(&self, rules: TableRules, services: &Services) -> Rc<[Question]> {
        let mut sample = self.0.borrow_mut();
        sample.take_if(|(dealt_under, _)| *dealt_under != rules);
        sample.get_or_insert_with(|| (rules, deal(services, rules, 0, BATCHES_IN_SAMPLE).into())).1.clone()
    }
}

pub(super) fn deal(services: &Services, rules: TableRules, seed: u64, batches: u64) -> Vec<Question> {
    let plan = Plan::Mixed { mix: Mix::Table, unusual_fu: false };
    let batch = |number| {
        Dealer::new(services, rules, batch_seed(seed, number), &plan)
            .batch(BATCH, |hands| hands.hand(&|_| true))
    };
    (0..batches).filter_map(|number| batch(number).ok()).flatten().collect()
}
