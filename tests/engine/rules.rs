//! One worked hand for each rule. Unless a case says otherwise it is a ron by South in the East round.

use serde_json::{Value, json};

use crate::command::score;

/// Pinfu and nothing else: 1 han 30 fu on a ron.
fn pinfu() -> Value {
    json!({"concealed": "123m45699p23789s", "win_tile": "4s"})
}

fn with(mut case: Value, more: Value) -> Value {
    case.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    case
}

/// The verdicts with a switch off, and with it on.
fn off_and_on(case: &Value, switch: &str) -> [Value; 2] {
    [false, true].map(|on| score(&with(case.clone(), json!({"rules": {switch: on}}))))
}

fn ron_off_and_on(case: &Value, switch: &str) -> [u64; 2] {
    off_and_on(case, switch).map(|verdict| verdict["pay"]["ron"].as_u64().unwrap())
}

#[test]
fn a_hand_is_scored_or_has_no_yaku_or_is_not_complete() {
    let result = |concealed, tile| score(&json!({"concealed": concealed, "win_tile": tile}))["result"].take();
    assert_eq!(result("123m45699p23789s", "4s"), "scored");
    assert_eq!(result("123m45699p24789s", "3s"), "no_yaku");
    assert_eq!(result("123m45699p23789s", "5s"), "not_winning");
}

#[test]
fn near_misses_are_not_complete() {
    for (why, concealed, tile) in [
        ("a run does not wrap", "123m45699p23489s", "1s"),
        ("a run does not cross suits", "12389m45699p234s", "1p"),
        ("honours make no run", "123m45699p234s12z", "3z"),
        ("four alike are not two of seven pairs", "1111m5577p2299s1z", "1z"),
        ("thirteen orphans needs all thirteen", "119m19p19s123456z", "6z"),
    ] {
        assert_eq!(
            score(&json!({"concealed": concealed, "win_tile": tile}))["result"],
            "not_winning",
            "{why}"
        );
    }
}

#[test]
fn the_declaration_fits_the_seat_and_the_win() {
    let pay = |seat, win| score(&with(pinfu(), json!({"seat": seat, "win": win, "honba": 1})))["pay"].take();
    assert_eq!(pay("S", "ron"), json!({"ron": 1000 + 300}));
    assert_eq!(pay("E", "ron"), json!({"ron": 1500 + 300}));
    assert_eq!(pay("S", "tsumo"), json!({"child": 400 + 100, "dealer": 700 + 100}));
    assert_eq!(pay("E", "tsumo"), json!({"each": 700 + 100}));
}

#[test]
fn indicators_wrap_within_their_own_cycle() {
    let dora = |indicator, pair: &str| {
        let concealed = format!("223344m667788p{pair}");
        score(&json!({"concealed": concealed, "win_tile": pair, "dora": indicator}))["dora"].take()
    };
    for (indicator, pair) in [("9m", "1m"), ("9p", "1p"), ("9s", "1s"), ("4z", "1z"), ("7z", "5z")] {
        assert_eq!(dora(indicator, pair), 2, "{indicator} points to {pair}");
    }
    for (indicator, pair) in [("9m", "1p"), ("9s", "1z"), ("4z", "5z"), ("7z", "1z"), ("1s", "1s")] {
        assert_eq!(dora(indicator, pair), 0, "{indicator} does not point to {pair}");
    }
}

#[test]
fn only_a_double_wind_pair_depends_on_its_switch() {
    let pair_fu = |round, seat| {
        [2, 4].map(|fu| {
            let hand = json!({"concealed": "123m456p23789s11z", "win_tile": "4s", "riichi": "riichi"});
            let verdict =
                score(&with(hand, json!({"round": round, "seat": seat, "rules": {"double_wind_fu": fu}})));
            let pair = verdict["fu_items"].as_array().unwrap().iter().find(|item| item["reason"] == "pair");
            pair.map_or(0, |item| item["fu"].as_u64().unwrap())
        })
    };
    assert_eq!(pair_fu("E", "E"), [2, 4]);
    assert_eq!(pair_fu("E", "S"), [2, 2]);
    assert_eq!(pair_fu("S", "E"), [2, 2]);
    assert_eq!(pair_fu("S", "S"), [0, 0]);
}

#[test]
fn kuitan_decides_only_an_open_tanyao() {
    let open =
        json!({"concealed": "567p3455678s", "melds": [{"kind": "chi", "tiles": "234m"}], "win_tile": "2s"});
    let [off, on] = off_and_on(&open, "kuitan");
    assert_eq!((&off["result"], &on["pay"]), (&json!("no_yaku"), &json!({"ron": 1000})));

    // A closed kan does not open the hand: 30 fu and 16 for the kan.
    let closed = with(open, json!({"melds": [{"kind": "ankan", "tiles": "2222m"}]}));
    assert_eq!(ron_off_and_on(&closed, "kuitan"), [1600, 1600]);
}

#[test]
fn kiriage_rounds_four_han_thirty_fu_up() {
    let case = with(pinfu(), json!({"riichi": "riichi", "dora": "8p"}));
    assert_eq!(ron_off_and_on(&case, "kiriage"), [7700, 8000]);
}

#[test]
fn kazoe_makes_thirteen_han_a_yakuman() {
    // Pinfu, tanyao, ryanpeikou and chinitsu are 11 han; riichi and ippatsu make 13.
    let twelve = json!({"concealed": "2233445566788p", "win_tile": "7p", "riichi": "riichi"});
    assert_eq!(ron_off_and_on(&twelve, "kazoe"), [24000, 24000]);
    assert_eq!(ron_off_and_on(&with(twelve, json!({"flags": ["ippatsu"]})), "kazoe"), [24000, 32000]);
}

#[test]
fn double_yakuman_doubles_the_four_special_forms_alone() {
    for (form, concealed, tile, doubled) in [
        ("suuankou on a single wait", "111m333p555777s9s", "9s", 64000),
        ("thirteen-sided kokushi", "19m19p19s1234567z", "1m", 64000),
        ("nine-sided chuuren", "1112345678999m", "5m", 64000),
        ("daisuushii", "55m11122233344z", "4z", 64000),
        ("kokushi", "119m19p19s123456z", "7z", 32000),
        ("chuuren", "1112245678999m", "3m", 32000),
    ] {
        let case = json!({"concealed": concealed, "win_tile": tile});
        assert_eq!(ron_off_and_on(&case, "double_yakuman"), [32000, doubled], "{form}");
    }
}

#[test]
fn stacking_adds_different_yakuman_up() {
    let case = json!({"concealed": "1122555666777z", "win_tile": "1z"});
    assert_eq!(ron_off_and_on(&case, "stack_yakuman"), [32000, 64000]);
    for verdict in off_and_on(&case, "stack_yakuman") {
        assert_eq!(verdict["yaku"], json!({"daisangen": 13, "tsuuiisou": 13}));
    }
}
