//! Reads what the first release stored.

mod answer;
mod history;
mod profile;
mod run;
mod summary;

use std::collections::BTreeSet;

use serde::de::DeserializeOwned;

pub(super) use history::{Histories, History, archives};
pub(super) use run::counted_elsewhere;
pub(super) use summary::OldTotals;

use crate::trainer::settings::Settings;
use crate::trainer::store::Store;
use crate::trainer::store::envelope::{self, Unreadable};
use crate::trainer::store::merge::Contents;
use answer::Answer;
use profile::{OldAchievements, OldSettings};
use run::OldRun;

const VERSION: u64 = 1;
/// Its six lessons: the id of each, and those of release 2 that a pass counts for.
const LESSONS: [(&str, &[&str]); 6] = [
    ("limits", &["big-hands-test"]),
    ("rows", &["common-rows-test"]),
    ("han", &["dora", "first-yaku", "value-tiles", "pinfu", "two-han", "open-han", "flushes"]),
    ("patterns", &["closed-open", "pinfu-fu", "seven-pairs"]),
    ("fu", &["waits", "triplets", "pairs", "adding-up", "kans"]),
    ("speed", &["whole-hand", "recall", "routine"]),
];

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

pub(super) fn owns(name: &str) -> bool {
    OldName::parse(name).is_some()
}

/// Whether it is removed before the others. A summary must not outlive the answers that say what it holds.
pub(super) fn goes_first(name: &str) -> bool {
    matches!(OldName::parse(name), Some(OldName::Summary { .. } | OldName::Settings))
}

/// Replaces each of its lessons that was passed by those that it covered.
pub(super) fn rename_lessons(passed: &mut BTreeSet<String>) {
    for (id, covered) in LESSONS {
        if passed.remove(id) {
            passed.extend(covered.iter().map(|&id| id.to_owned()));
        }
    }
}

/// Reads those of these entries that are in format 1, and returns the answers of each device.
pub(super) fn read(entries: &[(String, String)], store: &Store, contents: &mut Contents) -> Histories {
    let mut named: Vec<_> =
        entries.iter().filter_map(|(name, text)| Some((OldName::parse(name)?, name, text))).collect();
    // Summaries and runs refer to answers, so those are read first.
    tiny_sort::stable::sort_by_key(&mut named, |&(name, ..)| (!matches!(name, OldName::Answer { .. }), name));
    let mut histories = Histories::new();
    for (parsed, name, text) in named {
        let read = read_entry(parsed, text, store, contents, &mut histories);
        contents.unread.extend(read.err().map(|why| (name.clone(), text.clone(), why)));
    }
    histories
}

fn read_entry(
    name: OldName,
    text: &str,
    store: &Store,
    contents: &mut Contents,
    histories: &mut Histories,
) -> Result<(), Unreadable> {
    let engine = &*store.services.engine;
    match name {
        OldName::Answer { device, number, mark } => {
            let answer = unwrap::<Answer>(text)?;
            answer.run(engine).ok_or(Unreadable::Damaged)?;
            histories.entry(device).or_default().add_answer(number, mark, answer);
        }
        OldName::Summary { device } => {
            let (upto, totals) = summary::read(unwrap(text)?).ok_or(Unreadable::Damaged)?;
            histories.entry(device).or_default().add_summary(upto, totals);
        }
        OldName::Run => {
            let answers: Vec<&Answer> = histories.values().flat_map(History::answers).collect();
            let saved = unwrap::<OldRun>(text)?
                .restore(&answers, store.profile, engine)
                .ok_or(Unreadable::Damaged)?;
            contents.archives.extend(saved.segments.iter().map(counted_elsewhere));
            contents.runs.push(saved);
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
