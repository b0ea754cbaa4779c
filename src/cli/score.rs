//! `zanku score`: one typed hand, or cases on standard input.

use std::fmt;
use std::io::{self, Write};

use lexopt::prelude::*;
use serde::Serialize;

use super::case::Case;
use super::verdict::Verdict;
use super::{Failure, batch, help, number, one_of, report, wind, write_json};
use crate::hands::dealing::Chombo;
use crate::hands::typed::{Cause, Draft, Misread, Worth, read_tiles};
use crate::mahjong::{Fault, Flag, Preset, Riichi, Switch, Tile, Win};
use crate::scoring::{MahjongEngine, Outcome};
use crate::text::{Text, t};

pub(super) fn run(
    engine: &dyn MahjongEngine,
    args: &mut lexopt::Parser,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let (mut draft, mut preset, mut json) = (Draft::default(), None, false);
    let (mut win, mut players) = (None, None);
    // An unquoted hand arrives in pieces.
    let mut pieces = Vec::new();
    while let Some(arg) = args.next()? {
        match arg {
            Value(piece) => pieces.push(piece.string()?),
            Long("json") => json = true,
            Long("ron") => win = Some(Win::Ron),
            Long("tsumo") => win = Some(Win::Tsumo),
            Long("riichi") => draft.riichi = draft.riichi.max(Riichi::Single),
            Long("double-riichi") => draft.riichi = Riichi::Double,
            Long("seat") => draft.seat = wind(args, "--seat")?,
            Long("round") => draft.round = wind(args, "--round")?,
            Long("dora") => draft.dora.extend(indicators(args, "--dora")?),
            Long("ura") => draft.ura.extend(indicators(args, "--ura")?),
            Long("honba") => draft.honba = number(args, "--honba", u8::MAX)?,
            Long("kita") => draft.kita = number(args, "--kita", u8::MAX)?,
            Long("players") => players = Some(super::players(args)?),
            Long("rules") => preset = Some(one_of(args, "--rules")?),
            Short('h') | Long("help") => return help(out),
            Long(name) => draft.flags |= Flag::from_name(name).ok_or_else(|| Long(name).unexpected())?,
            other => return Err(other.unexpected().into()),
        }
    }
    draft.win = win.unwrap_or(draft.win);
    if pieces.is_empty() {
        if !json || draft != Draft::default() || preset.is_some() || players.is_some() {
            return Err(Failure::Usage(
                "give a hand, or only --json to read cases from standard input".into(),
            ));
        }
        return Ok(batch::answer_lines("case", io::stdin().lock(), out, |case| judge(engine, case))?);
    }

    let table = preset.unwrap_or(Preset::Basic).rules();
    let rules = table.scoring();
    draft.players = players.unwrap_or(table.players());
    draft.red_fives = table.has(Switch::RedFives);
    let text = Text::english();
    let remarks = match draft.read(&pieces.join(" ")) {
        Ok(remarks) => remarks,
        Err(misread) => {
            return refuse(out, json, None, vec![text.misread(misread), way_to_write(misread).to_owned()]);
        }
    };
    if let Some(option) = win.filter(|&option| option != draft.win) {
        let (typed, option) = (draft.win.name(), option.name());
        return Err(Failure::Usage(format!("the hand says {typed}, but --{option} was given")));
    }
    let misfits = draft.misfits().into_iter().map(|misfit| text.misfit(misfit));
    let echo = Echo { read_as: draft.notation(), notes: misfits.chain(text.remark(remarks)).collect() };
    let wrong_size = || text.fault(Fault::WrongSize(14 - draft.missing()));
    let errors = match draft.worth(engine, rules) {
        Worth::Win(won) if json => {
            return answer(out, Verdict::scored(won.hand(), won.scored(), None), Some(echo));
        }
        Worth::Chombo(Chombo::NoYaku) if json => return answer(out, Verdict::NoYaku, Some(echo)),
        Worth::Chombo(Chombo::NotWinning) if json => return answer(out, Verdict::NotWinning, Some(echo)),
        Worth::Win(won) => {
            report::win(out, &won)?;
            return Ok(writeln!(out, "\n{echo}")?);
        }
        Worth::Chombo(chombo) => return Ok(writeln!(out, "{}\n\n{echo}", text.chombo(chombo))?),
        Worth::Waits(waits) if waits.is_empty() => vec![wrong_size(), t!(text, "not-ready")],
        Worth::Waits(waits) => {
            let way_out = "Add the tile that won, after a +.".to_owned();
            [wrong_size()].into_iter().chain(waits.iter().map(report::wait)).chain([way_out]).collect()
        }
        Worth::Unfinished(_) => vec![wrong_size()],
        Worth::Impossible(impossible) => {
            let way_out = impossible.faults().contains(&Fault::KitaWithFourPlayers);
            let way_out = way_out.then(|| "Add --players 3, or --rules tenhou-3p.".to_owned());
            text.faults(&impossible).into_iter().chain(way_out).collect()
        }
    };
    refuse(out, json, Some(echo), errors)
}

fn way_to_write(misread: Misread) -> &'static str {
    match misread.cause {
        Cause::Dora => "Use --dora and --ura.",
        _ => "`zanku --help` shows how a hand is written.",
    }
}

fn judge(engine: &dyn MahjongEngine, case: Case) -> Result<Verdict, Vec<String>> {
    let (hand, rules) = case.check()?;
    Ok(match engine.score(&hand, rules) {
        Outcome::Scored(scored) => Verdict::scored(&hand, &scored, case.answer),
        Outcome::NoYaku => Verdict::NoYaku,
        Outcome::NotWinning => Verdict::NotWinning,
    })
}

/// How a typed hand was read.
#[derive(Serialize)]
struct Echo {
    read_as: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    notes: Vec<String>,
}

impl fmt::Display for Echo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Read as: {}", self.read_as)?;
        self.notes.iter().try_for_each(|note| write!(f, "\n{note}"))
    }
}

#[derive(Serialize)]
struct Answer {
    #[serde(flatten)]
    verdict: Verdict,
    #[serde(flatten)]
    echo: Option<Echo>,
}

fn answer(out: &mut impl Write, verdict: Verdict, echo: Option<Echo>) -> Result<(), Failure> {
    Ok(write_json(out, &Answer { verdict, echo })?)
}

fn refuse(out: &mut impl Write, json: bool, echo: Option<Echo>, errors: Vec<String>) -> Result<(), Failure> {
    let lines: Vec<String> = errors.iter().cloned().chain(echo.as_ref().map(Echo::to_string)).collect();
    if json {
        answer(out, Verdict::Invalid { errors }, echo)?;
    }
    Err(Failure::Refused(lines.join("\n")))
}

fn indicators(args: &mut lexopt::Parser, option: &str) -> Result<Vec<Tile>, Failure> {
    let refuse =
        |misread: Misread| Failure::Refused(format!("{option}: {}", Text::english().misread(misread)));
    read_tiles(&args.value()?.string()?).map_err(refuse)
}
