//! Hands as other tools and writers put them down.

use super::{draft, picture};
use crate::hands::dealing::Dice;
use crate::hands::typed::Draft;
use crate::mahjong::{Riichi, Win};
use crate::named::Named;

fn read(notation: &str) -> String {
    picture(draft(notation).unwrap_or_else(|misread| panic!("{notation}: {misread:?}")))
}

#[test]
fn one_hand_reads_the_same_in_each_dialect() {
    for notation in [
        "🀈🀉🀊🀝🀞🀟🀖🀗🀁🀁🀄\u{fe0f}🀄🀄🀘",
        "https://example.org/2/?q=234m567p78s22777z9s",
        "example.org/?lang=en&q=234m%20567p78s22777z%2B9s&fbclid=1#top",
        "234m 567p 78s SS chun chun chun 9s",
        "234m567p78sSS777z9s",
        "234M 567P 78S SS 777Z 9S",
        "m234p567s78SSz777s9",
        "234m 567p 78s South south red Red red 9s",
        "234万 567饼 78条 南风南风 红中红中红中 9条",
        "二三四⑤⑥⑦７８南南中中中９",
        "二三四 ⑤⑥⑦ 78 南南 中中中 ロン9",
        "m234-p567-s78-z22777-s9",
        "m234,p567,s78,z22,z777,s9",
        "234m567p78s22777z ron 9s",
        "ron 234m567p78s22777z9s",
        "234m567p78s22777z9s ron",
    ] {
        assert_eq!(read(notation), "234m567p78s22777z +9s", "{notation}");
    }
    assert_eq!(read("赤五六七赤⑤⑥赤５６７"), "067m06p06s +7s");
    assert_eq!(read("EWN 东 haku hatsu"), "11345z +6z");
}

#[test]
fn words_name_the_win_and_riichi() {
    for notation in
        ["234m567p34678s55s tsumo 2s riichi", "リーチ 234m567p34678s55sツモ2s", "m234p567s34678552* 自摸"]
    {
        let read = draft(notation).unwrap();
        assert_eq!((read.win, read.riichi), (Win::Tsumo, Riichi::Single), "{notation}");
        assert_eq!(picture(read), "234m567p3455678s +2s");
    }
}

#[test]
fn majiang_has_calls_after_commas() {
    for (notation, hand) in [
        ("m345p67s45688p5,m2-34", "345m67p45688s chi:234m +5p"),
        ("m345p67s45688p5, m234-, ron", "345m67p45688s chi:234m +5p"),
        ("s88,z666=,p5550+,m111-1,s9999", "8s pon:666z minkan:5550p kakan:1111m ankan:9999s +8s"),
        ("m345p67s45688p5*,z1111", "345m67p45688s ankan:1111z +5p"),
        // These are whole hands without any call.
        ("p456s789z11m23,m1111", "11123m456p789s11z +1m"),
        ("m123456789z11,s78+9", "123456789m78s11z +9s"),
        ("m1234567z11,p23,s1234", "1234567m23p123s11z +4s"),
    ] {
        assert_eq!(read(notation), hand, "{notation}");
    }
}

#[test]
fn only_a_kan_in_plain_brackets_is_remarked_on() {
    let remarked = |notation| Draft::default().read(notation).unwrap().bracketed_kan.is_some();
    let notations = ["1m [7777z]", "1m (7777z)", "1m {7777z}", "1m minkan [7777z]", "1m [777z]"];
    assert_eq!(notations.map(remarked), [true, true, false, false, false]);
}

#[test]
fn a_capital_s_or_p_is_a_suit_only_beside_its_digits() {
    for notation in [
        "5pr 6p 7p 1s 2s 3s S S P P P F C",
        "5pr6p7p1s2s3sSSPPPFC",
        "PPP SS 5PR 67P 123S F C",
        "P067 S123 SS PPP F C",
        "p067s123SSPPPFC",
    ] {
        assert_eq!(read(notation), "067p123s225556z +7z", "{notation}");
    }
    assert_eq!(read("M345P67S88,S4-56,P555="), "345m67p8s chi:456s pon:555p +8s");
}

#[test]
fn a_red_mark_between_two_fives_belongs_to_the_second() {
    assert_eq!(read("345pr567s"), "345p06s +7s");
}

#[cfg(feature = "app")]
#[test]
fn the_words_that_the_app_shows_are_read() {
    use crate::language::Language;
    use crate::mahjong::{Kind, MeldKind, Suit, Tile};
    use crate::text::Text;

    for &language in Language::ALL {
        let text = Text::new(language, false);
        let calls = ["123m", "111m", "1111m", "1111m", "1111m"];
        for (&kind, tiles) in MeldKind::ALL.iter().zip(calls) {
            let typed = format!(
                "{} {tiles} {} 1p {}",
                text.meld(kind),
                text.win(Win::Tsumo),
                text.riichi(Riichi::Single)
            );
            let read = draft(&typed).unwrap();
            assert_eq!(
                (read.calls[0].kind, read.win, read.riichi),
                (kind, Win::Tsumo, Riichi::Single),
                "{typed}"
            );
        }
        // English names such as "red 5 pin" are prose, where "red" is also a dragon.
        if language != Language::English {
            let reds = Suit::ALL.iter().filter_map(|&suit| Tile::red_five(suit));
            for tile in Kind::all().map(Tile::from).chain(reds) {
                assert_eq!(draft(&text.tile(tile)).unwrap().tiles, [tile], "{language:?}");
            }
        }
    }
}

#[test]
fn a_mutated_hand_is_refused_at_a_place_in_it_or_reads_back_from_its_echo() {
    let hands = [
        "234m 067p 55s 78s {1111z} +9s",
        "s88,z666=,p5550+,m111-1,s9999",
        "二三四赤⑤⑥⑦７８南南中中中 ツモ９",
        "a?q=1m%2C2m",
        "5pr 6p P P F 적5만 퐁 중중중",
    ];
    let letters: Vec<char> = hands.concat().chars().chain("S*(\0🀄kanponred".chars()).collect();
    let mut dice = Dice::new(15);
    let (mut read_back, mut refused) = (0, 0);
    for _ in 0..600 {
        let mut text: Vec<char> = dice.pick(&hands).chars().collect();
        for _ in 0..=dice.below(2) {
            let at = dice.below(text.len() as u32) as usize;
            text.splice(at..at + dice.below(2) as usize, dice.one_in(2).then(|| dice.pick(&letters)));
        }
        let text = String::from_iter(text);
        match draft(&text) {
            Ok(read) => {
                assert_eq!(
                    draft(&read.notation()).map(|again| again.notation()),
                    Ok(read.notation()),
                    "{text}"
                );
                read_back += 1;
            }
            Err(misread) => {
                assert!(misread.place < text.chars().count(), "{text}");
                refused += 1;
            }
        }
    }
    assert!(read_back > 100 && refused > 100, "{read_back} and {refused}");
}
