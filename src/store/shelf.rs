//! Reads and writes entries, and never writes over one that it cannot read.

use std::fmt;

use enumset::EnumSet;
use serde::de::{DeserializeOwned, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::value::RawValue;

use super::key::Key;
use super::{Refused, Storage};
use crate::bits::checksum;
use crate::named::named;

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

/// The members of a JSON object, each still unparsed.
pub(super) struct Members<'a>(pub Vec<(String, &'a RawValue)>);

/// What the text of an entry turns out to be.
pub(super) enum Contents<'a> {
    /// Its data, in this release's format.
    Data(&'a str),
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
        self.storage.get(&[PREFIX, name].concat())
    }

    /// Sets or removes an entry, whatever it held.
    pub fn replace(&self, name: &str, text: Option<&str>) -> Result<(), Refused> {
        let key = [PREFIX, name].concat();
        match text {
            Some(text) => self.storage.set(&key, text)?,
            None => self.storage.remove(&key),
        }
        Ok(())
    }

    pub fn clear(&self) {
        for name in self.names() {
            self.storage.remove(&[PREFIX, &name].concat());
        }
    }

    pub fn read<T: DeserializeOwned>(&mut self, key: &Key) -> Option<T> {
        let text = self.text(&key.name())?;
        if let Contents::Data(data) = Contents::of(&text)
            && let Ok(value) = serde_json::from_str(data)
        {
            return Some(value);
        }
        self.secure(key);
        serde_json::from_str(&salvaged(key, &text)?).ok()
    }

    /// Whether the value was saved.
    pub fn write(&mut self, key: &Key, value: &impl Serialize) -> bool {
        serde_json::to_string(value).is_ok_and(|data| self.write_data(key, &data))
    }

    fn write_data(&mut self, key: &Key, data: &str) -> bool {
        self.secure(key) && self.saved(&key.name(), &enveloped(data))
    }

    pub fn discard(&mut self, key: &Key) {
        if self.secure(key) {
            self.storage.remove(&[PREFIX, &key.name()].concat());
        }
    }

    /// Whether the entry may be overwritten: it is sound or absent, or has just been set aside.
    pub fn secure(&mut self, key: &Key) -> bool {
        let name = key.name();
        let Some(text) = self.text(&name) else { return true };
        match Contents::of(&text) {
            Contents::Data(data) if key.checked(data).is_some() => return true,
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
        self.replace(&name, salvaged(key, &text).map(|data| enveloped(&data)).as_deref()).is_ok()
    }

    fn saved(&mut self, name: &str, text: &str) -> bool {
        let saved = self.replace(name, Some(text)).is_ok();
        if !saved {
            self.noticed |= Notice::NotSaving;
        }
        saved
    }
}

pub(super) fn enveloped(data: &str) -> String {
    format!(r#"{{"version":{VERSION},"data":{data}}}"#)
}

/// The members of a damaged entry that are sound by themselves, where the rest have defaults.
fn salvaged(key: &Key, text: &str) -> Option<String> {
    let Contents::Data(data) = Contents::of(text) else { return None };
    let members = Members::of(data)?.0.into_iter().map(|(name, value)| member(&name, value.get()));
    let sound: Vec<String> =
        members.filter(|member| key.checked(&format!("{{{member}}}")).is_some()).collect();
    key.checked(&format!("{{{}}}", sound.join(",")))
}

pub(super) fn member(name: &str, json: &str) -> String {
    format!("{}:{json}", quoted(name))
}

pub(super) fn quoted(text: &str) -> String {
    serde_json::to_string(text).unwrap_or_default()
}

impl<'a> Contents<'a> {
    pub fn of(text: &'a str) -> Self {
        let Some(members) = Members::of(text) else { return Self::Damaged };
        // A later format gets an arm here for each older one, which migrates its data.
        match (members.version(), members.get("data"), members.0.len()) {
            (Some(VERSION), Some(data), 2) => Self::Data(data),
            (Some(version), ..) if version > VERSION => Self::Newer,
            _ => Self::Damaged,
        }
    }
}

impl<'a> Members<'a> {
    pub fn of(json: &'a str) -> Option<Self> {
        serde_json::from_str(json).ok()
    }

    pub fn get(&self, name: &str) -> Option<&'a str> {
        self.0.iter().find(|(known, _)| known == name).map(|(_, value)| value.get())
    }

    pub fn version(&self) -> Option<u64> {
        self.get("version")?.parse().ok()
    }
}

impl<'de> Deserialize<'de> for Members<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Members<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(member) = map.next_entry()? {
            self.0.push(member);
        }
        Ok(self)
    }
}
