//! The links and packed hands of format 2, in which a question of any kind was some hands and some numbers.
//!
//! A *number* is 6 bits that give a width, and then a value of that width. A *name* is 5 bits for each letter, and then
//! 28. A link has, highest bit first:
//!
//! - rules, hints and twists, each a number with one bit for each member;
//! - the format's kind in 4 bits (fixed, sprint, survival, test), and a number: its milliseconds or its lives;
//! - the count of exercises in 5 bits and a name for each, and then the count of questions as a number;
//! - for each question its exercise's index in as few bits as tell them apart, each hand after a 1 and then a 0, and
//!   each value after a 1 and then a 0. A value is a bit that says whether it is in hundreds, and a number.

use enumset::{EnumSet, EnumSetType};

use super::read_whole;
use crate::hands::overtake::{Standings, Way};
use crate::mahjong::{Hand, Kind, TableRules};
use crate::named::Named;
use crate::scoring::{MahjongEngine, Yaku};
use crate::trainer::exercises::{
    BadPrompt, CheckCall, CountDora, CountFu, CountHan, CountPartFu, Exercise, ExerciseKind, FuPart,
    FullHand, Overtake, PickYaku, Referee, StepByStep, TableLookup, Task, Tenpai, WhatIf,
};
use crate::trainer::links::BadLink;
use crate::trainer::links::share::SharedRun;
use crate::trainer::packing::{HINTS, Packed, SWITCHES, TWISTS, Unfit, Unpacker, set_of, unpack_hand};
use crate::trainer::run::Format;
use crate::trainer::settings::Difficulty;

/// The letters of a packed name. The next index ends it.
const LETTERS: &[u8] = b"abcdefghijklmnopqrstuvwxyz-_";
/// A yaku went by the checksum of its name.
const YAKU_CODE: crc::Crc<u16> = crc::Crc::<u16>::new(&crc::CRC_16_XMODEM);

pub(crate) fn open_hand(code: &str) -> Option<Hand> {
    read_whole(code, unpack_hand).ok()
}

pub(crate) fn task(
    kind: ExerciseKind,
    hands: Vec<Hand>,
    numbers: &[u32],
    referee: Referee<'_>,
) -> Result<Task, BadPrompt> {
    use ExerciseKind as Of;
    let questions =
        hands.into_iter().map(|hand| referee.accept(Packed(hand))).collect::<Result<Vec<_>, _>>()?;
    let read = || {
        let question = || questions.first().cloned();
        Some(match (kind, questions.len(), numbers) {
            (Of::Payment, 1, []) => FullHand { question: question()? }.into(),
            (Of::Table, 1, []) => TableLookup { question: question()? }.into(),
            (Of::Dora, 1, []) => CountDora { question: question()? }.into(),
            (Of::Han, 1, []) => CountHan { question: question()? }.into(),
            (Of::Fu, 1, []) => CountFu { question: question()? }.into(),
            (Of::Call, 1, &[first, second]) => CheckCall {
                claim: questions[0].scored().winner().says([first, second]),
                question: question()?,
            }
            .into(),
            (Of::Yaku, 1, _) => PickYaku::new(question()?, yaku_on_offer(numbers)?).into(),
            (Of::Steps, 1, _) => {
                StepByStep { yaku: PickYaku::new(question()?, yaku_on_offer(numbers)?) }.into()
            }
            (Of::FuPart, 1, _) => CountPartFu::new(question()?, part(numbers)?)?.into(),
            (Of::Tenpai, 1, []) => Tenpai::from_prompt(Packed::from(&questions[0]), referee).ok()?.into(),
            (Of::WhatIf, 2, []) => WhatIf::new(question()?, questions[1].clone())?.into(),
            (Of::Overtake, 0, &[way, seat, honba, sticks, ref scores @ ..]) => {
                let scores: Vec<i32> =
                    scores.iter().map(|&score| score.try_into().ok()).collect::<Option<_>>()?;
                let standings = Standings::new(&scores, honba.try_into().ok()?, sticks.try_into().ok()?)?;
                let (seat, way) = (
                    standings.seats().get(seat as usize)?,
                    [Way::Direct, Way::Ron, Way::Tsumo].get(way as usize)?,
                );
                Overtake::new(standings, *seat, *way, referee.rules)?.into()
            }
            _ => return None,
        })
    };
    read().ok_or(BadPrompt::Malformed)
}

/// With no codes, any yaku could be offered.
fn yaku_on_offer(codes: &[u32]) -> Option<EnumSet<Yaku>> {
    let named = |&code: &u32| {
        Yaku::ALL.iter().copied().find(|yaku| u32::from(YAKU_CODE.checksum(yaku.name().as_bytes())) == code)
    };
    if codes.is_empty() { Some(EnumSet::all()) } else { codes.iter().map(named).collect() }
}

fn part(numbers: &[u32]) -> Option<FuPart> {
    match *numbers {
        [0] => Some(FuPart::Wait),
        [1] => Some(FuPart::Pair),
        [2, kind] => Kind::all().nth(kind as usize).map(FuPart::Set),
        _ => None,
    }
}

pub(super) fn unpack_run(bits: &mut Unpacker, engine: &dyn MahjongEngine) -> Result<SharedRun, BadLink> {
    let rules = TableRules(set(bits, SWITCHES)?);
    let difficulty = Difficulty { hints: set(bits, HINTS)?, twists: set(bits, TWISTS)? };
    let format = match (bits.take(4)?, number(bits)?) {
        (0, _) => Format::TEN,
        (1, time) => Format::Sprint(time.into()),
        (2, lives) => Format::Survival { lives: lives.try_into().map_err(|_| Unfit)? },
        (3, each) => Format::Test { count: 0, each: each.into() },
        _ => return Err(BadLink::CutOrAltered),
    };
    let kinds = (0..bits.take(5)?).map(|_| exercise(bits)).collect::<Result<Vec<_>, _>>()?;
    let mut tasks = Vec::new();
    for _ in 0..number(bits)? {
        let kind = bits.choice(kinds.len().next_power_of_two().ilog2(), &kinds)?;
        let (mut hands, mut numbers) = (Vec::new(), Vec::new());
        while bits.flag()? {
            hands.push(unpack_hand(bits)?);
        }
        while bits.flag()? {
            let unit = if bits.flag()? { 100 } else { 1 };
            numbers.push(number(bits)?.checked_mul(unit).ok_or(Unfit)?);
        }
        tasks.push(task(kind, hands, &numbers, Referee { engine, rules: rules.scoring() })?);
    }
    Ok(SharedRun { rules, difficulty, exercise: *kinds.first().ok_or(Unfit)?, format, tasks })
}

/// Six bits give its width.
fn number(bits: &mut Unpacker) -> Result<u32, Unfit> {
    let width = bits.take(6)?;
    bits.take(width)
}

fn set<T: EnumSetType>(bits: &mut Unpacker, order: &[T]) -> Result<EnumSet<T>, Unfit> {
    set_of(number(bits)?, order).ok_or(Unfit)
}

fn exercise(bits: &mut Unpacker) -> Result<ExerciseKind, Unfit> {
    let mut name = String::new();
    while let Some(&letter) = LETTERS.get(bits.take(5)? as usize) {
        name.push(letter.into());
    }
    ExerciseKind::from_name(&name).ok_or(Unfit)
}
