//! `--json` on standard input: one object a line in, one answer a line out.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::mem;

use encoding_rs_io::DecodeReaderBytes;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::verdict::Verdict;

/// In bytes of UTF-8, without the line feed. A case takes a few hundred.
const LONGEST_LINE: usize = 65_536;

/// A line's `id`, parsed separately so that the answer to a malformed line can still carry it.
#[derive(Deserialize)]
struct Labelled<'a> {
    #[serde(borrow)]
    id: Option<&'a RawValue>,
}

#[derive(Serialize)]
struct Line<'a, T> {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<&'a RawValue>,
    #[serde(flatten)]
    answer: T,
}

/// Answers every line, or refuses it with the causes. `noun` is what the messages call a line's object.
///
/// Blank lines at the end get no answer. Earlier ones are refused, so that answers and lines stay in step.
pub(super) fn answer_lines<Q: DeserializeOwned, A: Serialize>(
    noun: &str,
    input: impl Read,
    out: &mut impl Write,
    answer: impl Fn(Q) -> Result<A, Vec<String>>,
) -> io::Result<()> {
    let mut input = BufReader::new(DecodeReaderBytes::new(input));
    let mut buffer = Vec::new();
    let mut blank_lines = 0_u64;
    while input.by_ref().take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut buffer)? > 0 {
        let bytes = buffer.strip_suffix(b"\n").unwrap_or(&buffer);
        let is_too_long = bytes.len() > LONGEST_LINE;
        // Files that were joined with `cat` keep their byte order marks.
        let line = match str::from_utf8(bytes).map(|line| line.trim_start_matches('\u{feff}')) {
            _ if is_too_long => Err(format!("the line is longer than {LONGEST_LINE} bytes")),
            Err(_) => Err("the line is not UTF-8, nor UTF-16 with a byte order mark".to_owned()),
            Ok(line) => Ok(line),
        };
        if line.as_ref().is_ok_and(|line| line.trim().is_empty()) {
            blank_lines += 1;
        } else {
            for _ in 0..mem::take(&mut blank_lines) {
                let error = format!("a {noun} is a JSON object on one line, and this line is empty");
                refuse(out, None, vec![error])?;
            }
            let id = line.as_ref().ok().and_then(|line| serde_json::from_str::<Labelled>(line).ok()?.id);
            match line.and_then(|line| read(noun, line)).map_err(|error| vec![error]).and_then(&answer) {
                Ok(answer) => super::write_json(out, &Line { id, answer })?,
                Err(errors) => refuse(out, id, errors)?,
            }
        }
        if is_too_long {
            // The refusal does not wait for the end of the line, which may be far off.
            out.flush()?;
            input.skip_until(b'\n')?;
        }
        // A program that sends one line and waits for its answer must get it.
        if !input.buffer().contains(&b'\n') {
            out.flush()?;
        }
        buffer.clear();
    }
    Ok(())
}

fn refuse(out: &mut impl Write, id: Option<&RawValue>, errors: Vec<String>) -> io::Result<()> {
    super::write_json(out, &Line { id, answer: Verdict::Invalid { errors } })
}

fn read<Q: DeserializeOwned>(noun: &str, line: &str) -> Result<Q, String> {
    if !line.trim_start().starts_with('{') {
        return Err(format!("a {noun} is a JSON object on one line, and this line does not start with {{"));
    }
    let mut json = serde_json::Deserializer::from_str(line);
    let object = serde_path_to_error::deserialize(&mut json).map_err(|error| error.to_string())?;
    json.end()
        .map_err(|error| format!("{error}: each {noun} needs a line of its own, ended by a line feed"))?;
    Ok(object)
}
