//! The player's choices, as plain data.

mod difficulty;

use enumset::EnumSet;

pub(crate) use difficulty::{Difficulty, Hint, Level, Twist};

use crate::mahjong::TableRules;
use crate::named::named;
use crate::saved::saved_fields;

named! {
    /// In the order in which `text` lists translations.
    pub(crate) enum Language {
        English = "en",
        Japanese = "ja",
    }
}

named! {
    pub(crate) enum Theme {
        Light = "light",
        Dark = "dark",
    }
}

named! {
    /// A choice that is on or off, and off at first.
    pub(crate) enum Toggle {
        /// Hands come up as often as in play.
        TableMix = "table_mix",
        /// Intermediate's one hint is the yaku list, not the han.
        YakuForHan = "yaku_for_han",
        LargeTiles = "large_tiles",
        TileMarks = "tile_marks",
        LeftHanded = "left_handed",
        Vibrate = "vibrate",
        AutoNext = "auto_next",
        Speak = "speak",
        EnglishYaku = "english_yaku",
        InstallDeclined = "install_declined",
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Settings {
    pub rules: TableRules,
    /// The last rules that were no preset, so that trying a preset does not lose them.
    pub custom_rules: Option<TableRules>,
    pub difficulty: Difficulty,
    pub toggles: EnumSet<Toggle>,
    /// `None` follows the browser.
    pub language: Option<Language>,
    /// `None` follows the system.
    pub theme: Option<Theme>,
}
saved_fields!(Settings { rules, custom_rules, difficulty, toggles, language, theme });

impl Settings {
    pub fn has(self, toggle: Toggle) -> bool {
        self.toggles.contains(toggle)
    }

    pub fn with_toggled(self, toggle: Toggle) -> Self {
        Self { toggles: self.toggles ^ toggle, ..self }
    }

    pub fn with_rules(self, rules: TableRules) -> Self {
        let custom_rules = if rules.preset().is_none() { Some(rules) } else { self.custom_rules };
        Self { rules, custom_rules, ..self }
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
