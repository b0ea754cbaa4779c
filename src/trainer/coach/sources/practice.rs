//! Runs of new questions that the player asks for: on the Practice tab, by an address, or as the day's ten.

use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};

use super::{NoRun, Player, RunSource, Source, Supply, seconds_for, survival};
use crate::hands::dealing::{BATCH, Plan, Services, batch_seed};
use crate::mahjong::Preset;
use crate::trainer::coach::Onward;
use crate::trainer::exercises::{ExerciseKind, Order};
use crate::trainer::facts::Taught;
use crate::trainer::run::{Format, FormatKind, Occasion, Run, RunConfig, Turn};
use crate::trainer::settings::{Answering, Level, Settings, Themes, Toggle, Twist};

/// The high bits keep the daily seeds apart from those that people type.
const DAILY_SEEDS: u64 = 0xda11 << 48;

/// New questions under the player's settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Practice {
    pub exercise: ExerciseKind,
    pub format: FormatKind,
    /// It is typed all the same where this does not [suit](Answering::suits) it.
    #[serde(default, skip_serializing_if = "Answering::is_typed")]
    pub answering: Answering,
    pub themes: Themes,
}

/// The questions that an address names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Seeded {
    pub preset: Preset,
    pub level: Level,
    #[serde(with = "As::<DisplayFromStr>")]
    pub seed: u64,
    pub exercise: ExerciseKind,
    pub format: FormatKind,
    #[serde(default, skip_serializing_if = "Answering::is_typed")]
    pub answering: Answering,
}

/// By the days from 1970 to the local date.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Daily(pub u32);

impl Practice {
    pub const fn new(exercise: ExerciseKind, format: FormatKind) -> Self {
        let themes = Themes { dealer: false, tsumo: false, subject: None };
        Self { exercise, format, answering: Answering::Typed, themes }
    }

    pub const fn ten(exercise: ExerciseKind) -> Self {
        Self::new(exercise, FormatKind::Ten)
    }

    /// This exercise under the options of the Practice tab.
    pub fn chosen(exercise: ExerciseKind, settings: Settings) -> Self {
        let Settings { format, answering, themes, rules, .. } = settings;
        Self { exercise, format, answering, themes: themes.under(rules) }
    }

    /// Whole hands aloud, in the chosen format if that can be said.
    pub fn say_it(settings: Settings) -> Self {
        let chosen = Self { answering: Answering::Aloud, ..Self::chosen(ExerciseKind::Payment, settings) };
        if chosen.is_aloud() { chosen } else { Self { format: FormatKind::Ten, ..chosen } }
    }

    /// What its run is played under.
    pub fn config(self, settings: Settings, seed: u64) -> RunConfig {
        RunConfig {
            answering: if self.is_aloud() { Answering::Aloud } else { Answering::Typed },
            ..RunConfig::new(self.exercise, self.format.paced(self.exercise.profile()), settings, seed)
        }
    }

    /// An ordinary run in the exercise and format of this one, and answered like it.
    pub(super) fn like(run: &Run) -> RunSource {
        let &RunConfig { exercise, format, answering, .. } = run.config();
        RunSource::Practice(Self { answering, ..Self::new(exercise, format.kind()) })
    }

    pub fn is_aloud(self) -> bool {
        !self.answering.is_typed() && self.answering.suits(self.exercise, self.format)
    }
}

impl Supply for Practice {
    fn start(&self, Player { services, settings, .. }: Player<'_>, seed: u64) -> Result<Run, NoRun> {
        if !self.themes.is_empty() && !self.themes.suit(self.exercise, settings.rules) {
            return Err(NoRun::CannotDeal);
        }
        let config = self.config(settings, seed);
        let turns = batch_after(0, &config, self.themes, services);
        Run::of_turns(config, turns).ok_or(NoRun::CannotDeal)
    }

    fn next_turns(&self, run: &Run, services: &Services) -> Vec<Turn> {
        batch_after(run.turns().len(), run.config(), self.themes, services)
    }
}

impl Source for Practice {
    fn occasion(&self) -> Occasion {
        if self.themes.is_empty() && self.format != FormatKind::Survival {
            Occasion::Ordinary
        } else {
            Occasion::Picked
        }
    }

