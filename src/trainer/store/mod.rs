//! The player's saved data, behind a storage trait. docs/FORMATS.md describes every entry.

mod achievements;
mod archive;
mod backup;
mod entries;
mod envelope;
mod import;
mod index;
mod merge;
mod name;
mod plan;
mod profile;
mod reminder;
mod run_form;
mod runs;
mod saved_run;
mod second_copy;
mod settings_form;
mod storage;
#[cfg(test)]
pub(crate) mod tests;
mod tidy;
mod turn_forms;

use std::cell::RefCell;
use std::collections::BTreeMap;

use enumset::EnumSet;

pub(crate) use achievements::{Achievements, DailyResult};
pub(crate) use backup::{BadBackup, Imported, LARGEST_BACKUP};
pub(crate) use entries::{Notice, PREFIX};
pub(crate) use saved_run::SavedRun;
pub(crate) use second_copy::CopyChanges;
pub(crate) use storage::{MemoryStorage, Refused, Storage};
pub(crate) use tidy::KEPT_WHOLE;

use crate::hands::dealing::{Dice, Services};
use crate::split::{self, wasm_split};
use crate::trainer::coach::{Player, WinsInPlay};
use crate::trainer::course::Passed;
use crate::trainer::id::{ProfileId, RunId};
use crate::trainer::learner::Learner;
use crate::trainer::run::Moment;
use crate::trainer::settings::{SetUp, Settings};
use archive::{Archive, Coverage};
use entries::Entries;
use index::Index;
use name::EntryName;
use runs::{LoadedRun, Unwritten};
use settings_form::SettingsForm;
use turn_forms::WrittenTurns;

/// Now, and the player's date.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Time {
    pub now: Moment,
    /// The days from 1970 to the local date.
    pub today: u32,
}

/// One tab's view of the player's data. It goes on working when storage does not.
pub(crate) struct Store {
    entries: Entries,
    services: Services,
    in_play: WinsInPlay,
    dice: Dice,
    profile: ProfileId,
    /// Whether storage has been seen to hold `profile`. If it then does not, everything was erased.
    profile_is_saved: bool,
    settings: Settings,
    achievements: Achievements,
    /// It follows from the achievements.
    passed: Passed,
    index: Index,
    /// Of the saved index that `index` started from.
    index_fingerprint: Option<u64>,
    loaded: RefCell<BTreeMap<RunId, LoadedRun>>,
    written: WrittenTurns,
    unwritten: Option<Unwritten>,
    /// The segments that this tab began, and may add to.
    own_segments: Coverage,
    told: EnumSet<Notice>,
    /// The second copy has not been read yet, so nothing may be written over it.
    awaits_copy: bool,
}

impl Store {
    /// The seed must differ between tabs and devices.
    pub fn open(storage: Box<dyn Storage>, services: Services, seed: u64) -> Self {
        let mut dice = Dice::new(seed);
        let mut store = Self {
            entries: Entries::new(storage),
            services,
            in_play: WinsInPlay::default(),
            profile: ProfileId::from_bits(random(&mut dice)),
            profile_is_saved: false,
            dice,
            settings: Settings::default(),
            achievements: Achievements::default(),
            passed: Passed::default(),
            index: Index::default(),
            index_fingerprint: None,
            loaded: RefCell::default(),
            written: WrittenTurns::default(),
            unwritten: None,
            own_segments: Coverage::new(),
            told: EnumSet::empty(),
            awaits_copy: true,
        };
        store.reload();
        store
    }

    /// Takes in what other tabs have saved, those of earlier releases too, and offers storage what it once refused.
    pub fn reload(&mut self) {
        self.finish_saving();
        self.forget_if_erased();
        self.entries.retry_unsaved();
        split::try_call(merge_leftovers(self));
        let names = self.entries.names();
        self.settings = self.read_settings().unwrap_or_default();
        self.read_achievements();
        self.update_index(&names.iter().filter_map(|name| EntryName::parse(name)).collect::<Vec<_>>());
        self.entries.set_aside_damaged();
    }

