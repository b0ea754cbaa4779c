//! `zanku score --json` without a hand: one case a line in, one verdict a line out.

use std::io::{self, BufRead, BufReader, Read, Write};

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::case::Case;
use super::verdict::Verdict;
use crate::scoring::{Engine, MahjongEngine};

/// Read apart from the case, so that the verdict on a malformed case still says which it was.
#[derive(Deserialize)]
struct Labelled<'a> {
    #[serde(borrow)]
    id: Option<&'a RawValue>,
}

#[derive(Serialize)]
struct Line<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<&'a RawValue>,
    #[serde(flatten)]
    verdict: Verdict,
}

pub(super) fn score_lines(input: impl Read, out: &mut impl Write) -> io::Result<()> {
    let mut input = BufReader::new(input);
    let mut buffer = Vec::new();
    while input.read_until(b'\n', &mut buffer)? > 0 {
        let line = buffer.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&buffer);
        let id = serde_json::from_slice(line).ok().and_then(|labelled: Labelled<'_>| labelled.id);
        super::write_json(out, &Line { id, verdict: judge(line) })?;
        // A program that sends one case and waits for its verdict must get it.
        if input.buffer().is_empty() {
            out.flush()?;
        }
        buffer.clear();
    }
    Ok(())
}

fn judge(line: &[u8]) -> Verdict {
    let verdict = read(line).map_err(|error| vec![error]).and_then(|case| {
        let (hand, rules) = case.check()?;
        Ok(Verdict::new(&hand, &Engine.score(&hand, rules), case.answer))
    });
    verdict.unwrap_or_else(|errors| Verdict::Invalid { errors })
}

fn read(line: &[u8]) -> Result<Case, String> {
    if !line.trim_ascii_start().starts_with(b"{") {
        return Err("a case is a JSON object on one line".to_owned());
    }
    let mut json = serde_json::Deserializer::from_slice(line);
    let case = serde_path_to_error::deserialize(&mut json).map_err(|error| error.to_string())?;
    json.end().map_err(|error| error.to_string())?;
    Ok(case)
}
