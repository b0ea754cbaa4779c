//! How survival grows harder: common hands give way to rare ones.

use crate::hands::dealing::{BATCH, Mix, Plan, Unmet, batch_seed};
use crate::scoring::Limit;
use crate::trainer::exercises::{ExerciseKind, Order, Task};

/// Deals twice what it needs and ranks them, which works for any exercise and any theme. The first batch is the
/// easier half, the second the middle, and each later one the harder half.
pub(super) fn deal(exercise: ExerciseKind, order: Order<'_>, batch: usize) -> Result<Vec<Task>, Unmet> {
    let plan = match (order.plan, batch) {
        (Plan::Mixed { .. }, 0) => Plan::Mixed { mix: Mix::Table, unusual_fu: false },
        (Plan::Mixed { .. }, _) => Plan::Mixed { mix: Mix::Composed, unusual_fu: batch > 1 },
        (picked, _) => picked.clone(),
    };
    let mut tasks = Vec::new();
    for half in [2 * batch, 2 * batch + 1] {
        let seed = batch_seed(order.seed, half as u64);
        tasks.extend(exercise.deal(Order { plan: &plan, seed, ..order })?);
    }
    tiny_sort::stable::sort_by_key(&mut tasks, hardness);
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
