//! Joins entries from elsewhere to those in storage: a backup's, an earlier format's, the second copy's, or ones that
//! storage once refused.
//!
//! Everything is joined by identity, so doing it again changes nothing.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use enumset::EnumSet;

use super::archive::{Archive, Coverage, extend_coverage};
use super::entries::{Conflict, aside_name};
use super::envelope::{self, Unreadable, VERSION};
use super::name::{ASIDE, EntryName, FOLDER};
use super::settings_form::SettingsForm;
use super::{Achievements, SavedRun, Store, import, run_form};
use crate::trainer::coach::DayPlan;
use crate::trainer::id::{ProfileId, RunId};
use crate::trainer::settings::{Merged, SetUp, Settings};

/// What some entries hold, in today's types.
#[derive(Default)]
pub(super) struct Contents {
    pub settings: Option<Settings>,
    /// What those settings were changed from. For another device's, it is the defaults.
    pub settings_before: Settings,
    pub achievements: Achievements,
    /// An earlier format's plan for the day.
    pub plan: Option<DayPlan>,
    pub runs: Vec<SavedRun>,
    /// A profile may have several copies here.
    pub archives: Vec<(ProfileId, Archive)>,
    /// The name and text of each entry that is kept as it is, because only a later release can use it.
    verbatim: Vec<(String, String)>,
    /// Those that cannot be read, and why.
    pub unread: Vec<(String, String, Unreadable)>,
}

impl Contents {
    pub fn of_run(saved: SavedRun) -> Self {
        Self { runs: vec![saved], ..Self::default() }
    }

    /// Whoever brings data along has played before, and is not asked where.
    pub fn skip_set_up(&mut self) {
        self.settings.get_or_insert(self.settings_before).set_up = SetUp::Over;
    }
}

impl Store {
    /// Reads entries of any format, given by name and text.
    pub(super) fn read_contents(&self, entries: &[(String, String)]) -> Contents {
        let mut contents = import::read(entries, self);
        let text_of = |wanted: &str| {
            let among = entries.iter().find(|(name, _)| name == wanted);
            among.map(|(_, text)| text.clone()).or_else(|| self.entries.text(wanted))
        };
        for (name, text) in entries {
            let read = match EntryName::parse(name) {
                Some(parsed) => self.read_entry(parsed, text, &text_of, &mut contents),
                None if name.starts_with(FOLDER) || name.starts_with(ASIDE) => {
                    contents.verbatim.push((name.clone(), text.clone()));
                    Ok(())
                }
                None => Ok(()),
            };
            contents.unread.extend(read.err().map(|why| (name.clone(), text.clone(), why)));
        }
        // A run that was read has taken in its pages.
        let Contents { verbatim, runs, .. } = &mut contents;
        let is_read = |id| runs.iter().any(|saved| saved.id == id);
        verbatim.retain(|(name, _)| !EntryName::parse(name).and_then(EntryName::run).is_some_and(is_read));
        contents
    }

    fn read_entry(
        &self,
        name: EntryName,
        text: &str,
        text_of: &dyn Fn(&str) -> Option<String>,
        contents: &mut Contents,
    ) -> Result<(), Unreadable> {
        match name {
            EntryName::Profile
            | EntryName::Index
            | EntryName::Plan
            | EntryName::Revision
            | EntryName::Backups => {}
            EntryName::Settings => {
                contents.settings =
                    envelope::salvage(VERSION, text).map(SettingsForm::into).or(contents.settings);
                envelope::unwrap::<SettingsForm>(text)?;
            }
            EntryName::Achievements => {
                contents.achievements.merge(envelope::salvage(VERSION, text).unwrap_or_default());
                envelope::unwrap::<Achievements>(text)?;
            }
            EntryName::Run(id) => match run_form::read_run(id, text, text_of, &*self.services.engine) {
                Err(Unreadable::Newer) => contents.verbatim.push((name.to_string(), text.to_owned())),
                read => contents.runs.push(read?),
            },
            EntryName::Page(..) => contents.verbatim.push((name.to_string(), text.to_owned())),
            EntryName::Archive(profile) => contents.archives.push((profile, envelope::unwrap(text)?)),
        }
        Ok(())
    }

