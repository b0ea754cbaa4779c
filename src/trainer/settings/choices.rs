//! All that the Settings and Rules screens keep.

use enumset::{EnumSet, EnumSetType};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{Answering, Difficulty, FormatKind, Hint, Level, Themes};
use crate::hands::sticks::StickSet;
use crate::language::Language;
use crate::mahjong::TableRules;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, Serialize, Deserialize)]
#[strum(serialize_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub(crate) enum Theme {
    Light,
    Dark,
}

/// A choice that is on or off, and off at first.
#[derive(Debug, PartialOrd, Ord, EnumSetType, IntoStaticStr, VariantArray, Serialize, Deserialize)]
#[enumset(no_ops, serialize_repr = "list")]
#[strum(serialize_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub(crate) enum Toggle {
    /// Hands come up as often as in play.
    TableMix,
    /// Intermediate's one hint is the yaku list, not the han.
    YakuForHan,
    /// The closed hand is drawn in one row, as at the table, and so with smaller tiles.
    OneRow,
    TileMarks,
    LeftHanded,
    Vibrate,
    /// A right answer stays up until Next.
    WaitForNext,
    Speak,
    EnglishYaku,
    /// Sticks are white, and differ only in their dots.
    PlainSticks,
    FiveHundredStick,
}

/// How far the one question of set-up, "Where do you play?", has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum SetUp {
    #[default]
    Unasked,
    /// It has been shown, and stays until the player answers it or plays without doing so.
    Asked,
    Over,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Settings {
    pub rules: TableRules,
    pub set_up: SetUp,
    /// The player's own rules, kept so that trying a preset, or a change to one, does not lose them.
    pub custom_rules: Option<TableRules>,
    pub difficulty: Difficulty,
    pub toggles: EnumSet<Toggle>,
    /// `None` follows the browser.
    pub language: Option<Language>,
    /// `None` follows the system.
    pub theme: Option<Theme>,
    /// The choices on the Practice tab. They bear on no run that is started elsewhere.
    pub format: FormatKind,
    pub answering: Answering,
    pub themes: Themes,
}

impl Settings {
    pub fn has(self, toggle: Toggle) -> bool {
        self.toggles.contains(toggle)
    }

    pub fn sticks(self) -> StickSet {
        if self.has(Toggle::FiveHundredStick) {
            StickSet::WithFiveHundred
        } else {
            StickSet::WithoutFiveHundred
        }
    }

    pub fn with_toggled(self, toggle: Toggle) -> Self {
        Self { toggles: self.toggles ^ toggle, ..self }
    }

    /// Whether any choice on the Practice tab is not as it was at first.
    pub fn has_practice_options(self) -> bool {
        self != self.with_practice_reset()
    }

    pub fn with_practice_reset(self) -> Self {
        let Self { format, answering, themes, .. } = Self::default();
        Self { format, answering, themes, ..self }
    }

    /// Rules that are no preset become the player's own if there are none yet, or if those are being edited.
    pub fn with_rules(self, rules: TableRules) -> Self {
        let editing_own = self.custom_rules.is_none_or(|own| own == self.rules);
        let changed = Self { rules, set_up: SetUp::Over, ..self };
        if editing_own { changed.with_rules_kept() } else { changed }
    }

    /// Whether the rules in force are neither a preset nor the player's own, so that leaving them loses them.
    pub fn has_unkept_rules(self) -> bool {
        self.rules.preset().is_none() && self.custom_rules != Some(self.rules)
    }

    /// Makes the rules in force the player's own, unless they are a preset.
    pub fn with_rules_kept(self) -> Self {
        if self.has_unkept_rules() { Self { custom_rules: Some(self.rules), ..self } } else { self }
    }

    pub fn with_level(self, level: Level) -> Self {
        let mut difficulty = level.difficulty();
        if level == Level::Intermediate && self.has(Toggle::YakuForHan) {
            difficulty.hints = Hint::Yaku.into();
        }
        Self { difficulty, ..self }
    }

    /// Also remembers which hint Intermediate shows, when that is what the player has arrived at.
    pub fn with_difficulty(mut self, difficulty: Difficulty) -> Self {
        if difficulty.level() == Some(Level::Intermediate)
            && difficulty.hints.contains(Hint::Yaku) != self.has(Toggle::YakuForHan)
        {
            self = self.with_toggled(Toggle::YakuForHan);
        }
        Self { difficulty, ..self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mahjong::{Preset, Switch};

    #[test]
    fn the_first_change_to_a_preset_is_kept_and_so_are_later_edits_of_it() {
        let first = Preset::Tenhou.rules().with(Switch::Kiriage, true);
        let second = first.with(Switch::RedFives, false);
        let settings = Settings::default().with_rules(first);
        assert_eq!(settings.custom_rules, Some(first));
        assert_eq!(settings.with_rules(second).custom_rules, Some(second));
    }

    #[test]
    fn changing_another_preset_replaces_the_kept_rules_only_when_asked() {
        let own = Preset::Tenhou.rules().with(Switch::Kiriage, true);
        let tried = Preset::Ema.rules().with(Switch::Kuitan, false);
        let settings = Settings::default().with_rules(own).with_rules(Preset::Ema.rules());
        let settings = settings.with_rules(tried.with(Switch::Honba, false)).with_rules(tried);
        assert_eq!((settings.rules, settings.custom_rules), (tried, Some(own)));
        assert!(settings.has_unkept_rules());
        assert_eq!(settings.with_rules_kept().custom_rules, Some(tried));
    }
}