    /// Whether storage holds something that cannot be read until the second module has arrived.
    pub fn awaits_second_module(&self) -> bool {
        let is_unread = |name: &String| match EntryName::parse(name) {
            Some(EntryName::Run(id)) => {
                self.index.runs.get(&id).is_none_or(|run| !run.source.is_in_first_module())
            }
            _ => import::owns(name),
        };
        !split::has_arrived() && self.entries.names().iter().any(is_unread)
    }

    /// The last chance to save what storage once refused, before the page is hidden or closed.
    pub fn retry_saving(&mut self) {
        self.respect_erase();
        self.entries.retry_unsaved();
    }

    pub fn services(&self) -> &Services {
        &self.services
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    pub fn achievements(&self) -> &Achievements {
        &self.achievements
    }

    pub fn passed(&self) -> &Passed {
        &self.passed
    }

    pub fn learner(&self) -> &Learner {
        &self.index.learner
    }

    /// What the coach may know of the player at this time.
    pub fn player(&self, time: Time) -> Player<'_> {
        let Self { services, in_play, settings, passed, .. } = self;
        Player {
            services,
            in_play,
            passed,
            settings: *settings,
            learner: self.learner(),
            now: time.now.timestamp,
        }
    }

    /// A number that no other tab or device will draw.
    pub fn random(&mut self) -> u64 {
        random(&mut self.dice)
    }

    pub fn save_settings(&mut self, settings: Settings) {
        self.respect_erase();
        self.claim_profile();
        self.settings = settings;
        self.write_settings(settings);
    }

    /// Moves the set-up on, if it stands at `from`. Nobody asked for this, so it undoes no change of another tab's.
    pub fn advance_set_up(&mut self, from: SetUp, to: SetUp) {
        if self.settings.set_up == from {
            let latest = self.read_settings().unwrap_or_default();
            self.save_settings(Settings { set_up: to.max(latest.set_up), ..latest });
        }
    }

    fn write_settings(&self, settings: Settings) {
        self.entries.write(&EntryName::Settings.to_string(), envelope::wrap(&SettingsForm::from(settings)));
    }

    /// Adds to what the player should be told.
    pub fn notice(&mut self, notice: Notice) {
        self.entries.notice(notice);
    }

    /// Something that the player has not been told yet.
    pub fn take_notice(&mut self) -> Option<Notice> {
        self.entries.set_aside_damaged();
        // What has stopped being so is told again if it comes back.
        self.told &= self.entries.notices();
        let notice = (self.entries.notices() - self.told).iter().next()?;
        self.told |= notice;
        Some(notice)
    }

    fn read_settings(&self) -> Option<Settings> {
        self.entries.read_members::<SettingsForm>(EntryName::Settings).map(Settings::from)
    }

    fn read_achievements(&mut self) {
        self.achievements = self.entries.read_members(EntryName::Achievements).unwrap_or_default();
    }

    fn add_achievements(&mut self, earned: Achievements) {
        let mut all = self.achievements.clone();
        all.merge(earned.clone());
        if all != self.achievements {
            self.read_achievements();
            self.achievements.merge(earned);
            self.entries.write(&EntryName::Achievements.to_string(), envelope::wrap(&self.achievements));
            self.teach_learner();
        }
    }

    fn teach_learner(&mut self) {
        self.passed = self.achievements.passed();
        self.index.learner.set_lessons(self.passed.taught());
    }

    fn read_archives(&self) -> BTreeMap<ProfileId, Archive> {
        let read = |profile| Some((profile, self.entries.read(EntryName::Archive(profile))?));
        index::archives_among(&self.known_names()).filter_map(read).collect()
    }

    fn known_names(&self) -> Vec<EntryName> {
        self.entries.names().iter().filter_map(|name| EntryName::parse(name)).collect()
    }
}

/// Takes in what storage refused and another tab has changed since, and the entries of earlier formats.
#[wasm_split(second)]
fn merge_leftovers(store: &mut Store) {
    store.merge_conflicts();
    store.migrate();
}

fn random(dice: &mut Dice) -> u64 {
    u64::from(dice.below(u32::MAX)) << 32 | u64::from(dice.below(u32::MAX))
}
