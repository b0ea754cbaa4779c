//! The links and packed hands of format 1.
//!
//! In bits, highest first: rules 24, mode 2 (payment, table, call), hints 4, twists 3 and the count of hands 4. A hand
//! lacks today's first bit, and each hand of a call is followed by two amounts in hundreds, 12 each.

use super::read_whole;
use crate::mahjong::{Hand, TableRules};
use crate::scoring::MahjongEngine;
use crate::trainer::exercises::{BadPrompt, CheckCall, ExerciseKind, FullHand, Referee, TableLookup, Task};
use crate::trainer::links::BadLink;
use crate::trainer::links::share::SharedRun;
use crate::trainer::packing::{
    HINTS, Packed, SWITCHES, TWISTS, Unfit, Unpacker, set_of, unpack_hand_of_four,
};
use crate::trainer::run::Format;
use crate::trainer::settings::Difficulty;

pub(crate) fn open_hand(code: &str) -> Option<Hand> {
    read_whole(code, unpack_hand_of_four).ok()
}

/// Format 1 wrote rules as one bit for each switch.
pub(crate) fn rules(bits: u32) -> Option<TableRules> {
    set_of(bits, SWITCHES).map(TableRules)
}

/// It wrote hints and twists in the same way.
pub(crate) fn difficulty(hints: u32, twists: u32) -> Option<Difficulty> {
    Some(Difficulty { hints: set_of(hints, HINTS)?, twists: set_of(twists, TWISTS)? })
}

/// One of its three kinds of question. Only a call has a use for the `claim`.
pub(crate) fn task(
    kind: ExerciseKind,
    hand: Hand,
    claim: [u32; 2],
    referee: Referee<'_>,
) -> Result<Task, BadPrompt> {
    let question = referee.accept(Packed(hand))?;
    Ok(match kind {
        ExerciseKind::Table => TableLookup { question }.into(),
        ExerciseKind::Call => CheckCall { claim: question.scored().winner().says(claim), question }.into(),
        _ => FullHand { question }.into(),
    })
}

pub(super) fn unpack_run(bits: &mut Unpacker, engine: &dyn MahjongEngine) -> Result<SharedRun, BadLink> {
    let rules = rules(bits.take(24)?).ok_or(Unfit)?;
    let exercise = bits.choice(2, &[ExerciseKind::Payment, ExerciseKind::Table, ExerciseKind::Call])?;
    let difficulty = difficulty(bits.take(4)?, bits.take(3)?).ok_or(Unfit)?;
    let mut tasks = Vec::new();
    for _ in 0..bits.take(4)? {
        let hand = unpack_hand_of_four(bits)?;
        let claim = if exercise == ExerciseKind::Call {
            [bits.take(12)? * 100, bits.take(12)? * 100]
        } else {
            [0; 2]
        };
        tasks.push(task(exercise, hand, claim, Referee { engine, rules: rules.scoring() })?);
    }
    Ok(SharedRun { rules, difficulty, exercise, format: Format::TEN, tasks })
}
