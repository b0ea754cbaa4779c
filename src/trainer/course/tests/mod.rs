mod cards;
mod flow;
pub(crate) mod learner;
mod taught;
mod value;

use super::{Lesson, Passed};
use crate::hands::dealing::{Mix, Plan, Question, Services};
use crate::mahjong::Preset;
use crate::trainer::exercises::{ExerciseKind, testing::batch_of};
use crate::trainer::run::Run;

fn lesson(id: &str) -> Lesson {
    Lesson::from_id(id).unwrap()
}

#[track_caller]
fn expect_none(problems: Vec<String>) {
    assert!(problems.is_empty(), "\n{}\n", problems.join("\n"));
}

/// Wins as often as each kind comes up in play. They are other wins than those that the app measures by.
pub(crate) fn wins_in_play(preset: Preset, count: u64) -> Vec<Question> {
    let plan = Plan::Mixed { mix: Mix::Table, unusual_fu: false };
    let deal = |seed| batch_of(ExerciseKind::Payment, preset.rules(), 1000 + seed, &plan);
    (0..count / 10).flat_map(deal).filter_map(|task| task.question().cloned()).collect()
}

/// As it is dealt to a player who has passed nothing.
fn deal(lesson: Lesson, preset: Preset, seed: u64) -> Option<Run> {
    lesson.deal(&Services::standard(), preset.rules(), &Passed::default(), seed)
}
