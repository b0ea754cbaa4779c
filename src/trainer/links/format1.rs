//! The links and packed hands of format 1, which are only read.

use super::bits::{Unpacker, set_of};
use super::order::{HINTS, SWITCHES, TWISTS};
use super::share::SharedRun;
use super::{BadLink, hand};
use crate::mahjong::{Hand, TableRules};
use crate::trainer::exercises::{ExerciseKind, Outline};
use crate::trainer::run::Format;
use crate::trainer::settings::Difficulty;

pub(super) const VERSION: &str = "1";

pub(crate) fn open_hand(code: &str) -> Option<Hand> {
    let mut bits = Unpacker::new(code).ok()?;
    let hand = hand::unpack_plain(&mut bits).ok()?;
    bits.finish().ok().map(|()| hand)
}

/// Format 1 wrote rules as one bit for each switch.
pub(crate) fn rules(bits: u32) -> Option<TableRules> {
    set_of(bits, SWITCHES).map(TableRules)
}

/// It wrote hints and twists in the same way.
pub(crate) fn difficulty(hints: u32, twists: u32) -> Option<Difficulty> {
    Some(Difficulty { hints: set_of(hints, HINTS)?, twists: set_of(twists, TWISTS)? })
}

pub(super) fn unpack_run(bits: &mut Unpacker) -> Result<SharedRun, BadLink> {
    let rules = rules(bits.take(24)?).ok_or(BadLink::CutOrAltered)?;
    // Each mode, with the number of amounts that follow a hand.
    let (exercise, amounts) =
        bits.choice(2, &[(ExerciseKind::Payment, 0), (ExerciseKind::Table, 0), (ExerciseKind::Call, 2)])?;
    let difficulty = difficulty(bits.take(4)?, bits.take(3)?).ok_or(BadLink::CutOrAltered)?;
    let mut prompts = Vec::new();
    for _ in 0..bits.take(4)? {
        let hands = vec![hand::unpack_plain(bits)?];
        let numbers = (0..amounts).map(|_| Ok(bits.take(12)? * 100)).collect::<Result<_, _>>()?;
        prompts.push((exercise, Outline { hands, numbers }));
    }
    Ok(SharedRun { rules, difficulty, exercise, format: Format::TEN, prompts })
}
