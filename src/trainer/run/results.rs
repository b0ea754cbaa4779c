//! What the answers of a run add up to.

use serde::{Deserialize, Serialize};

use super::{Format, Marking, Millis, Phase, Points, Record, Run};
use crate::hands::slips::Slip;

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
            (None, Phase::Asking(asking)) => place == self.place() && asking.interrupted,
            (None, _) => false,
        };
        let helped = !format.has_points() && !turn.revealed.is_empty();
        (left && format.is_timed()).then_some(Advantage::Left).or(helped.then_some(Advantage::Helped))
    }

    /// Whether there is time to ask about the turn at `place`: its feedback is up, and stays until it is left.
    pub fn invites_follow_up(&self, place: usize) -> bool {
        self.phase == Phase::Feedback && place == self.place() && !self.config.format.is_timed()
    }

    /// The places of the wrong answers.
    pub fn misses(&self) -> Vec<usize> {
        (0..self.answered()).filter(|&place| self.turns[place].is_right() == Some(false)).collect()
    }

    pub fn right_count(&self) -> usize {
        self.markings().filter(|marking| marking.grade.right).count()
    }

    /// A mark for each answer, to share without giving a hand away. A right answer after Show me is a bulb.
    pub fn squares(&self) -> String {
        let square = |record: Record| match (record.grade.right, record.helped) {
            (true, false) => '🟩',
            (true, true) => '💡',
            (false, _) => '❌',
        };
        self.records().map(square).collect()
    }

    /// The most right answers in a row.
    pub fn longest_streak(&self) -> usize {
        self.turns.split(|turn| turn.is_right() != Some(true)).map(<[_]>::len).max().unwrap_or(0)
    }

    pub fn median_time(&self) -> Option<Millis> {
        let mut times: Vec<Millis> = self.markings().map(|marking| marking.time).collect();
        times.sort_unstable();
        let last = times.len().checked_sub(1)?;
        Some(times[last / 2].midpoint(times[last.div_ceil(2)]))
    }

    /// The slip that explains most misses, and how many. A vague one counts only where nothing else fits.
    pub fn commonest_slip(&self) -> Option<(Slip, usize)> {
        let blamed = || self.markings().map(|marking| &marking.grade.slips);
        let fits = |slip: Slip, slips: &[Slip]| {
            if slip.is_vague() { slips.first() == Some(&slip) } else { slips.contains(&slip) }
        };
        blamed()
            .filter_map(|slips| slips.first().copied())
            .map(|slip| (slip, blamed().filter(|slips| fits(slip, slips)).count()))
            .max_by_key(|&(slip, count)| (count, slip.plausibility()))
    }
}
