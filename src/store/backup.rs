//! All entries as one JSON file. web/crash.js writes the same format without the wasm.

use serde::de::IgnoredAny;

use super::history::Summary;
use super::shelf::{ASIDE, Contents, Members, VERSION, enveloped, member, quoted};
use super::{Achievements, Key, Refused, Store};

/// In bytes. A full history takes a tenth of this, or half if it is indented and saved as UTF-16.
pub(crate) const LARGEST_BACKUP: usize = 5_000_000;
const DEEPEST: usize = 16;
/// Several times what the app ever keeps. It bounds the time that an import takes.
const MOST_ENTRIES: usize = 5_000;

/// Why a file was not imported. Nothing has changed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum BadBackup {
    TooLarge,
    TooDeep,
    Empty,
    NotText,
    Cut,
    NotJson {
        line: usize,
    },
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
            let is_json = Key::from_name(&name).is_some() && Members::of(&text).is_some();
            entries.push(member(&name, &if is_json { text } else { quoted(&text) }));
        }
        format!("{{\"app\":\"zanku\",\"version\":{VERSION},\"entries\":{{\n{}\n}}}}\n", entries.join(",\n"))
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
                return Err(BadBackup::NoRoom);
            }
            undo.push((name, old));
        }
        self.tidy();
        self.reload();
        Ok(self.progress.answers().saturating_sub(before))
    }

    /// What the entry should hold after the import, if that is a change.
    fn merged(&mut self, name: &str, incoming: String) -> Option<String> {
        let Some(key) = Key::from_name(name) else {
            return self.shelf.text(name).is_none().then_some(incoming);
        };
        if key == Key::Device || !self.shelf.secure(&key) {
            return None;
        }
        let data = match key {
            Key::Achievements => {
                let mut merged: Achievements = self.achievements.clone();
                merged.merge(&serde_json::from_str(&incoming).ok()?);
                serde_json::to_string(&merged).ok()?
            }
            // Both are folds of one device's answers, so the longer holds the shorter.
            Key::Summary { .. } => {
                let own: Summary = self.shelf.read(&key).unwrap_or_default();
                let other: Summary = serde_json::from_str(&incoming).ok()?;
                (other.progress.answers() > own.progress.answers()).then_some(incoming)?
            }
            _ => self.shelf.text(name).is_none().then_some(incoming)?,
        };
        Some(enveloped(&data))
    }
}

/// Text in UTF-8 or either UTF-16, with or without a byte-order mark.
fn decode(file: &[u8]) -> Result<String, BadBackup> {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let (pairs, odd) = file.as_chunks();
        let text = String::from_utf16(&pairs.iter().map(|&pair| unit(pair)).collect::<Vec<_>>());
        if odd.is_empty() { text.map_err(|_| BadBackup::NotText) } else { Err(BadBackup::Cut) }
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
fn read_entries(json: &str) -> Result<Vec<(String, String)>, BadBackup> {
    if json.trim_ascii().is_empty() {
        return Err(BadBackup::Empty);
    }
    if depth(json) > DEEPEST {
        return Err(BadBackup::TooDeep);
    }
    if let Err(error) = serde_json::from_str::<IgnoredAny>(json) {
        return Err(if error.is_eof() { BadBackup::Cut } else { BadBackup::NotJson { line: error.line() } });
    }
    let file =
        Members::of(json).filter(|file| file.get("app") == Some("\"zanku\"")).ok_or(BadBackup::NotZanku)?;
    let members = match file.version() {
        Some(VERSION) => file.get("entries").and_then(Members::of).ok_or(BadBackup::NotZanku)?.0,
        Some(version) if version > VERSION => return Err(BadBackup::Newer),
        _ => return Err(BadBackup::NotZanku),
    };
    if members.len() > MOST_ENTRIES {
        return Err(BadBackup::TooLarge);
    }
    let mut entries = Vec::new();
    for (name, value) in members {
        let text = value.get();
        entries.push(match (Key::from_name(&name), Contents::of(text)) {
            (Some(_), Contents::Newer) => return Err(BadBackup::Newer),
            (Some(key), Contents::Data(data)) => {
                (key.name(), key.checked(data).ok_or(BadBackup::Entry(key.name()))?)
            }
            (Some(key), Contents::Damaged) => return Err(BadBackup::Entry(key.name())),
            (None, _) if name.starts_with(ASIDE) => {
                (name, serde_json::from_str(text).unwrap_or(text.to_owned()))
            }
            (None, _) => continue,
        });
    }
    Ok(entries)
}

fn depth(json: &str) -> usize {
    let (mut depth, mut deepest, mut in_string) = (0_usize, 0, false);
    let mut bytes = json.bytes();
    while let Some(byte) = bytes.next() {
        match byte {
            b'"' => in_string = !in_string,
            b'\\' => _ = bytes.next(),
            b'[' | b'{' if !in_string => depth += 1,
            b']' | b'}' if !in_string => depth = depth.saturating_sub(1),
            _ => {}
        }
        deepest = deepest.max(depth);
    }
    deepest
}
