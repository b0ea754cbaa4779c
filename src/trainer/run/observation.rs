//! One answer, as the learner takes it in.

use enumset::EnumSet;

use super::{Ending, Marking, Run};
use crate::trainer::exercises::{Grade, Scope};
use crate::trainer::facts::{Fact, Topic};
use crate::trainer::settings::{Answering, Hint};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Observation {
    pub marking: Marking,
    pub occasion: Occasion,
    /// An answer that was given aloud is marked by the player, and its time has no typing in it.
    pub answering: Answering,
    pub scope: Scope,
    /// How many answers the question takes.
    pub stages: usize,
    /// The hints shown with the question.
    pub hints: EnumSet<Hint>,
    /// Some of the working was open, or the player had seen this question's answer before.
    pub helped: bool,
    pub grade: Grade,
    /// The suspects that the follow-up has ruled out.
    pub cleared: Vec<Fact>,
    /// The facts that the question was about, also those that the player went wrong before reaching.
    pub asked: Vec<Fact>,
    pub topics: Vec<Topic>,
}

/// What sort of run an answer was given in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Occasion {
    /// A lesson or a placement.
    Course,
    /// The player chose it, and nobody picked its questions for them.
    FreePlay,
    Other,
}

impl Observation {
    /// Whether the player had nothing to go on but the question.
    pub fn is_unaided(&self) -> bool {
        self.hints.is_empty() && !self.helped && self.scope != Scope::Prompted
    }
}

impl Run {
    /// `None` unless the turn at this place is marked.
    pub fn observe(&self, place: usize, occasion: Occasion) -> Option<Observation> {
        let turn = self.turns.get(place)?;
        let (marking, profile) = (turn.marking?, turn.task.kind().profile());
        let is_repeat = self.config.repeat || turn.is_second_try();
        Some(Observation {
            marking,
            occasion: if is_repeat && occasion == Occasion::FreePlay { Occasion::Other } else { occasion },
            answering: self.config.answering,
            scope: profile.scope,
            stages: profile.stages,
            hints: turn.hints,
            helped: is_repeat || !turn.revealed.is_empty() || marking.ending == Ending::Shown,
            grade: turn.grade(),
            cleared: turn.cleared(),
            asked: turn.task.tests(),
            topics: turn.task.topics(),
        })
    }
}
