//! `zanku overtake`: one gap, a table's scores, or gaps on standard input.

use std::io::{self, Write};

use lexopt::prelude::*;
use serde::Serialize;

use super::gap::{
    Cheapest, DEFAULT_SEAT, ForPlace, GapLine, checked_fu, checked_goal, checked_players, default_rival,
};
use super::needs::Report;
use super::{Failure, batch, help, number, one_of, players, wind, write_json};
use crate::hands::overtake::{BadGap, Gap, Goal, MOST_FU, Standings, Table, read_score};
use crate::mahjong::{Players, Preset, Ruleset, Wind};
use crate::text::{Text, t};

/// The command line, as it was given.
#[derive(Default, PartialEq)]
struct Options {
    /// One gap, or every seat's score.
    points: Vec<String>,
    seat: Option<Wind>,
    rival: Option<Wind>,
    place: Option<u8>,
    players: Option<Players>,
    honba: u8,
    sticks: u8,
    most_fu: Option<u8>,
    preset: Option<Preset>,
}

/// One thing that the command line asks.
#[derive(Clone, Copy)]
enum Asked {
    /// To pass one player, with the scores if they were given.
    Rival(Gap, Option<Standings>),
    /// To take a place, with the gap to whoever has it now.
    Place(Goal, Gap),
}

/// What passes the rival, and then what takes their place if that was asked.
#[derive(Serialize)]
struct Answer {
    rival: Wind,
    gap: u32,
    #[serde(flatten)]
    cheapest: Cheapest,
    #[serde(skip_serializing_if = "Option::is_none")]
    place: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    for_place: Option<ForPlace>,
}

pub(super) fn run(args: &mut lexopt::Parser, out: &mut impl Write) -> Result<(), Failure> {
    let (mut options, mut json) = (Options::default(), false);
    loop {
        if let Some(negative) = negative_number(args) {
            options.points.push(negative);
            continue;
        }
        match args.next()? {
            Some(Value(points)) => options.points.push(points.string()?),
            Some(Long("json")) => json = true,
            Some(Long("seat")) => options.seat = Some(wind(args, "--seat")?),
            Some(Long("rival")) => options.rival = Some(wind(args, "--rival")?),
            Some(Long("place")) => options.place = Some(number(args, "--place", u8::MAX)?),
            Some(Long("players")) => options.players = Some(players(args)?),
            Some(Long("honba")) => options.honba = number(args, "--honba", u8::MAX)?,
            Some(Long("sticks")) => options.sticks = number(args, "--sticks", u8::MAX)?,
            Some(Long("max-fu")) => {
                let most_fu = checked_fu(number(args, "--max-fu", u8::MAX)?);
                options.most_fu = Some(most_fu.map_err(|why| Failure::Usage(format!("--max-fu: {why}")))?);
            }
            Some(Long("rules")) => options.preset = Some(one_of(args, "--rules")?),
            Some(Short('h') | Long("help")) => return help(out),
            Some(other) => return Err(other.unexpected().into()),
            None => break,
        }
    }
    if json && options == Options::default() {
        let answer = |line: GapLine| line.answer().map_err(|error| vec![error]);
        return Ok(batch::answer_lines("gap", io::stdin().lock(), out, answer)?);
    }

    let rules = options.preset.unwrap_or(Preset::Basic).rules().scoring();
    let most_fu = options.most_fu.unwrap_or(MOST_FU);
    for (count, asked) in options.asked()?.into_iter().enumerate() {
        if json {
            write_json(out, &asked.answer(rules, most_fu))?;
            continue;
        }
        write!(out, "{}", if count > 0 { "\n" } else { "" })?;
        let mut report = Report { out, text: Text::english(), rules, most_fu };
        match asked {
            Asked::Rival(gap, standings) => report.rival(gap, standings)?,
            Asked::Place(goal, gap) => report.place(goal, gap)?,
        }
    }
    Ok(())
}

/// Takes the next argument if it is a negative score, which the parser would read as an option.
fn negative_number(args: &mut lexopt::Parser) -> Option<String> {
    let is_negative =
        |arg: &str| arg.strip_prefix('-').is_some_and(|rest| rest.starts_with(char::is_numeric));
    args.try_raw_args()?.next_if(|arg| arg.to_str().is_some_and(is_negative))?.into_string().ok()
}

impl Options {
    fn asked(&self) -> Result<Vec<Asked>, Failure> {
        let (text, &Self { honba, sticks, .. }) = (Text::english(), self);
        let read = |written: &String| read_score(written).map_err(|bad| text.bad_score(bad, written));
        let points = self.points.iter().map(read).collect::<Result<Vec<_>, _>>().map_err(Failure::Refused)?;
        let players = self.players.or(self.preset.map(|preset| preset.rules().players()));
        let seat = self.seat.unwrap_or(DEFAULT_SEAT);
        let refused = |bad| Failure::Refused(text.bad_gap(bad));
        let ahead = |rival| {
            Failure::Refused(format!("{} is ahead of {} already.", text.wind(seat), text.wind(rival)))
        };

        if self.place.is_some() && (self.rival.is_some() || points.len() == 1) {
            return Err(Failure::Usage("--place goes with each seat's score, and without --rival".into()));
        }
        if let [points] = points[..] {
            let table = Table { players: players.unwrap_or_default(), honba, sticks };
            let rival = self.rival.unwrap_or(default_rival(seat));
            let gap = Gap::new(table, seat, rival, points.try_into().map_err(|_| ahead(rival))?);
            return Ok(vec![Asked::Rival(gap.map_err(refused)?, None)]);
        }
        let standings = Standings::new(&points, honba, sticks).ok_or_else(|| {
            Failure::Usage(
                "give a gap, or each seat's score, or only --json to read gaps from standard input".into(),
            )
        })?;
        checked_players(&standings, self.players).map_err(Failure::Usage)?;
        if [Some(seat), self.rival].iter().flatten().any(|wind| !standings.seats().contains(wind)) {
            return Err(refused(BadGap::EmptySeat));
        }
        let with_gap = |goal: Goal| Some(Asked::Place(goal, goal.gap()?));
        let asked = match (self.rival, self.place) {
            (Some(rival), _) if rival == seat => return Err(refused(BadGap::OwnRival)),
            (Some(rival), _) => {
                vec![Asked::Rival(standings.gap(seat, rival).ok_or_else(|| ahead(rival))?, Some(standings))]
            }
            (None, Some(place)) => {
                let goal = checked_goal(standings, seat, place).map_err(Failure::Usage)?;
                let held = format!("{} is {} or better already.", text.wind(seat), text.place(goal.place()));
                vec![with_gap(goal).ok_or(Failure::Refused(held))?]
            }
            (None, None) => Goal::all(standings, seat).into_iter().filter_map(with_gap).collect(),
        };
        if asked.is_empty() {
            return Err(Failure::Refused(t!(text, "nobody-ahead")));
        }
        Ok(asked)
    }
}

impl Asked {
    fn answer(self, rules: Ruleset, most_fu: u8) -> Answer {
        let (gap, goal) = match self {
            Self::Rival(gap, _) => (gap, None),
            Self::Place(goal, gap) => (gap, Some(goal)),
        };
        Answer {
            rival: gap.rival(),
            gap: gap.points(),
            cheapest: Cheapest::new(gap, rules, most_fu),
            place: goal.map(Goal::place),
            for_place: goal.map(|goal| ForPlace::new(goal, rules, most_fu)),
        }
    }
}
