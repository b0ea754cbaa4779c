//! A run as the code in a link: a version, how it is played, the prompts themselves and a checksum.

use enumset::{EnumSet, EnumSetType};

use super::bits::{Overflow, Packer, Unpacker, bits_of, set_of};
use super::order::{HINTS, SWITCHES, TWISTS};
use super::{BadLink, format1, hand};
use crate::hands::dealing::Plan;
use crate::mahjong::TableRules;
use crate::named::Named;
use crate::scoring::MahjongEngine;
use crate::trainer::exercises::{BadPrompt, ExerciseKind, Outline, Task};
use crate::trainer::run::{Format, Millis, Run, RunConfig};
use crate::trainer::settings::Difficulty;

const VERSION: &str = "2";
/// In hexadecimal, so that no link ends in a `-` or `_` that a chat app would trim.
const CHECKSUM_DIGITS: usize = 6;
const CRC: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_24_OPENPGP);
const KIND_COUNT_BITS: u32 = 5;

/// What a link of any version holds.
pub(super) struct SharedRun {
    pub rules: TableRules,
    pub difficulty: Difficulty,
    /// The kind that names the run.
    pub exercise: ExerciseKind,
    pub format: Format,
    pub prompts: Vec<(ExerciseKind, Outline)>,
}

/// The code of `#/s/CODE`.
pub(crate) fn run_code(run: &Run) -> Result<String, Overflow> {
    let config = run.config();
    let mut kinds = vec![config.exercise];
    for kind in run.turns().iter().map(|turn| turn.task.kind()) {
        if !kinds.contains(&kind) {
            kinds.push(kind);
        }
    }
    let mut packer = Packer::new();
    packer.number(bits_of(config.rules.0, SWITCHES)?)?;
    packer.number(bits_of(config.difficulty.hints, HINTS)?)?;
    packer.number(bits_of(config.difficulty.twists, TWISTS)?)?;
    pack_format(config.format, &mut packer)?;
    packer.put(KIND_COUNT_BITS, kinds.len())?;
    kinds.iter().try_for_each(|kind| packer.name(kind.name()))?;
    packer.number(run.turns().len().try_into().map_err(|_| Overflow)?)?;
    for turn in run.turns() {
        packer.choice(index_bits(&kinds), &kinds, turn.task.kind())?;
        pack_outline(&turn.task.outline(), &mut packer)?;
    }
    Ok(with_checksum(&format!("{VERSION}{}", packer.finish()?)))
}

/// The code without what a chat app or a sentence has put after it.
pub(crate) fn bare_code(code: &str) -> &str {
    let is_foreign = |letter: char| !(letter.is_ascii_alphanumeric() || matches!(letter, '-' | '_'));
    code.split(is_foreign).next().unwrap_or(code).trim_end_matches(['-', '_'])
}

/// A new run of the prompts in a code of any version.
pub(crate) fn open_run(code: &str, engine: &dyn MahjongEngine) -> Result<Run, BadLink> {
    let code = bare_code(code);
    let body = &code[..code.len().saturating_sub(CHECKSUM_DIGITS)];
    let (version, packed) =
        body.split_at_checked(1).filter(|_| with_checksum(body) == code).ok_or(BadLink::CutOrAltered)?;
    let mut bits = Unpacker::new(packed)?;
    let SharedRun { rules, difficulty, exercise, format, prompts } = match version {
        format1::VERSION => format1::unpack_run(&mut bits)?,
        VERSION => unpack_run(&mut bits)?,
        _ => return Err(BadLink::Newer),
    };
    bits.finish()?;
    let tasks = prompts.iter().map(|(kind, outline)| Task::restore(*kind, outline, engine, rules));
    let tasks = tasks.collect::<Result<_, _>>().map_err(|problem| match problem {
        BadPrompt::Chombo => BadLink::Chombo,
        BadPrompt::Malformed => BadLink::CutOrAltered,
    })?;
    // A sprint that outlasts its link goes on with hands that depend on the link alone.
    let seed = CRC.checksum(body.as_bytes()).into();
    let config =
        RunConfig { rules, exercise, format, difficulty, plan: Plan::default(), seed, repeat: false };
    Run::of(config, tasks).ok_or(BadLink::CutOrAltered)
}

