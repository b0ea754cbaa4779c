mod dialects;
mod round_trip;

use super::*;
use crate::hands::dealing::{Chombo, Dice};
use crate::mahjong::{Fault, Kind, Ruleset, format_tiles, parse_tiles};
use crate::scoring::{Engine, Payment, Yaku};

fn draft(notation: &str) -> Result<Draft, Misread> {
    let mut draft = Draft::default();
    draft.read(notation).map(|_| draft)
}

fn worth(notation: &str) -> Worth {
    draft(notation).unwrap().worth(&Engine, Ruleset::default())
}

pub(super) fn kind(name: &str) -> Kind {
    parse_tiles(name).unwrap()[0].kind()
}

/// The sorted tiles, the calls and the last tile.
pub(super) fn picture(mut draft: Draft) -> String {
    let last = draft.tiles.pop().map(|tile| tile.to_string()).unwrap_or_default();
    draft.tiles.sort();
    let calls: String = draft
        .calls
        .iter()
        .map(|call| format!(" {}:{}", call.kind.name(), format_tiles(&call.tiles)))
        .collect();
    format!("{}{calls} +{last}", format_tiles(&draft.tiles))
}

#[test]
fn a_hand_reads_the_same_however_people_type_it() {
    for notation in [
        "123m067p78s11555z9s",
        "123M 067P 78S 11555Z + 9S",
        "1m,2m,3m,0p,6p,7p,7s,8s,1z,1z,5z,5z,5z,9s",
        "m123p067s78z11555+s9",
        "m1 m2 m3 pr5 p6 p7 s7 s8 東東白白白 s9",
        "m 123 p 067 s 78 z 11555 s 9",
        "1 2 3 m 0 6 7 p 7 8 s 1 1 5 5 5 z 9 s",
        "１２３ｍ　Ｒ５６７ｐ，７８ｓ、東東白白白＋９ｓ",
        "+9s 白東白東白 87s 7p6pr5p 312m",
        "123m p067 78s z11555 9s",
        "m123p067z11555s78+9s",
        "123m-067p-78s-11555z-9s",
        "一二三萬 赤五六七筒 七八索 東東白白白 九索",
        "\u{feff} 123m067p11555z78+9s\r\n",
    ] {
        assert_eq!(draft(notation).map(picture).as_deref(), Ok("123m067p78s11555z +9s"), "{notation}");
    }
}

#[test]
fn calls_are_written_in_brackets_or_after_their_word() {
    for notation in
        ["5s [345m] (777z) [1111p] {9999s} 5s", "5s chi345m PON 中中中 minkan [1111p] ankan s9999 +5s"]
    {
        assert_eq!(picture(draft(notation).unwrap()), "5s chi:345m pon:777z minkan:1111p ankan:9999s +5s");
    }
    assert_eq!(picture(draft("222sポン 555z 1m").unwrap()), "555z pon:222s +1m");
    assert_eq!(picture(draft("222s ポン555z 1m").unwrap()), "222s pon:555z +1m");
    assert_eq!(picture(draft("1m 2m kakan 5550p").unwrap()), "1m kakan:5550p +2m");
}

#[test]
fn what_is_wrong_or_ambiguous_is_named_with_its_place() {
    for (notation, place, cause) in [
        ("", 0, Cause::NoTiles),
        ("123m456", 4, Cause::NoSuit),
        ("123東456m", 0, Cause::NoSuit),
        ("123mp", 4, Cause::NoDigits),
        ("m123p", 1, Cause::TwoSuits),
        ("m123 456 p", 9, Cause::NoDigits),
        ("123m8z", 4, Cause::NoSuchHonour),
        ("0z", 0, Cause::NoSuchHonour),
        ("12r3m", 2, Cause::RedWithoutFive),
        ("東東X", 2, Cause::Unknown('X')),
        ("123m+", 4, Cause::PlusWithoutTile),
        ("123m+45p", 4, Cause::PlusWithoutTile),
        ("1m+2m +3m", 6, Cause::SecondPlus),
        ("1m[123p", 2, Cause::Unclosed),
        ("1m[123p)", 2, Cause::Unclosed),
        ("123p]", 4, Cause::Unopened),
        ("1m[124p]", 2, Cause::NotAMeld),
        ("chi 123z", 0, Cause::NotAMeld),
        ("{111p}", 0, Cause::NotAMeld),
        ("1m kan 1111p", 3, Cause::WhichKan),
        ("222sポン555z", 4, Cause::WhichGroup),
        ("123m ron 9s tsumo", 12, Cause::TwoWins),
        ("123m ron 9s 456p", 5, Cause::WhichWinningTile),
        ("m345p67s45688p5,m2-35", 16, Cause::NotAMeld),
        ("234m67p78889s7777z5p", 13, Cause::UnmarkedKan(Kind::RED)),
        ("111123m55p678s 7777z", 15, Cause::UnmarkedKan(Kind::RED)),
        ("123m dora 1m", 5, Cause::Dora),
        ("123m 裏ドラ1m", 5, Cause::Dora),
        ("567pr", 4, Cause::RedWithoutFive),
        ("1m round E", 3, Cause::Unknown('r')),
        ("5zr", 2, Cause::RedWithoutFive),
        ("5prr", 3, Cause::RedWithoutFive),
        ("1m 깡 1111p", 3, Cause::WhichKan),
        (&"1m".repeat(101), 200, Cause::TooLong),
    ] {
        assert_eq!(draft(notation).err(), Some(Misread { place, cause }), "{notation}");
    }
}

