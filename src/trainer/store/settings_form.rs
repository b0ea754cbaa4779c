//! The stored form of the settings.

use enumset::{EnumSet, EnumSetType};
use serde::{Deserialize, Serialize};

use crate::language::Language;
use crate::mahjong::{Switch, TableRules};
use crate::trainer::settings::{Difficulty, FormatKind, Hint, Settings, Theme, Themes, Toggle, Twist};

/// Rules are the names of the switches that are on.
#[derive(Serialize, Deserialize)]
#[serde(default)]
pub(super) struct SettingsForm {
    rules: Vec<Open<Switch>>,
    custom_rules: Option<Vec<Open<Switch>>>,
    hints: Vec<Open<Hint>>,
    twists: Vec<Open<Twist>>,
    toggles: Vec<Open<Toggle>>,
    language: Option<Open<Language>>,
    theme: Option<Open<Theme>>,
    format: Open<FormatKind>,
    themes: Open<Themes>,
}

impl Default for SettingsForm {
    fn default() -> Self {
        Settings::default().into()
    }
}

impl From<Settings> for SettingsForm {
    fn from(
        Settings { rules, custom_rules, difficulty, toggles, language, theme, format, themes }: Settings,
    ) -> Self {
        Self {
            rules: listed(rules.0),
            custom_rules: custom_rules.map(|rules| listed(rules.0)),
            hints: listed(difficulty.hints),
            twists: listed(difficulty.twists),
            toggles: listed(toggles),
            language: language.map(Open::Known),
            theme: theme.map(Open::Known),
            format: Open::Known(format),
            themes: Open::Known(themes),
        }
    }
}

impl From<SettingsForm> for Settings {
    fn from(form: SettingsForm) -> Self {
        Self {
            rules: TableRules(known_members(form.rules)),
            custom_rules: form.custom_rules.map(|rules| TableRules(known_members(rules))),
            difficulty: Difficulty { hints: known_members(form.hints), twists: known_members(form.twists) },
            toggles: known_members(form.toggles),
            language: form.language.and_then(|language| language.known()),
            theme: form.theme.and_then(|theme| theme.known()),
            format: form.format.known().unwrap_or_default(),
            themes: form.themes.known().unwrap_or_default(),
        }
    }
}

fn listed<T: EnumSetType>(set: EnumSet<T>) -> Vec<Open<T>> {
    set.iter().map(Open::Known).collect()
}

/// A value that a later release may have more variants of.
#[derive(Serialize, Deserialize)]
#[serde(untagged)]
pub(super) enum Open<T> {
    Known(T),
    Unknown(serde_json::Value),
}

impl<T> Open<T> {
    fn known(self) -> Option<T> {
        if let Self::Known(value) = self { Some(value) } else { None }
    }
}

/// The members of a list that this release knows.
pub(super) fn known_members<T: EnumSetType>(list: Vec<Open<T>>) -> EnumSet<T> {
    list.into_iter().filter_map(Open::known).collect()
}
