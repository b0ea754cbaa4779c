//! `zanku overtake`.

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::command::parse_lines;

/// The exit status, the output and the messages.
fn overtake(options: &str, input: &str) -> (Option<i32>, String, String) {
    let mut zanku = Command::new(env!("CARGO_BIN_EXE_zanku"));
    zanku.arg("overtake").args(options.split_whitespace());
    let mut zanku =
        zanku.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    zanku.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = zanku.wait_with_output().unwrap();
    let [out, messages] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (output.status.code(), out, messages)
}

fn answers(lines: &[Value]) -> Vec<Value> {
    let (status, output, _) =
        overtake("--json", &String::from_iter(lines.iter().map(|it| format!("{it}\n"))));
    assert_eq!(status, Some(0));
    parse_lines(&output)
}

#[test]
fn each_line_gets_the_cheapest_payment_of_each_way() {
    let lines = [
        json!({"id": "a", "seat": "S", "rival": "E", "gap": 3800, "max_fu": 50}),
        json!({"id": 2, "players": 3, "seat": "E", "gap": 7700, "honba": 1, "rules": {"kiriage": true}}),
        json!({"gap": 40000, "honba": null}),
    ];
    let expected = [
        json!({"id": "a", "direct": {"ron": 2000}, "ron": {"ron": 3900}, "tsumo": {"child": 700, "dealer": 1300}}),
        json!({"id": 2, "direct": {"ron": 3900}, "ron": {"ron": 7700}, "tsumo": {"each": 2600}}),
        json!({"direct": {"ron": 24000}, "ron": null, "tsumo": null}),
    ];
    assert_eq!(answers(&lines), expected);
}

#[test]
fn a_place_gets_the_cheapest_ron_from_each_player_and_the_cheapest_tsumo() {
    let lines = [
        json!({"id": "q1", "scores": [32000, 30000, 24000, 14000], "seat": "W", "place": 1, "max_fu": 50}),
        json!({"scores": [80000.0, -2000, 27000], "place": 1}),
        json!({"scores": [35000, 35000, 35000], "place": 3}),
    ];
    let expected = [
        json!({"id": "q1", "ron_from": {"E": {"ron": 6400}, "S": {"ron": 12000}, "N": {"ron": 12000}},
               "tsumo": {"child": 1600, "dealer": 3200}}),
        json!({"ron_from": {"E": null, "W": null}, "tsumo": null}),
        json!({"ron_from": {"E": {"ron": 1000}, "W": {"ron": 1000}}, "tsumo": {"child": 300, "dealer": 500}}),
    ];
    assert_eq!(answers(&lines), expected);
}

#[test]
fn scores_on_the_command_line_are_judged_by_place_too() {
    let options = "32000 30000 24000 14000 --seat W --max-fu 50";
    let output = overtake(&format!("{options} --place 1"), "").1;
    assert!(
        output.contains("Ron from East: 6400") && output.contains("5200 falls 800 short of South."),
        "{output}"
    );
    assert!(overtake(options, "").1.ends_with(&output));
    let first = &parse_lines(&overtake(&format!("{options} --json"), "").1)[1];
    assert_eq!([&first["rival"], &first["direct"]["ron"]], [&json!("E"), &json!(5200)]);
    assert_eq!([&first["place"], &first["for_place"]["ron_from"]["E"]["ron"]], [1, 6400]);
}

#[test]
fn a_bad_line_is_refused_with_its_cause_and_stops_nothing() {
    let refused = [
        (json!({"id": 1}), "missing field `gap`"),
        (json!({"id": 2, "gap": -100}), "gap: invalid value"),
        (json!({"id": 3, "gap": 150}), "no gap is 150"),
        (json!({"id": 4, "gap": 100, "seat": "W", "rival": "W"}), "different seats"),
        (json!({"id": 5, "gap": 100, "players": 3, "rival": "N"}), "no North seat"),
        (json!({"id": 6, "gap": 100, "players": 2}), "players: 3 or 4"),
        (json!({"id": 7, "gap": 100, "max_fu": 10}), "fewer than 20 fu"),
        (json!({"id": 8, "scores": [100, 200, 300]}), "both `scores` and `place`"),
        (json!({"id": 9, "scores": [100, 200], "place": 1}), "three or four"),
        (json!({"id": 10, "scores": [100, 200, 350], "place": 1}), "350 does not"),
        (json!({"id": 11, "scores": [100, 200, 300], "place": 0}), "no place 0"),
        (json!({"id": 12, "scores": [100, 200, 300], "place": 4}), "no place 4"),
        (json!({"id": 13, "scores": [100, 200, 300], "place": 1, "seat": "N"}), "no North seat"),
        (json!({"id": 14, "scores": [100, 200, 300], "place": 1, "players": 4}), "4 scores, not 3"),
        (json!({"id": 15, "scores": [100, 200, 300], "place": 1, "gap": 100}), "not some of each"),
    ];
    let answers = answers(&refused.clone().map(|it| it.0));
    assert_eq!(answers.len(), refused.len());
    for ((line, cause), answer) in refused.iter().zip(answers) {
        assert_eq!((&answer["id"], &answer["result"]), (&line["id"], &json!("invalid")));
        assert!(answer["errors"][0].as_str().unwrap().contains(cause), "{answer}");
    }
}

#[test]
fn people_are_shown_the_working() {
    let (_, output, _) = overtake("5,800 --rival east --honba 1 --sticks 1", "");
    for line in [
        "Ron from East: 2300  (1 han 70 fu)",
        "2300 won + 2300 off East + 600 honba + 1000 sticks = 6200",
        "2300 puts you 400 ahead. 2000 falls 200 short.",
        "With 50 fu or fewer it takes 2600  (2 han 40 fu)",
    ] {
        assert!(output.contains(line), "{line} in {output}");
    }
    assert!(overtake("40000", "").1.contains("Even a yakuman is not enough. 32000 falls 8000 short."));
}

#[test]
fn scores_give_each_place_above_with_the_scores_afterwards() {
    let (_, output, _) = overtake("46000 25000 -1000 30000 --max-fu 50", "");
    assert!(
        output.contains("East 46000 (1st), South 27600 (2nd), West -1000 (4th), North 27400 (3rd)"),
        "{output}"
    );
    let lines = parse_lines(&overtake("46000 25000 -1000 30000 --json", "").1);
    let gaps = lines.iter().map(|line| json!([line["rival"], line["gap"]]));
    assert_eq!(Vec::from_iter(gaps), [json!(["N", 5000]), json!(["E", 21000])]);
}

#[test]
fn what_cannot_be_answered_gets_a_message() {
    for (options, status, message) in [
        ("", 2, "give a gap"),
        ("100 200", 2, "give a gap"),
        ("100 --players 5", 2, "3 or 4"),
        ("100 200 300 --players 4", 2, "4 scores, not 3"),
        ("5850", 1, "hundreds"),
        ("-300", 1, "South is ahead of West already"),
        ("100 --rival S", 1, "different seats"),
        ("100 200 300 --seat N", 1, "no North seat"),
        ("100 400 300", 1, "Nobody is ahead"),
        ("100 400 300 --place 2", 1, "South is 2nd or better already"),
        ("100 200 300 --place 4", 2, "no place 4"),
        ("100 --place 1", 2, "--place goes with"),
    ] {
        let (got, output, said) = overtake(options, "");
        assert!(
            got == Some(status) && output.is_empty() && said.contains(message),
            "{options}: {got:?} {said}"
        );
    }
}
