//! Questions that one player sets for others.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};

use super::Practice;
use super::sources::batch_after;
use crate::hands::dealing::{BATCH, Services};
use crate::mahjong::TableRules;
use crate::trainer::exercises::ExerciseKind;
use crate::trainer::run::{Format, FormatKind, Run};
use crate::trainer::settings::{Level, Settings, Themes, Toggle};

/// All that is chosen about the questions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct HandSet {
    pub exercise: ExerciseKind,
    pub themes: Themes,
    pub rules: TableRules,
    pub level: Level,
    pub count: u8,
    pub format: FormatKind,
    #[serde(with = "As::<DisplayFromStr>")]
    pub seed: u64,
}

impl HandSet {
    pub const COUNTS: RangeInclusive<u8> = 5..=30;

    /// Ten whole hands without hints.
    pub fn new(rules: TableRules, seed: u64) -> Self {
        let (exercise, themes, format) = (ExerciseKind::Payment, Themes::default(), FormatKind::Ten);
        Self { exercise, themes, rules, level: Level::Standard, count: BATCH as u8, format, seed }
    }

    /// Those of its themes that its exercise and rules can show.
    pub fn themes_in_force(self) -> Themes {
        let suits = |themes: &Themes| themes.suit(self.exercise, self.rules);
        [self.themes, Themes { subject: None, ..self.themes }].into_iter().find(suits).unwrap_or_default()
    }

    /// With the sticks of the player who sets it. `None` if no hand fits.
    pub fn deal(self, services: &Services, setter: Settings) -> Option<Run> {
        let settings = Settings {
            rules: self.rules,
            toggles: setter.toggles & Toggle::FiveHundredStick,
            ..Settings::default()
        };
        let mut config =
            Practice::new(self.exercise, self.format).config(settings.with_level(self.level), self.seed);
        let count = self.count.clamp(*Self::COUNTS.start(), *Self::COUNTS.end());
        if let Format::Fixed(length) | Format::Test { count: length, .. } = &mut config.format {
            *length = count;
        }
        let mut turns = Vec::new();
        while turns.len() < count.into() {
            let batch = batch_after(turns.len(), &config, self.themes_in_force(), services);
            turns.extend(Some(batch).filter(|batch| !batch.is_empty())?);
        }
        turns.truncate(count.into());
        Run::of_turns(config, turns)
    }
}
