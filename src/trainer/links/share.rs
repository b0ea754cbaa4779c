//! A run as the code in a link: a version, how it is played, the prompts themselves, any extras and a checksum.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde::{Deserialize, Serialize};

use super::paper::PaperForm;
use super::{BadLink, Name, Paper, Title, import};
use crate::hands::dealing::Mix;
use crate::hands::sticks::StickSet;
use crate::mahjong::TableRules;
use crate::named::Named;
use crate::scoring::MahjongEngine;
use crate::trainer::exercises::{ExerciseKind, Referee, Task};
use crate::trainer::packing::{HINTS, SWITCHES, TWISTS, bits_of, set_of};
use crate::trainer::run::{Format, Run, RunConfig, Turn};
use crate::trainer::settings::{Answering, Difficulty};

const VERSION: &str = "3";
/// In hexadecimal, so that no link ends in a `-` or `_` that a chat app would trim.
const CHECKSUM_DIGITS: usize = 6;
/// Stands before the version in the code of a result, which opens on another page.
pub(super) const OF_A_RESULT: &str = "r";
const CRC: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_24_OPENPGP);

/// What a link of any version holds.
pub(super) struct SharedRun {
    pub rules: TableRules,
    pub difficulty: Difficulty,
    /// The kind that names the run.
    pub exercise: ExerciseKind,
    pub format: Format,
    pub tasks: Vec<Task>,
}

/// What comes before the prompts.
#[derive(Serialize, Deserialize)]
struct Header {
    rules: u32,
    hints: u32,
    twists: u32,
    format: Format,
    /// The first names the run.
    exercises: Vec<String>,
    /// For each prompt, the place of its exercise among those.
    prompts: Vec<u8>,
}

/// What may follow the prompts.
#[derive(Serialize, Deserialize)]
enum Extra {
    Set(Title),
    Aloud,
    FiveHundredStick,
    Paper(PaperForm),
}

/// All that a link holds.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Linked {
    /// Not begun.
    pub run: Run,
    /// `Some` for a set, whose questions are all that is asked in any format. Its title may be empty.
    pub title: Option<Title>,
    pub paper: Option<Paper>,
}

/// The code of `#/s/CODE`, for a set if it has a title. `None` if the format has no place for something in the run.
pub(crate) fn run_code(run: &Run, title: Option<&Title>) -> Option<String> {
    let turns = Vec::from_iter(run.turns().iter().map(AsRef::as_ref));
    let extras = Vec::from_iter(title.cloned().map(Extra::Set));
    Some(with_checksum(&pack(run.config(), &turns, extras)?))
}

/// The same with the first answer to each question. `None` also if none was given.
pub(crate) fn result_code(run: &Run, title: Title, name: Name) -> Option<String> {
    let turns = Vec::from_iter(run.first_tries());
    let extras = vec![Extra::Set(title), Extra::Paper(PaperForm::of(name, &turns)?)];
    Some(with_checksum(&format!("{OF_A_RESULT}{}", pack(run.config(), &turns, extras)?)))
}

fn pack(config: &RunConfig, turns: &[&Turn], mut extras: Vec<Extra>) -> Option<String> {
    let (mut kinds, mut prompts, mut packed) = (vec![config.exercise], Vec::new(), Vec::new());
    for task in turns.iter().map(|turn| &turn.task) {
        if !kinds.contains(&task.kind()) {
            kinds.push(task.kind());
        }
        prompts.push(kinds.iter().position(|&kind| kind == task.kind())? as u8);
        packed.extend(task.to_bytes().ok()?);
    }
    extras.extend((config.answering == Answering::Aloud).then_some(Extra::Aloud));
    extras.extend(
        (!config.sticks.is_usual() && kinds.contains(&ExerciseKind::Sticks))
            .then_some(Extra::FiveHundredStick),
    );
    for extra in &extras {
        packed.extend(postcard::to_allocvec(extra).ok()?);
    }
    let header = Header {
        rules: bits_of(config.rules.0, SWITCHES).ok()?,
        hints: bits_of(config.difficulty.hints, HINTS).ok()?,
        twists: bits_of(config.difficulty.twists, TWISTS).ok()?,
        format: config.format,
        exercises: kinds.iter().map(|kind| kind.name().to_owned()).collect(),
        prompts,
    };
    let bytes = [postcard::to_allocvec(&header).ok()?, packed].concat();
    Some(format!("{VERSION}{}", URL_SAFE_NO_PAD.encode(bytes)))
}

