//! A phone whose storage can fill up, with tabs that can be played in and killed.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::rc::Rc;

use serde_json::value::RawValue;

use super::coach::{NoRun, RunSource};
use super::id::RunId;
use super::links::{Route, RunLink};
use super::run::testing::{TODAY, asked, keys_for, rightly};
use super::run::{Action, Moment, Phase};
use super::store::{MemoryStorage, Refused, SavedRun, Storage, Store, Time};
use super::{Effect, Event, History, Trainer};
use crate::hands::dealing::Services;
use crate::scoring::Payment;
use crate::trainer::exercises::Task;
use crate::trainer::tests::simulated::inputs;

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
    pub trainer: Trainer,
    pub phone: Phone,
    /// How many more writes and removals happen before the page is dead.
    pub writes_left: Rc<Cell<usize>>,
    /// How many bytes it has read from storage.
    pub bytes_read: Rc<Cell<usize>>,
    /// Milliseconds. Each event takes a thousand.
    pub steady: u64,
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
        Tab { trainer: Trainer::new(store), phone: self.clone(), writes_left, bytes_read, steady: 0 }
    }

    /// What a newly opened tab counts, with the saved index and without it.
    pub fn answers(&self) -> u64 {
        let mut entries = self.entries();
        let with_index = Self::holding(entries.clone()).open();
        entries.remove("v3/index");
        assert!(
            with_index.store().learner() == Self::holding(entries).open().store().learner(),
            "the index does not match the entries"
        );
        with_index.answers()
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
        self.store().learner().answers()
    }

    pub fn run(&self, id: RunId) -> Rc<SavedRun> {
        self.store().run(id).unwrap()
    }

    pub fn store(&self) -> &Store {
        self.trainer.store()
    }

    pub fn store_mut(&mut self) -> &mut Store {
        self.trainer.store_mut()
    }

    /// Sends an event, and goes where it leads as the page would.
    pub fn update(&mut self, event: Event) -> Vec<Effect> {
        let time = self.time();
        let effects = self.trainer.update(event, time);
        for effect in &effects {
            match effect {
                Effect::Go(Route::Run(link), _) => _ = self.arrive(link.clone(), None),
                Effect::Go(..) => self.leave(),
                Effect::AwaitPaint => _ = self.trainer.update(Event::Painted, time),
                _ => {}
            }
        }
        effects
    }

    /// The run that the address names.
    pub fn on_screen(&self) -> Option<Rc<SavedRun>> {
        self.trainer.open_run()?.ok()
    }

    /// Opens an address, in an entry of the browser's history that may have led to a run before.
    pub fn arrive(&mut self, link: RunLink, remembered: Option<RunId>) -> Result<RunId, NoRun> {
        let time = self.time();
        self.trainer.update(Event::Arrived { link: Some(link), remembered }, time);
        let id = self.trainer.open_run().unwrap()?.id;
        self.update(Event::InView(true));
        Ok(id)
    }

    pub fn visit(&mut self, link: &RunLink) -> RunId {
        self.arrive(link.clone(), None).unwrap()
    }

    /// Acts in a run, and first opens it if another is on screen.
    pub fn send(&mut self, id: RunId, action: Action) -> Vec<Effect> {
        if self.on_screen().is_none_or(|saved| saved.id != id) {
            _ = self.arrive(RunLink::Saved(id), None);
        }
        self.update(match action {
            Action::Shown | Action::Hidden => Event::InView(action == Action::Shown),
            _ => Event::Act(action),
        })
    }

    pub fn start(&mut self, source: RunSource) -> RunId {
        assert!(
            !self.update(Event::Start(source.clone(), History::Push)).contains(&Effect::CannotDeal),
            "{source:?}"
        );
        self.on_screen().unwrap().id
    }

    pub fn leave(&mut self) {
        self.update(Event::Arrived { link: None, remembered: None });
    }

    /// Starts a run of payments, answers as many as there are verdicts, and leaves it.
    pub fn play(&mut self, source: RunSource, rights: impl IntoIterator<Item = bool>) -> RunId {
        let id = self.start(source);
        self.answer(id, rights);
        self.leave();
        id
    }

    /// Answers the question in view, and stays on the feedback.
    pub fn declare(&mut self, id: RunId, right: bool) {
        let (task, question) = (self.run(id).run.current().task.clone(), asked(&self.run(id).run));
        if matches!(task, Task::Dora(_) | Task::Han(_)) {
            return inputs(&task, right)
                .into_iter()
                .for_each(|input| _ = self.send(id, Action::Input(input)));
        }
        let wrong = question.scored().winner().says([100, 100]);
        let payment: Payment = if right { rightly(&question) } else { wrong };
        for input in keys_for(payment) {
            self.send(id, Action::Input(input));
        }
    }

    /// Answers a question for each of these, and moves on from it.
    pub fn answer(&mut self, id: RunId, rights: impl IntoIterator<Item = bool>) {
        for right in rights {
            self.send(id, Action::Shown);
            self.declare(id, right);
            if self.run(id).run.phase() == Phase::Feedback {
                self.send(id, Action::Next);
            }
        }
    }

    /// Plays whole runs, with one answer in five wrong.
    pub fn play_runs(&mut self, count: usize) {
        for _ in 0..count {
            self.play(RunSource::TEN_HANDS, (1..=10).map(|place| place % 5 > 0));
        }
    }

    /// Says how many answers were new.
    pub fn import_from(&mut self, other: &mut Self) -> u64 {
        self.store_mut().import(&other.store_mut().export()).unwrap().answers
    }
}

/// The entries of a backup, as storage held them.
pub fn entries_of(backup: &str) -> BTreeMap<String, String> {
    let backup: BTreeMap<String, &RawValue> = serde_json::from_str(backup).unwrap();
    let entries: BTreeMap<String, &RawValue> = serde_json::from_str(backup["entries"].get()).unwrap();
    entries.into_iter().map(|(name, entry)| (name, entry.to_string())).collect()
}

/// What web/crash.js exports.
pub fn raw_backup(entries: &BTreeMap<String, String>) -> String {
    let parsed_or_raw = |text: &String| serde_json::from_str(text).unwrap_or_else(|_| text.as_str().into());
    let entries: BTreeMap<_, serde_json::Value> =
        entries.iter().map(|(name, text)| (name, parsed_or_raw(text))).collect();
    serde_json::json!({ "app": "zanku", "version": 3, "entries": entries }).to_string()
}

/// Ten verdicts, the first `right` of them right.
pub fn of_ten(right: usize) -> impl Iterator<Item = bool> {
    (0..10).map(move |place| place < right)
}
