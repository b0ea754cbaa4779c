//! The names of entries, and what each holds.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::history::{Device, Summary};
use super::{Achievements, Sitting};
use crate::drill::Record;
use crate::named::named;
use crate::settings::Settings;

named! {
    /// Runs are kept apart by where they came from, so that a link or the daily run replaces no other.
    pub(crate) enum Slot {
        Own = "own",
        Daily = "daily",
        Link = "link",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Key {
    Settings,
    Achievements,
    Device,
    Run(Slot),
    Summary {
        device: u32,
    },
    /// Two tabs may take the same number at once; the random `mark` keeps their answers apart.
    Answer {
        device: u32,
        number: u32,
        mark: u32,
    },
}

impl Key {
    pub fn name(&self) -> String {
        match self {
            Self::Settings => "settings".to_owned(),
            Self::Achievements => "achievements".to_owned(),
            Self::Device => "device".to_owned(),
            Self::Run(slot) => format!("run/{}", slot.name()),
            Self::Summary { device } => format!("summary/{device}"),
            Self::Answer { device, number, mark } => format!("answer/{device}/{number}/{mark}"),
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        let (kind, rest) = name.split_once('/').unwrap_or((name, ""));
        let mut numbers = rest.split('/').map(|digits| digits.parse().ok());
        let mut number = || numbers.next().flatten();
        Some(match (kind, rest) {
            ("settings", "") => Self::Settings,
            ("achievements", "") => Self::Achievements,
            ("device", "") => Self::Device,
            ("run", slot) => Self::Run(Slot::from_name(slot)?),
            ("summary", _) => Self::Summary { device: number()? },
            ("answer", _) => Self::Answer { device: number()?, number: number()?, mark: number()? },
            _ => return None,
        })
    }

    /// The JSON as this release would write it, if it is what belongs under this key.
    pub fn checked(&self, data: &str) -> Option<String> {
        fn rewritten<T: Serialize + DeserializeOwned>(data: &str, sound: fn(&T) -> bool) -> Option<String> {
            serde_json::to_string(&serde_json::from_str(data).ok().filter(sound)?).ok()
        }
        match self {
            Self::Settings => rewritten::<Settings>(data, |_| true),
            Self::Achievements => rewritten::<Achievements>(data, |_| true),
            Self::Device => rewritten::<Device>(data, |_| true),
            Self::Run(_) => rewritten::<Sitting>(data, |_| true),
            Self::Summary { .. } => rewritten::<Summary>(data, |_| true),
            Self::Answer { .. } => rewritten::<Record>(data, |record| record.question().is_some()),
        }
    }
}
