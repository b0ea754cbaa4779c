//! Zanku's entries as text. It keeps in memory what storage refuses, and never writes over what it cannot read.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet};

use enumset::{EnumSet, EnumSetType};
use serde::de::DeserializeOwned;

use super::envelope::{self, Unreadable};
use super::name::{ASIDE, EntryName};
use super::{CopyChanges, Refused, Storage};
use crate::trainer::id::fingerprint;

/// Other apps may share the origin.
pub(crate) const PREFIX: &str = "zanku/";

/// What the player should be told about their data, once.
#[derive(Debug, EnumSetType)]
pub(crate) enum Notice {
    NotSaving,
    SetAside,
    Newer,
    /// The oldest of many paused runs has been archived.
    PausedRunClosed,
}

/// An entry that storage refused.
#[derive(Clone)]
struct Unsaved {
    text: String,
    /// What storage held at the time. Anything else found there later is another tab's work.
    replaces: Option<String>,
}

/// An entry that storage refused, and that another tab has changed since.
pub(super) struct Conflict {
    pub name: String,
    pub text: String,
    /// What both tabs started from.
    pub replaces: Option<String>,
}

/// Like [`Storage`], it is written through a shared reference, since reading notes what it finds.
pub(super) struct Entries {
    storage: Box<dyn Storage>,
    unsaved: RefCell<BTreeMap<String, Unsaved>>,
    /// Entries that are newer, or damaged with no room for a copy.
    read_only: RefCell<BTreeSet<String>>,
    /// The text of the entries that reading has found damaged. Reading writes nothing, since a page reads as it draws.
    damaged: RefCell<BTreeMap<String, String>>,
    notices: Cell<EnumSet<Notice>>,
    /// What the second copy has yet to be told.
    pub copy_changes: RefCell<CopyChanges>,
}

impl Entries {
    pub fn new(storage: Box<dyn Storage>) -> Self {
        Self {
            storage,
            unsaved: RefCell::default(),
            read_only: RefCell::default(),
            damaged: RefCell::default(),
            notices: Cell::default(),
            copy_changes: RefCell::default(),
        }
    }

    pub fn notice(&self, notice: Notice) {
        self.notices.update(|notices| notices | notice);
    }

    pub fn notices(&self) -> EnumSet<Notice> {
        self.notices.get()
    }

    /// The names of all entries, known or not, in order and without the prefix.
    pub fn names(&self) -> Vec<String> {
        let keys = self.storage.keys();
        let stored = keys.iter().filter_map(|key| key.strip_prefix(PREFIX)).map(str::to_owned);
        let mut names = Vec::from_iter(stored.chain(self.unsaved.borrow().keys().cloned()));
        tiny_sort::unstable::sort(&mut names);
        names.dedup();
        names
    }

    pub fn text(&self, name: &str) -> Option<String> {
        self.unsaved.borrow().get(name).map(|unsaved| unsaved.text.clone()).or_else(|| self.stored(name))
    }

    fn stored(&self, name: &str) -> Option<String> {
        self.storage.get(&format!("{PREFIX}{name}"))
    }

    pub fn read<T: DeserializeOwned>(&self, name: EntryName) -> Option<T> {
        let name = name.to_string();
        let text = self.text(&name)?;
        self.accept(&name, &text, envelope::unwrap(&text))
    }

    /// Reads an entry whose members each make sense alone, and keeps the sound ones if it is damaged.
    pub fn read_members<T: DeserializeOwned + serde::Serialize>(&self, name: EntryName) -> Option<T> {
        let name = name.to_string();
        let text = self.text(&name)?;
        self.accept(&name, &text, envelope::unwrap(&text)).or_else(|| {
            let sound = envelope::salvage(envelope::VERSION, &text)?;
            self.write(&name, envelope::wrap(&sound));
            Some(sound)
        })
    }

    /// Passes on what was read from an entry. One that is unreadable is protected, and if damaged is to be set aside.
    pub fn accept<T>(&self, name: &str, text: &str, read: Result<T, Unreadable>) -> Option<T> {
        match read {
            Err(Unreadable::NotYet) => {}
            Ok(_) if self.unsaved.borrow().contains_key(name) => {}
            Ok(_) => _ = self.read_only.borrow_mut().remove(name),
            Err(Unreadable::Damaged) => {
                _ = self.damaged.borrow_mut().insert(name.to_owned(), text.to_owned())
            }
            Err(Unreadable::Newer) => self.notice(Notice::Newer),
        }
        if read.is_err() {
            self.read_only.borrow_mut().insert(name.to_owned());
        }
        read.ok()
    }

