//! The `zanku` command.

mod batch;
mod case;
mod deal;
mod gap;
mod lenient;
mod needs;
mod overtake;
mod report;
mod score;
mod verdict;

use std::fmt;
use std::io::{self, BufWriter, Write};
use std::process::ExitCode;
use std::str::FromStr;

use lexopt::prelude::*;

use crate::hands::dealing::Services;
use crate::hands::typed::read_tiles;
use crate::mahjong::{Players, Wind};
use crate::named::Named;
use crate::text::Text;

const HELP: &str = include_str!("help.txt");

#[derive(Debug)]
enum Failure {
    /// The command line makes no sense.
    Usage(String),
    /// The command was understood, but cannot be done.
    Refused(String),
    Io(io::Error),
}

/// Runs the command on the process's arguments.
pub fn main() -> ExitCode {
    let mut out = BufWriter::new(io::stdout().lock());
    let result = run(&mut lexopt::Parser::from_env(), &mut out);
    match result.and(out.flush().map_err(Failure::Io)) {
        Ok(()) => ExitCode::SUCCESS,
        // `zanku deal | head` is no failure.
        Err(Failure::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            // If stderr fails too, the exit status still reports the failure.
            _ = writeln!(io::stderr(), "zanku: {failure}");
            ExitCode::from(if matches!(failure, Failure::Usage(_)) { 2 } else { 1 })
        }
    }
}

fn run(args: &mut lexopt::Parser, out: &mut impl Write) -> Result<(), Failure> {
    let services = Services::standard();
    match args.next()? {
        Some(Value(command)) if command == "score" => score::run(&*services.engine, args, out),
        Some(Value(command)) if command == "deal" => deal::run(&services, args, out),
        Some(Value(command)) if command == "overtake" => overtake::run(args, out),
        Some(Value(command)) if command == "help" => help(out),
        Some(Short('h') | Long("help")) | None => help(out),
        Some(Short('V') | Long("version")) => Ok(writeln!(out, "zanku {}", env!("CARGO_PKG_VERSION"))?),
        Some(other) => Err(other.unexpected().into()),
    }
}

fn help(out: &mut impl Write) -> Result<(), Failure> {
    Ok(out.write_all(HELP.as_bytes())?)
}

fn write_json(out: &mut impl Write, value: &impl serde::Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

/// The value of `option`, which must name a variant, in either letter case.
fn one_of<T: Named>(args: &mut lexopt::Parser, option: &str) -> Result<T, Failure> {
    let given = args.value()?.string()?;
    T::ALL.iter().copied().find(|choice| choice.name().eq_ignore_ascii_case(&given)).ok_or_else(|| {
        let names: Vec<_> = T::ALL.iter().map(|choice| choice.name()).collect();
        Failure::Usage(format!("{option} is one of {}, not {given:?}", names.join(", ")))
    })
}

/// The value of `option`, which must be a whole number up to `max`.
fn number<T: FromStr + fmt::Display>(args: &mut lexopt::Parser, option: &str, max: T) -> Result<T, Failure> {
    let given = args.value()?.string()?;
    given
        .parse()
        .map_err(|_| Failure::Usage(format!("{option} is a whole number from 0 to {max}, not {given:?}")))
}

/// `E`, `east` or `東`.
fn wind(args: &mut lexopt::Parser, option: &str) -> Result<Wind, Failure> {
    let given = args.value()?.string()?;
    let named = |wind: &Wind| {
        [wind.name(), &Text::english().wind(*wind)].iter().any(|name| name.eq_ignore_ascii_case(&given))
            || read_tiles(&given) == Ok(vec![wind.kind().into()])
    };
    let wind = Wind::ALL.iter().copied().find(named);
    wind.ok_or_else(|| Failure::Usage(format!("{option} is one of E, S, W, N, not {given:?}")))
}

fn players(args: &mut lexopt::Parser) -> Result<Players, Failure> {
    let given = args.value()?.string()?;
    let players = given.parse().ok().and_then(Players::from_count);
    players.ok_or_else(|| Failure::Usage(format!("--players is 3 or 4, not {given:?}")))
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Usage(message) => write!(f, "{message}\nSee `zanku --help`."),
            Self::Refused(message) => f.write_str(message),
            Self::Io(error) => error.fmt(f),
        }
    }
}

impl From<lexopt::Error> for Failure {
    fn from(error: lexopt::Error) -> Self {
        Self::Usage(error.to_string())
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}
