//! Reads what earlier releases stored, in storage or in a backup, as today's types.
//!
//! A tab of such a release may still be open and writing, so moving its entries over is a merge like any other, and is
//! done whenever some turn up.

mod format1;
mod format2;
mod lessons;
#[cfg(test)]
mod tests;

use super::Store;
use super::merge::Contents;
use crate::trainer::settings::{Level, SetUp, Settings};

/// Earlier releases began with every hint.
fn earlier_defaults() -> Settings {
    Settings::default().with_level(Level::Intro)
}

/// Whether this is the name of an entry in an earlier format.
pub(super) fn owns(name: &str) -> bool {
    format1::owns(name) || format2::owns(name)
}

/// Reads those of these entries that are in an earlier format.
pub(super) fn read(entries: &[(String, String)], store: &Store) -> Contents {
    let mut contents = Contents::default();
    let mut histories = format1::read(entries, store, &mut contents);
    // Release 2 left format 1's settings in place, so its own come second and replace them.
    format2::read(entries, store, &mut contents, &mut histories);
    contents.archives.extend(format1::archives(histories, store));
    format1::rename_lessons(&mut contents.achievements.lessons);
    if entries.iter().any(|(name, _)| owns(name)) {
        contents.settings.get_or_insert_with(earlier_defaults);
        // Whoever has settled in here keeps their level, unless they chose another there.
        if store.read_settings().is_some_and(|own| own.set_up == SetUp::Over) {
            contents.settings_before = earlier_defaults();
        }
        contents.skip_set_up();
    }
    lessons::credit_passes(&mut contents.achievements);
    contents
}

impl Store {
    /// Moves over the entries of earlier formats. None is removed until storage holds all that came of them.
    pub(super) fn migrate(&mut self) {
        let names = self.entries.names().into_iter().filter(|name| owns(name));
        let (first, rest): (Vec<_>, Vec<_>) =
            names.partition(|name| format1::goes_first(name) || format2::goes_first(name));
        let with_text = |name: String| self.entries.text(&name).map(|text| (name, text));
        let entries = Vec::from_iter(first.into_iter().chain(rest).filter_map(with_text));
        if entries.is_empty() {
            return;
        }
        let mut contents = self.read_contents(&entries);
        let (unread, plan) = (std::mem::take(&mut contents.unread), contents.plan.take());
        for (name, text, why) in &unread {
            self.entries.accept::<()>(name, text, Err(*why));
        }
        self.merge(contents);
        if let Some(plan) = plan.filter(|plan| self.kept_plan(plan.day).is_none()) {
            self.keep_plan(&plan);
        }
        if self.entries.has_saved_all() {
            let moved = entries.iter().filter(|(name, _)| unread.iter().all(|(unread, ..)| unread != name));
            moved.for_each(|(name, _)| self.entries.remove(name));
        }
    }
}