    /// Moves each damaged entry out of the way. With no room for its copy, it stays and stays protected.
    pub fn set_aside_damaged(&self) {
        for (name, text) in self.damaged.take() {
            if self.text(&name).as_ref() != Some(&text) {
                continue;
            }
            match self.storage.set(&format!("{PREFIX}{}", aside_name(&name, &text)), &text) {
                Ok(()) => {
                    self.notice(Notice::SetAside);
                    self.remove(&name);
                }
                Err(Refused) => self.notice(Notice::NotSaving),
            }
        }
    }

    /// Saves an entry, in memory if storage will not have it.
    pub fn write(&self, name: &str, text: String) {
        self.set_aside_damaged();
        self.copy(name, Some(&text));
        let is_behind = !self.unsaved.borrow().is_empty();
        if !is_behind && self.try_write(name, &text).is_ok() {
            return;
        }
        let earlier = self.unsaved.borrow_mut().remove(name);
        let replaces = earlier.map_or_else(|| self.stored(name), |earlier| earlier.replaces);
        self.unsaved.borrow_mut().insert(name.to_owned(), Unsaved { text, replaces });
        self.retry_unsaved();
    }

    /// Only runs have a second copy. All else that matters follows from them, or changes seldom.
    fn copy(&self, name: &str, text: Option<&str>) {
        if EntryName::parse(name).and_then(EntryName::run).is_some() {
            self.copy_changes.borrow_mut().entries.insert(name.to_owned(), text.map(str::to_owned));
        }
    }

    pub fn is_read_only(&self, name: &str) -> bool {
        self.read_only.borrow().contains(name)
    }

    /// Saves an entry to storage or not at all.
    pub fn try_write(&self, name: &str, text: &str) -> Result<(), Refused> {
        if self.is_read_only(name) {
            return Err(Refused);
        }
        self.storage.set(&format!("{PREFIX}{name}"), text)
    }

    /// The same for a page of a run, which has a second copy too.
    pub fn write_page(&self, name: EntryName, text: &str) -> Result<(), Refused> {
        let name = name.to_string();
        self.try_write(&name, text).inspect(|()| self.copy(&name, Some(text)))
    }

    pub fn remove(&self, name: &str) {
        self.copy(name, None);
        self.unsaved.borrow_mut().remove(name);
        self.read_only.borrow_mut().remove(name);
        self.storage.remove(&format!("{PREFIX}{name}"));
    }

    pub fn has_saved_all(&self) -> bool {
        self.unsaved.borrow().is_empty()
    }

    /// Whether storage holds every answer and achievement that this tab knows.
    pub fn has_saved_history(&self) -> bool {
        let is_history =
            |name| !matches!(EntryName::parse(name), Some(EntryName::Settings | EntryName::Backups));
        !self.unsaved.borrow().keys().map(String::as_str).any(is_history)
    }

    /// Offers storage again what it refused, unless another tab has changed that entry since.
    pub fn retry_unsaved(&self) {
        let mut unsaved = self.unsaved.borrow_mut();
        if unsaved.is_empty() {
            return;
        }
        unsaved.retain(|name, Unsaved { text, replaces }| {
            self.is_read_only(name)
                || *replaces != self.stored(name)
                || self.try_write(name, text).inspect_err(|_| self.notice(Notice::NotSaving)).is_err()
        });
        if unsaved.is_empty() {
            self.notices.update(|notices| notices - Notice::NotSaving);
        }
    }

    pub fn take_conflicts(&self) -> Vec<Conflict> {
        let mut unsaved = self.unsaved.borrow_mut();
        let changed = unsaved.extract_if(.., |name, unsaved| unsaved.replaces != self.stored(name));
        changed.map(|(name, Unsaved { text, replaces })| Conflict { name, text, replaces }).collect()
    }

    pub fn forget_unsaved(&self) {
        self.unsaved.take();
        self.read_only.take();
        self.damaged.take();
        self.copy_changes.take();
    }

    /// Writes all of these or, if storage refuses one, none.
    pub fn write_all(&self, changes: &[(String, String)]) -> Result<(), Refused> {
        let mut undo: Vec<(&str, Option<String>)> = Vec::new();
        for (name, text) in changes {
            let old = self.stored(name);
            if self.try_write(name, text).is_err() {
                // Backwards, so that each step returns to a state that fitted.
                for (name, old) in undo.into_iter().rev() {
                    match old {
                        Some(old) => _ = self.try_write(name, &old),
                        None => self.storage.remove(&format!("{PREFIX}{name}")),
                    }
                }
                return Err(Refused);
            }
            undo.push((name, old));
        }
        changes.iter().for_each(|(name, text)| self.copy(name, Some(text)));
        self.unsaved.borrow_mut().retain(|name, _| changes.iter().all(|(changed, _)| changed != name));
        Ok(())
    }
}

/// The name has a fingerprint of the text, so that a second damage does not replace the first.
pub(super) fn aside_name(name: &str, text: &str) -> String {
    format!("{ASIDE}{name}/{}", fingerprint(text))
}
