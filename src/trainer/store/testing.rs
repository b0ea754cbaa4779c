//! A phone whose storage can fill up, with tabs that can be played in and killed.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::{MemoryStorage, Refused, RunId, SavedRun, Storage, Store, Time};
use crate::hands::dealing::Services;
use crate::scoring::Payment;
use crate::trainer::coach::Practice;
use crate::trainer::play::{self, Target};
use crate::trainer::run::testing::{TODAY, asked, keys_for, rightly};
use crate::trainer::run::{Event, Moment, Phase};

pub const DAY: u32 = 86_400;

thread_local! {
    /// No two tabs of a test get the same seed.
    static TABS_OPENED: Cell<u64> = const { Cell::new(0) };
}

/// Clones are the same phone.
#[derive(Clone)]
pub struct Phone {
    pub storage: MemoryStorage,
    /// How many bytes storage holds.
    pub room: Rc<Cell<usize>>,
    /// Seconds since 1970. Each event takes one.
    pub clock: Rc<Cell<u32>>,
}

pub struct Tab {
    pub store: Store,
    pub phone: Phone,
    /// How many more writes and removals happen before the page is dead.
    pub writes_left: Rc<Cell<usize>>,
    /// How many bytes it has read from storage.
    pub bytes_read: Rc<Cell<usize>>,
    steady: u64,
}

struct TabStorage {
    phone: Phone,
    writes_left: Rc<Cell<usize>>,
    bytes_read: Rc<Cell<usize>>,
}

impl TabStorage {
    fn is_alive(&self) -> bool {
        self.writes_left.replace(self.writes_left.get().saturating_sub(1)) > 0
    }
}

impl Storage for TabStorage {
    fn keys(&self) -> Vec<String> {
        self.phone.storage.keys()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.phone.storage.get(key).inspect(|text| self.bytes_read.update(|read| read + text.len()))
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Refused> {
        let room = self.phone.room.get();
        let growth = value.len().saturating_sub(self.phone.storage.get(key).map_or(0, |old| old.len()));
        if room < usize::MAX && growth > 0 && self.phone.used() + growth > room {
            return Err(Refused);
        }
        if self.is_alive() { self.phone.storage.set(key, value) } else { Ok(()) }
    }

    fn remove(&self, key: &str) {
        if self.is_alive() {
            self.phone.storage.remove(key);
        }
    }
}

impl Phone {
    pub fn new() -> Self {
        Self::holding(BTreeMap::new())
    }

    /// The names leave out `zanku/`.
    pub fn holding(entries: BTreeMap<String, String>) -> Self {
        let room = Rc::new(Cell::new(usize::MAX));
        let phone =
            Self { storage: MemoryStorage::default(), room, clock: Rc::new(Cell::new(TODAY + DAY / 2)) };
        entries.iter().for_each(|(name, text)| phone.put(name, text));
        phone
    }

    /// Another phone, restored from this one's data.
    pub fn copy(&self) -> Self {
        let copy = Self::holding(self.entries());
        copy.clock.set(self.clock.get());
        copy
    }

    pub fn put(&self, name: &str, text: &str) {
        self.storage.set(&format!("zanku/{name}"), text).unwrap();
    }

    pub fn entries(&self) -> BTreeMap<String, String> {
        let entry = |key: String| Some((key.strip_prefix("zanku/")?.to_owned(), self.storage.get(&key)?));
        self.storage.keys().into_iter().filter_map(entry).collect()
    }

    pub fn used(&self) -> usize {
        self.entries().values().map(String::len).sum()
    }

    pub fn fill_up(&self) {
        self.room.set(self.used());
    }

    pub fn open(&self) -> Tab {
        self.open_to_die_after(usize::MAX)
    }

    pub fn open_to_die_after(&self, writes: usize) -> Tab {
        let (writes_left, bytes_read) = (Rc::new(Cell::new(writes)), Rc::new(Cell::new(0)));
        let storage = TabStorage {
            phone: self.clone(),
            writes_left: writes_left.clone(),
            bytes_read: bytes_read.clone(),
        };
        // A history that one test built may be opened in another, whose count of tabs starts again.
        let seed = (self.used() as u64) << 32 | TABS_OPENED.replace(TABS_OPENED.get() + 1);
        let store = Store::open(Box::new(storage), Services::standard(), seed);
        Tab { store, phone: self.clone(), writes_left, bytes_read, steady: 0 }
    }

