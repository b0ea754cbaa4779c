//! One answer, as the coach sees it.

use enumset::EnumSet;

use super::{Ending, Millis, Run};
use crate::trainer::exercises::{Grade, Mark, Scope};
use crate::trainer::settings::Hint;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Record {
    /// Seconds since 1970.
    pub at: u32,
    pub ms: Millis,
    /// The hints shown with the question.
    pub hints: EnumSet<Hint>,
    /// The player used "Show me".
    pub helped: bool,
    /// The player had seen this question's answer before.
    pub repeat: bool,
    pub grade: Grade,
}

impl Record {
    /// Whether this is no new answer, but tells which slip was behind an earlier one.
    pub fn is_follow_up(&self) -> bool {
        self.grade.evidence.iter().any(|&(_, mark)| mark == Mark::Cleared)
    }

    /// Whether the player had nothing to go on but the question.
    pub fn is_unaided(&self) -> bool {
        self.hints.is_empty() && !self.helped && !self.repeat && self.grade.scope != Scope::Prompted
    }
}

impl Run {
    /// One for each turn that is marked, in order.
    pub fn records(&self) -> impl Iterator<Item = Record> {
        (0..).map_while(|place| self.record(place))
    }

    /// `None` unless the turn at this place is marked.
    pub fn record(&self, place: usize) -> Option<Record> {
        let turn = self.turns.get(place)?;
        turn.marking.as_ref().map(|marking| Record {
            at: marking.at,
            ms: marking.time,
            hints: turn.hints,
            helped: !turn.revealed.is_empty() || marking.ending == Ending::Shown,
            repeat: self.config.repeat || turn.is_second_try(),
            grade: marking.grade.clone(),
        })
    }
}