    fn has_bests(&self) -> bool {
        self.themes.is_empty()
    }

    fn again(&self, _: &Run) -> Onward {
        Onward::Again(RunSource::Practice(*self))
    }

    fn seconds(&self) -> usize {
        seconds_for(self.exercise, self.format.paced(self.exercise.profile()))
    }
}

impl Seeded {
    /// What it is, apart from its rules, level and seed.
    pub fn practice(self) -> Practice {
        Practice { answering: self.answering, ..Practice::new(self.exercise, self.format) }
    }
}

impl Supply for Seeded {
    fn start(&self, player: Player<'_>, _: u64) -> Result<Run, NoRun> {
        // The sticks stay the player's own.
        let toggles = player.settings.toggles & Toggle::FiveHundredStick;
        let settings = Settings { toggles, ..Settings::default() }
            .with_rules(self.preset.rules())
            .with_level(self.level);
        self.practice().start(Player { settings, ..player }, self.seed)
    }

    fn next_turns(&self, run: &Run, services: &Services) -> Vec<Turn> {
        Practice::like(run).next_turns(run, services)
    }
}

impl Source for Seeded {
    fn occasion(&self) -> Occasion {
        self.practice().occasion()
    }

    fn has_bests(&self) -> bool {
        true
    }

    fn again(&self, _: &Run) -> Onward {
        Onward::Again(RunSource::Seeded(Self { seed: self.seed.wrapping_add(1), ..*self }))
    }
}

impl Daily {
    /// A shared result names it, since only players with the same one were dealt the same hands. It rises with any
    /// change to the dealer that changes a day's hands.
    pub const EDITION: u32 = 3;
}

impl Supply for Daily {
    fn start(&self, player: Player<'_>, _: u64) -> Result<Run, NoRun> {
        let settings = Settings::default().with_level(Level::Standard);
        RunSource::TEN_HANDS.start(Player { settings, ..player }, DAILY_SEEDS | u64::from(self.0))
    }
}

impl Source for Daily {
    fn occasion(&self) -> Occasion {
        Occasion::Ordinary
    }

    fn again(&self, run: &Run) -> Onward {
        Onward::NewRun(Practice::like(run))
    }
}

/// The batch that follows the first `dealt` turns. It is empty if no hand fits.
pub(in crate::trainer::coach) fn batch_after(
    dealt: usize,
    config: &RunConfig,
    themes: Themes,
    services: &Services,
) -> Vec<Turn> {
    let unusual_fu = config.difficulty.twists.contains(Twist::UnusualFu);
    let plan = if themes.is_empty() { Plan::Mixed { mix: config.mix, unusual_fu } } else { themes.plan() };
    let (batch, count) =
        (dealt.div_ceil(BATCH), config.format.length().map_or(BATCH, |all| all.saturating_sub(dealt)));
    let order = Order {
        services,
        rules: config.rules,
        sticks: config.sticks,
        plan: &plan,
        taught: &Taught::Everything,
        seed: config.seed,
        count,
    };
    let tasks = match config.format {
        Format::Survival { .. } => survival::deal(config.exercise, order, batch),
        _ => config.exercise.deal(Order { seed: batch_seed(order.seed, batch as u64), ..order }),
    };
    config.turns(tasks.unwrap_or_default(), dealt)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::trainer::id::fingerprint;
    use crate::trainer::links::run_code;
    use crate::trainer::testing::Phone;

    /// The figure says nothing of whether the hands are good, only that they are the ones that this edition has dealt.
    #[test]
    fn a_change_to_the_dailies_needs_a_new_edition() {
        let mut tab = Phone::new().open();
        let time = tab.time();
        let hands = |day| run_code(&Daily(day).start(tab.store().player(time), 0).unwrap(), None).unwrap();
        let year: String = (20_819..20_819 + 365).map(hands).collect();
        assert_eq!(
            (Daily::EDITION, fingerprint(&year)),
            (3, 207_645_669_810_386),
            "raise the edition, and note its fingerprint here"
        );
    }
}
