//! `zanku score HAND`.

use std::process::Command;

use serde_json::{Value, json};

/// The exit status, the output and the messages.
fn zanku(args: &[&str]) -> (Option<i32>, String, String) {
    let output = Command::new(env!("CARGO_BIN_EXE_zanku")).args(args).output().unwrap();
    (
        output.status.code(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

fn verdict(hand: &str, options: &str) -> Value {
    let args: Vec<&str> = ["score", hand, "--json"].into_iter().chain(options.split_whitespace()).collect();
    let (status, output, _) = zanku(&args);
    assert_eq!(status, Some(0), "{args:?}");
    serde_json::from_str(&output).unwrap()
}

/// Pinfu and tanyao.
const HAND: &str = "234m567p34678s55s+2s";

#[test]
fn each_option_changes_the_payment_as_the_rules_say() {
    for (options, pay) in [
        ("", json!({"ron": 2000})),
        ("--tsumo", json!({"child": 700, "dealer": 1300})),
        ("--riichi --seat e", json!({"ron": 5800})),
        ("--riichi --seat 東 --tsumo --honba 1", json!({"each": 2700})),
        ("--riichi --dora 1m", json!({"ron": 7700})),
        ("--riichi --ippatsu --rules m-league", json!({"ron": 8000})),
        ("--double-riichi --dora 1m --ura 4s", json!({"ron": 12000})),
    ] {
        assert_eq!(verdict(HAND, options)["pay"], pay, "{options}");
    }
    assert_eq!(verdict("123m567p34s99s [333z] 5s", "--round west")["yaku"], json!({"bakaze": 1}));
    assert_eq!(verdict("123m567p34s99s [333z] 5s", "")["result"], "no_yaku");
}

#[test]
fn without_json_the_score_is_for_people_and_the_hand_needs_no_quotes() {
    let (status, output, _) = zanku(&["score", "234m", "567p", "34678s", "55s", "2s", "--riichi"]);
    assert_eq!(status, Some(0));
    assert!(
        output.starts_with("3900  (3 han 30 fu, non-dealer ron)") && output.contains("10 fu   closed ron")
    );
}

#[test]
fn the_hand_is_echoed_as_it_was_read() {
    // Open tanyao with a two-sided wait.
    let majiang = verdict("m345p67s45688p5,m2-34", "");
    assert_eq!(
        (&majiang["pay"], &majiang["read_as"]),
        (&json!({"ron": 1000}), &json!("345m67p45688s [234m] +5p"))
    );
    let (_, output, _) = zanku(&["score", "234m67p78889s [7777z] 5p"]);
    assert!(
        output.contains("Read as: 234m67p78889s minkan 7777z +5p") && output.contains("write {7777z}"),
        "{output}"
    );
}

#[test]
fn a_red_five_counts_in_mjai_s_names() {
    // Riichi, pinfu and the red five.
    assert_eq!(
        verdict("2m 3m 4m 5pr 6p 7p 6s 7s 8s 9m 9m 3s 4s 5s", "--riichi")["pay"],
        json!({"ron": 3900})
    );
}

#[test]
fn fives_that_the_rules_set_cannot_hold_are_priced_as_given_with_a_note() {
    let (missing, not_in_set) = (Some("one of the four 5 pin is red"), Some("no red fives"));
    for (hand, options, note) in [
        ("234m67888s34p {5555p} 2p", "--rules tenhou", missing),
        ("234m67888s34p kakan 5555p 2p", "--rules m-league", missing),
        ("234m67888s34p [555p] 5p", "--rules mahjong-soul", missing),
        ("234m67888s34p 555p 2p", "--rules tenhou --dora 5p", missing),
        ("234m67888s 345p 67p 5p", "--rules tenhou --riichi --dora 5p --ura 5p", missing),
        ("234s67888s34p {5555p} 2p", "--rules tenhou-3p", missing),
        ("234m67888s34p {0555p} 2p", "--rules wrc", not_in_set),
        ("234m67888s34p {0555p} 2p", "--rules tenhou", None),
        ("234m67888s34p 555p 2p", "--rules tenhou --dora 0p", None),
        ("234m67888s34p {5555p} 2p", "--rules wrc", None),
    ] {
        let verdict = verdict(hand, options);
        let said = verdict["notes"][0].as_str();
        assert_eq!(said.is_some(), note.is_some(), "{hand} {options}");
        assert!(said.unwrap_or_default().contains(note.unwrap_or_default()), "{verdict}");
    }
}

#[test]
fn a_wait_on_the_last_five_is_a_wait_on_the_red_one() {
    // Tanyao at 20 + 10 + 4 + 2 fu.
    let waits = |rules| zanku(&["score", "234m67888s 555p 46p", "--rules", rules]).2;
    assert!(waits("wrc").contains("It waits on 5p: ron 1300"), "{}", waits("wrc"));
    assert!(waits("tenhou").contains("It waits on 0p: ron 2600"), "{}", waits("tenhou"));
}

#[test]
fn a_refusal_offers_no_other_hand() {
    for hand in
        ["234m567p34678s55s", "234m567p3467855+2", "234m67p55s [777z 345s 5p", "234m67p55345s kan 7777z 5p"]
    {
        let (status, _, message) = zanku(&["score", hand]);
        let advice: String = message.lines().filter(|line| !line.starts_with("Read as")).collect();
        assert!(status == Some(1) && !advice.contains("234m"), "{message}");
    }
}

#[test]
fn a_bad_hand_or_option_gets_its_cause_and_a_failing_status() {
    for (args, status, cause) in [
        (&["score", "123m45"][..], 1, "Character 5: these digits have no suit"),
        (&["score", "234m567p34678s55s"], 1, "It waits on 2s: ron 2000"),
        (&["score", HAND, "--ippatsu"], 1, "Ippatsu needs riichi"),
        (&["score", HAND, "--dora", "[1m]"], 1, "--dora: Character 1"),
        (&["score", "234m67p78889s7777z5p"], 1, "Character 14: there are too many tiles"),
        (&["score", "159m159p159s1234z"], 1, "These 13 tiles wait on nothing"),
        (&["score", HAND, "dora", "1m"], 1, "Character 22: dora are not written in the hand"),
        (&["score", HAND, "tsumo", "--ron"], 2, "the hand says tsumo"),
        (&["score", HAND, "--seat", "X"], 2, "--seat is one of"),
        (&["score", HAND, "--nagashi"], 2, "--nagashi"),
        (&["score", "--json", "--tsumo"], 2, "give a hand"),
    ] {
        let (code, _, message) = zanku(args);
        assert!(code == Some(status) && message.contains(cause), "{args:?}: {code:?} {message}");
    }
}

#[test]
fn the_examples_in_the_help_work() {
    let (_, help, _) = zanku(&["score", "--help"]);
    let examples: Vec<&str> = help
        .lines()
        .skip_while(|line| *line != "Examples:")
        .skip(1)
        .take_while(|line| !line.is_empty())
        .collect();
    assert!(examples.len() >= 3);
    for example in examples {
        let parts = example.split('"').enumerate();
        let words =
            parts.flat_map(
                |(place, part)| if place % 2 == 1 { vec![part] } else { part.split_whitespace().collect() },
            );
        let (status, output, _) = zanku(&words.skip(1).collect::<Vec<_>>());
        assert!(status == Some(0) && output.contains("han"), "{example}");
    }
}
