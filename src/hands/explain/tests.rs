use super::*;
use crate::hands::dealing::Question;
use crate::hands::testing::*;
use crate::mahjong::{Preset, Tile, format_tiles};
use crate::scoring::{Engine, Payment, Yaku};

/// Each block's tiles, with a star for the wait, and its fu.
fn picture(question: &Question) -> String {
    let block = |block: &Block| {
        let tiles: Vec<Tile> = block.pieces.iter().map(|piece| piece.tile).collect();
        let star = if block.pieces.iter().any(|piece| piece.winning) { "*" } else { "" };
        let fu: String = block
            .parts
            .iter()
            .filter_map(|part| if let Part::Fu(item) = part { Some(format!(":{}", item.fu)) } else { None })
            .collect();
        format!("{}{star}{fu}", format_tiles(&tiles))
    };
    Regrouped::new(question.hand(), question.scored()).blocks.iter().map(block).collect::<Vec<_>>().join(" ")
}

fn lit(question: &Question, focus: Focus) -> String {
    let regrouped = Regrouped::new(question.hand(), question.scored());
    let mut tiles = Vec::new();
    for block in &regrouped.blocks {
        tiles.extend(
            block
                .pieces
                .iter()
                .filter(|&&piece| regrouped.lights(focus, block, piece))
                .map(|piece| piece.tile),
        );
    }
    format_tiles(&tiles)
}

#[test]
fn a_hand_regroups_with_its_wait_and_fu() {
    assert_eq!(picture(&question("999m46p55z123s[777z]+0p", "")), "999m:8 406p*:2 123s 55z:2 777z:4");
    assert_eq!(picture(&question("19m19p19s1234566z+7z", "")), "19m19p19s12345667z*");
}

#[test]
fn regrouping_shows_every_tile_once_and_one_as_the_winner() {
    for seed in 0..30 {
        for question in &crate::hands::testing::hands(Preset::Tenhou, seed) {
            let (hand, scored) = (question.hand(), question.scored());
            let regrouped = Regrouped::new(hand, scored);
            let pieces = || regrouped.blocks.iter().flat_map(|block| &block.pieces);
            let (mut shown, mut held) =
                (pieces().map(|piece| piece.tile).collect::<Vec<_>>(), hand.tiles().to_vec());
            shown.sort();
            held.sort();
            assert_eq!(shown, held);
            assert_eq!(
                pieces().filter(|piece| piece.winning).map(|piece| piece.tile).collect::<Vec<_>>(),
                [hand.win_tile()]
            );
            assert_eq!(Focus::all(scored).iter().map(|&(_, han)| han).sum::<u8>(), scored.han());
            for (focus, _) in Focus::all(scored) {
                assert!(!lit(question, focus).is_empty(), "{focus:?}");
            }
        }
    }
}

#[test]
fn a_yaku_lights_its_own_tiles() {
    let hand = question("345m345p35789s33z+4s", "tsumo 2z");
    assert_eq!(lit(&hand, Focus::Yaku(Yaku::SanshokuDoujun)), "345m345p345s");
    assert_eq!(lit(&hand, Focus::Yaku(Yaku::MenzenTsumo)), "4s");
    assert_eq!(lit(&hand, Focus::Dora), "33z");
    assert_eq!(lit(&question("123234456789p1z+1z", ""), Focus::Yaku(Yaku::Ittsu)), "123456789p");
    assert_eq!(lit(&question("222m666p999s3344z+4z", ""), Focus::Yaku(Yaku::Sanankou)), "222m666p999s");
}

#[test]
fn a_shortcut_says_whether_it_holds() {
    for (notation, table, expected, holds) in [
        ("234m567p34678s55s+2s", "tsumo", Shortcut::Pinfu, true),
        ("234m555p46678s22p+5s", "", Shortcut::Closed, true),
        // 20 + 10 + 8 + 8 is 50 fu.
        ("111m999p34678s55s+2s", "riichi", Shortcut::Closed, false),
        ("333m99s44z[777p][222s]+9s", "", Shortcut::AllTriplets, true),
        ("123m567p34s99s[7777z]+5s", "", Shortcut::Open, false),
        ("1112344566788s+8s", "", Shortcut::SkipFu, true),
    ] {
        let question = question(notation, table);
        let shortcut = Shortcut::of(question.hand(), question.scored());
        assert_eq!((shortcut, shortcut.holds(question.scored())), (expected, holds), "{notation}");
    }
}

#[test]
fn the_losing_reading_is_the_next_best() {
    let losing = |question: Question| {
        losing_reading(question.hand(), question.scored()).map(|lost| (lost.han(), lost.fu()))
    };
    // Ryanpeikou beats seven pairs.
    assert_eq!(losing(question("112233m66778p99s+8p", "")), Some((2, 25)));
    assert_eq!(losing(question("234m567p46s999s22z+5s", "riichi")), None);
}

#[test]
fn mangan_for_7700_is_right_where_kiriage_is_played() {
    let hand = question("234m567p34678s55s+2s", "riichi 1m");
    assert_eq!(
        presets_paying(&Engine, &hand, Preset::Basic.rules(), Payment::Ron(8000)),
        [Preset::MLeague, Preset::Wrc, Preset::Ema]
    );
    assert_eq!(presets_paying(&Engine, &hand, Preset::Basic.rules(), Payment::Ron(3900)), []);
}
