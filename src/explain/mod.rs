//! Views of a scored hand that show why it pays what it does.

mod blocks;
mod shortcut;
#[cfg(test)]
mod tests;

pub(crate) use blocks::{Block, Focus, Piece, Regrouped};
pub(crate) use shortcut::Shortcut;

use crate::mahjong::{Hand, Preset};
use crate::scoring::{Engine, MahjongEngine, Outcome, Payment, Scored, each_scored};

/// The best of the readings that lose to the one that counts.
pub(crate) fn losing_reading(hand: &Hand, best: &Scored) -> Option<Scored> {
    let mut runner_up: Option<Scored> = None;
    each_scored(hand, best.rules(), &mut |other| {
        let beats = |other: &Scored| runner_up.as_ref().is_none_or(|kept| other.rank() > kept.rank());
        if let Some(other) = other.filter(|other| other.rank() < best.rank() && beats(other)) {
            runner_up = Some(other);
        }
    });
    runner_up
}

/// The presets under which this hand pays `answer`.
pub(crate) fn presets_paying(hand: &Hand, answer: Payment) -> Vec<Preset> {
    let pays = |preset: &Preset| {
        let outcome = Engine.score(hand, preset.rules().scoring());
        matches!(outcome, Outcome::Scored(scored) if scored.payment() == answer)
    };
    Preset::ALL.iter().copied().filter(pays).collect()
}
