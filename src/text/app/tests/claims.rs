//! Reads the English sentences about many dealt hands, and checks each claim against the tiles and the rule book.

use std::collections::BTreeSet;

use enumset::EnumSet;

use super::dealt;
use crate::hands::dealing::Question;
use crate::hands::explain::presets_paying;
use crate::hands::slips::{Blame, Diagnosis, Slip, diagnose};
use crate::hands::testing::{question, split};
use crate::language::Language;
use crate::mahjong::{Hand, Kind, Players, Preset, Switch, Tile, Win};
use crate::named::Named;
use crate::scoring::{Cell, Engine, Payment, Shape};
use crate::text::Text;
use crate::text::testing::columns;

/// Two lines of a phone 360 pixels wide.
const LONGEST_NOTE: usize = 90;

/// The rule book's sum, apart from the engine's.
fn price(question: &Question, han: u32, fu: u32) -> Payment {
    let rules = question.scored().rules();
    let base = match han {
        13.. if rules.kazoe => 8000,
        11.. => 6000,
        8.. => 4000,
        6.. => 3000,
        5 => 2000,
        _ if rules.kiriage && fu << (han + 2) == 1920 => 2000,
        _ => (fu << (han + 2)).min(2000),
    };
    paid(question.hand(), base)
}

fn paid(hand: &Hand, base: u32) -> Payment {
    let share =
        |times: u32, honba: u32| (base * times).next_multiple_of(100) + honba * u32::from(hand.honba());
    let on_ron = if hand.players() == Players::Three { 200 } else { 300 };
    match (hand.win(), hand.is_dealer()) {
        (Win::Ron, false) => Payment::Ron(share(4, on_ron)),
        (Win::Ron, true) => Payment::Ron(share(6, on_ron)),
        (Win::Tsumo, false) => split(share(1, 100), share(2, 100)),
        (Win::Tsumo, true) => Payment::All(share(2, 100)),
    }
}

/// What a cell pays, given as `2 han 30 fu`, `Mangan` or `2 yakuman`.
fn price_of_words(question: &Question, words: &str) -> Payment {
    let limits =
        [("Mangan", 2000), ("Haneman", 3000), ("Baiman", 4000), ("Sanbaiman", 6000), ("Yakuman", 8000)];
    match numbers(words)[..] {
        [han, fu] => price(question, han, fu),
        [yakuman] => paid(question.hand(), 8000 * yakuman),
        _ => paid(question.hand(), limits.iter().find(|limit| limit.0 == words).unwrap().1),
    }
}

pub fn numbers(sentence: &str) -> Vec<u32> {
    sentence.split(|letter: char| !letter.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect()
}

fn between<'a>(sentence: &'a str, start: &str, end: &str) -> Option<&'a str> {
    Some(sentence.split_once(start)?.1.split_once(end)?.0)
}

fn kind_named(name: &str) -> Kind {
    Kind::all().find(|&kind| Text::english().kind(kind) == name).unwrap()
}

fn pointed_at(shown: Kind, hand: &Hand) -> Kind {
    if hand.players() == Players::Three && shown == Kind::MAN_ONE {
        Kind::MAN_NINE
    } else {
        shown.dora_with(Players::Four)
    }
}

/// The han that these indicators give, to the tiles that pass `counts`.
pub fn dora_han(hand: &Hand, indicators: &[Tile], counts: impl Fn(Kind) -> bool) -> u32 {
    let pulled = |kind| if kind == Kind::NORTH { hand.kita().into() } else { 0 };
    let held = |kind| hand.tiles().iter().filter(|tile| tile.kind() == kind).count() as u32 + pulled(kind);
    indicators.iter().map(|shown| pointed_at(shown.kind(), hand)).filter(|&kind| counts(kind)).map(held).sum()
}

