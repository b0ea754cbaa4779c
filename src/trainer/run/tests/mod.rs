//! The flow of a run, with no browser and no storage.

mod flow;
mod formats;
mod scoring;
mod seams;

use super::Run;
use crate::hands::dealing::Question;
use crate::hands::testing::question;

/// Riichi, pinfu and tanyao: 3 han 30 fu.
fn zanku() -> Question {
    question("234m567p34678s55s+2s", "riichi")
}

/// Riichi, tsumo and a dora, with 20 + 8 + 2 fu: 1000 / 2000.
fn closed_tsumo() -> Question {
    question("234m11167p45699s+8p", "riichi tsumo 3s")
}

fn reloaded(run: &Run) -> Run {
    Run::restore(run.snapshot()).unwrap()
}

fn verdicts(run: &Run) -> Vec<bool> {
    run.markings().map(|marking| marking.right).collect()
}
