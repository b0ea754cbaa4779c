//! Reads what release 2 stored.

mod run;
mod source;
mod turn;

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::format1::{Histories, OldTotals};
use crate::trainer::coach::{DayPlan, RunSource};
use crate::trainer::id::SegmentId;
use crate::trainer::store::archive::Archive;
use crate::trainer::store::envelope::{self, Unreadable};
use crate::trainer::store::merge::Contents;
use crate::trainer::store::settings_form::SettingsForm;
use crate::trainer::store::{Achievements, Store};
use run::{FollowUp, OldRun};
use source::OldSource;

const VERSION: u64 = 2;
const KINDS: [&str; 10] = [
    "run",
    "archive",
    "carried",
    "settings",
    "achievements",
    "plan",
    "profile",
    "index",
    "revision",
    "backups",
];

#[derive(Deserialize)]
struct OldArchive {
    progress: OldTotals,
    /// The answers of each, how many were wrong, and their time.
    segments: BTreeMap<SegmentId, (u32, u32, u64)>,
}

#[derive(Deserialize)]
struct OldPlan {
    day: u32,
    steps: Vec<OldSource>,
}

/// The kind of an entry, and the id that follows it.
fn parse(name: &str) -> Option<(&str, &str)> {
    let rest = name.strip_prefix("v2/")?;
    Some(rest.split_once('/').unwrap_or((rest, ""))).filter(|(kind, _)| KINDS.contains(kind))
}

pub(super) fn owns(name: &str) -> bool {
    parse(name).is_some()
}

/// Whether it is removed before the others. Without its profile, an open tab of release 2 forgets what it holds.
pub(super) fn goes_first(name: &str) -> bool {
    name == "v2/profile"
}

/// Reads those of these entries that are in format 2. The answers that it carried from format 1 join `histories`.
pub(super) fn read(
    entries: &[(String, String)],
    store: &Store,
    contents: &mut Contents,
    histories: &mut Histories,
) {
    let mut follow_ups = Vec::new();
    for (name, text) in entries {
        let Some(parsed) = parse(name) else { continue };
        let read = read_entry(parsed, text, store, contents, histories, &mut follow_ups);
        contents.unread.extend(read.err().map(|why| (name.clone(), text.clone(), why)));
    }
    for follow_up in &follow_ups {
        contents.runs.iter_mut().for_each(|saved| follow_up.attach(&mut saved.run));
    }
}

fn read_entry(
    (kind, id): (&str, &str),
    text: &str,
    store: &Store,
    contents: &mut Contents,
    histories: &mut Histories,
    follow_ups: &mut Vec<FollowUp>,
) -> Result<(), Unreadable> {
    match kind {
        "run" => {
            let read =
                unwrap::<OldRun>(text)?.read(parsed(id)?, &*store.services.engine, contents, follow_ups);
            read.ok_or(Unreadable::Damaged)?;
        }
        "archive" => contents.archives.push((parsed(id)?, unwrap::<OldArchive>(text)?.into())),
        "carried" => {
            let (device, history) = (parsed(id)?, unwrap(text)?);
            histories.entry(device).or_default().merge(history);
        }
        "settings" => {
            contents.settings =
                envelope::salvage(VERSION, text).map(SettingsForm::into).or(contents.settings);
            unwrap::<SettingsForm>(text)?;
        }
        "achievements" => {
            contents.achievements.merge(envelope::salvage(VERSION, text).unwrap_or_default());
            unwrap::<Achievements>(text)?;
        }
        "plan" => {
            let read = |OldPlan { day, steps }| {
                Some(DayPlan { day, steps: steps.into_iter().map(OldSource::read).collect::<Option<_>>()? })
            };
            // A plan of lessons that are gone is drawn again.
            let is_current =
                |plan: &DayPlan| !plan.steps.iter().any(|it| matches!(it, RunSource::FormerLesson(_)));
            contents.plan = unwrap(text).ok().and_then(read).filter(is_current);
        }
        // The rest follow from the others, or meant something only to that release.
        _ => {}
    }
    Ok(())
}

fn unwrap<T: DeserializeOwned>(text: &str) -> Result<T, Unreadable> {
    envelope::unwrap_version(VERSION, text)
}

fn parsed<T: std::str::FromStr>(id: &str) -> Result<T, Unreadable> {
    id.parse().map_err(|_| Unreadable::Damaged)
}

impl From<OldArchive> for Archive {
    fn from(OldArchive { progress, mut segments }: OldArchive) -> Self {
        let mut archive = Self::default();
        archive.learner.totals = progress.into();
        // A follow-up had a segment of one wrong answer, and was no answer. Where the totals tell them apart, they go.
        let could_be_follow_up = |&(answers, wrong, _): &(u32, u32, u64)| (answers, wrong) == (1, 1);
        let others =
            segments.values().filter(|totals| !could_be_follow_up(totals)).map(|totals| u64::from(totals.0));
        if others.sum::<u64>() == archive.learner.answers() {
            segments.retain(|_, totals| !could_be_follow_up(totals));
        }
        archive.segments = segments.into_iter().map(|(id, (answers, ..))| (id, answers)).collect();
        archive
    }
}