/// The code without what a chat app or a sentence has put after it.
pub(crate) fn bare_code(code: &str) -> &str {
    let is_foreign = |letter: char| !(letter.is_ascii_alphanumeric() || matches!(letter, '-' | '_'));
    code.split(is_foreign).next().unwrap_or(code).trim_end_matches(['-', '_'])
}

/// Reads a code of any version.
pub(crate) fn open_link(code: &str, engine: &dyn MahjongEngine) -> Result<Linked, BadLink> {
    let code = bare_code(code);
    let body = &code[..code.len().saturating_sub(CHECKSUM_DIGITS)];
    let versioned = body.strip_prefix(OF_A_RESULT).unwrap_or(body);
    let (version, packed) =
        versioned.split_at_checked(1).filter(|_| with_checksum(body) == code).ok_or(BadLink::CutOrAltered)?;
    let (SharedRun { rules, difficulty, exercise, format, tasks }, extras) = match version {
        VERSION => unpack(packed, engine)?,
        _ => (import::read(version, packed, engine)?, Vec::new()),
    };
    // A sprint that outlasts its link goes on with hands that depend on the link alone.
    let seed = CRC.checksum(body.as_bytes()).into();
    let (answering, sticks) = (Answering::Typed, StickSet::default());
    let mut config = RunConfig {
        rules,
        exercise,
        format,
        answering,
        difficulty,
        sticks,
        mix: Mix::Composed,
        seed,
        repeat: false,
    };
    let (mut title, mut answers) = (None, None);
    for extra in extras {
        match extra {
            Extra::Set(words) => title = Some(words),
            Extra::Aloud => config.answering = Answering::Aloud,
            Extra::FiveHundredStick => config.sticks = StickSet::WithFiveHundred,
            Extra::Paper(form) => answers = Some(form),
        }
    }
    let can_be_played = tasks.iter().all(|task| config.answering.suits(task.kind(), format.kind()))
        && !matches!(
            format,
            Format::Sprint(0) | Format::Survival { lives: 0 } | Format::Test { each: 0, .. }
        );
    let run = Run::of(config, tasks).filter(|_| can_be_played).ok_or(BadLink::CutOrAltered)?;
    let paper = answers.map(|form| form.mark(&run).ok_or(BadLink::CutOrAltered)).transpose()?;
    Ok(Linked { run, title, paper })
}

pub(crate) fn with_checksum(body: &str) -> String {
    format!("{body}{:0CHECKSUM_DIGITS$x}", CRC.checksum(body.as_bytes()))
}

fn unpack(packed: &str, engine: &dyn MahjongEngine) -> Result<(SharedRun, Vec<Extra>), BadLink> {
    let bytes = URL_SAFE_NO_PAD.decode(packed).map_err(|_| BadLink::CutOrAltered)?;
    let (header, mut rest): (Header, _) = postcard::take_from_bytes(&bytes).map_err(|error| match error {
        // Only a format that this release does not know is refused by serde itself.
        postcard::Error::SerdeDeCustom => BadLink::Newer,
        _ => BadLink::CutOrAltered,
    })?;
    let known = || {
        let kinds: Option<Vec<_>> =
            header.exercises.iter().map(|name| ExerciseKind::from_name(name)).collect();
        let difficulty =
            Difficulty { hints: set_of(header.hints, HINTS)?, twists: set_of(header.twists, TWISTS)? };
        Some((TableRules(set_of(header.rules, SWITCHES)?), difficulty, kinds?))
    };
    let (rules, difficulty, kinds) = known().ok_or(BadLink::Newer)?;
    let kind = |place: u8| kinds.get(usize::from(place)).copied().ok_or(BadLink::CutOrAltered);
    let referee = Referee { engine, rules: rules.scoring() };
    let tasks = header.prompts.iter().map(|&place| Ok(kind(place)?.read_bytes(&mut rest, referee)?));
    let tasks = tasks.collect::<Result<_, BadLink>>()?;
    let mut extras = Vec::new();
    while !rest.is_empty() {
        let extra;
        (extra, rest) = postcard::take_from_bytes(rest).map_err(|_| BadLink::CutOrAltered)?;
        extras.push(extra);
    }
    Ok((SharedRun { rules, difficulty, exercise: kind(0)?, format: header.format, tasks }, extras))
}
