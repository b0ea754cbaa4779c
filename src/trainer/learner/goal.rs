//! The next time to aim for.

use super::Pace;
use crate::trainer::run::Millis;

/// The tightest goal, which is table speed.
const TIGHTEST: Millis = 2000;
/// A pace over fewer hands than a run's is luck, and tightens no goal.
const FEWEST_HANDS: u64 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    Time(Millis),
    /// The player is as quick as the goal, and misses too many for it to be met.
    Accuracy,
    /// The tightest goal is met.
    Reached,
}

impl Goal {
    /// The share that must be right for a goal to be met.
    pub const PERCENT_RIGHT: u64 = 90;

    /// `paces` holds the pace after each hand, the oldest first.
    pub(super) fn after(paces: &[Pace]) -> Option<Self> {
        let (first, now) =
            (paces.iter().find(|pace| pace.hands >= FEWEST_HANDS).or(paces.last())?, paces.last()?);
        let is_accurate = |pace: &&Pace| pace.percent_right >= Self::PERCENT_RIGHT;
        let met = paces.iter().filter(|pace| pace.hands >= FEWEST_HANDS).filter(is_accurate);
        let best = met.map(|pace| pace.time).fold(first.time, Millis::min);
        // Whoever has slowed down gets a goal within reach again.
        let goal = step_under(best).max(step_under(step_under(now.time)));
        Some(match (as_shown(now.time) <= goal, is_accurate(&now)) {
            (false, _) => Self::Time(goal),
            (true, false) => Self::Accuracy,
            (true, true) => Self::Reached,
        })
    }
}

/// Goals are round: half seconds up to five, whole ones up to twenty, and then fives.
fn step_under(time: Millis) -> Millis {
    let under = as_shown(time).saturating_sub(1);
    let step = match under {
        ..5000 => 500,
        5000..20_000 => 1000,
        _ => 5000,
    };
    (under / step * step).max(TIGHTEST)
}

/// To a tenth of a second, so that a pace that reads 4.0 meets a goal of 4.0.
fn as_shown(time: Millis) -> Millis {
    time.saturating_add(50) / 100 * 100
}