/// Panics if a claim is false, and returns the kinds of claim that it found.
fn check(note: &str, question: &Question, answer: Payment) -> Vec<&'static str> {
    let (hand, scored) = (question.hand(), question.scored());
    let (han, fu) = (u32::from(scored.han()), u32::from(scored.fu()));
    let reds = hand.tiles().iter().filter(|tile| tile.is_red()).count() as u32;
    let explained_by_missing = |missed: u32| price(question, han - missed, fu) == answer;
    let mut found = Vec::new();
    let mut claim = |kind, holds: bool| {
        assert!(holds, "{kind} is false in {note:?}, said of {answer:?} for {hand:?}");
        found.push(kind);
    };
    let leading = || numbers(&note.replace("One han", "1 han"))[0];

    if note.contains("han short.") {
        claim("short", explained_by_missing(leading()));
    }
    if note.contains("han too many.") {
        claim("too many", price(question, han + leading(), fu) == answer);
    }
    if let Some(cell) = between(note, "answer fits ", ".") {
        claim("fits", price_of_words(question, cell) == answer);
    }
    let all = |_| true;
    for (sort, indicators) in [("dora", hand.dora_indicators()), ("ura dora", hand.ura_indicators())] {
        if let Some(tile) = between(note, &format!("miss the {sort}, "), "?") {
            let named = kind_named(tile);
            claim("the dora", explained_by_missing(dora_han(hand, indicators, |kind| kind == named)));
        }
    }
    if note.contains("miss the red five?") {
        claim("the red five", reds == 1 && explained_by_missing(1));
    }
    if note.contains("miss the pulled North?") {
        claim("the North", hand.kita() == 1 && explained_by_missing(1));
    }
    if note.contains("add 300 a honba?") {
        let as_of_four = scored.payment().total_with(Players::Four) + 100 * u32::from(hand.honba());
        claim("honba as 300", note.contains("adds 200") && answer == Payment::Ron(as_of_four));
    }
    let held_of = |words: &str| match words {
        _ if words.ends_with("ura dora") => dora_han(hand, hand.ura_indicators(), all),
        _ if words.ends_with("dora") => dora_han(hand, hand.dora_indicators(), all),
        _ if words.ends_with("Norths") => hand.kita().into(),
        _ => reds,
    };
    if let Some(words) = between(note, "count only ", "?") {
        let [seen, held] = numbers(words)[..] else { panic!("{note}") };
        claim("some dora", seen > 0 && held == held_of(words) && explained_by_missing(held - seen));
    }
    if let Some(words) = between(note, "miss the ", "?").filter(|words| words.starts_with(char::is_numeric)) {
        claim("all dora", numbers(words) == [held_of(words)] && explained_by_missing(held_of(words)));
    }
    if let Some((shown, dora)) = between(note, "After ", ".").and_then(|words| words.split_once(" comes ")) {
        let mut indicators = hand.dora_indicators().iter().chain(hand.ura_indicators());
        let shown = kind_named(shown);
        claim(
            "indicator",
            indicators.any(|tile| tile.kind() == shown) && pointed_at(shown, hand) == kind_named(dora),
        );
    }
    if let Some(group) = between(note, "The ", " fu. Did") {
        let (name, rest) = group.split_once(" of ").unwrap();
        let (tile, said) = rest.split_once(" is ").unwrap();
        let kind = kind_named(tile);
        let winds = [hand.seat(), hand.round()].iter().filter(|wind| wind.kind() == kind).count() as u32;
        let simple = match name {
            "pair" if winds == 2 && scored.rules().double_wind_four_fu => 2,
            "pair" => u32::from(winds > 0 || kind.is_dragon()),
            "open triplet" | "ron triplet" => 2,
            "concealed triplet" => 4,
            "open kan" => 8,
            _ => 16,
        };
        let held = scored.reading().groups().any(|group| group.first == kind && group.shape != Shape::Run);
        claim("group", held && numbers(said) == [simple << u32::from(kind.is_terminal_or_honour())]);
    }
    if note.contains("one of the triplets") {
        claim(
            "triplets",
            scored.reading().groups().filter(|group| group.shape == Shape::Triplet).count() > 1,
        );
    }
    if let Some(wait) = between(note, "2 fu for the ", "?") {
        claim("wait earns", ["closed wait", "edge wait", "single wait"].contains(&wait));
    }
    if let Some(wait) = between(note, "? The ", " earns none") {
        claim("wait earns none", ["two-sided wait", "two-pair wait"].contains(&wait));
    }
    if note.contains("it is one han less") {
        claim("open yaku", hand.is_open() && price(question, han + 1, fu) == answer);
    }
    if let Some(limit) = between(note, "capped at ", ".") {
        claim("capped", price_of_words(question, limit) == scored.payment() && answer != scored.payment());
    }
    if let Some(cell) = between(note, "would be ", ".") {
        let (cell, added) = cell.strip_suffix(" before honba").map_or((cell, 0), |cell| (cell, hand.honba()));
        claim(
            "would be",
            price_of_words(question, cell) == answer.with_honba(added, question.hand().players()),
        );
    }
    if note.contains("never pays") {
        let occurs = |han, fu| Cell::Counted { han, fu }.occurs(hand.win(), scored.rules());
        let pays =
            |fu: u8| (1..=13).any(|han| occurs(han, fu) && price(question, han.into(), fu.into()) == answer);
        claim("never", !Cell::FU.into_iter().any(pays) && paid(hand, 8000) != answer);
    }
    found
}

