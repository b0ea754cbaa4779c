//! All entries as one JSON file. web/crash.js writes the same format without the wasm.

use super::history::Summary;
use super::shelf::{ASIDE, Contents, VERSION, enveloped, version_of};
use super::{Achievements, Key, Refused, Store};
use crate::saved::{Json, Malformed, Saved};

const APP: &str = "zanku";
/// In bytes. A full history takes a tenth of this, or half if it is indented and saved as UTF-16.
pub(crate) const LARGEST_BACKUP: usize = 5_000_000;
/// Several times what the app ever keeps. It bounds the time that an import takes.
const MOST_ENTRIES: usize = 5_000;

/// Why a file was not imported. Nothing has changed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum BadBackup {
    TooLarge,
    Empty,
    NotText,
    Malformed(Malformed),
    NotZanku,
    Newer,
    /// The entry of this name is damaged.
    Entry(String),
    NoRoom,
}

impl Store {
    pub fn export(&mut self) -> String {
        // With the damaged entries set aside first, the file is one that imports.
        for key in self.shelf.names().iter().filter_map(|name| Key::from_name(name)) {
            self.shelf.secure(&key);
        }
        let mut entries = Vec::new();
        for name in self.shelf.names() {
            let text = self.shelf.text(&name).unwrap_or_default();
            let parsed = Key::from_name(&name).and_then(|_| Json::parse(&text).ok());
            entries.push((name, parsed.unwrap_or(Json::Text(text))));
        }
        let app = Json::Text(APP.to_owned());
        Json::object(&mut [("app", app), ("version", VERSION.save()), ("entries", Json::Object(entries))])
            .to_text()
    }

    /// Merges a backup, whole or not at all, and says how many answers were new.
    pub fn import(&mut self, file: &[u8]) -> Result<u64, BadBackup> {
        let entries = read_entries(&decode(file)?)?;
        self.reload();
        let before = self.progress.answers();
        let mut undo = Vec::new();
        for (name, incoming) in entries {
            let Some(text) = self.merged(&name, incoming) else { continue };
            let old = self.shelf.text(&name);
            if let Err(Refused) = self.shelf.replace(&name, Some(&text)) {
                // Backwards, so that each step returns to a state that fitted.
                while let Some::<(String, Option<String>)>((name, old)) = undo.pop() {
                    _ = self.shelf.replace(&name, old.as_deref());
                }
                self.reload();
                return Err(BadBackup::NoRoom);
            }
            undo.push((name, old));
        }
        self.tidy();
        self.reload();
        Ok(self.progress.answers().saturating_sub(before))
    }

    /// What the entry should hold after the import, if that is a change.
    fn merged(&mut self, name: &str, incoming: Json) -> Option<String> {
        let Some(key) = Key::from_name(name) else {
            return String::load(&incoming).filter(|_| self.shelf.text(name).is_none());
        };
        if key == Key::Device || !self.shelf.secure(&key) {
            return None;
        }
        let data = match key {
            Key::Achievements => {
                self.achievements.merge(&Achievements::load(&incoming)?);
                self.achievements.save()
            }
            // Both are folds of one device's answers, so the longer holds the shorter.
            Key::Summary { .. } => {
                let own: Summary = self.shelf.read(&key).unwrap_or_default();
                (Summary::load(&incoming)?.progress.answers() > own.progress.answers()).then_some(incoming)?
            }
            _ => self.shelf.text(name).is_none().then_some(incoming)?,
        };
        Some(enveloped(data))
    }
}

/// Text in UTF-8 or either UTF-16, with or without a byte-order mark.
fn decode(file: &[u8]) -> Result<String, BadBackup> {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let (pairs, odd) = file.as_chunks();
        let text = String::from_utf16(&pairs.iter().map(|&pair| unit(pair)).collect::<Vec<_>>());
        if odd.is_empty() {
            text.map_err(|_| BadBackup::NotText)
        } else {
            Err(BadBackup::Malformed(Malformed::Cut))
        }
    };
    let text = match file {
        _ if file.len() > LARGEST_BACKUP => Err(BadBackup::TooLarge),
        [0xff, 0xfe, ..] | [1..0x80, 0, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..0x80, ..] => utf16(u16::from_be_bytes),
        _ => str::from_utf8(file).map(str::to_owned).map_err(|_| BadBackup::NotText),
    }?;
    Ok(text.trim_start_matches('\u{feff}').to_owned())
}

/// Each known entry's checked data, and each text that was set aside.
fn read_entries(text: &str) -> Result<Vec<(String, Json)>, BadBackup> {
    if text.trim_ascii().is_empty() {
        return Err(BadBackup::Empty);
    }
    let file = Json::parse(text).map_err(BadBackup::Malformed)?;
    let members = match (file.get("app").and_then(Json::as_str), version_of(&file), file.get("entries")) {
        (Some(APP), Some(VERSION), Some(Json::Object(members))) => members,
        (Some(APP), Some(version), _) if version > VERSION => return Err(BadBackup::Newer),
        _ => return Err(BadBackup::NotZanku),
    };
    if members.len() > MOST_ENTRIES {
        return Err(BadBackup::TooLarge);
    }
    let mut entries = Vec::new();
    for (name, value) in members {
        entries.push(match (Key::from_name(name), Contents::of(value.clone())) {
            (Some(_), Contents::Newer) => return Err(BadBackup::Newer),
            (Some(key), Contents::Data(data)) if key.holds(&data) => (key.name(), data),
            (Some(key), _) => return Err(BadBackup::Entry(key.name())),
            // The crash screen's export parses whatever it can, even what was set aside.
            (None, _) if name.starts_with(ASIDE) => {
                (name.clone(), Json::Text(String::load(value).unwrap_or_else(|| value.to_text())))
            }
            (None, _) => continue,
        });
    }
    Ok(entries)
}
