use super::*;
use crate::hands::testing::split;
use crate::hands::typed::tests::{kind, picture};
use crate::hands::typed::{Misfit, Worth};
use crate::mahjong::{Preset, Ruleset, format_tiles, parse_tiles};
use crate::scoring::{Engine, Payment};

fn typed(notation: &str) -> Editor {
    let mut editor = Editor::default();
    editor.read(notation).unwrap();
    editor
}

fn edited(mut editor: Editor, edits: impl IntoIterator<Item = Edit>) -> Editor {
    edits.into_iter().for_each(|edit| editor.edit(edit));
    editor
}

fn pays(editor: &Editor) -> Payment {
    match editor.draft.worth(&Engine, Ruleset::default()) {
        Worth::Win(won) => won.scored().payment(),
        other => panic!("{other:?}"),
    }
}

#[test]
fn taps_build_a_hand_and_tiles_run_out() {
    let mut editor = Editor::default();
    for edit in [
        Edit::Aim(Target::Meld(MeldKind::Chi)),
        Edit::ToggleRed,
        Edit::Add(kind("3p")),
        Edit::Add(kind("5p")),
    ] {
        editor.edit(edit);
    }
    assert_eq!(picture(editor.draft.clone()), " chi:340p +5p");
    editor.edit(Edit::ToggleRed);
    assert!(!editor.can_add(kind("5p")) && editor.can_add(kind("5s")));
    editor.edit(Edit::ToggleRed);
    editor.edit(Edit::Aim(Target::Meld(MeldKind::Pon)));
    assert!(!editor.can_add(kind("5p")) && editor.can_add(kind("4p")));
    editor.edit(Edit::Aim(Target::Meld(MeldKind::Chi)));
    assert!(!editor.can_add(kind("8p")) && !editor.can_add(kind("1z")));
    editor.edit(Edit::Aim(Target::Dora));
    (0..3).for_each(|_| editor.edit(Edit::Add(kind("5p"))));
    assert_eq!(format_tiles(&editor.draft.dora), "55p");
    editor.edit(Edit::Back);
    assert!(editor.can_add(kind("5p")));
}

#[test]
fn a_full_hand_moves_on_to_the_indicator_and_back_undoes_both() {
    let mut editor = typed("234m567p23678s55s");
    [Edit::Add(kind("4s")), Edit::Add(kind("1m"))].into_iter().for_each(|edit| editor.edit(edit));
    assert_eq!((editor.draft.missing(), format_tiles(&editor.draft.dora)), (0, "1m".to_owned()));
    [Edit::Back, Edit::Back].into_iter().for_each(|edit| editor.edit(edit));
    assert_eq!((editor.draft.missing(), editor.draft.dora.len(), editor.target), (1, 0, Target::Hand));
}

/// Riichi and tanyao on a closed wait, with a mistyped 9 man for the 2.
fn with_a_wrong_tile() -> Editor {
    let taps = parse_tiles("934m567p24678s55s3s").unwrap().into_iter().map(|tile| Edit::Add(tile.kind()));
    edited(Editor::default(), taps.chain([Edit::Riichi(Riichi::Single)]))
}

#[test]
fn mending_another_tile_leaves_the_winning_tile_alone() {
    let mended = edited(with_a_wrong_tile(), [Edit::Remove(Target::Hand, 0), Edit::Add(kind("2m"))]);
    assert_eq!(pays(&mended), Payment::Ron(2600));
    let called = [Edit::Remove(Target::Meld(MeldKind::Pon), 0), Edit::Add(kind("1p"))];
    assert_eq!(picture(edited(typed("234m567p24s55s[777z]3s"), called).draft), "234m1567p2455s +3s");
}