    /// The entries to write, by name and text, so that storage holds these contents too. They come in an order
    /// that loses nothing if the page dies part of the way through.
    pub(super) fn changes_for(&mut self, contents: Contents) -> Vec<(String, String)> {
        let mut changes: Vec<(EntryName, String)> = Vec::new();
        let (settings, _) = self.merged_settings(&contents);
        if settings != self.read_settings().unwrap_or_default() {
            changes.push((EntryName::Settings, envelope::wrap(&SettingsForm::from(settings))));
        }
        self.read_achievements();
        let mut achievements = self.achievements.clone();
        achievements.merge(contents.achievements);
        if achievements != self.achievements {
            changes.push((EntryName::Achievements, envelope::wrap(&achievements)));
        }
        changes.extend(self.changes_for_history(contents.runs, contents.archives));

        self.entries.set_aside_damaged();
        let asides = contents.unread.into_iter().map(|(name, text, _)| (aside_name(&name, &text), text));
        let kept =
            contents.verbatim.into_iter().chain(asides).filter(|(name, _)| self.entries.text(name).is_none());
        let changes = changes.into_iter().map(|(name, text)| (name.to_string(), text));
        changes.filter(|(name, text)| self.entries.text(name).as_ref() != Some(text)).chain(kept).collect()
    }

    /// The settings that storage would hold with these contents, and what became of theirs.
    pub(super) fn merged_settings(&self, contents: &Contents) -> (Settings, Merged) {
        let own = self.read_settings().unwrap_or_default();
        let mut settings = own;
        let incoming = contents.settings.unwrap_or(contents.settings_before);
        let merged = settings.take_changes(contents.settings_before, incoming);
        self.entries.set_aside_damaged();
        if self.entries.is_read_only(&EntryName::Settings.to_string()) {
            return (own, Merged { taken: EnumSet::empty(), left: merged.left | merged.taken });
        }
        (settings, merged)
    }

    fn changes_for_history(
        &mut self,
        incoming_runs: Vec<SavedRun>,
        incoming_archives: Vec<(ProfileId, Archive)>,
    ) -> Vec<(EntryName, String)> {
        let ids = self
            .known_names()
            .into_iter()
            .filter_map(|name| if let EntryName::Run(id) = name { Some(id) } else { None });
        let mut runs = Vec::from_iter(ids.filter_map(|id| self.run(id)).map(Rc::unwrap_or_clone));
        let mut archives = self.read_archives();
        let mut whole = Coverage::new();
        extend_coverage(&mut whole, runs.iter().chain(&incoming_runs).flat_map(SavedRun::coverage));
        let mut archive_changes = BTreeMap::new();
        for (profile, incoming) in incoming_archives {
            let merged = archives.remove(&profile).unwrap_or_default().merged(incoming, &whole);
            archive_changes.insert(profile, (EntryName::Archive(profile), envelope::wrap(&merged)));
            archives.insert(profile, merged);
        }
        let mut changed = BTreeSet::new();
        for mut incoming in incoming_runs {
            for own in &mut runs {
                if own.is_copy_of(&incoming) {
                    let before = own.clone();
                    own.take_follow_ups(&incoming);
                    incoming.take_follow_ups(own);
                    changed.extend((*own != before).then_some(own.id));
                }
            }
            let is_archived = !incoming.segments.is_empty()
                && archives.get(&incoming.profile).is_some_and(|archive| archive.holds(&incoming));
            if is_archived || runs.iter().any(|own| own.is_copy_of(&incoming) && own.contains(&incoming)) {
                continue;
            }
            // Two copies that went different ways are both kept.
            incoming.id =
                match runs.iter().position(|own| own.is_copy_of(&incoming) && incoming.contains(own)) {
                    Some(older) => runs.swap_remove(older).id,
                    None if self.is_taken(incoming.id, &runs) => RunId::from_bits(self.random()),
                    None => incoming.id,
                };
            changed.insert(incoming.id);
            runs.push(incoming);
        }
        // Each was read from a packed form, so it packs.
        let entry =
            |saved: &SavedRun| Some((EntryName::Run(saved.id), run_form::write_whole_run(saved).ok()?));
        runs.iter()
            .filter(|saved| changed.contains(&saved.id))
            .filter_map(entry)
            .chain(archive_changes.into_values())
            .collect()
    }

    fn is_taken(&self, id: RunId, runs: &[SavedRun]) -> bool {
        runs.iter().any(|saved| saved.id == id)
            || self.entries.text(&EntryName::Run(id).to_string()).is_some()
    }

    /// Merges the entries that storage refused and that another tab has changed since.
    pub(super) fn merge_conflicts(&mut self) {
        for Conflict { name, text, replaces } in self.entries.take_conflicts() {
            let before = replaces.and_then(|text| self.read_contents(&[(name.clone(), text)]).settings);
            let settings_before = before.unwrap_or_default();
            self.merge(Contents { settings_before, ..self.read_contents(&[(name, text)]) });
        }
    }

    /// Joins these contents to storage, or to memory where storage refuses. Says whether they brought anything.
    pub(super) fn merge(&mut self, contents: Contents) -> bool {
        let changes = self.changes_for(contents);
        if changes.is_empty() {
            return false;
        }
        self.discard_index();
        self.claim_profile();
        for (name, text) in changes {
            self.entries.write(&name, text);
        }
        self.advance_revision();
        true
    }
}
