//! One answer, as the learner takes it in.

use enumset::EnumSet;

use super::{Ending, Marking, Millis, Run, Terms};
use crate::trainer::exercises::{ExerciseKind, Grade, Scope};
use crate::trainer::facts::{Fact, Features, Topic};
use crate::trainer::settings::Hint;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Observation {
    pub marking: Marking,
    pub occasion: Occasion,
    pub terms: Terms,
    pub exercise: ExerciseKind,
    /// How long it took, if it was right and unaided, and its time counts.
    pub time: Option<Millis>,
    pub features: Option<Features>,
    /// The hints shown with the question.
    pub hints: EnumSet<Hint>,
    /// Some of the working was open, the cards had been reread, or the player had seen this question's answer before.
    pub helped: bool,
    pub grade: Grade,
    /// The suspects that the follow-up has ruled out.
    pub cleared: Vec<Fact>,
    pub topics: Vec<Topic>,
}

/// What sort of run an answer was given in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Occasion {
    /// A lesson or a placement.
    Course,
    /// The player chose it, and its questions are the ordinary mix.
    Ordinary,
    /// The player chose it, but its questions were picked: by a theme, by their hardness or by a friend.
    Picked,
    /// The coach dealt it, or it is a repeat.
    Other,
}

impl Occasion {
    pub fn is_chosen(self) -> bool {
        matches!(self, Self::Ordinary | Self::Picked)
    }
}

impl Observation {
    pub fn is_whole_hand(&self) -> bool {
        self.exercise == ExerciseKind::Payment
    }

    /// Whether the player had nothing to go on but the question.
    pub fn is_unaided(&self) -> bool {
        self.hints.is_empty() && !self.helped && self.exercise.profile().scope != Scope::Prompted
    }
}

impl Run {
    /// `None` unless the turn at this place is marked.
    pub fn observe(&self, place: usize, occasion: Occasion) -> Option<Observation> {
        let turn = self.turns.get(place)?;
        let marking = turn.marking?;
        let is_repeat = self.config.repeat || turn.is_second_try();
        Some(Observation {
            marking,
            occasion: if is_repeat && occasion.is_chosen() { Occasion::Other } else { occasion },
            terms: self.config.terms(),
            exercise: turn.task.kind(),
            time: turn.counted_time().filter(|_| turn.hints.is_empty() && !is_repeat),
            features: turn.features(),
            hints: turn.hints,
            helped: is_repeat || turn.had_help() || marking.ending == Ending::Shown,
            grade: turn.grade(),
            cleared: turn.cleared(),
            topics: turn.task.topics(),
        })
    }
}
