//! Versioned saved data behind a storage trait. docs/FORMATS.md describes every entry.

mod achievements;
mod backup;
mod history;
mod key;
mod shelf;
mod sitting;
mod storage;
#[cfg(test)]
mod tests;

pub(crate) use achievements::Achievements;
pub(crate) use backup::{BadBackup, LARGEST_BACKUP};
pub(crate) use history::KEPT_WHOLE;
pub(crate) use key::Slot;
pub(crate) use shelf::Notice;
pub(crate) use sitting::Sitting;
pub(crate) use storage::{MemoryStorage, Refused, Storage};

use crate::coach::Progress;
use crate::drill::Record;
use crate::questions::Dice;
use crate::saved::Saved;
use crate::settings::Settings;
use history::Device;
use key::Key;
use shelf::Shelf;

/// The player's data, in memory and in storage. It goes on working when storage does not.
pub(crate) struct Store {
    shelf: Shelf,
    dice: Dice,
    device: Device,
    settings: Settings,
    achievements: Achievements,
    progress: Progress,
    /// The answers given since older ones were last folded.
    untidy: u32,
}

impl Store {
    /// The seed must differ between tabs and devices.
    pub fn open(storage: Box<dyn Storage>, seed: u64) -> Self {
        let mut dice = Dice::new(seed);
        let mut store = Self {
            shelf: Shelf::new(storage),
            device: Device::new(&mut dice),
            dice,
            settings: Settings::default(),
            achievements: Achievements::default(),
            progress: Progress::default(),
            untidy: 0,
        };
        store.reload();
        store
    }

    /// Takes in what other tabs have saved.
    pub fn reload(&mut self) {
        self.settings = self.shelf.read(&Key::Settings).unwrap_or_default();
        self.achievements = self.shelf.read(&Key::Achievements).unwrap_or_default();
        self.load_history();
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    pub fn achievements(&self) -> &Achievements {
        &self.achievements
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub fn save_settings(&mut self, settings: Settings) {
        self.settings = settings;
        self.shelf.write(&Key::Settings, settings.save());
    }

    pub fn sitting(&mut self, slot: Slot) -> Option<Sitting> {
        self.shelf.read(&Key::Run(slot))
    }

    pub fn save_sitting(&mut self, sitting: &Sitting) {
        self.shelf.write(&Key::Run(sitting.slot()), sitting.save());
    }

    /// Saves all that follows from the answer just given, at this time in seconds since 1970.
    pub fn save_answer(&mut self, sitting: &mut Sitting, at: u32) {
        if sitting.run.is_complete() {
            if let Some(saved) = self.shelf.read(&Key::Achievements) {
                self.achievements.merge(&saved);
            }
            sitting.best_before = self.achievements.best(sitting.run.terms());
            self.achievements.note(&sitting.practice, &sitting.run, at);
            self.shelf.write(&Key::Achievements, self.achievements.save());
        }
        let key = Key::Run(sitting.slot());
        if !self.shelf.write(&key, sitting.save()) {
            // What is left there would ask the same question again, and count it twice.
            self.shelf.discard(&key);
        }
        if let Some(record) = Record::latest(&sitting.run, at) {
            self.append(&record);
        }
    }

    /// Adds to what the player should be told.
    pub fn notice(&mut self, notice: Notice) {
        self.shelf.noticed |= notice;
    }

    /// Something that the player has not been told yet.
    pub fn take_notice(&mut self) -> Option<Notice> {
        self.shelf.take_notice()
    }

    /// Removes all of Zanku's entries, and nobody else's.
    pub fn erase(&mut self) {
        self.shelf.clear();
        // Under the old name, new answers would share numbers with those in an old backup.
        self.device = Device::new(&mut self.dice);
        self.reload();
    }
}