#[test]
fn any_tile_can_be_made_the_winning_one() {
    // On the 2 man the wait is two-sided, which adds pinfu.
    let hand = edited(typed("234m567p24678s55s3s"), [Edit::Riichi(Riichi::Single)]);
    assert_eq!(pays(&edited(hand.clone(), [Edit::MakeWinning(0)])), Payment::Ron(3900));
    let choosing = edited(hand, [Edit::Aim(Target::WinningTile)]);
    assert!(!choosing.can_add(kind("9m")));
    assert_eq!(pays(&edited(choosing, [Edit::Add(kind("2m"))])), Payment::Ron(3900));
}

#[test]
fn without_its_winning_tile_a_hand_shows_its_waits() {
    let waiting = edited(typed("234m567p24678s55s+3s"), [Edit::Remove(Target::Hand, 13)]);
    assert!(
        matches!(waiting.draft.worth(&Engine, Ruleset::default()), Worth::Waits(waits) if waits.len() == 1)
    );
}

/// Riichi, tsumo, pinfu and tanyao are 4 han 20 fu: 1300 / 2600, and 100 each for the honba.
const WITH_SITUATION: Payment = split(1400, 2700);
const PINFU_TANYAO: &str = "234m567p34678s55s+2s";

fn set_and_read(notations: &[&str]) -> Editor {
    let set = [Edit::Win(Win::Tsumo), Edit::Riichi(Riichi::Single), Edit::Honba(1), Edit::Seat(Wind::West)];
    let mut editor = edited(Editor::default(), set);
    notations.iter().for_each(|notation| _ = editor.read(notation));
    editor
}

#[test]
fn reading_again_or_mending_a_typo_keeps_what_was_set() {
    for first in [
        PINFU_TANYAO,
        "934m567p34678s55s+2s",
        "789m567p34678s55s+2s",
        "234m567p34678m55s+2s",
        "234567p34678s55s+2s",
        "234m567p346",
        "234m567p34678s555s+2s",
        "234m[567p]34678s55s+2s",
        "234m567x",
    ] {
        let editor = set_and_read(&[first, PINFU_TANYAO]);
        assert_eq!((pays(&editor), editor.undo), (WITH_SITUATION, None), "{first}");
    }
}

#[test]
fn another_hand_keeps_only_the_winds_until_that_is_undone() {
    let mut editor = set_and_read(&["1199m2288p3377s44z", PINFU_TANYAO, PINFU_TANYAO]);
    assert_eq!((pays(&editor), editor.draft.seat), (Payment::Ron(2000), Wind::West));
    editor.edit(Edit::Undo);
    editor.read(PINFU_TANYAO).unwrap();
    assert_eq!((pays(&editor), editor.undo), (WITH_SITUATION, None));
}

#[test]
fn a_word_that_is_deleted_from_the_text_no_longer_counts() {
    let mut editor = edited(typed(&format!("{PINFU_TANYAO} tsumo riichi")), [Edit::Honba(1)]);
    assert_eq!(pays(&editor), WITH_SITUATION);
    editor.read(PINFU_TANYAO).unwrap();
    assert_eq!(pays(&editor), Payment::Ron(2300));
}

#[test]
fn clearing_can_be_undone_until_the_next_change() {
    let full = edited(set_and_read(&[PINFU_TANYAO]), [Edit::Add(kind("1m"))]);
    let cleared = edited(full.clone(), [Edit::Clear, Edit::Clear, Edit::Aim(Target::Hand)]);
    assert_eq!((cleared.draft.missing(), cleared.draft.honba), (14, 0));
    assert_eq!(edited(cleared.clone(), [Edit::Undo]), full);
    assert_eq!(edited(cleared, [Edit::Add(kind("1m"))]).undo, None);
}

fn under(preset: Preset, editor: Editor) -> Editor {
    edited(editor, [Edit::Rules(preset.rules())])
}

