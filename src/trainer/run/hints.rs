//! Hints that a player takes up in the middle of a run.

use std::rc::Rc;

use enumset::EnumSet;

use super::{Format, Phase, Run, Turn};
use crate::trainer::exercises::ExerciseKind;

/// One miss may be a slip of the thumb.
const MISSES_BEFORE_HINTS: usize = 2;

impl Run {
    /// Whether it is of whole hands, with no clock or lives, and began without hints.
    pub fn is_plain_hands(&self) -> bool {
        self.config.exercise == ExerciseKind::Payment
            && matches!(self.config.format, Format::Fixed(_))
            && self.turns[0].hints.is_empty()
    }

    pub fn has_taken_hints(&self) -> bool {
        self.is_plain_hands() && !self.config.difficulty.hints.is_empty()
    }

    /// Whether the feedback on screen is of a miss that is not the first, with hands still to come.
    pub fn could_use_hints(&self) -> bool {
        self.is_plain_hands()
            && !self.has_taken_hints()
            && self.phase == Phase::Feedback
            && self.current().is_right() == Some(false)
            && self.misses().len() >= MISSES_BEFORE_HINTS
            && !self.is_complete()
    }

    /// The whole run then earns points, and sets a best, as one with hints.
    pub(super) fn show_hints(&mut self) {
        self.config.difficulty.hints = EnumSet::all();
        for turn in self.turns.iter_mut().filter(|turn| turn.marking.is_none()) {
            let hinted = Turn::new(turn.task.clone(), EnumSet::all());
            Rc::make_mut(turn).hints = hinted.hints;
        }
    }
}
