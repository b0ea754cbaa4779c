//! How survival grows harder: common hands give way to rare ones, and the hints go one by one.

use enumset::EnumSet;

use super::RunConfig;
use crate::hands::dealing::{BATCH, Mix, Plan, Services, Unmet, batch_seed};
use crate::scoring::Limit;
use crate::trainer::exercises::Task;
use crate::trainer::settings::Hint;

/// The order in which the hints go. Each loss leaves the player one more step to do.
const HINTS_LOST: [Hint; 4] = [Hint::Fu, Hint::Han, Hint::Dora, Hint::Yaku];
const QUESTIONS_A_HINT: usize = 5;

/// The hints that are gone by the question at `place`.
pub(super) fn hints_lost(place: usize) -> EnumSet<Hint> {
    HINTS_LOST.into_iter().take(place / QUESTIONS_A_HINT).collect()
}

/// Deals twice what it needs and ranks them, which works for any exercise and any theme. The first batch is the
/// easier half, the second the middle, and each later one the harder half.
pub(super) fn deal(config: &RunConfig, services: &Services, batch: usize) -> Result<Vec<Task>, Unmet> {
    let plan = match (&config.plan, batch) {
        (Plan::Mixed { .. }, 0) => Plan::Mixed { mix: Mix::Table, unusual_fu: false },
        (Plan::Mixed { .. }, _) => Plan::Mixed { mix: Mix::Composed, unusual_fu: batch > 1 },
        (picked, _) => picked.clone(),
    };
    let mut tasks = Vec::new();
    for half in [2 * batch, 2 * batch + 1] {
        let seed = batch_seed(config.seed, half as u64);
        tasks.extend(config.exercise.deal(services, config.rules, seed, &plan, BATCH)?);
    }
    tasks.sort_unstable_by_key(hardness);
    Ok(tasks.into_iter().skip(batch.min(2) * BATCH / 2).take(BATCH).collect())
}

/// How rare the hand's row of the table is, plus how many things there are to count.
fn hardness(task: &Task) -> usize {
    let Some(question) = task.question() else { return task.hardness() };
    let (hand, scored) = (question.hand(), question.scored());
    let rarity = match (scored.limit(), scored.fu()) {
        (None, 30) => 0,
        (None, 40) | (Some(Limit::Mangan), _) => 1,
        (None, ..=50) | (Some(Limit::Haneman), _) => 3,
        _ => 5,
    };
    let in_payment = scored.payment().amounts().iter().filter(|&&amount| amount > 0).count();
    let in_tiles = scored.yaku().count()
        + scored.fu_items().len()
        + usize::from(scored.dora().total())
        + usize::from(hand.honba() > 0);
    rarity + in_payment + if task.kind().profile().tiles { in_tiles } else { 0 }
}
