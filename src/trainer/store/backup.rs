//! All entries as one JSON file. web/crash.js writes the same file without the wasm.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::error::Category;
use serde_json::value::{RawValue, to_raw_value};

use super::envelope::VERSION;
use super::name::{ASIDE, EntryName};
use super::{Refused, Store};
use crate::trainer::settings::Merged;

const APP: &str = "zanku";
/// In bytes. A full history fits even when it has been indented and saved as UTF-16.
pub(crate) const LARGEST_BACKUP: usize = 20_000_000;
/// Several times what the app ever keeps. It bounds the time that an import takes.
const MOST_ENTRIES: usize = 5_000;

/// Why a file was not imported. Nothing has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BadBackup {
    TooLarge,
    Empty,
    NotText,
    /// The file ends in the middle of its JSON.
    Cut,
    Malformed {
        line: usize,
        column: usize,
    },
    NotZanku,
    Newer,
    NoRoom,
}

/// What an import brought.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Imported {
    /// The answers that were new to this device.
    pub answers: u64,
    /// The entries that could not be read, and were set aside.
    pub set_aside: usize,
    pub settings: Merged,
}

#[derive(Serialize, Deserialize)]
struct Backup<E> {
    app: String,
    version: u64,
    entries: E,
}

impl Store {
    /// All that the app knows, also what storage has refused.
    pub fn export(&mut self) -> String {
        self.reload();
        let entries: BTreeMap<String, Box<RawValue>> = (self.entries.names().into_iter())
            .filter(|name| !EntryName::parse(name).is_some_and(EntryName::is_local))
            .filter_map(|name| {
                let text = self.entries.text(&name)?;
                let json = serde_json::from_str(&text).ok().filter(|_| !name.starts_with(ASIDE));
                Some((name, json.or_else(|| to_raw_value(&text).ok())?))
            })
            .collect();
        serde_json::to_string(&Backup { app: APP.to_owned(), version: VERSION, entries })
            .expect("a backup has only strings as keys")
    }

    /// Merges a backup of any format. If storage has no room for all of it, nothing changes.
    pub fn import(&mut self, text: &str) -> Result<Imported, BadBackup> {
        let entries = read_entries(text)?;
        self.reload();
        let before = self.learner().answers();
        let mut contents = self.read_contents(&entries);
        if !entries.is_empty() {
            contents.skip_set_up();
        }
        let (set_aside, (_, settings)) = (contents.unread.len(), self.merged_settings(&contents));
        // Nobody is in these runs on this device.
        contents.runs.iter_mut().for_each(|saved| saved.on_screen = false);
        let changes = self.changes_for(contents);
        if !changes.is_empty() {
            self.discard_index();
            let written = self.entries.write_all(&changes);
            if written.is_ok() {
                self.claim_profile();
                self.advance_revision();
            }
            self.tidy();
            written.map_err(|Refused| BadBackup::NoRoom)?;
        }
        Ok(Imported { answers: self.learner().answers().saturating_sub(before), set_aside, settings })
    }
}

/// The name and text of each entry.
fn read_entries(text: &str) -> Result<Vec<(String, String)>, BadBackup> {
    if text.len() > LARGEST_BACKUP {
        return Err(BadBackup::TooLarge);
    }
    // Pasted text keeps the byte-order mark that reading a file would have dropped.
    let text = text.trim_start_matches('\u{feff}');
    if text.trim().is_empty() {
        return Err(BadBackup::Empty);
    }
    // Entries stay raw, so that nothing inside one of them can spoil the file.
    let json: &RawValue = serde_json::from_str(text).map_err(|error| match error.classify() {
        Category::Eof => BadBackup::Cut,
        _ if text.contains([char::REPLACEMENT_CHARACTER, '\0']) => BadBackup::NotText,
        _ => BadBackup::Malformed { line: error.line(), column: error.column() },
    })?;
    let backup: Backup<Option<&RawValue>> =
        serde_json::from_str(json.get()).map_err(|_| BadBackup::NotZanku)?;
    let entries: BTreeMap<String, &RawValue> = match (backup.app.as_str(), backup.version, backup.entries) {
        (APP, 1..=VERSION, Some(entries)) => {
            serde_json::from_str(entries.get()).map_err(|_| BadBackup::NotZanku)?
        }
        (APP, version, _) if version > VERSION => return Err(BadBackup::Newer),
        _ => return Err(BadBackup::NotZanku),
    };
    if entries.len() > MOST_ENTRIES {
        return Err(BadBackup::TooLarge);
    }
    // An entry that its exporter could not read, or did not know, is a string that holds its text.
    let text_of =
        |entry: &RawValue| serde_json::from_str(entry.get()).unwrap_or_else(|_| entry.get().to_owned());
    Ok(entries.into_iter().map(|(name, entry)| (name, text_of(entry))).collect())
}
