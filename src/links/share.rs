//! A run as the code in a link: a version, the terms, the hands themselves and a checksum.

use enumset::EnumSet;

use super::BadLink;
use crate::bits::{Packer, Unpacker, checksum};
use crate::drill::{Mode, Run, Terms, Turn};
use crate::mahjong::{Hand, TableRules};
use crate::questions::Question;
use crate::settings::Difficulty;

const VERSION: char = '1';
/// In hexadecimal, so that no link ends in a `-` or `_` that a chat app would trim.
const CHECKSUM_DIGITS: usize = 6;

pub(crate) fn run_code(run: &Run) -> String {
    let Terms { rules, mode, difficulty } = run.terms();
    let mut packer = Packer::default();
    packer.put(24, rules.bits());
    packer.put(2, mode as u32);
    packer.put(4, difficulty.hints.as_u32());
    packer.put(3, difficulty.twists.as_u32());
    packer.put(4, run.turns().len() as u32);
    for turn in run.turns() {
        turn.question.hand().pack(&mut packer);
        for amount in turn.claim.iter().flat_map(|claim| claim.amounts()) {
            packer.put(12, amount / 100);
        }
    }
    sealed(&format!("{VERSION}{}", packer.finish()))
}

pub(super) fn sealed(body: &str) -> String {
    format!("{body}{:0CHECKSUM_DIGITS$x}", checksum(body))
}

pub(crate) fn open_run(code: &str) -> Result<Run, BadLink> {
    let body = code.get(..code.len().saturating_sub(CHECKSUM_DIGITS));
    let body = body.filter(|body| !body.is_empty() && sealed(body) == code).ok_or(BadLink::CutOrAltered)?;
    let mut bits = Unpacker::new(body.strip_prefix(VERSION).ok_or(BadLink::Newer)?);
    let (terms, count) = unpack_terms(&mut bits).ok_or(BadLink::CutOrAltered)?;
    let mut turns = Vec::new();
    for _ in 0..count {
        let hand = Hand::unpack(&mut bits).ok_or(BadLink::CutOrAltered)?;
        let question = Question::accept(hand, terms.rules.scoring()).map_err(|_| BadLink::Chombo)?;
        let mut amount = || bits.take(12).map(|hundreds| hundreds * 100).ok_or(BadLink::CutOrAltered);
        let claim = match terms.mode {
            Mode::Call => Some(question.scored().winner().says([amount()?, amount()?])),
            Mode::Score | Mode::Table => None,
        };
        turns.push(Turn { question, claim });
    }
    Run::new(terms, turns).filter(|_| bits.is_spent()).ok_or(BadLink::CutOrAltered)
}

fn unpack_terms(bits: &mut Unpacker<'_>) -> Option<(Terms, u32)> {
    let rules = TableRules::from_bits(bits.take(24)?)?;
    let mode = bits.pick(2, Mode::ALL)?;
    let hints = EnumSet::try_from_u32(bits.take(4)?)?;
    let twists = EnumSet::try_from_u32(bits.take(3)?)?;
    Some((Terms { rules, mode, difficulty: Difficulty { hints, twists } }, bits.take(4)?))
}
