//! An answer in format 1. It has no grade, so it is typed into today's exercise to get one.

use enumset::EnumSet;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::profile::RuleBits;
use crate::hands::slips::Slip;
use crate::mahjong::TableRules;
use crate::scoring::MahjongEngine;
use crate::trainer::exercises::{ExerciseKind, Grade, Input, Key, Learner, Outline, Task};
use crate::trainer::links::format1::open_hand;
use crate::trainer::run::Record;
use crate::trainer::settings::Hint;

/// Format 1's three kinds of question.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray, Serialize, Deserialize,
)]
#[strum(serialize_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub(super) enum Mode {
    Score,
    Table,
    Call,
}

impl Mode {
    pub fn exercise(self) -> ExerciseKind {
        match self {
            Self::Score => ExerciseKind::Payment,
            Self::Table => ExerciseKind::Table,
            Self::Call => ExerciseKind::Call,
        }
    }

    /// Only a call has a `claim`.
    pub fn task(
        self,
        hand: &str,
        claim: Option<&str>,
        rules: TableRules,
        engine: &dyn MahjongEngine,
    ) -> Option<Task> {
        let numbers = claim.map_or(Some(Vec::new()), |claim| amounts(claim).map(Vec::from))?;
        Task::restore(self.exercise(), &Outline { hands: vec![open_hand(hand)?], numbers }, engine, rules)
            .ok()
    }
}

/// Those members of an answer that do not follow from the others.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Answer {
    pub at: u32,
    pub hand: String,
    rules: RuleBits,
    mode: Mode,
    hints: EnumSet<Hint>,
    repeat: bool,
    answer: String,
    pub ms: u32,
    slips: Vec<Slip>,
}

impl Answer {
    /// The claim of a call was not kept, and does not change the grade. The answer stands in for it.
    pub fn task(&self, engine: &dyn MahjongEngine) -> Option<Task> {
        amounts(&self.answer)?;
        let claim = (self.mode == Mode::Call).then_some(self.answer.as_str());
        self.mode.task(&self.hand, claim, self.rules.rules()?, engine)
    }

    pub fn record(&self, engine: &dyn MahjongEngine) -> Option<Record> {
        let mut task = self.task(engine)?;
        let hints = self.hints & task.kind().profile().hints;
        let grade = declare(&mut task, &self.answer, hints, &self.slips)?;
        Some(Record { at: self.at, ms: self.ms.into(), hints, helped: false, repeat: self.repeat, grade })
    }
}

/// The amounts of `3900`, `2000/all` or `1000/2000`.
fn amounts(payment: &str) -> Option<[u32; 2]> {
    match payment.split_once('/').unwrap_or((payment, "all")) {
        (first, "all") => Some([first.parse().ok()?, 0]),
        (first, second) => Some([first.parse().ok()?, second.parse().ok()?]),
    }
}

/// Gives a payment as the answer. The slips that were blamed for it then stay the likeliest.
pub(super) fn declare(task: &mut Task, payment: &str, hints: EnumSet<Hint>, slips: &[Slip]) -> Option<Grade> {
    let amounts = amounts(payment)?;
    if task.outline().numbers != amounts {
        type_amounts(task, amounts, 0);
    }
    let habit = |slip| if slips.first() == Some(&slip) { 100 } else { 0 };
    task.input(Input::Confirm, Learner { hints, habit: &habit })
}

/// Types into both fields, objecting first if there is a claim, and ends in `field`.
pub(super) fn type_amounts(task: &mut Task, amounts: [u32; 2], field: usize) {
    let mut inputs = vec![Input::Object];
    for (place, amount) in amounts.into_iter().enumerate().filter(|&(_, amount)| amount > 0) {
        inputs.push(Input::Key(Key::Field(place)));
        inputs.extend(amount.to_string().bytes().map(|digit| Input::Key(Key::Digit(digit - b'0'))));
    }
    inputs.push(Input::Key(Key::Field(field)));
    for input in inputs {
        task.input(input, Learner { hints: EnumSet::empty(), habit: &|_| 0 });
    }
}
