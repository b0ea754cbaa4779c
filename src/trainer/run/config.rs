//! What a run is played under. Once it has begun, only two things change: a lesson grows by its misses, and a
//! player may take hints.

use std::hash::{DefaultHasher, Hash, Hasher};

use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};

use super::{Format, Millis, Turn};
use crate::hands::dealing::{Dice, Mix};
use crate::hands::sticks::StickSet;
use crate::mahjong::{Hand, TableRules, Tile};
use crate::trainer::exercises::{ExerciseKind, Task};
use crate::trainer::settings::{Answering, Difficulty, Level, Settings, Toggle, Twist};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct RunConfig {
    pub rules: TableRules,
    /// The kind that names the run. Its turns may be of other kinds.
    pub exercise: ExerciseKind,
    pub format: Format,
    #[serde(default, skip_serializing_if = "Answering::is_typed")]
    pub answering: Answering,
    pub difficulty: Difficulty,
    #[serde(default, skip_serializing_if = "StickSet::is_usual")]
    pub sticks: StickSet,
    /// With the seed, it deals the questions that are still to come.
    pub mix: Mix,
    /// It is stored as a string, since JavaScript would round so large a number.
    #[serde(with = "As::<DisplayFromStr>")]
    pub seed: u64,
    /// The player has seen these questions' answers, so the run shows no skill and sets no best.
    pub repeat: bool,
}

impl RunConfig {
    /// A run of new questions, to be typed, under the player's settings.
    pub fn new(exercise: ExerciseKind, format: Format, settings: Settings, seed: u64) -> Self {
        // Where every level asks the same, all share one best.
        let difficulty =
            if exercise.profile().has_levels() { settings.difficulty } else { Level::Intro.difficulty() };
        let mix = if settings.has(Toggle::TableMix) { Mix::Table } else { Mix::Composed };
        let (rules, answering, sticks) =
            (exercise.seated(settings.rules), Answering::Typed, settings.sticks());
        Self { rules, exercise, format, answering, difficulty, sticks, mix, seed, repeat: false }
    }

    /// Turns for the places from `first` on. Each shows those of the run's hints that suit it. A format withholds only
    /// those on tiles: without tiles, a hint is all that sets the level.
    pub fn turns(&self, tasks: Vec<Task>, first: usize) -> Vec<Turn> {
        let turn = |(task, place): (Task, usize)| {
            let withheld = task.kind().profile().tiles.then(|| self.format.hints_withheld(place));
            Turn::new(task, self.difficulty.hints - withheld.unwrap_or_default())
        };
        tasks.into_iter().zip(first..).map(turn).collect()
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
