//! The kinds of question. Each is a module that deals, takes input and grades.

mod attempt;
mod call;
#[cfg(test)]
mod counting_tests;
mod deal;
mod dora;
mod entry;
mod exercise;
mod fu;
mod fu_part;
mod grade;
mod group;
mod han;
mod input;
mod overtake;
mod payment;
mod smallest;
mod steps;
mod sticks;
mod table;
mod task;
mod tenpai;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;
mod what_if;
mod yaku;

pub(crate) use attempt::{AnyAttempt, Attempt, AttemptJson, Reply};
pub(crate) use call::CheckCall;
pub(crate) use deal::{Deal, Order};
pub(crate) use dora::CountDora;
pub(crate) use entry::{Confirm, Entry, Key};
pub(crate) use exercise::{BadPrompt, Exercise, Profile, Referee, Scope};
pub(crate) use fu::CountFu;
pub(crate) use fu_part::{CountPartFu, FuPart, LitTiles};
pub(crate) use grade::{Confusion, Grade, ruled_out};
pub(crate) use group::ExerciseGroup;
pub(crate) use han::CountHan;
pub(crate) use input::{Input, Step};
pub(crate) use overtake::{Finding, Overtake};
pub(crate) use payment::FullHand;
pub(crate) use steps::{Asked, StepAnswer, StepByStep, StepDraft};
pub(crate) use sticks::PayWithSticks;
pub(crate) use table::TableLookup;
pub(crate) use tenpai::{Extreme, Tenpai, TenpaiAnswer, TenpaiDraft, WaitingTile};
pub(crate) use what_if::{Change, Movement, Oversight, WhatIf};
pub(crate) use yaku::PickYaku;

use crate::hands::dealing::{QuestionSpec, Unmet};
use crate::mahjong::TableRules;
use crate::split::{self, wasm_split};

task::exercises! {
    Payment(FullHand),
    Table(TableLookup),
    Call(CheckCall),
    Yaku(PickYaku),
    Dora(CountDora),
    Han(CountHan),
    Fu(CountFu),
    FuPart(CountPartFu),
    Steps(StepByStep),
    Tenpai(Tenpai),
    WhatIf(WhatIf),
    Overtake(Overtake),
    Sticks(PayWithSticks),
}
