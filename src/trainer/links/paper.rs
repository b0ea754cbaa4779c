//! A finished run's answers and times, as a link carries them. It carries no marks: the engine gives those again.

use enumset::EnumSet;
use serde::{Deserialize, Serialize};

use super::Name;
use crate::trainer::exercises::Step;
use crate::trainer::run::{Ending, Marking, Millis, Phase, Run, RunState, Turn};
use crate::trainer::settings::Hint;

/// Someone's answers, marked.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Paper {
    pub name: Name,
    pub run: Run,
}

#[derive(Serialize, Deserialize)]
pub(super) struct PaperForm {
    name: Name,
    answers: Vec<AnswerForm>,
}

#[derive(Serialize, Deserialize)]
struct AnswerForm {
    /// In the form of the question's own kind.
    replies: Vec<u8>,
    ending: Ending,
    /// Counts only for an answer that was called aloud, which nobody else can mark.
    called_right: bool,
    time: Millis,
    time_counts: bool,
    hints: EnumSet<Hint>,
    revealed: EnumSet<Step>,
}

impl PaperForm {
    /// `None` unless every turn is marked.
    pub fn of(name: Name, turns: &[&Turn]) -> Option<Self> {
        let answer = |turn: &&Turn| {
            let Marking { ending, right, time, reaction, .. } = turn.marking?;
            Some(AnswerForm {
                replies: turn.task.replies_to_bytes().ok()?,
                ending,
                called_right: right && ending == Ending::SelfMarked,
                time,
                time_counts: reaction.is_some() && !turn.follows_rereading(),
                hints: turn.hints,
                revealed: turn.revealed,
            })
        };
        Some(Self { name, answers: turns.iter().map(answer).collect::<Option<_>>()? })
    }

    /// Fills in a run that is not begun. `None` if these are no answers to its questions.
    pub fn mark(self, blank: &Run) -> Option<Paper> {
        let config = blank.config().clone();
        let marked = |(blank, answer): (&Turn, AnswerForm)| {
            let AnswerForm { replies, ending, called_right, time, time_counts, hints, revealed } = answer;
            let mut turn = Turn { revealed, ..Turn::new(blank.task.clone(), hints) };
            turn.task.take_replies(&replies).ok()?;
            let right = match ending {
                Ending::SelfMarked if config.answering.is_typed() => return None,
                _ if turn.task.is_answered() != (ending == Ending::Answered) => return None,
                Ending::SelfMarked => called_right,
                Ending::Answered | Ending::Shown | Ending::TimedOut => turn.grade().right,
            };
            let reaction = time_counts.then_some(time);
            turn.marking = Some(Marking { right, ending, at: 0, order: 0, time, reaction, counted: None });
            Some(turn)
        };
        if self.answers.len() != blank.turns().len() {
            return None;
        }
        let turns = blank.first_tries().zip(self.answers).map(marked).collect::<Option<_>>()?;
        let run = Run::restore(RunState { config, turns, phase: Phase::Result, last_advantage: None })?;
        Some(Paper { name: self.name, run })
    }
}
