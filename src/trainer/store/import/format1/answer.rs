//! An answer in format 1. It is typed into today's exercise, which grades it again.

use enumset::EnumSet;
use serde::Deserialize;
use strum::{IntoStaticStr, VariantArray};

use super::profile::RuleBits;
use crate::hands::sticks::StickSet;
use crate::mahjong::TableRules;
use crate::scoring::MahjongEngine;
use crate::trainer::exercises::{ExerciseKind, Input, Key, Referee, Task};
use crate::trainer::links::import::format1;
use crate::trainer::run::{Ending, Format, Marking, Phase, Run, RunConfig, RunState, Turn};
use crate::trainer::settings::Hint;
use crate::trainer::store::import::earlier_defaults;

/// Format 1's three kinds of question.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray, Deserialize)]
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
        let claim = claim.map_or(Some([0; 2]), amounts)?;
        format1::task(
            self.exercise(),
            format1::open_hand(hand)?,
            claim,
            Referee { engine, rules: rules.scoring() },
        )
        .ok()
    }
}

/// Those members of an answer that do not follow from the others.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub(super) struct Answer {
    pub at: u32,
    pub hand: String,
    rules: RuleBits,
    mode: Mode,
    hints: EnumSet<Hint>,
    repeat: bool,
    answer: String,
    pub ms: u32,
}

impl Answer {
    /// A finished run of this one answer. The claim of a call was not kept, so the answer stands in for it.
    pub fn run(&self, engine: &dyn MahjongEngine) -> Option<Run> {
        let settings = earlier_defaults().with_rules(self.rules.rules()?);
        let mut turn =
            Turn::new(self.mode.task(&self.hand, Some(&self.answer), settings.rules, engine)?, self.hints);
        declare(&mut turn, &self.answer, self.at, self.ms, None)?;
        let config = RunConfig {
            sticks: StickSet::default(),
            repeat: self.repeat,
            ..RunConfig::new(self.mode.exercise(), Format::Fixed(1), settings, 0)
        };
        Run::restore(RunState { config, turns: vec![turn], phase: Phase::Result, last_advantage: None })
    }
}

/// The amounts of `3900`, `2000/all` or `1000/2000`.
fn amounts(payment: &str) -> Option<[u32; 2]> {
    match payment.split_once('/').unwrap_or((payment, "all")) {
        (first, "all") => Some([first.parse().ok()?, 0]),
        (first, second) => Some([first.parse().ok()?, second.parse().ok()?]),
    }
}

/// Gives a payment as the answer, and marks the turn.
pub(super) fn declare(turn: &mut Turn, payment: &str, at: u32, ms: u32, reaction: Option<u32>) -> Option<()> {
    type_amounts(&mut turn.task, amounts(payment)?, 0);
    turn.task.input(Input::Confirm, false);
    let (right, time, reaction) = (turn.grade().right, ms.into(), reaction.map(u64::from));
    turn.marking =
        Some(Marking { right, ending: Ending::Answered, at, order: at, time, reaction, counted: None });
    turn.task.is_answered().then_some(())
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
        task.input(input, false);
    }
}
