//! Reads and writes entries, and never writes over one that it cannot read.

use enumset::EnumSet;

use super::key::Key;
use super::{Refused, Storage};
use crate::bits::checksum;
use crate::named::named;
use crate::saved::{Json, Saved};

/// The format that this release writes.
pub(super) const VERSION: u64 = 1;
/// Other apps may share the origin.
const PREFIX: &str = "zanku/";
pub(super) const ASIDE: &str = "aside/";

named! {
    /// What the player should be told about their data, once.
    pub(crate) enum Notice {
        NotSaving = "not_saving",
        SetAside = "set_aside",
        Newer = "newer",
    }
}

/// What an entry turns out to be.
pub(super) enum Contents {
    /// Its data, in this release's format.
    Data(Json),
    Newer,
    Damaged,
}

pub(super) struct Shelf {
    storage: Box<dyn Storage>,
    pub noticed: EnumSet<Notice>,
    told: EnumSet<Notice>,
}

impl Shelf {
    pub fn new(storage: Box<dyn Storage>) -> Self {
        Self { storage, noticed: EnumSet::empty(), told: EnumSet::empty() }
    }

    pub fn take_notice(&mut self) -> Option<Notice> {
        let notice = (self.noticed - self.told).iter().next()?;
        self.told |= notice;
        Some(notice)
    }

    /// The names of all of Zanku's entries, known or not.
    pub fn names(&self) -> Vec<String> {
        self.storage.keys().iter().filter_map(|key| key.strip_prefix(PREFIX)).map(str::to_owned).collect()
    }

    pub fn text(&self, name: &str) -> Option<String> {
        self.storage.get(&prefixed(name))
    }

    /// Sets or removes an entry, whatever it held.
    pub fn replace(&self, name: &str, text: Option<&str>) -> Result<(), Refused> {
        let key = prefixed(name);
        match text {
            Some(text) => self.storage.set(&key, text)?,
            None => self.storage.remove(&key),
        }
        Ok(())
    }

    pub fn clear(&self) {
        for name in self.names() {
            self.storage.remove(&prefixed(&name));
        }
    }

    pub fn read<T: Saved>(&mut self, key: &Key) -> Option<T> {
        let contents = Contents::read(&self.text(&key.name())?);
        if let Contents::Data(data) = &contents
            && let Some(value) = T::load(data)
        {
            return Some(value);
        }
        self.secure(key);
        T::load(&contents.salvaged(key)?)
    }

    /// Whether the data was saved.
    pub fn write(&mut self, key: &Key, data: Json) -> bool {
        self.secure(key) && self.saved(&key.name(), &enveloped(data))
    }

    pub fn discard(&mut self, key: &Key) {
        if self.secure(key) {
            self.storage.remove(&prefixed(&key.name()));
        }
    }

    /// Whether the entry may be overwritten: it is sound or absent, or has just been set aside.
    pub fn secure(&mut self, key: &Key) -> bool {
        let name = key.name();
        let Some(text) = self.text(&name) else { return true };
        let contents = Contents::read(&text);
        match &contents {
            Contents::Data(data) if key.holds(data) => return true,
            Contents::Newer => {
                self.noticed |= Notice::Newer;
                return false;
            }
            Contents::Data(_) | Contents::Damaged => {}
        }
        // Named by its contents, so that a second damage does not replace the first.
        if !self.saved(&format!("{ASIDE}{name}/{}", checksum(&text)), &text) {
            return false;
        }
        self.noticed |= Notice::SetAside;
        self.replace(&name, contents.salvaged(key).map(enveloped).as_deref()).is_ok()
    }

    fn saved(&mut self, name: &str, text: &str) -> bool {
        let saved = self.replace(name, Some(text)).is_ok();
        if !saved {
            self.noticed |= Notice::NotSaving;
        }
        saved
    }
}

fn prefixed(name: &str) -> String {
    format!("{PREFIX}{name}")
}

pub(super) fn enveloped(data: Json) -> String {
    Json::object(&mut [("version", VERSION.save()), ("data", data)]).to_text()
}

pub(super) fn version_of(json: &Json) -> Option<u64> {
    u64::load(json.get("version")?)
}

impl Contents {
    fn read(text: &str) -> Self {
        Json::parse(text).map_or(Self::Damaged, Self::of)
    }

    pub fn of(entry: Json) -> Self {
        // A later format gets an arm here for each older one, which migrates its data.
        match (version_of(&entry), entry) {
            (Some(VERSION), Json::Object(members)) if members.len() == 2 => members
                .into_iter()
                .find(|(name, _)| name == "data")
                .map_or(Self::Damaged, |(_, data)| Self::Data(data)),
            (Some(version), _) if version > VERSION => Self::Newer,
            _ => Self::Damaged,
        }
    }

    /// A blank entry, with those members of this damaged one that are sound.
    fn salvaged(&self, key: &Key) -> Option<Json> {
        let (Self::Data(data), Json::Object(mut kept)) = (self, key.blank()?) else { return None };
        for place in 0..kept.len() {
            let Some(found) = data.get(&kept[place].0) else { continue };
            let blank = std::mem::replace(&mut kept[place].1, found.clone());
            if !key.holds(&Json::Object(kept.clone())) {
                kept[place].1 = blank;
            }
        }
        Some(Json::Object(kept))
    }
}
