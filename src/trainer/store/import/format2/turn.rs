//! A turn in format 2, where each kind of question had its own form of draft and answer.

use enumset::EnumSet;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::hands::slips::Slip;
use crate::named::Named;
use crate::scoring::{Payment, Winner, Yaku};
use crate::trainer::exercises::{
    Asked, Attempt, Exercise, ExerciseKind, Extreme, Referee, Reply, Step, StepAnswer, StepByStep, StepDraft,
    Task, Tenpai, TenpaiAnswer, TenpaiDraft,
};
use crate::trainer::links::import::format2;
use crate::trainer::run::{Ending, Marking, Teaching, Turn};
use crate::trainer::settings::Hint;

#[derive(Deserialize)]
pub(super) struct OldTurn {
    kind: ExerciseKind,
    hands: Vec<String>,
    #[serde(default)]
    numbers: Vec<u32>,
    /// The `draft`, and the `answer` once it was given.
    work: Value,
    hints: EnumSet<Hint>,
    revealed: EnumSet<Step>,
    marking: Option<OldMarking>,
    teaching: Option<Teaching>,
}

/// The rest of its grade is worked out again.
#[derive(Deserialize)]
struct OldMarking {
    ending: Ending,
    at: u32,
    ms: u32,
    reaction: Option<u64>,
    right: bool,
    slips: Vec<Slip>,
}

impl OldTurn {
    pub fn slips(&self) -> Vec<Slip> {
        self.marking.as_ref().map(|marking| marking.slips.clone()).unwrap_or_default()
    }

    pub fn read(self, referee: Referee<'_>) -> Option<Turn> {
        let hands = self.hands.iter().map(|code| format2::open_hand(code)).collect::<Option<_>>()?;
        let mut task = format2::task(self.kind, hands, &self.numbers, referee).ok()?;
        let (work, winner) = (&self.work, task.question().map(|question| question.scored().winner()));
        let pays = |amounts: &Value| payment(amounts, winner?);
        match &mut task {
            Task::Payment(attempt) => one_stage(attempt, work, parse, pays),
            Task::Table(attempt) => one_stage(attempt, work, parse, pays),
            Task::Call(attempt) => one_stage(attempt, work, parse, pays),
            Task::WhatIf(attempt) => one_stage(attempt, work, parse, pays),
            Task::Overtake(attempt) => {
                let winner = attempt.exercise.winner();
                one_stage(attempt, work, parse, |amounts| payment(amounts, winner))
            }
            Task::Sticks(_) => None,
            Task::Yaku(attempt) => one_stage(attempt, work, yaku, yaku),
            Task::Dora(attempt) => one_stage(attempt, work, parse, parse),
            Task::Han(attempt) => one_stage(attempt, work, parse, parse),
            Task::Fu(attempt) => one_stage(attempt, work, parse, parse),
            Task::FuPart(attempt) => one_stage(attempt, work, parse, parse),
            Task::Steps(attempt) => steps(attempt, &work["draft"]),
            Task::Tenpai(attempt) => tenpai(attempt, &work["draft"]),
        }?;
        let marking = self.marking.map(|OldMarking { ending, at, ms, reaction, right, .. }| Marking {
            right,
            ending,
            at,
            order: at,
            time: ms.into(),
            reaction,
            counted: None,
        });
        Some(Turn { task, hints: self.hints, revealed: self.revealed, marking, teaching: self.teaching })
    }
}

fn one_stage<E: Exercise>(
    attempt: &mut Attempt<E>,
    work: &Value,
    draft: fn(&Value) -> Option<E::Draft>,
    answer: impl Fn(&Value) -> Option<E::Answer>,
) -> Option<()> {
    match &work["answer"] {
        Value::Null => attempt.draft = draft(&work["draft"])?,
        given => attempt.replies.push(Reply::Given(answer(given)?)),
    }
    Some(())
}

/// Each stage was `"pending"`, `"shown"` or `{"given": …}`. One that was skipped stayed pending.
fn steps(attempt: &mut Attempt<StepByStep>, draft: &Value) -> Option<()> {
    let (exam, winner) = (draft["unmarked"] == true, attempt.exercise.win().scored().winner());
    for &asked in Asked::ALL {
        let (reply, given) = (&draft[asked.name()], &draft[asked.name()]["given"]);
        attempt.replies.push(match asked {
            _ if attempt.exercise.skips_next(&attempt.replies, exam) => Reply::Skipped,
            _ if reply == "pending" => break,
            _ if reply == "shown" => Reply::Shown,
            Asked::Yaku => Reply::Given(StepAnswer::Yaku(yaku(given)?)),
            Asked::Han => Reply::Given(StepAnswer::Han(parse(given)?)),
            Asked::Fu => Reply::Given(StepAnswer::Fu(parse(given)?)),
            Asked::Payment => Reply::Given(StepAnswer::Payment(payment(given, winner)?)),
        });
    }
    match attempt.replies.len() {
        0 => attempt.draft = StepDraft { picked: yaku(&draft["picked"])?, ..StepDraft::default() },
        3 => attempt.draft.entry = parse(&draft["entry"])?,
        _ => {}
    }
    Some(())
}

/// A stage that was shown stayed empty, and `pricing` named the one in hand.
fn tenpai(attempt: &mut Attempt<Tenpai>, draft: &Value) -> Option<()> {
    let picked: Vec<_> = parse(&draft["said"]["picked"])?;
    if draft["pricing"].is_null() {
        attempt.draft = TenpaiDraft { picked, ..TenpaiDraft::default() };
        return Some(());
    }
    attempt.replies.push(if picked.is_empty() {
        Reply::Shown
    } else {
        Reply::Given(TenpaiAnswer::Waits(picked))
    });
    for (place, extreme) in Extreme::BOTH.into_iter().enumerate() {
        match payment(&draft["said"]["prices"][place], attempt.exercise.win(extreme).scored().winner()) {
            Some(price) => attempt.replies.push(Reply::Given(TenpaiAnswer::Price(price))),
            None if extreme == Extreme::Cheapest && draft["pricing"] == "dearest" => {
                attempt.replies.push(Reply::Shown)
            }
            None => return parse(&draft["entry"]).map(|entry| attempt.draft.entry = entry),
        }
    }
    Some(())
}

fn parse<T: DeserializeOwned>(value: &Value) -> Option<T> {
    serde_json::from_value(value.clone()).ok()
}

fn payment(amounts: &Value, winner: Winner) -> Option<Payment> {
    parse(amounts).map(|amounts| winner.says(amounts))
}

/// One bit for each yaku, in the order in which they are declared.
fn yaku(bits: &Value) -> Option<EnumSet<Yaku>> {
    EnumSet::try_from_u64(bits.as_u64()?)
}
