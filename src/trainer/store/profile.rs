//! The profile is there for as long as the player's data is, which is how other tabs learn of an erase.

use serde::{Deserialize, Serialize};

use super::entries::PREFIX;
use super::name::EntryName;
use super::{Store, envelope};
use crate::trainer::id::ProfileId;

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum ProfileEntry {
    Id(ProfileId),
    Erasing,
}

impl Store {
    /// Removes all of Zanku's entries, and nobody else's. The second copy goes too.
    pub fn erase(&mut self) {
        self.forget_if_erased();
        let erased = self.saved_profile();
        self.erase_storage();
        self.erase_copy(erased);
    }

    /// Whether another tab's write of this value under this key begins an erase.
    pub fn announces_erase(key: &str, value: &str) -> bool {
        key.strip_prefix(PREFIX).and_then(EntryName::parse) == Some(EntryName::Profile)
            && envelope::unwrap(value) == Ok(ProfileEntry::Erasing)
    }

    pub(super) fn erase_storage(&mut self) {
        // Other tabs see the entries go one at a time. This tells them not to use what is left, and fits in
        // the place of the id even when storage is full.
        _ = self.entries.try_write(&EntryName::Profile.to_string(), &envelope::wrap(&ProfileEntry::Erasing));
        self.remove_everything();
        self.forget();
        self.reload();
    }

    /// Saves the profile, unless another tab has. It comes before any other data is saved.
    pub(super) fn claim_profile(&mut self) -> ProfileId {
        if !self.profile_is_saved {
            let (name, text) =
                (EntryName::Profile.to_string(), envelope::wrap(&ProfileEntry::Id(self.profile)));
            self.profile_is_saved = self.entries.try_write(&name, &text).is_ok();
        }
        self.profile
    }

    /// Comes before each write, so that nothing from before an erase is written back.
    pub(super) fn respect_erase(&mut self) {
        if self.forget_if_erased() {
            self.reload();
        }
    }

    /// It also finishes an erase that is under way, or whose page has died.
    pub(super) fn forget_if_erased(&mut self) -> bool {
        let stored = self.entries.read::<ProfileEntry>(EntryName::Profile);
        let under_way = stored == Some(ProfileEntry::Erasing);
        if under_way {
            self.remove_everything();
        }
        let own = self.saved_profile();
        let erased = under_way || own.is_some_and(|own| stored != Some(ProfileEntry::Id(own)));
        if erased {
            self.forget();
        }
        if under_way {
            self.erase_copy(own);
        }
        if let Some(ProfileEntry::Id(profile)) = stored {
            (self.profile, self.profile_is_saved) = (profile, true);
        }
        erased
    }

    fn saved_profile(&self) -> Option<ProfileId> {
        self.profile_is_saved.then_some(self.profile)
    }

    fn remove_everything(&self) {
        let profile = EntryName::Profile.to_string();
        self.entries
            .names()
            .iter()
            .filter(|&name| *name != profile)
            .for_each(|name| self.entries.remove(name));
        self.entries.remove(&profile);
    }

    fn forget(&mut self) {
        self.entries.forget_unsaved();
        self.loaded.take();
        self.unwritten = None;
        self.own_segments.clear();
        self.index_fingerprint = None;
        self.awaits_copy = false;
        (self.profile, self.profile_is_saved) = (ProfileId::from_bits(self.random()), false);
    }
}