#[test]
fn no_text_panics_the_parser_or_what_follows_it() {
    let pieces = [
        "1", "5", "9", "0", "123", "555", "m", "p", "z", " ", "+", "[", "]", "{", "}", "r", "東", "pon",
        "😀", "123m", "[777z]", "S", "E", ",m1-23", ",z5555", "=", "*", "ron", "⑤", "赤", "?q=", "%2", "🀄",
    ];
    let mut dice = Dice::new(6);
    let mut read = 0;
    for _ in 0..20_000 {
        let text: String = (0..dice.below(9)).map(|_| dice.pick(&pieces)).collect();
        match draft(&text) {
            Ok(draft) => {
                read += usize::from(draft.worth(&Engine, Ruleset::default()) != Worth::Waits(Vec::new()))
            }
            Err(misread) => assert!(misread.place <= text.chars().count(), "{text}"),
        }
    }
    assert!(read > 200);
}

#[test]
fn each_way_of_not_winning_has_its_own_verdict() {
    assert_eq!(worth("123m567p46s999s22z5s"), Worth::Chombo(Chombo::NoYaku));
    assert_eq!(worth("123m567p46s999s22z9m"), Worth::Chombo(Chombo::NotWinning));
    assert_eq!(worth("123m567p"), Worth::Unfinished(8));
    assert_eq!(worth("123m567p4s999s22z+5s"), Worth::Unfinished(1));
    assert_eq!(worth("159m159p159s1234z"), Worth::Waits(Vec::new()));
    for (notation, fault) in [
        ("11111m567p999s22z2z", Fault::FifthCopy(kind("1m"))),
        ("11111m567p999s22z", Fault::FifthCopy(kind("1m"))),
        ("123m567p456s999s222z", Fault::WrongSize(15)),
        ("[123m][123p][123s][456m][456p]", Fault::WrongSize(15)),
    ] {
        let Worth::Impossible(impossible) = worth(notation) else { panic!("{notation}") };
        assert_eq!(impossible.faults(), [fault]);
    }
}

#[test]
fn thirteen_tiles_show_each_wait_and_what_it_pays() {
    let waits = |notation| {
        let Worth::Waits(waits) = worth(notation) else { panic!("{notation}") };
        let pays = |wait: Wait| (wait.tile.to_string(), wait.wins.map(|won| Some(won?.scored().payment())));
        waits.into_iter().map(pays).collect::<Vec<_>>()
    };
    // Pinfu, and tanyao as well on the 4.
    let expected = [
        ("1s", 1000, Payment::Split { child: 400, dealer: 700 }),
        ("4s", 2000, Payment::Split { child: 700, dealer: 1300 }),
    ];
    assert_eq!(
        waits("234m567p23678s55s"),
        expected.map(|(tile, ron, tsumo)| (tile.into(), [Some(Payment::Ron(ron)), Some(tsumo)]))
    );
    // 20 + 8 + 2 + 2 + 2 fu, and no yaku but the tsumo.
    assert_eq!(
        waits("123m567p46s999s22z"),
        [("5s".into(), [None, Some(Payment::Split { child: 400, dealer: 700 })])]
    );
}

#[test]
fn a_misread_changes_nothing() {
    let mut kept = draft("123m").unwrap();
    assert!(kept.read("456p7").is_err());
    assert_eq!(Ok(kept), draft("123m"));
}

#[test]
fn every_example_shows_what_it_claims() {
    for &yaku in Yaku::ALL {
        let example = yaku_example(&Engine, yaku, Ruleset::default()).unwrap_or_else(|| panic!("{yaku:?}"));
        assert!(example.scored().has(yaku), "{yaku:?}");
        assert!(!(Yaku::CLOSED_ONLY.contains(yaku) && example.hand().is_open()), "{yaku:?}");
    }
    let fu: Vec<u8> =
        fu_examples(&Engine, Ruleset::default()).iter().map(|example| example.scored().fu()).collect();
    assert_eq!(fu, [20, 25, 40, 30, 40, 70]);
}

#[test]
fn the_reference_calls_tanyao_closed_only_just_when_an_open_one_does_not_win() {
    for kuitan in [true, false] {
        let rules = Ruleset { kuitan, ..Ruleset::default() };
        let open_tanyao = draft("234m678s46s22p[555p]5s").unwrap().worth(&Engine, rules);
        assert_eq!(matches!(open_tanyao, Worth::Win(_)), kuitan);
        assert_eq!(Yaku::Tanyao.needs_closed_hand(rules), !kuitan);
        assert!(Yaku::Pinfu.needs_closed_hand(rules) && !Yaku::Honitsu.needs_closed_hand(rules));
    }
}
