//! Three players: what they are paid, and what their table could not show.

use serde_json::json;
use zanku::mahjong::{
    Call, Fault, Flag, Hand, Kind, MeldKind, Players, Riichi, Setup, Win, Wind, parse_tiles,
};

use crate::cases::assert_verdicts;
use crate::command::score_all;

fn kind(notation: &str) -> Kind {
    parse_tiles(notation).unwrap()[0].kind()
}

/// The faults of a sound hand after `change`.
fn faults(change: impl FnOnce(&mut Setup)) -> Vec<Fault> {
    let mut setup = Setup::new(parse_tiles("99m456p23789s123p").unwrap(), kind("4s").into());
    setup.players = Players::Three;
    change(&mut setup);
    Hand::new(&setup).err().map_or_else(Vec::new, |impossible| impossible.faults().to_vec())
}

#[test]
fn hands_score_as_two_other_engines_agree() {
    assert_verdicts(include_str!("../fixtures/cases/three-player.jsonl"));
}

#[test]
fn only_the_one_man_points_elsewhere() {
    let differing =
        Kind::all().filter(|kind| kind.dora_with(Players::Three) != kind.dora_with(Players::Four));
    assert_eq!(Vec::from_iter(differing), [kind("1m")]);
    assert_eq!(["1m", "9m"].map(|shown| kind(shown).dora_with(Players::Three)), [kind("9m"), kind("1m")]);
}

#[test]
fn there_is_no_middle_man_no_chi_and_no_north_seat() {
    assert_eq!(faults(|_| {}), []);
    assert_eq!(faults(|setup| setup.dora = parse_tiles("0m").unwrap()), [Fault::NotInSet(kind("5m"))]);
    assert_eq!(faults(|setup| setup.seat = Wind::North), [Fault::NoNorthSeat]);
    let chi = |setup: &mut Setup| setup.calls.push(Call::new(MeldKind::Chi, setup.concealed.split_off(10)));
    assert_eq!(faults(chi), [Fault::ChiWithThreePlayers]);
}

#[test]
fn pulled_norths_come_from_the_set_of_three_players() {
    let with = |kita, dora| faults(|setup| (setup.kita, setup.dora) = (kita, parse_tiles(dora).unwrap()));
    assert_eq!(with(4, "3z"), []);
    assert_eq!(with(4, "4z"), [Fault::FifthCopy(kind("4z"))]);
    assert_eq!(with(u8::MAX, ""), [Fault::FifthCopy(kind("4z"))]);
    assert_eq!(
        faults(|setup| (setup.players, setup.kita) = (Players::Four, 1)),
        [Fault::KitaWithFourPlayers]
    );
}

#[test]
fn a_pull_draws_a_rinshan_tile_and_ends_the_first_turn() {
    let with = |kita, riichi, flag| {
        faults(|setup| {
            (setup.kita, setup.riichi, setup.flags, setup.win) = (kita, riichi, vec![flag], Win::Tsumo)
        })
    };
    assert_eq!(with(1, Riichi::None, Flag::Rinshan), []);
    assert_eq!(with(0, Riichi::None, Flag::Rinshan), [Fault::RinshanWithoutKanOrKita]);
    assert_eq!(with(1, Riichi::Single, Flag::Ippatsu), []);
    assert_eq!(with(1, Riichi::Double, Flag::Ippatsu), [Fault::KitaInFirstTurn]);
    assert_eq!(with(1, Riichi::None, Flag::Chiihou), [Fault::KitaInFirstTurn]);
}

#[test]
fn a_case_counts_its_norths_apart_and_names_a_wrong_number_of_players() {
    let case = |players, riichi| json!({"players": players, "concealed": "99m123456p13789s", "win_tile": "2s", "riichi": riichi, "dora": "3z", "kita": 2});
    let verdicts = score_all(&[case(3, "riichi"), case(3, "none"), case(5, "riichi")]);
    // Riichi, two Norths, and each of them a dora.
    assert_eq!(["kita", "dora", "han"].map(|field| &verdicts[0][field]), [2, 2, 5]);
    assert_eq!(verdicts[1]["result"], "no_yaku");
    assert_eq!(verdicts[2]["errors"], json!(["players: expected 3 or 4"]));
}
