//! What a run is played under. It stays as it was when the run began, but that a lesson grows by its misses.

use std::hash::{DefaultHasher, Hash, Hasher};

use enumset::EnumSet;

use super::{Format, Millis, Turn, survival};
use crate::hands::dealing::{BATCH, Dice, Mix, Plan, Services, Unmet, batch_seed};
use crate::mahjong::{Hand, TableRules, Tile};
use crate::trainer::exercises::{ExerciseKind, Task};
use crate::trainer::settings::{Difficulty, Level, Settings, Toggle, Twist};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct RunConfig {
    pub rules: TableRules,
    /// The kind that is dealt, and that names the run. Turns that were given to it may be of other kinds.
    pub exercise: ExerciseKind,
    pub format: Format,
    pub difficulty: Difficulty,
    pub plan: Plan,
    pub seed: u64,
    /// The player has seen these questions' answers, so the run shows no skill and sets no best.
    pub repeat: bool,
}

impl RunConfig {
    /// A run of new questions under the player's settings.
    pub fn new(exercise: ExerciseKind, format: Format, settings: Settings, seed: u64) -> Self {
        // Without tiles every level asks the same, so all share one best.
        let difficulty =
            if exercise.profile().tiles { settings.difficulty } else { Level::Intro.difficulty() };
        let mix = if settings.has(Toggle::TableMix) { Mix::Table } else { Mix::Composed };
        let plan = Plan::Mixed { mix, unusual_fu: difficulty.twists.contains(Twist::UnusualFu) };
        Self { rules: settings.rules, exercise, format, difficulty, plan, seed, repeat: false }
    }

    /// The batch of questions that follows the first `dealt`.
    pub fn deal(&self, services: &Services, dealt: usize) -> Result<Vec<Turn>, Unmet> {
        let count = self.format.length().map_or(BATCH, |length| length.saturating_sub(dealt));
        let batch = dealt.div_ceil(BATCH);
        let tasks = if let Format::Survival { .. } = self.format {
            survival::deal(self, services, batch)?
        } else {
            self.exercise.deal(
                services,
                self.rules,
                batch_seed(self.seed, batch as u64),
                &self.plan,
                count,
            )?
        };
        Ok(self.turns(tasks, dealt))
    }

    /// Turns for the places from `first` on.
    pub fn turns(&self, tasks: Vec<Task>, first: usize) -> Vec<Turn> {
        let turns = tasks.into_iter().zip(first..).map(|(task, place)| {
            let mut turn = self.turn(task);
            if let Format::Survival { .. } = self.format {
                turn.hints -= survival::hints_lost(place);
            }
            turn
        });
        turns.collect()
    }

    /// A turn that shows those of the run's hints that suit the task.
    pub fn turn(&self, task: Task) -> Turn {
        if self.format.is_exam() {
            Turn::new(task.unmarked(), EnumSet::empty())
        } else {
            Turn::new(task, self.difficulty.hints)
        }
    }

    /// How long after a question of this kind appears the speed bonus reaches zero.
    pub fn bonus_window(&self, kind: ExerciseKind) -> Millis {
        let fluent = 1000 * Millis::from(kind.profile().seconds);
        if self.difficulty.twists.contains(Twist::ShortBonus) { fluent } else { 2 * fluent }
    }

    /// The concealed tiles in the order to draw them. A shuffle depends on those tiles alone, so it outlasts
    /// a reload.
    pub fn tile_order(&self, hand: &Hand) -> Vec<Tile> {
        let mut tiles = hand.concealed().to_vec();
        if self.difficulty.twists.contains(Twist::Unsorted) {
            let mut hasher = DefaultHasher::new();
            tiles.hash(&mut hasher);
            Dice::new(hasher.finish()).shuffle(&mut tiles);
        }
        tiles
    }
}