pub(super) fn with_checksum(body: &str) -> String {
    format!("{body}{:0CHECKSUM_DIGITS$x}", CRC.checksum(body.as_bytes()))
}

fn unpack_run(bits: &mut Unpacker) -> Result<SharedRun, BadLink> {
    let rules = TableRules(unpack_set(bits, SWITCHES)?);
    let difficulty = Difficulty { hints: unpack_set(bits, HINTS)?, twists: unpack_set(bits, TWISTS)? };
    let format = unpack_format(bits)?;
    let kinds = (0..bits.take(KIND_COUNT_BITS)?)
        .map(|_| ExerciseKind::from_name(&bits.name()?).ok_or(BadLink::Newer))
        .collect::<Result<Vec<_>, _>>()?;
    let exercise = *kinds.first().ok_or(BadLink::CutOrAltered)?;
    let prompts = (0..bits.number()?)
        .map(|_| Ok((bits.choice(index_bits(&kinds), &kinds)?, unpack_outline(bits)?)))
        .collect::<Result<_, _>>()?;
    Ok(SharedRun { rules, difficulty, exercise, format, prompts })
}

fn unpack_set<T: EnumSetType>(bits: &mut Unpacker, order: &[T]) -> Result<EnumSet<T>, BadLink> {
    set_of(bits.number()?, order).ok_or(BadLink::Newer)
}

/// The bits that tell these kinds apart: none if there is only one.
fn index_bits(kinds: &[ExerciseKind]) -> u32 {
    kinds.len().next_power_of_two().ilog2()
}

/// A length is left out, since the prompts give it.
fn pack_format(format: Format, packer: &mut Packer) -> Result<(), Overflow> {
    let (code, detail): (u32, Millis) = match format {
        Format::Fixed(_) => (0, 0),
        Format::Sprint(time) => (1, time),
        Format::Survival { lives } => (2, lives.into()),
        Format::Test { each, .. } => (3, each),
    };
    packer.put(4, code)?;
    packer.number(detail.try_into().map_err(|_| Overflow)?)
}

fn unpack_format(bits: &mut Unpacker) -> Result<Format, BadLink> {
    Ok(match (bits.take(4)?, bits.number()?) {
        (0, _) => Format::TEN,
        (1..=3, 0) => return Err(BadLink::CutOrAltered),
        (1, time) => Format::Sprint(time.into()),
        (2, lives) => Format::Survival { lives: lives.try_into().map_err(|_| BadLink::CutOrAltered)? },
        (3, each) => Format::Test { count: 0, each: each.into() },
        _ => return Err(BadLink::Newer),
    })
}

/// Each hand and each number follows a set bit, and a clear bit ends each list.
fn pack_outline(outline: &Outline, packer: &mut Packer) -> Result<(), Overflow> {
    for hand in &outline.hands {
        packer.put(1, true)?;
        hand::pack(hand, packer)?;
    }
    packer.put(1, false)?;
    for &number in &outline.numbers {
        // Most numbers are points, and shorter as hundreds.
        let in_hundreds = number.is_multiple_of(100);
        packer.put(1, true)?;
        packer.put(1, in_hundreds)?;
        packer.number(if in_hundreds { number / 100 } else { number })?;
    }
    packer.put(1, false)
}

fn unpack_outline(bits: &mut Unpacker) -> Result<Outline, BadLink> {
    let mut outline = Outline::default();
    while bits.flag()? {
        outline.hands.push(hand::unpack(bits)?);
    }
    while bits.flag()? {
        let unit = if bits.flag()? { 100 } else { 1 };
        outline.numbers.push(bits.number()?.checked_mul(unit).ok_or(BadLink::CutOrAltered)?);
    }
    Ok(outline)
}
