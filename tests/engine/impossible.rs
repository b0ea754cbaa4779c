//! Hands that no table could show.

use zanku::mahjong::{Call, Fault, Flag, Hand, MeldKind, Riichi, Setup, Tile, Win, Wind, parse_tiles};

fn tiles(notation: &str) -> Vec<Tile> {
    parse_tiles(notation).unwrap()
}

fn tile(notation: &str) -> Tile {
    tiles(notation)[0]
}

/// The faults of a sound hand after `change`.
fn faults(change: impl FnOnce(&mut Setup)) -> Vec<Fault> {
    let mut setup = Setup::new(tiles("45699p23789s123m"), tile("4s"));
    change(&mut setup);
    Hand::new(&setup).err().map_or_else(Vec::new, |impossible| impossible.faults().to_vec())
}

/// Puts a meld in place of 123m.
fn call(setup: &mut Setup, kind: MeldKind, notation: &str) {
    setup.concealed.truncate(10);
    setup.calls.push(Call::new(kind, tiles(notation)));
}

fn with_flags(riichi: Riichi, win: Win, flags: &[Flag]) -> Vec<Fault> {
    faults(|setup| (setup.riichi, setup.win, setup.flags) = (riichi, win, flags.to_vec()))
}

#[test]
fn the_error_lists_every_cause() {
    let found = faults(|setup| {
        setup.calls.push(Call::new(MeldKind::Pon, tiles("123z")));
        setup.riichi = Riichi::Single;
        setup.dora = tiles("999p00m1s");
        setup.flags = vec![Flag::Haitei];
    });
    let expected = [
        Fault::WrongSize(17),
        Fault::BadMeld(0),
        Fault::FifthCopy(tile("9p").kind()),
        Fault::SecondRedFive(tile("0m")),
        Fault::TooManyIndicators,
        Fault::OpenRiichi,
        Fault::FlagNeedsWin(Flag::Haitei, Win::Tsumo),
    ];
    assert_eq!(found, expected);
}

#[test]
fn a_hand_has_fourteen_tiles_with_a_kan_as_three() {
    assert_eq!(faults(|setup| setup.concealed.truncate(12)), [Fault::WrongSize(13)]);
    assert_eq!(faults(|setup| setup.concealed.push(tile("1z"))), [Fault::WrongSize(15)]);
    assert_eq!(faults(|setup| call(setup, MeldKind::OpenKan, "1111z")), []);
}

#[test]
fn a_meld_must_be_of_its_kind() {
    use MeldKind::*;
    let bad = [(Chi, "124m"), (Chi, "89m1p"), (Chi, "123z"), (Pon, "1111z"), (Pon, ""), (ClosedKan, "111z")];
    for (kind, notation) in bad {
        assert_eq!(faults(|setup| call(setup, kind, notation)), [Fault::BadMeld(0)], "{kind:?} {notation}");
    }
    assert_eq!(faults(|setup| call(setup, Chi, "604m")), []);
}

#[test]
fn indicators_come_from_the_same_set_of_tiles() {
    let with_indicators = |dora, ura| {
        faults(|setup| (setup.riichi, setup.dora, setup.ura) = (Riichi::Single, tiles(dora), tiles(ura)))
    };
    assert_eq!(with_indicators("9p", "9p"), []);
    assert_eq!(with_indicators("99p", "9p"), [Fault::FifthCopy(tile("9p").kind())]);
    assert_eq!(with_indicators("0s", "0s"), [Fault::SecondRedFive(tile("0s"))]);
    assert_eq!(with_indicators("12345z", "12345z"), []);
    assert_eq!(with_indicators("1z", "123456z"), [Fault::TooManyIndicators]);
}

#[test]
fn riichi_allows_a_closed_kan_and_no_other_meld() {
    let riichi_with = |kind| {
        faults(|setup| {
            call(setup, kind, "1111z");
            setup.riichi = Riichi::Single;
        })
    };
    assert_eq!(riichi_with(MeldKind::ClosedKan), []);
    assert_eq!(riichi_with(MeldKind::AddedKan), [Fault::OpenRiichi]);
}

#[test]
fn ura_and_ippatsu_need_riichi() {
    assert_eq!(faults(|setup| setup.ura = tiles("1z")), [Fault::UraWithoutRiichi]);
    assert_eq!(with_flags(Riichi::None, Win::Ron, &[Flag::Ippatsu]), [Fault::IppatsuWithoutRiichi]);
}

#[test]
fn flags_must_fit_the_win_and_one_another() {
    use Flag::*;
    assert_eq!(with_flags(Riichi::None, Win::Tsumo, &[Houtei]), [Fault::FlagNeedsWin(Houtei, Win::Ron)]);
    assert_eq!(with_flags(Riichi::None, Win::Ron, &[Houtei, Chankan]), [Fault::FlagsClash(Houtei, Chankan)]);
    assert_eq!(with_flags(Riichi::Single, Win::Ron, &[Ippatsu, Houtei]), []);
    assert_eq!(with_flags(Riichi::Double, Win::Ron, &[Ippatsu, Houtei]), [Fault::FirstTurnOver]);
    assert_eq!(
        with_flags(Riichi::Single, Win::Tsumo, &[Ippatsu, Rinshan]),
        [Fault::FlagsClash(Ippatsu, Rinshan), Fault::RinshanWithoutKan]
    );
}

#[test]
fn a_robbed_kan_holds_the_other_three_copies() {
    let chankan_with = |dora| faults(|setup| (setup.flags, setup.dora) = (vec![Flag::Chankan], tiles(dora)));
    assert_eq!(chankan_with("3s"), []);
    assert_eq!(chankan_with("4s"), [Fault::ChankanCopyInSight]);
}

#[test]
fn tenhou_is_the_dealers_and_chiihou_the_others() {
    let first_draw =
        |flag, seat| faults(|setup| (setup.flags, setup.seat, setup.win) = (vec![flag], seat, Win::Tsumo));
    assert_eq!(first_draw(Flag::Tenhou, Wind::East), []);
    assert_eq!(first_draw(Flag::Chiihou, Wind::West), []);
    assert_eq!(first_draw(Flag::Tenhou, Wind::West), [Fault::NotFirstDraw(Flag::Tenhou)]);
    assert_eq!(first_draw(Flag::Chiihou, Wind::East), [Fault::NotFirstDraw(Flag::Chiihou)]);
    assert_eq!(
        with_flags(Riichi::Double, Win::Tsumo, &[Flag::Chiihou]),
        [Fault::NotFirstDraw(Flag::Chiihou)]
    );
}