#[test]
fn the_tap_that_gives_the_winner_all_four_fives_adds_the_red_one() {
    for (before, target, tapped, after) in [
        ("1z", Target::Meld(MeldKind::ClosedKan), "5p", " ankan:0555p +1z"),
        ("1z", Target::Meld(MeldKind::OpenKan), "5m", " minkan:0555m +1z"),
        ("5s", Target::Meld(MeldKind::Pon), "5s", " pon:055s +5s"),
        ("[555p]", Target::Hand, "5p", " pon:555p +0p"),
        ("555p", Target::Meld(MeldKind::Chi), "3p", "55p chi:340p +5p"),
        ("55p", Target::Hand, "5p", "55p +5p"),
    ] {
        let tap = |preset| edited(under(preset, typed(before)), [Edit::Aim(target), Edit::Add(kind(tapped))]);
        assert_eq!(picture(tap(Preset::Tenhou).draft), after);
        assert_eq!(picture(tap(Preset::Wrc).draft), after.replace('0', "5"));
        assert!(!tap(Preset::Tenhou).red);
    }
}

#[test]
fn a_closed_kan_of_fives_pays_for_its_red_one() {
    let taps = [Edit::Aim(Target::Meld(MeldKind::ClosedKan)), Edit::Add(kind("5p"))];
    // Tanyao and the red five, at 20 + 10 + 16 fu.
    assert_eq!(pays(&edited(under(Preset::Tenhou, typed("234m67888s34p2p")), taps)), Payment::Ron(3200));
}

#[test]
fn where_an_indicator_may_be_the_red_five_the_player_is_told() {
    let missing = [Misfit::RedFiveMissing(parse_tiles("0p").unwrap()[0])];
    for target in [Target::Dora, Target::Ura] {
        let taps = [Edit::Aim(target), Edit::Add(kind("5p"))];
        assert_eq!(edited(under(Preset::Tenhou, typed("555p")), taps).draft.misfits(), missing);
    }
}

#[test]
fn the_fives_are_judged_again_when_the_rules_change() {
    let (plain, red) = (typed("{5555s}"), typed("{0555s}"));
    assert!(plain.draft.misfits().is_empty());
    assert_eq!(under(Preset::MLeague, plain).draft.misfits().len(), 1);
    assert_eq!(red.draft.misfits(), [Misfit::RedFiveNotInSet]);
    assert!(under(Preset::MLeague, red).draft.misfits().is_empty());
}

#[test]
fn three_players_have_no_north_seat_to_keep() {
    for (seat, kept) in [(Wind::North, Wind::South), (Wind::West, Wind::West), (Wind::East, Wind::East)] {
        let editor = under(Preset::TenhouThree, edited(Editor::default(), [Edit::Seat(seat)]));
        assert_eq!(editor.draft.seat, kept);
    }
}

#[test]
fn every_key_is_greyed_only_where_the_target_is_full() {
    let (pon, dora) = (Target::Meld(MeldKind::Pon), Target::Dora);
    for (hand, target, taps, is_full) in [
        ("234m567p24678s55s3s", pon, 0, true),
        ("234m567p24678s5s", pon, 0, true),
        ("234m567p24678s", pon, 0, false),
        ("234m567p24678s55s3s", Target::Hand, 0, true),
        ("234m567p24678s55s", Target::Hand, 0, false),
        ("1z", dora, 4, false),
        ("1z", dora, 5, true),
        ("1z", Target::Ura, 5, true),
    ] {
        let editor = edited(edited(typed(hand), [Edit::Aim(target)]), Kind::all().take(taps).map(Edit::Add));
        let all_grey = !Kind::all().any(|kind| editor.can_add(kind));
        assert_eq!((editor.is_target_full(), all_grey), (is_full, is_full), "{hand} {target:?}");
    }
}

#[test]
fn a_draft_comes_back_whole_from_its_json() {
    let edits = [Edit::Flag(Flag::Haitei), Edit::Honba(3), Edit::Aim(Target::Ura), Edit::Add(kind("7z"))];
    let draft = edited(typed("9s1m0p [345m] {4444z} +2s"), edits).draft;
    assert_eq!(Draft::from_json(&draft.to_json()), Some(draft.clone()));
    assert_eq!(Draft::from_json(&draft.to_json().replace("7z", "8z")), None);
}
