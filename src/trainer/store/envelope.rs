//! The wrapper of every entry: `{"version": 3, "data": …}`.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

/// The format that this release writes.
pub(super) const VERSION: u64 = 3;

/// Why an entry cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Unreadable {
    Damaged,
    /// It has a later version, or names something that only a later release knows.
    Newer,
    /// It is a run that only the second module can play.
    NotYet,
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u64,
    data: T,
}

pub(super) fn wrap(data: &impl Serialize) -> String {
    serde_json::to_string(&Envelope { version: VERSION, data })
        .expect("stored forms have only strings as keys")
}

pub(super) fn unwrap<T: DeserializeOwned>(text: &str) -> Result<T, Unreadable> {
    unwrap_version(VERSION, text)
}

pub(super) fn unwrap_version<T: DeserializeOwned>(version: u64, text: &str) -> Result<T, Unreadable> {
    serde_json::from_str(data_of(version, text)?).map_err(|_| Unreadable::Damaged)
}

/// The same, for an entry in which a later release may name a rule, an exercise or a lesson that this one lacks.
pub(super) fn unwrap_or_newer<T: DeserializeOwned>(text: &str) -> Result<T, Unreadable> {
    // serde has no error kind for this, so a test holds it to its wording.
    let is_newer = |error: serde_json::Error| error.to_string().starts_with("unknown variant");
    serde_json::from_str(data_of(VERSION, text)?)
        .map_err(|error| if is_newer(error) { Unreadable::Newer } else { Unreadable::Damaged })
}

fn data_of(version: u64, text: &str) -> Result<&str, Unreadable> {
    match serde_json::from_str::<Envelope<Option<&RawValue>>>(text) {
        Ok(Envelope { version: found, .. }) if found > version => Err(Unreadable::Newer),
        Ok(Envelope { version: found, data: Some(data) }) if found == version => Ok(data.get()),
        _ => Err(Unreadable::Damaged),
    }
}

/// The members of a damaged entry that are sound on their own. Each member of `T` must have a default.
pub(super) fn salvage<T: DeserializeOwned>(version: u64, text: &str) -> Option<T> {
    let read = |members: &BTreeMap<String, Box<RawValue>>| unwrap::<T>(&wrap(members)).ok();
    let mut members: BTreeMap<String, Box<RawValue>> = unwrap_version(version, text).ok()?;
    members.retain(|name, value| read(&BTreeMap::from([(name.clone(), value.clone())])).is_some());
    read(&members)
}
