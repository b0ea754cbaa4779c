//! The stored form of the settings.

use enumset::EnumSet;
use serde::{Deserialize, Serialize};
use serde_with::{DefaultOnError, VecSkipError, serde_as};

use crate::language::Language;
use crate::mahjong::{Switch, TableRules};
use crate::trainer::settings::{
    Answering, Difficulty, FormatKind, Hint, SetUp, Settings, Theme, Themes, Toggle, Twist,
};

/// Rules are the names of the switches that are on. A name that only a later release knows is passed over.
#[serde_as]
#[derive(Serialize, Deserialize)]
#[serde(default)]
pub(super) struct SettingsForm {
    #[serde_as(as = "VecSkipError<_>")]
    rules: Vec<Switch>,
    #[serde_as(as = "DefaultOnError")]
    set_up: SetUp,
    #[serde_as(as = "Option<VecSkipError<_>>")]
    custom_rules: Option<Vec<Switch>>,
    #[serde_as(as = "VecSkipError<_>")]
    hints: Vec<Hint>,
    #[serde_as(as = "VecSkipError<_>")]
    twists: Vec<Twist>,
    #[serde_as(as = "VecSkipError<_>")]
    toggles: Vec<Toggle>,
    #[serde_as(as = "DefaultOnError")]
    language: Option<Language>,
    #[serde_as(as = "DefaultOnError")]
    theme: Option<Theme>,
    #[serde_as(as = "DefaultOnError")]
    format: FormatKind,
    #[serde_as(as = "DefaultOnError")]
    #[serde(skip_serializing_if = "Answering::is_typed")]
    answering: Answering,
    #[serde_as(as = "DefaultOnError")]
    themes: Themes,
}

impl Default for SettingsForm {
    fn default() -> Self {
        Settings::default().into()
    }
}

impl From<Settings> for SettingsForm {
    fn from(settings: Settings) -> Self {
        let Settings {
            rules,
            set_up,
            custom_rules,
            difficulty,
            toggles,
            language,
            theme,
            format,
            answering,
            themes,
        } = settings;
        Self {
            rules: Vec::from_iter(rules.0),
            set_up,
            custom_rules: custom_rules.map(|rules| Vec::from_iter(rules.0)),
            hints: Vec::from_iter(difficulty.hints),
            twists: Vec::from_iter(difficulty.twists),
            toggles: Vec::from_iter(toggles),
            language,
            theme,
            format,
            answering,
            themes,
        }
    }
}

impl From<SettingsForm> for Settings {
    fn from(form: SettingsForm) -> Self {
        Self {
            rules: TableRules(EnumSet::from_iter(form.rules)),
            set_up: form.set_up,
            custom_rules: form.custom_rules.map(|rules| TableRules(EnumSet::from_iter(rules))),
            difficulty: Difficulty {
                hints: EnumSet::from_iter(form.hints),
                twists: EnumSet::from_iter(form.twists),
            },
            toggles: EnumSet::from_iter(form.toggles),
            language: form.language,
            theme: form.theme,
            format: form.format,
            answering: form.answering,
            themes: form.themes,
        }
    }
}
