//! Settings and achievements in format 1.

use enumset::EnumSet;
use serde::Deserialize;
use serde_with::{As, Same, VecSkipError};

use super::answer::Mode;
use crate::language::Language;
use crate::mahjong::{Preset, TableRules};
use crate::named::Named;
use crate::trainer::links::import::format1;
use crate::trainer::run::FormatKind;
use crate::trainer::settings::{Difficulty, Hint, Level, Settings, Theme, Toggle, Twist};
use crate::trainer::store::achievements::best_name;
use crate::trainer::store::import::earlier_defaults;
use crate::trainer::store::{Achievements, DailyResult};

/// One bit for each switch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(transparent)]
pub(super) struct RuleBits(u32);

impl RuleBits {
    pub fn rules(self) -> Option<TableRules> {
        format1::rules(self.0)
    }
}

#[derive(Clone, Copy, Deserialize)]
pub(super) struct OldDifficulty {
    hints: EnumSet<Hint>,
    twists: EnumSet<Twist>,
}

impl From<OldDifficulty> for Difficulty {
    fn from(OldDifficulty { hints, twists }: OldDifficulty) -> Self {
        Self { hints, twists }
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct OldSettings {
    rules: Option<RuleBits>,
    custom_rules: Option<RuleBits>,
    difficulty: Option<OldDifficulty>,
    /// One of them, `large_tiles`, is now simply how tiles are drawn.
    #[serde(deserialize_with = "As::<VecSkipError<Same>>::deserialize")]
    toggles: Vec<Toggle>,
    language: Option<Language>,
    theme: Option<Theme>,
}

impl From<OldSettings> for Settings {
    fn from(old: OldSettings) -> Self {
        Self {
            rules: old.rules.and_then(RuleBits::rules).unwrap_or_default(),
            custom_rules: old.custom_rules.and_then(RuleBits::rules),
            difficulty: old.difficulty.map_or(earlier_defaults().difficulty, Difficulty::from),
            toggles: old.toggles.into_iter().collect(),
            language: old.language,
            theme: old.theme,
            ..Self::default()
        }
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct OldAchievements {
    bests: Vec<(String, u32)>,
    /// The day, when the run ended, how many were right, and the score.
    dailies: Vec<[u32; 4]>,
    lessons: Vec<String>,
}

impl From<OldAchievements> for Achievements {
    fn from(old: OldAchievements) -> Self {
        let mut achievements = Self::default();
        for (name, score) in old.bests {
            achievements.add_best(renamed_best(&name).unwrap_or(name), score);
        }
        for [day, at, right, score] in old.dailies {
            achievements.add_daily(day, DailyResult { at, right, score, run: None });
        }
        achievements.lessons.extend(old.lessons);
        achievements
    }
}

/// The old name is `MODE/RULES/LEVEL`. Custom rules went by their bits, and custom hints by `HINTS-TWISTS`.
fn renamed_best(name: &str) -> Option<String> {
    let [mode, rules, level] = name.split('/').collect::<Vec<_>>()[..] else { return None };
    let rules =
        Preset::from_name(rules).map(Preset::rules).or_else(|| format1::rules(rules.parse().ok()?))?;
    let difficulty = match level.split_once('-') {
        Some((hints, twists)) => format1::difficulty(hints.parse().ok()?, twists.parse().ok()?)?,
        None => Level::from_name(level)?.difficulty(),
    };
    Some(best_name(Mode::from_name(mode)?.exercise(), FormatKind::Ten, rules, difficulty))
}
