//! What the answers of a run add up to.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Format, Marking, Phase, Points, Run, Turn};

/// Something that makes a score unfit to be a best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Advantage {
    /// A clock that ends questions was stopped.
    Left,
    /// The working was opened, where that costs no points.
    Helped,
}

impl Run {
    pub fn markings(&self) -> impl Iterator<Item = &Marking> {
        self.turns.iter().map_while(|turn| turn.marking.as_ref())
    }

    /// What the turn at `place` earned in a run of fixed length.
    pub fn points(&self, place: usize) -> Points {
        let Some(turn) = self.turns.get(place) else { return Points::default() };
        let streak =
            self.turns[..place].iter().rev().take_while(|turn| turn.is_right() == Some(true)).count();
        Points::earned(&self.config, turn, streak)
    }

    /// What a best is measured in: points in a run of fixed length, and otherwise right answers.
    pub fn score(&self) -> u32 {
        match self.config.format {
            Format::Fixed(_) => (0..self.answered()).map(|place| self.points(place).total()).sum(),
            _ => self.right_count() as u32,
        }
    }

    /// Whether the score stands comparison with others.
    pub fn is_fair(&self) -> bool {
        !self.config.repeat
            && self.last_advantage.is_none()
            && (0..self.turns.len()).all(|place| self.advantage(place).is_none())
    }

    /// The advantage that the player has had in the turn at `place`, which may be the one being asked.
    pub fn advantage(&self, place: usize) -> Option<Advantage> {
        let (format, turn) = (self.config.format, self.turns.get(place)?);
        let left = match (&turn.marking, self.phase) {
            (Some(marking), _) => marking.reaction.is_none(),
            (None, Phase::Asking(asking) | Phase::Checking(asking)) => {
                place == self.place() && asking.interrupted
            }
            (None, _) => false,
        };
        let helped = !format.has_points() && !turn.revealed.is_empty();
        (left && format.is_timed()).then_some(Advantage::Left).or(helped.then_some(Advantage::Helped))
    }

    /// Whether the feedback on screen is of a miss that has had no follow-up, and stays long enough for one.
    pub fn invites_follow_up(&self) -> bool {
        let is_open =
            self.current().marking.is_some_and(|marking| !marking.right && marking.counted.is_none());
        self.phase == Phase::Feedback && is_open && !self.config.format.is_timed()
    }

    /// How many were right, and of how many answered. A miss that came back counts once, as a miss.
    pub fn first_try_score(&self) -> (usize, usize) {
        let verdicts = || self.first_tries().filter_map(Turn::is_right);
        (verdicts().filter(|&right| right).count(), verdicts().count())
    }

    /// The places of the wrong answers.
    pub fn misses(&self) -> Vec<usize> {
        (0..self.answered()).filter(|&place| self.turns[place].is_right() == Some(false)).collect()
    }

    /// The same, without those of a question that came back.
    pub fn first_misses(&self) -> Vec<usize> {
        self.misses().into_iter().filter(|&place| !self.turns[place].is_second_try()).collect()
    }

    pub fn right_count(&self) -> usize {
        self.markings().filter(|marking| marking.right).count()
    }

    /// A mark for each answer, to share without giving a hand away. A right answer after Show me is a bulb.
    pub fn squares(&self) -> String {
        let square = |turn: &Rc<Turn>| match (turn.is_right()?, turn.revealed.is_empty()) {
            (true, true) => Some('🟩'),
            (true, false) => Some('💡'),
            (false, _) => Some('❌'),
        };
        self.turns.iter().map_while(square).collect()
    }
}
