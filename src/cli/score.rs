//! `zanku score`: one typed hand, or cases on standard input.

use std::io::{self, Write};

use lexopt::prelude::*;

use super::verdict::Verdict;
use super::{Failure, TEXT, batch, help, number, one_of, report, write_json};
use crate::calculator::{Draft, Misread, Worth, read_tiles};
use crate::mahjong::{Fault, Flag, Preset, Riichi, Tile, Win, Wind};
use crate::questions::Chombo;

pub(super) fn run(args: &mut lexopt::Parser, out: &mut impl Write) -> Result<(), Failure> {
    let (mut draft, mut preset, mut json) = (Draft::default(), None, false);
    // An unquoted hand arrives in pieces.
    let mut pieces = Vec::new();
    while let Some(arg) = args.next()? {
        match arg {
            Value(piece) => pieces.push(piece.string()?),
            Long("json") => json = true,
            Long("ron") => draft.win = Win::Ron,
            Long("tsumo") => draft.win = Win::Tsumo,
            Long("riichi") => draft.riichi = draft.riichi.max(Riichi::Single),
            Long("double-riichi") => draft.riichi = Riichi::Double,
            Long("seat") => draft.seat = wind(args, "--seat")?,
            Long("round") => draft.round = wind(args, "--round")?,
            Long("dora") => draft.dora.extend(indicators(args, "--dora")?),
            Long("ura") => draft.ura.extend(indicators(args, "--ura")?),
            Long("honba") => draft.honba = number(args, "--honba", u8::MAX)?,
            Long("rules") => preset = Some(one_of(args, "--rules", Preset::ALL, Preset::name)?),
            Short('h') | Long("help") => return help(out),
            Long(name) => draft.flags |= Flag::from_name(name).ok_or_else(|| Long(name).unexpected())?,
            other => return Err(other.unexpected().into()),
        }
    }
    if pieces.is_empty() {
        return match json && draft == Draft::default() && preset.is_none() {
            true => Ok(batch::score_lines(io::stdin().lock(), out)?),
            false => Err(Failure::Usage(
                "give a hand, or only --json to read cases from standard input".to_owned(),
            )),
        };
    }

    let notation = pieces.join(" ");
    let rules = preset.unwrap_or(Preset::Basic).rules().scoring();
    let worth = draft.read(&notation).map(|()| draft.worth(rules));
    let wrong_size = || TEXT.fault(Fault::WrongSize(14 - draft.missing()));
    let errors = match worth {
        Ok(Worth::Win(won)) if json => {
            return Ok(write_json(out, &Verdict::scored(won.hand(), won.scored(), None))?);
        }
        Ok(Worth::Win(won)) => return Ok(report::win(out, &won)?),
        Ok(Worth::Chombo(Chombo::NoYaku)) if json => return Ok(write_json(out, &Verdict::NoYaku)?),
        Ok(Worth::Chombo(Chombo::NotWinning)) if json => return Ok(write_json(out, &Verdict::NotWinning)?),
        Ok(Worth::Chombo(chombo)) => return Ok(writeln!(out, "{}", TEXT.chombo(chombo))?),
        Ok(Worth::Waits(waits)) => [wrong_size()].into_iter().chain(waits.iter().map(report::wait)).collect(),
        Ok(Worth::Unfinished(_)) => vec![wrong_size()],
        Ok(Worth::Impossible(impossible)) => TEXT.faults(&impossible),
        Err(misread) => vec![TEXT.misread(misread)],
    };
    let message = errors.join("\n");
    if json {
        write_json(out, &Verdict::Invalid { errors })?;
    }
    Err(Failure::Refused(message))
}

/// `E`, `east` or `東`.
fn wind(args: &mut lexopt::Parser, option: &str) -> Result<Wind, Failure> {
    let given = args.value()?.string()?;
    let named = |wind: &Wind| {
        [wind.name(), TEXT.wind(*wind)].iter().any(|name| name.eq_ignore_ascii_case(&given))
            || read_tiles(&given) == Ok(vec![wind.kind().into()])
    };
    let wind = Wind::ALL.iter().copied().find(named);
    wind.ok_or_else(|| Failure::Usage(format!("{option} is one of E, S, W, N, not {given:?}")))
}

fn indicators(args: &mut lexopt::Parser, option: &str) -> Result<Vec<Tile>, Failure> {
    let refuse = |misread: Misread| Failure::Refused(format!("{option}: {}", TEXT.misread(misread)));
    read_tiles(&args.value()?.string()?).map_err(refuse)
}
