mod backups;
mod entries;

use std::cell::Cell;
use std::rc::Rc;

use super::*;
use crate::coach::Practice;
use crate::drill::{Input, Mode};
use crate::mahjong::Preset;
use crate::questions::Question;
use crate::scoring::Payment;
use crate::settings::Level;
use crate::slips::Slip;
use crate::testing::*;

/// Storage that holds so many characters, and counts those written.
#[derive(Clone)]
struct Metered {
    inner: MemoryStorage,
    capacity: Rc<Cell<usize>>,
    written: Rc<Cell<usize>>,
}

impl Metered {
    fn new() -> Self {
        Self {
            inner: MemoryStorage::default(),
            capacity: Rc::new(Cell::new(usize::MAX)),
            written: Rc::default(),
        }
    }

    fn entries(&self) -> Vec<(String, String)> {
        self.keys().into_iter().map(|key| (key.clone(), self.get(&key).unwrap())).collect()
    }

    fn size(&self) -> usize {
        self.entries().iter().map(|(key, text)| key.len() + text.len()).sum()
    }

    fn open(&self, seed: u64) -> Store {
        Store::open(Box::new(self.clone()), seed)
    }
}

impl Storage for Metered {
    fn keys(&self) -> Vec<String> {
        self.inner.keys()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.inner.get(key)
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Refused> {
        let freed = self.get(key).map_or(0, |old| key.len() + old.len());
        if self.capacity.get() < usize::MAX
            && self.size() - freed + key.len() + value.len() > self.capacity.get()
        {
            return Err(Refused);
        }
        self.written.set(self.written.get() + value.len());
        self.inner.set(key, value)
    }

    fn remove(&self, key: &str) {
        self.inner.remove(key);
    }
}

fn misses_dora(question: &Question) -> Payment {
    Slip::DoraMissed
        .mistakes(question.hand(), question.scored())
        .first()
        .map_or(rightly(question), |made| made.payment)
}

fn sitting(practice: Practice, seed: u64) -> Sitting {
    let run = practice.deal(settings(Preset::Tenhou, Level::Standard), &Progress::default(), TODAY, seed);
    Sitting::new(practice, run.unwrap())
}

/// Answers the next hand as the app does, and returns its record.
fn answer(store: &mut Store, sitting: &mut Sitting, at: u32, player: fn(&Question) -> Payment) -> Record {
    let now = 10_000 * sitting.run.answers().len() as u64;
    sitting.run.resume(now);
    let payment = player(&current(&sitting.run));
    declare(&mut sitting.run, payment, now + 5000, store.progress());
    store.save_answer(sitting, at);
    if store.is_untidy() {
        store.tidy();
    }
    let record = Record::latest(&sitting.run, at).unwrap();
    press(&mut sitting.run, Input::Next, now + 10_000);
    record
}

fn practise(store: &mut Store, seeds: std::ops::Range<u64>) -> Vec<Record> {
    let mut records = Vec::new();
    for seed in seeds {
        let mut sitting = sitting(Practice::Ordinary(Mode::Score), seed);
        records.extend((0..10).map(|_| answer(store, &mut sitting, TODAY + 600 * seed as u32, misses_dora)));
    }
    records
}

/// A history of this length, from 500 different answers given over and over.
fn long_history(storage: &Metered, length: u32) -> Store {
    let records = practise(&mut Metered::new().open(0), 0..50);
    let mut store = storage.open(1);
    for (number, record) in (0..length).zip(records.iter().cycle()) {
        store.append(&Record { at: TODAY - 300 * (length - number), ..record.clone() });
        if number % 1000 == 999 {
            store.tidy();
        }
    }
    store.tidy();
    store
}

#[test]
fn a_hundred_thousand_answers_fit_in_two_megabytes_and_all_count() {
    let storage = Metered::new();
    let live = long_history(&storage, 100_000);
    // Browsers count two bytes a character.
    assert!(2 * storage.size() < 2_000_000, "{}", 2 * storage.size());
    let mut reopened = storage.open(2);
    assert_eq!(reopened.progress(), live.progress());
    assert_eq!((reopened.progress().answers(), reopened.whole_answers()), (100_000, KEPT_WHOLE as usize));

    let mut sitting = sitting(Practice::Ordinary(Mode::Score), 0);
    storage.written.set(0);
    answer(&mut reopened, &mut sitting, TODAY, rightly);
    assert!(storage.written.get() < 2000, "saving an answer wrote {}", storage.written.get());
}

#[test]
#[ignore = "writes the histories that `cargo xtask bench` loads"]
fn write_large_backup() {
    let target = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("target");
    std::fs::create_dir_all(&target).unwrap();
    for length in [100, 100_000] {
        let mut store = long_history(&Metered::new(), length);
        assert_eq!(store.progress().answers(), u64::from(length));
        std::fs::write(target.join(format!("backup-{length}.json")), store.export()).unwrap();
    }
}
