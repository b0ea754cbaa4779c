use super::*;
use crate::hands::dealing::{BATCH, Plan, Tag, is_as_asked};
use crate::hands::slips::Slip;
use crate::hands::testing::{question, split};
use crate::mahjong::{Preset, Tile, format_tiles, parse_tiles};
use crate::scoring::{Engine, Yaku};
use crate::trainer::exercises::testing::{batch_of, grade_after, referee};
use crate::trainer::exercises::{ExerciseKind, Task};
use crate::trainer::run::testing::keys_for;

fn ready(notation: &str, table: &str) -> Option<Tenpai> {
    Tenpai::from_prompt(Packed::from(&question(notation, table)), referee(Preset::Basic.rules())).ok()
}

fn is_dealable(notation: &str, table: &str, preset: Preset) -> bool {
    Tenpai::dealable(&question(notation, table), &Engine, preset.rules()).is_some()
}

/// Pinfu on the 1 sou: 1000 by ron. Tanyao and sanshoku as well on the 4: 5 han by tsumo.
fn sanshoku() -> Tenpai {
    ready("234m234567p2388s+1s", "").unwrap()
}

fn waits(tenpai: &Tenpai) -> String {
    format_tiles(&tenpai.waits().into_iter().map(Tile::from).collect::<Vec<_>>())
}

fn play(tenpai: &Tenpai, picks: &str, prices: [Payment; 2]) -> Grade {
    let picks = parse_tiles(picks).unwrap().into_iter().map(|tile| Tenpai::toggle(tile.kind()));
    grade_after(tenpai.clone(), picks.chain([Input::Confirm]).chain(prices.into_iter().flat_map(keys_for)))
}

fn dealt(preset: Preset, plan: &Plan, seeds: u64) -> Vec<Tenpai> {
    let deal = |seed| batch_of(ExerciseKind::Tenpai, preset.rules(), seed, plan);
    let tenpai =
        |task| if let Task::Tenpai(attempt) = task { attempt.exercise } else { panic!("not tenpai") };
    (0..seeds).flat_map(deal).map(tenpai).collect()
}

#[test]
fn all_three_stages_must_be_right_and_a_second_tap_takes_a_pick_back() {
    let prices = [Payment::Ron(1000), split(2000, 4000)];
    assert!(play(&sanshoku(), "1747s", prices).right);
    assert!(!play(&sanshoku(), "4s", prices).right);
    assert!(!play(&sanshoku(), "147s", prices).right);
    assert!(!play(&sanshoku(), "14s", [prices[0], split(2000, 3900)]).right);
}

#[test]
fn every_shape_of_wait_is_found() {
    assert_eq!(waits(&ready("1112345678999m+1m", "").unwrap()), "123456789m");
    assert_eq!(waits(&ready("19m19p19s1234567z+1m", "").unwrap()), "19m19p19s1234567z");
    assert_eq!(waits(&ready("19m19p19s1123456z+7z", "").unwrap()), "7z");
    assert_eq!(waits(&ready("1133m5577p2299s3z+3z", "").unwrap()), "3z");
}

#[test]
fn a_wait_without_a_yaku_is_still_a_wait_and_is_never_priced() {
    let open = ready("234m567p55s77z[678s]+7z", "").unwrap();
    assert_eq!(waits(&open), "5s7z");
    assert_eq!(open.waits[0].wins().count(), 0);
    assert_eq!(Extreme::BOTH.map(|extreme| open.price(extreme)), [Payment::Ron(1000), split(300, 500)]);

    // On the 5 sou only a tsumo wins, and it brings 1100 against the dragon's 1300 by ron.
    let closed = ready("234m567p55678s77z+7z", "tsumo").unwrap();
    assert_eq!(closed.price(Extreme::Cheapest), split(300, 500));
}

#[test]
fn a_hand_is_not_asked_where_a_wait_is_all_in_sight() {
    assert!(is_dealable("234m234567p2388s+1s", "4s4s4s", Preset::Basic));
    assert!(!is_dealable("234m234567p2388s+1s", "4s4s4s4s", Preset::Basic));
}

#[test]
fn a_hand_with_one_price_is_not_dealt_but_is_still_read() {
    assert!(!is_dealable("123m234567p1388s+2s", "tsumo", Preset::Basic));
    // Only a tsumo has a yaku: 1 han 30 fu.
    let read = ready("123m234567p1388s+2s", "tsumo").unwrap();
    assert_eq!(Extreme::BOTH.map(|extreme| read.price(extreme)), [split(300, 500); 2]);
}

#[test]
fn with_red_fives_the_last_five_is_no_plain_win() {
    let is_dealt_under =
        |preset| ["tsumo 1z", "1z"].iter().any(|table| is_dealable("234m567p3455567s+2s", table, preset));
    assert_eq!([Preset::Basic, Preset::Tenhou].map(is_dealt_under), [true, false]);
}

#[test]
fn a_slip_in_either_price_is_named_and_the_price_of_another_wait_blames_none() {
    let grade = play(&sanshoku(), "14s", [Payment::Ron(1500), split(2000, 4000)]);
    assert_eq!(grade.suspects[0], Fact::Slip(Slip::DealerSwapped));
    assert!(grade.held.contains(&Fact::Yaku(Yaku::SanshokuDoujun)));

    let grade = play(&sanshoku(), "14s", [Payment::Ron(7700), split(2000, 4000)]);
    assert!(!grade.right && grade.suspects.is_empty());
}

#[test]
fn a_stage_that_is_shown_is_a_miss_and_the_last_ends_the_question() {
    let mut task = Task::from(sanshoku());
    task.input(Input::Confirm, false);
    assert_eq!(task.stage(), 0);
    assert!(task.show_stage() && task.show_stage() && !task.show_stage());
    assert!(!grade_after(task, keys_for(split(2000, 4000))).right);
}

#[test]
fn many_sides_and_several_prices_come_often_and_luck_never() {
    for preset in [Preset::Basic, Preset::Tenhou] {
        let dealt = dealt(preset, &Plan::default(), 4);
        assert!(4 * dealt.iter().filter(|it| it.waits.len() >= 3).count() >= dealt.len());
        assert!(3 * dealt.iter().filter(|it| it.waits_by_price().len() >= 2).count() >= dealt.len());
        for hand in dealt.iter().flat_map(|it| &it.waits).flat_map(WaitingTile::wins).map(Question::hand) {
            assert!(hand.flags().is_empty() && hand.ura_indicators().is_empty() && !hand.win_tile().is_red());
        }
    }
}

#[test]
fn one_of_the_priced_wins_meets_the_plan() {
    let any = QuestionSpec::default();
    for spec in [
        QuestionSpec { yaku: Some(Yaku::Ittsu), ..any },
        QuestionSpec { tag: Some(Tag::ClosedKan), ..any },
        QuestionSpec { fu: Some(50), below_limit: true, ..any },
    ] {
        for tenpai in dealt(Preset::Tenhou, &Plan::Each(vec![spec; BATCH]), 1) {
            assert!(Extreme::BOTH.iter().any(|&extreme| is_as_asked(&spec, tenpai.win(extreme))), "{spec:?}");
        }
    }
}
