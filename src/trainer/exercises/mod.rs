//! The kinds of question. Each is a module that deals, takes input and grades.

mod call;
#[cfg(test)]
mod counting_tests;
mod dora;
mod entry;
mod exercise;
mod fu;
mod fu_part;
mod grade;
mod han;
mod overtake;
mod payment;
mod steps;
mod table;
mod task;
mod tenpai;
#[cfg(test)]
mod tests;
mod what_if;
mod yaku;

pub(crate) use call::CheckCall;
pub(crate) use dora::CountDora;
pub(crate) use entry::{Confirm, Entry, Key};
pub(crate) use exercise::{Deal, Exercise, Input, Outline, Profile, Restoring, Step};
pub(crate) use fu::CountFu;
pub(crate) use fu_part::{FuPart, LitTiles, PartFu};
pub(crate) use grade::{Confusion, Grade, Learner, Mark, Scope, ruled_out};
pub(crate) use han::CountHan;
pub(crate) use overtake::{Finding, Overtake};
pub(crate) use payment::FullHand;
pub(crate) use steps::{Asked, Replies, StepByStep};
pub(crate) use table::TableLookup;
pub(crate) use task::{Attempt, BadPrompt};
pub(crate) use tenpai::{Extreme, Tenpai, TenpaiAnswer, TenpaiDraft, WaitingTile};
pub(crate) use what_if::{Change, Movement, Oversight, WhatIf};
pub(crate) use yaku::PickYaku;

task::exercises! {
    Payment(FullHand),
    Table(TableLookup),
    Call(CheckCall),
    Yaku(PickYaku),
    Dora(CountDora),
    Han(CountHan),
    Fu(CountFu),
    FuPart(PartFu),
    Steps(StepByStep),
    Tenpai(Tenpai),
    WhatIf(WhatIf),
    Overtake(Overtake),
}
