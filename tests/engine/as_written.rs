//! Cases as other programs write them, lines of any length, and outputs that fail.

use std::io::{BufRead, BufReader, Write};

use serde_json::{Value, json};

use crate::command::{score, score_bytes, score_lines, start_scoring};

/// The longest line that the help and docs/COMMAND.md allow.
const LONGEST_LINE: usize = 65_536;

/// Pinfu and tanyao, by a non-dealer's ron: 2000.
fn case_with(fields: Value) -> Value {
    let mut case = json!({"id": "東1局", "concealed": "234m567p3467855s", "win_tile": "2s"});
    case.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    case
}

#[test]
fn each_encoding_with_a_byte_order_mark_reads_as_plain_utf_8() {
    let text = format!("\u{feff}{}\r\n{}\r\n", case_with(json!({})), case_with(json!({"honba": 1})));
    let utf_16 = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    for input in [text.clone().into_bytes(), utf_16(u16::to_le_bytes), utf_16(u16::to_be_bytes)] {
        let verdicts = score_bytes(input);
        let read: Vec<_> = verdicts.iter().map(|verdict| json!([verdict["id"], verdict["pay"]])).collect();
        assert_eq!(read, [json!(["東1局", {"ron": 2000}]), json!(["東1局", {"ron": 2300}])]);
    }
}

#[test]
fn text_in_another_encoding_is_refused_by_that_name() {
    // 東 in Shift JIS.
    let verdicts =
        score_bytes(b"{\"id\":\"\x93\x8c\",\"concealed\":\"234m567p3467855s\",\"win_tile\":\"2s\"}".into());
    assert!(verdicts[0]["errors"][0].as_str().unwrap().contains("UTF-8"), "{verdicts:?}");
}

#[test]
fn a_file_that_is_not_one_case_a_line_is_told_how() {
    let case = case_with(json!({}));
    for (line, cause) in
        [(format!("[{case}]"), "does not start with {"), (format!("{case}\r{case}"), "a line of its own")]
    {
        let verdict = score_lines(&[line.into_bytes()]).remove(0);
        assert!(verdict["errors"][0].as_str().unwrap().contains(cause), "{verdict}");
    }
}

#[test]
fn blank_lines_get_a_verdict_only_where_a_case_follows() {
    let case = case_with(json!({}));
    for end in ["", "\n\n", "\r\n\r\n\r\n", "\n  \t\r\n ", "\n\u{feff}\u{3000}\n"] {
        let verdicts = score_bytes(format!("{case}\n\n \r\n{case}{end}").into_bytes());
        let results: Vec<_> = verdicts.iter().map(|verdict| &verdict["result"]).collect();
        assert_eq!(results, ["scored", "invalid", "invalid", "scored"], "{end:?}");
        assert!(verdicts[2]["errors"][0].as_str().unwrap().contains("this line is empty"));
    }
    assert!(score_bytes(b"\n\n".into()).is_empty());
}

#[test]
fn null_stands_for_an_absent_field() {
    let optional = "melds win round seat riichi flags dora ura honba rules answer".split(' ');
    let rules = "kuitan kiriage double_wind_fu double_yakuman kazoe stack_yakuman".split(' ');
    let plain = score(&case_with(json!({})));
    assert_eq!(plain["pay"], json!({"ron": 2000}));
    assert_eq!(score(&case_with(optional.map(|field| (field, Value::Null)).collect())), plain);

    // An open tanyao, which `basic` allows.
    let rules: Value = rules.map(|rule| (rule, Value::Null)).collect();
    let open =
        json!({"concealed": "567p3467855s", "melds": [{"kind": "chi", "tiles": "234m"}], "rules": rules});
    assert_eq!(score(&case_with(open))["pay"], json!({"ron": 1000}));
}

#[test]
fn a_whole_number_may_have_a_decimal_point() {
    let fields = json!({"honba": 1.0, "rules": {"double_wind_fu": 2.0}, "answer": {"ron": 2300.0}});
    let verdict = score(&case_with(fields));
    assert_eq!((&verdict["pay"], &verdict["correct"]), (&json!({"ron": 2300}), &json!(true)));
}

#[test]
fn any_other_number_is_refused_with_its_field_and_range() {
    for honba in [json!(1.5), json!(-1), json!(256.0), json!(1e40)] {
        let error = score(&case_with(json!({"honba": honba})))["errors"][0].to_string();
        assert!(error.contains("honba") && error.contains("whole number from 0 to 255"), "{error}");
    }
}

#[test]
fn a_line_over_the_limit_is_refused_and_the_next_one_scored() {
    let padded = |length| {
        let mut line = case_with(json!({})).to_string().into_bytes();
        line.resize(length, b' ');
        line
    };
    let verdicts = score_lines(&[LONGEST_LINE, LONGEST_LINE + 1, 100, 10_000_000, 100].map(padded));
    let results: Vec<_> = verdicts.iter().map(|verdict| &verdict["result"]).collect();
    assert_eq!(results, ["scored", "invalid", "scored", "invalid", "scored"]);
    assert_eq!(verdicts[3]["errors"], json!([format!("the line is longer than {LONGEST_LINE} bytes")]));
}

#[test]
fn thousands_of_bad_melds_get_one_error() {
    for tiles in ["x", "777z"] {
        let verdict = score(&case_with(json!({"melds": vec![json!({"kind": "chi", "tiles": tiles}); 2000]})));
        assert_eq!(verdict["errors"], json!(["melds: a hand has at most 4, not 2000"]));
    }
}

#[test]
fn a_program_that_waits_for_each_verdict_gets_it() {
    let mut zanku = start_scoring();
    let (mut cases, verdicts) = (zanku.stdin.take().unwrap(), zanku.stdout.take().unwrap());
    let mut verdicts = BufReader::new(verdicts).lines();
    for honba in 0..3 {
        writeln!(cases, "{}", case_with(json!({"honba": honba}))).unwrap();
        let verdict: Value = serde_json::from_str(&verdicts.next().unwrap().unwrap()).unwrap();
        assert_eq!(verdict["pay"]["ron"], 2000 + 300 * honba);
    }
    drop(cases);
    assert!(zanku.wait().unwrap().success());
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_gives_a_failing_status_and_no_panic() {
    let full = || std::fs::File::create("/dev/full").unwrap();
    for (args, status) in [("score xx", 1), ("score --nagashi", 2), ("--help", 1), ("deal --json", 1)] {
        let mut zanku = std::process::Command::new(env!("CARGO_BIN_EXE_zanku"));
        let ended = zanku.args(args.split(' ')).stdout(full()).stderr(full()).status().unwrap();
        assert_eq!(ended.code(), Some(status), "{args}");
    }
}