    /// What a newly opened tab counts, with the saved index and without it.
    pub fn answers(&self) -> u64 {
        let mut entries = self.entries();
        let with_index = Self::holding(entries.clone()).open().answers();
        entries.remove("v2/index");
        assert_eq!(
            with_index,
            Self::holding(entries).open().answers(),
            "the index does not match the entries"
        );
        with_index
    }
}

impl Tab {
    pub fn time(&mut self) -> Time {
        self.steady += 1000;
        self.phone.clock.update(|clock| clock + 1);
        let timestamp = self.phone.clock.get();
        Time { now: Moment { steady: self.steady, timestamp }, today: timestamp / DAY }
    }

    pub fn answers(&self) -> u64 {
        self.store.progress().answers()
    }

    pub fn run(&self, id: RunId) -> Rc<SavedRun> {
        self.store.run(id).unwrap()
    }

    pub fn send(&mut self, id: RunId, event: Event) -> Option<play::Update> {
        let time = self.time();
        play::update(&mut self.store, id, event, time)
    }

    pub fn start(&mut self, practice: Practice) -> RunId {
        let time = self.time();
        let id = play::start(&mut self.store, practice, time).unwrap();
        self.send(id, Event::Shown);
        id
    }

    /// Opens an address in a new entry of the browser's history.
    pub fn visit(&mut self, target: &Target) -> RunId {
        let time = self.time();
        let id = play::resolve(&mut self.store, target, None, time).unwrap();
        self.send(id, Event::Shown);
        id
    }

    pub fn leave(&mut self, id: RunId) {
        let time = self.time();
        play::leave(&mut self.store, id, time);
    }

    /// Answers the question in view, and stays on the feedback.
    pub fn declare(&mut self, id: RunId, right: bool) {
        let question = asked(&self.run(id).run);
        let wrong = question.scored().winner().says([100, 100]);
        let payment: Payment = if right { rightly(&question) } else { wrong };
        for input in keys_for(payment) {
            self.send(id, Event::Input(input));
        }
    }

    /// Answers a question for each of these, and moves on from it.
    pub fn answer(&mut self, id: RunId, rights: impl IntoIterator<Item = bool>) {
        for right in rights {
            self.send(id, Event::Shown);
            self.declare(id, right);
            if self.run(id).run.phase() == Phase::Feedback {
                self.send(id, Event::Next);
            }
        }
    }

    /// Plays whole runs, with one answer in five wrong, and tidies after each as the app does.
    pub fn play_runs(&mut self, count: usize) {
        for _ in 0..count {
            let id = self.start(Practice::TEN_HANDS);
            self.answer(id, (1..=10).map(|place| place % 5 > 0));
            self.store.tidy();
        }
    }

    /// Says how many answers were new.
    pub fn import_from(&mut self, other: &mut Self) -> u64 {
        self.store.import(&other.store.export()).unwrap().answers
    }
}

/// The entries of a backup, as storage held them.
pub fn entries_of(backup: &str) -> BTreeMap<String, String> {
    let backup: serde_json::Value = serde_json::from_str(backup).unwrap();
    backup["entries"]
        .as_object()
        .unwrap()
        .iter()
        .map(|(name, entry)| (name.clone(), entry.to_string()))
        .collect()
}

/// What web/crash.js exports.
pub fn raw_backup(entries: &BTreeMap<String, String>) -> String {
    let parsed_or_raw = |text: &String| serde_json::from_str(text).unwrap_or_else(|_| text.as_str().into());
    let entries: BTreeMap<_, serde_json::Value> =
        entries.iter().map(|(name, text)| (name, parsed_or_raw(text))).collect();
    serde_json::json!({ "app": "zanku", "version": 2, "entries": entries }).to_string()
}
