//! Reads what the first release stored, in storage or in a backup.
//!
//! A tab of that release may still be open and writing, so moving its entries over is a merge like any other,
//! and is done whenever some turn up.

mod answer;
mod carried;
mod profile;
mod run;
mod summary;

use std::collections::BTreeSet;

use serde::de::DeserializeOwned;

pub(super) use carried::CarriedAnswers;

use super::Store;
use super::envelope::{self, Unreadable};
use super::id::ProfileId;
use super::merge::Contents;
use crate::scoring::MahjongEngine;
use crate::trainer::settings::Settings;
use answer::Answer;
use profile::{OldAchievements, OldSettings};
use run::OldRun;

const VERSION: u64 = 1;

/// In the order in which entries are removed. A summary must not outlive the answers that say what it holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum OldName {
    Summary { device: u32 },
    Answer { device: u32, number: u32, mark: u32 },
    Run,
    Achievements,
    Settings,
}

impl OldName {
    fn parse(name: &str) -> Option<Self> {
        Some(match name.split('/').collect::<Vec<_>>()[..] {
            ["settings"] => Self::Settings,
            ["achievements"] => Self::Achievements,
            ["run", "own" | "daily" | "link" | "drill"] => Self::Run,
            ["summary", device] => Self::Summary { device: device.parse().ok()? },
            ["answer", device, number, mark] => Self::Answer {
                device: device.parse().ok()?,
                number: number.parse().ok()?,
                mark: mark.parse().ok()?,
            },
            _ => return None,
        })
    }
}

/// Reads those of these entries that are in format 1. Their runs go to `profile`.
pub(super) fn read(entries: &[(String, String)], profile: ProfileId, engine: &dyn MahjongEngine) -> Contents {
    let mut named: Vec<_> =
        entries.iter().filter_map(|(name, text)| Some((OldName::parse(name)?, name, text))).collect();
    // Summaries and runs refer to answers, so those are read first.
    named.sort_by_key(|&(name, ..)| (!matches!(name, OldName::Answer { .. }), name));
    let mut contents = Contents::default();
    for (parsed, name, text) in named {
        let read = read_entry(parsed, text, &mut contents, profile, engine);
        contents.unread.extend(read.err().map(|why| (name.clone(), text.clone(), why)));
    }
    contents
}

fn read_entry(
    name: OldName,
    text: &str,
    contents: &mut Contents,
    profile: ProfileId,
    engine: &dyn MahjongEngine,
) -> Result<(), Unreadable> {
    match name {
        OldName::Answer { device, number, mark } => {
            let answer = unwrap::<Answer>(text)?;
            answer.task(engine).ok_or(Unreadable::Damaged)?;
            contents.carried.entry(device).or_default().add_answer(number, mark, answer);
        }
        OldName::Summary { device } => {
            let (upto, progress) = summary::read(unwrap(text)?).ok_or(Unreadable::Damaged)?;
            contents.carried.entry(device).or_default().add_summary(upto, progress);
        }
        OldName::Run => {
            let answers: Vec<&Answer> = contents.carried.values().flat_map(CarriedAnswers::answers).collect();
            let saved = unwrap::<OldRun>(text)?.restore(&answers, profile, engine);
            contents.runs.push(saved.ok_or(Unreadable::Damaged)?);
        }
        OldName::Achievements => {
            contents.achievements =
                envelope::salvage::<OldAchievements>(VERSION, text).unwrap_or_default().into();
            unwrap::<OldAchievements>(text)?;
        }
        OldName::Settings => {
            contents.settings = envelope::salvage::<OldSettings>(VERSION, text).map(Settings::from);
            unwrap::<OldSettings>(text)?;
        }
    }
    Ok(())
}

fn unwrap<T: DeserializeOwned>(text: &str) -> Result<T, Unreadable> {
    envelope::unwrap_version(VERSION, text)
}

impl Store {
    /// Moves over the entries of format 1 among these, and says whether there were any. None is removed until
    /// storage holds all that came of them. The settings and the counter stay, for a tab that still uses them.
    pub(super) fn migrate(&mut self, names: &BTreeSet<String>) -> bool {
        let mut old: Vec<_> = names.iter().filter_map(|name| Some((OldName::parse(name)?, name))).collect();
        old.retain(|&(parsed, _)| parsed != OldName::Settings);
        old.sort();
        let entries: Vec<_> =
            old.iter().filter_map(|&(_, name)| Some((name.clone(), self.entries.text(name)?))).collect();
        if entries.is_empty() {
            return false;
        }
        let mut contents = self.read_contents(&entries);
        let unread = std::mem::take(&mut contents.unread);
        for (name, text, why) in &unread {
            self.entries.accept::<()>(name, text, Err(*why));
        }
        self.merge(contents);
        if self.entries.has_saved_history() {
            let moved = entries.iter().filter(|(name, _)| unread.iter().all(|(unread, ..)| unread != name));
            moved.for_each(|(name, _)| self.entries.remove(name));
        }
        true
    }

    pub(super) fn format1_settings(&self) -> Option<Settings> {
        let text = self.entries.text("settings")?;
        let whole = self.entries.accept("settings", &text, unwrap::<OldSettings>(&text));
        whole.map(Settings::from).or_else(|| {
            let sound = envelope::salvage::<OldSettings>(VERSION, &text)?.into();
            self.write_settings(sound);
            Some(sound)
        })
    }
}
