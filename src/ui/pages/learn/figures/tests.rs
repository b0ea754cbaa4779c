use yew::prelude::*;

use super::{Figures, FiguresProps};
use crate::hands::explain::{Focus, Link};
use crate::mahjong::{Preset, Switch, TableRules, Tile};
use crate::scoring::Engine;
use crate::text::Text;
use crate::trainer::course::{Card, Lesson};
use crate::ui::testing::{render, words};

fn drawn(card: &'static Card, rules: TableRules) -> String {
    let props = FiguresProps { card, rules, example: card.example(&Engine, rules.scoring()) };
    render(|| html! { <Figures ..props /> })
}

/// A card with these keys, which are JSON without its outer braces.
fn figure(keys: &str, rules: TableRules) -> String {
    drawn(Box::leak(serde_json::from_str(&format!(r#"{{"id": "any", {keys}}}"#)).unwrap()), rules)
}

fn says(keys: &str) -> String {
    words(&figure(keys, Preset::Tenhou.rules()))
}

fn every_card() -> impl Iterator<Item = (Lesson, &'static Card, TableRules)> {
    let cards = |lesson: Lesson| lesson.cards().map(move |card| (lesson, card));
    Lesson::all().flat_map(cards).map(|(lesson, card)| (lesson, card, lesson.rules(Preset::Basic.rules())))
}

fn has_fact(page: &str, fact: &str, value: impl ToString) -> bool {
    page.contains(&format!(r#"data-fact="{fact}" data-value="{}""#, value.to_string()))
}

fn faces<'a>(page: &'a str, attribute: &str) -> Vec<&'a str> {
    page.split(&format!("{attribute}=\"")).skip(1).filter_map(|rest| rest.split('"').next()).collect()
}

#[test]
fn every_card_of_a_lesson_draws_something() {
    for (_, card, rules) in every_card().filter(|(lesson, ..)| !lesson.is_test()) {
        assert!(!words(&drawn(card, rules)).is_empty(), "{}", card.id);
    }
}

#[test]
fn every_hand_shows_all_that_it_counts() {
    for (_, card, rules) in every_card() {
        let Some(example) = card.example(&Engine, rules.scoring()) else { continue };
        let (hand, page, id) = (example.hand(), drawn(card, rules), &card.id);
        let facts = [
            ("riichi", hand.riichi().name()),
            ("honba", &hand.honba().to_string()),
            ("win", hand.win().name()),
            ("seat", hand.seat().name()),
            ("round", hand.round().name()),
        ];
        for (fact, value) in facts.into_iter().chain(hand.flags().iter().map(|flag| ("flag", flag.name()))) {
            assert!(has_fact(&page, fact, value), "{id} hides its {fact}");
        }
        let norths = vec![Tile::from(crate::mahjong::Kind::NORTH); hand.kita().into()];
        for (part, tiles) in
            [("dora", hand.dora_indicators()), ("ura", hand.ura_indicators()), ("kita", &norths)]
        {
            let shown =
                page.split_once(&format!(r#"data-part="{part}""#)).map(|(_, rest)| faces(rest, "data-tile"));
            assert_eq!(shown.is_some(), !tiles.is_empty(), "{part} of {id}");
            assert!(
                tiles.iter().zip(shown.unwrap_or_default()).all(|(tile, face)| tile.to_string() == face),
                "{id}"
            );
        }
        for (focus, han) in
            Focus::all(example.scored()).into_iter().filter(|_| card.working.contains(Link::Han))
        {
            let name = Text::english().focus(focus);
            let named = if example.scored().yakuman() > 0 { name } else { format!("{name} {han}") };
            assert!(words(&page).contains(&named), "{id}: {focus:?}");
        }
    }
}

#[test]
fn every_gap_shows_its_sticks_and_honba() {
    for (_, card, rules) in every_card() {
        let Some(asked) = card.overtake(rules.scoring()) else { continue };
        let (table, page) = (asked.standings.table(), drawn(card, rules));
        assert!(
            has_fact(&page, "honba", table.honba) && has_fact(&page, "sticks", table.sticks),
            "{}",
            card.id
        );
    }
}

#[test]
fn a_tsumo_is_the_ron_price_splitting() {
    assert_eq!(
        says(r#""payers": {"win": "tsumo", "han": 3, "fu": 30}"#),
        "Non-dealer tsumo · 3 han 30 fu The ron price 3900 \
         ≈½ dealer 2000 ≈¼ non-dealer 1000 ≈¼ non-dealer 1000 winner 1000 / 2000"
    );
    assert!(says(r#""payers": {"win": "tsumo", "han": 5}"#).contains("8000 ½ dealer 4000 ¼ non-dealer 2000"));
}

#[test]
fn honba_are_added_to_each_arrow() {
    let ron = r#""payers": {"win": "ron", "han": 2, "fu": 30, "honba": 2}"#;
    assert!(says(ron).ends_with("2 honba dealer discarder 2000 +600 non-dealer winner 2600"));
    let of_three = words(&figure(ron, Preset::Tenhou.rules().with(Switch::ThreePlayers, true)));
    assert!(of_three.ends_with("2 honba dealer discarder 2000 +400 winner 2400"));
    let all = says(r#""payers": {"win": "tsumo", "dealer": true, "han": 3, "fu": 30, "honba": 1}"#);
    assert!(all.matches("non-dealer 2000 +100").count() == 3 && all.ends_with("2100 all"));
}

#[test]
fn steps_double_until_they_reach_a_limit() {
    let steps =
        |fu| says(&format!(r#""rows": [{{"win": "ron", "fu": {fu}, "han": [1, 2, 3, 4], "steps": true}}]"#));
    assert!(steps(30).ends_with("1 han 1000 ×2 2 han 2000 ≈×2 3 han 3900 ≈×2 4 han 7700"));
    assert!(steps(40).ends_with("1 han 1300 ×2 2 han 2600 ×2 3 han 5200 4 han Mangan 8000"));
    let limits = says(r#""rows": [{"win": "ron", "limits": ["mangan", "haneman"], "steps": true}]"#);
    assert!(limits.ends_with("5 han Mangan 8000 6–7 han Haneman 12000"));
}

#[test]
fn aligned_rows_have_equal_prices_under_each_other() {
    let rows = r#""aligned": true, "rows": [
        {"win": "ron", "fu": 30, "han": [1, 2, 3]}, {"win": "ron", "fu": 60, "han": [1, 2, 3]}
    ]"#;
    let page = figure(rows, Preset::Tenhou.rules());
    let columns =
        |row: &str| Vec::from_iter(row.split("</li>").take(4).map(|cell| words(&format!("<{cell}"))));
    let rows = Vec::from_iter(page.split("<ul").skip(1).map(columns));
    assert_eq!(rows[0], ["1 han 1000", "2 han 2000", "3 han 3900", ""]);
    assert_eq!(rows[1], ["", "1 han 2000", "2 han 3900", "3 han 7700"]);
}

#[test]
fn a_ladder_lights_what_is_taught_and_speaks_of_tsumo_only_when_asked() {
    let ron = r#""teaches": ["closed_pattern"], "ladder": {"rungs": ["closed", "open"]}"#;
    assert_eq!(says(ron), "Closed hand 40 fu Open hand 30 fu");
    let page = figure(ron, Preset::Tenhou.rules());
    assert_eq!(Vec::from_iter(page.split("<li").skip(1).map(|rung| rung.contains("\"new\""))), [true, false]);
    assert_eq!(
        says(
            r#""ladder": {"rungs": ["seven_pairs", "pinfu", "closed", "all_triplets", "open"], "tsumo": true}"#
        ),
        "Seven pairs 25 fu Pinfu Ron 30 fu Tsumo 20 fu Other closed Ron 40 fu Tsumo 30 fu Toitoi 40 fu Other open 30 fu"
    );
}

#[test]
fn an_indicator_points_by_the_rules_of_its_lesson() {
    for (three, dora) in [(false, "2m"), (true, "9m")] {
        let rules = Preset::Tenhou.rules().with(Switch::ThreePlayers, three);
        assert_eq!(faces(&figure(r#""pointing": ["1m"]"#, rules), "data-face"), ["1m", dora]);
        let wall = figure(r#""wall": {"dora": "3p", "ura": "1m", "lit": "ura"}"#, rules);
        assert_eq!(faces(&wall, "data-face"), ["3p", "1m", dora]);
    }
}

#[test]
fn the_three_dragons_are_one_entry() {
    let said = says(r#""yaku": ["haku", "hatsu", "chun"]"#);
    assert!(said.starts_with("A dragon triplet 1 han") && said.matches("han").count() == 1, "{said}");
}

#[test]
fn the_formula_goes_from_the_fu_to_the_price() {
    let said = says(r#""formula": true, "rows": [{"win": "ron", "fu": 70, "han": [2]}]"#);
    let sum =
        "70 fu × 4 280 Double once for each han: here 2 1120 × 4 for a non-dealer 4480 Round up to 100 4500";
    assert!(said.starts_with(sum), "{said}");
}
