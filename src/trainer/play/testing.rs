//! A player's store, with some runs in it.

use crate::hands::dealing::Services;
use crate::trainer::coach::Practice;
use crate::trainer::run::Event;
use crate::trainer::run::testing::{TODAY, asked, at, keys_for, rightly};
use crate::trainer::store::{MemoryStorage, RunId, Store, Time};

pub fn empty_store() -> Store {
    Store::open(Box::new(MemoryStorage::default()), Services::standard(), 1)
}

/// Starts a run of payments, answers as many as there are verdicts, each after five seconds, and leaves it.
pub fn played(store: &mut Store, practice: Practice, verdicts: impl IntoIterator<Item = bool>) -> RunId {
    let mut time = Time { now: at(0), today: TODAY / 86_400 };
    let id = super::start(store, practice, time).unwrap();
    super::enter(store, id, time);
    for right in verdicts {
        let payment = rightly(&asked(&store.run(id).unwrap().run)).map(|points| points + u32::from(!right));
        time.now.steady += 5000;
        for input in keys_for(payment) {
            super::update(store, id, Event::Input(input), time);
        }
        time.now.steady += 1000;
        super::update(store, id, Event::Next, time);
    }
    super::leave(store, id, time);
    id
}

/// Ten verdicts, the first `right` of them right.
pub fn of_ten(right: usize) -> impl Iterator<Item = bool> {
    (0..10).map(move |place| place < right)
}