#[test]
fn every_note_is_true_of_its_hand_and_short() {
    let english = Text::english();
    let texts = Vec::from_iter(Language::ALL.iter().map(|&language| Text::new(language, true)));
    let mut kinds = BTreeSet::new();
    for (_, question) in dealt() {
        let (hand, scored) = (question.hand(), question.scored());
        let slipped = Slip::ALL.iter().flat_map(|slip| slip.mistakes(hand, scored)).map(|it| it.payment);
        let strays =
            [240, 560, 1000, 1440, 3000, 16000].map(|base| [paid(hand, base), scored.winner().is_paid(base)]);
        for answer in slipped.chain(strays.into_iter().flatten()).collect::<BTreeSet<_>>() {
            let diagnosis = diagnose(hand, scored, answer, EnumSet::empty());
            let Some(note) = english.diagnosis(&diagnosis, &question, answer) else {
                assert_eq!(answer, scored.payment());
                continue;
            };
            for text in &texts {
                let said = text.diagnosis(&diagnosis, &question, answer).unwrap();
                assert!(columns(&said) <= LONGEST_NOTE, "{said}");
            }
            kinds.extend(check(&note, &question, answer));
            for &mistake in diagnosis.mistakes() {
                kinds.extend(check(&english.mistake(mistake, &question), &question, answer));
            }
        }
    }
    assert_eq!(kinds.len(), 18, "some kind of claim was never checked: {kinds:?}");
}

#[test]
fn other_rules_are_named_only_if_their_table_could_show_the_hand() {
    let mut named = 0;
    for (preset, question) in dealt() {
        let (hand, scored) = (question.hand(), question.scored());
        for mistake in Slip::Kiriage.mistakes(hand, scored) {
            for other in presets_paying(&Engine, &question, preset.rules(), mistake.payment) {
                let has = |switch| other.rules().has(switch);
                assert_ne!(has(Switch::Kiriage), scored.rules().kiriage, "{other:?} {hand:?}");
                let shown = [hand.tiles().as_slice(), hand.dora_indicators(), hand.ura_indicators()].concat();
                assert!(
                    has(Switch::RedFives) || !shown.iter().any(|tile| tile.is_red()),
                    "{other:?} {hand:?}"
                );
                assert!(has(Switch::Honba) || hand.honba() == 0, "{other:?} {hand:?}");
                assert!(has(Switch::Ura) || hand.ura_indicators().is_empty(), "{other:?} {hand:?}");
                named += 1;
            }
        }
    }
    assert!(named > 0);
}

#[test]
fn a_red_five_rules_out_the_tables_that_have_none() {
    // Chun, honitsu and a red five are 4 han 30 fu.
    let question = question("123406p78p33z[777z]+6p", "");
    let presets = presets_paying(&Engine, &question, Preset::Tenhou.rules(), Payment::Ron(8000));
    assert_eq!(Text::english().right_under(&presets), "It would be right under these rules: M-League.");
}

#[test]
fn the_coach_asks_and_invents_no_cause() {
    let note = |question: &Question, answer| {
        let diagnosis = diagnose(question.hand(), question.scored(), answer, EnumSet::empty());
        let slips = diagnosis.mistakes().iter().map(|mistake| mistake.slip).collect();
        let blame = Blame { slips, yaku: None };
        assert_eq!(diagnosis, Diagnosis::recall(question.hand(), question.scored(), answer, &blame));
        Text::english().diagnosis(&diagnosis, question, answer).unwrap_or_default()
    };
    let one_dora = question("234m11167p45699s+8p", "riichi tsumo 3s");
    assert_eq!(note(&one_dora, split(1000, 2000)), "");
    assert_eq!(note(&one_dora, split(500, 1000)), "Did you miss the dora, 4 sou?");
    assert_eq!(note(&one_dora, split(600, 1200)), "600 / 1200 would be 1 han 70 fu.");
    assert_eq!(note(&one_dora, split(16000, 32000)), "16000 / 32000 would be 2 yakuman.");
    assert_eq!(note(&one_dora, split(1100, 2100)), "Non-dealer tsumo never pays 1100 / 2100.");

    let dora_pair = question("234m11167p45699s+8p", "riichi 8s");
    assert_eq!(note(&dora_pair, Payment::Ron(2600)), "Did you count only 1 of the 2 dora?");
    let dora_triplet = question("234m11167p45699s+8p", "riichi 9p");
    assert_eq!(note(&dora_triplet, Payment::Ron(5200)), "Did you count only 2 of the 3 dora?");
    assert_eq!(
        note(&dora_triplet, Payment::Ron(10400)),
        "Did you keep doubling? 4 han 40 fu is capped at Mangan."
    );
}
