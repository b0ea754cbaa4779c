//! The names of entries, and what each holds.

use super::history::{Device, Summary};
use super::{Achievements, Sitting};
use crate::drill::Record;
use crate::named::named;
use crate::saved::{Json, Saved};
use crate::settings::Settings;

named! {
    /// Runs are kept apart by where they came from, so that a link, a drill or the daily run replaces no other kind.
    pub(crate) enum Slot {
        Own = "own",
        Daily = "daily",
        Link = "link",
        Drill = "drill",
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

    /// Whether this is what belongs under the key.
    pub fn holds(&self, data: &Json) -> bool {
        match self {
            Self::Settings => Settings::load(data).is_some(),
            Self::Achievements => Achievements::load(data).is_some(),
            Self::Device => Device::load(data).is_some(),
            Self::Run(_) => Sitting::load(data).is_some(),
            Self::Summary { .. } => Summary::load(data).is_some(),
            Self::Answer { .. } => Record::load(data).is_some_and(|record| record.question().is_some()),
        }
    }

    /// The data of a new player, for an entry whose members each make sense alone.
    pub fn blank(&self) -> Option<Json> {
        match self {
            Self::Settings => Some(Settings::default().save()),
            Self::Achievements => Some(Achievements::default().save()),
            _ => None,
        }
    }
}
