//! The JSON forms of runs and settings in format 2.
//!
//! Kinds, rules and skills go by name. A run with a name that this release does not know counts as newer, and is
//! kept as it is. Unknown members are ignored, and a member added later needs a default.

pub(super) mod practice;
mod run;
mod settings;
mod turn;

use enumset::{EnumSet, EnumSetType};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

pub(super) use run::{WrittenTurns, read_run, write_run};
pub(super) use settings::SettingsForm;

use super::envelope::Unreadable;
use crate::trainer::links::BadLink;
use crate::trainer::run::Millis;

/// A value that a later release may have more variants of. One that is not known stays as its JSON.
#[derive(Clone, Debug, Serialize, serde::Deserialize)]
#[serde(untagged)]
pub(super) enum Open<T> {
    Known(T),
    Unknown(Value),
}

impl<T: DeserializeOwned> Open<T> {
    pub fn known(self) -> Result<T, Unreadable> {
        match self {
            Self::Known(value) => Ok(value),
            Self::Unknown(_) => Err(Unreadable::Newer),
        }
    }
}

/// The members of a list that this release knows.
pub(super) fn known_members<T: EnumSetType + DeserializeOwned>(list: Vec<Open<T>>) -> EnumSet<T> {
    list.into_iter().filter_map(|member| member.known().ok()).collect()
}

/// Spans are stored in 32 bits, which hold 49 days and keep every later sum from overflowing.
fn span(time: Millis) -> u32 {
    time.try_into().unwrap_or(u32::MAX)
}

impl From<BadLink> for Unreadable {
    fn from(problem: BadLink) -> Self {
        if problem == BadLink::Newer { Self::Newer } else { Self::Damaged }
    }
}
