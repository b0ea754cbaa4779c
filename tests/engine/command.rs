//! Feeds cases to `zanku score --json`.

use std::io::Write;
use std::process::{Command, Stdio};
use std::thread;

use serde_json::Value;

pub const PITFALLS: &str = include_str!("../fixtures/cases/pitfalls.jsonl");
pub const CONSTRUCTED: &str = include_str!("../fixtures/cases/constructed.jsonl");
pub const PLAYED: &str = include_str!("../fixtures/cases/played.jsonl");
pub const SLIPS: &str = include_str!("../fixtures/cases/slips.jsonl");

pub fn parse_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).expect(line)).collect()
}

/// One verdict for each line, from a run that ended well.
pub fn score_lines(lines: &[Vec<u8>]) -> Vec<Value> {
    let mut zanku = Command::new(env!("CARGO_BIN_EXE_zanku"))
        .args(["score", "--json"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut stdin = zanku.stdin.take().unwrap();
    let input = [lines.join(&b'\n'), vec![b'\n']].concat();
    // From another thread, or both pipes could fill up.
    let writer = thread::spawn(move || stdin.write_all(&input));
    let output = zanku.wait_with_output().unwrap();

    let verdicts = parse_lines(str::from_utf8(&output.stdout).unwrap());
    let unanswered = lines.get(verdicts.len()).map(|line| String::from_utf8_lossy(line));
    assert!(output.status.success(), "{}, with no verdict on {unanswered:?}", output.status);
    assert_eq!(verdicts.len(), lines.len());
    writer.join().unwrap().unwrap();
    verdicts
}

/// The verdicts on cases, which are sent without the fields that give the answer away.
pub fn score_all(cases: &[Value]) -> Vec<Value> {
    let line = |case: &Value| {
        let mut fields = case.as_object().unwrap().clone();
        fields.retain(|name, _| name != "expect" && name != "slip");
        serde_json::to_vec(&fields).unwrap()
    };
    score_lines(&cases.iter().map(line).collect::<Vec<_>>())
}

pub fn score(case: &Value) -> Value {
    score_all(std::slice::from_ref(case)).remove(0)
}
