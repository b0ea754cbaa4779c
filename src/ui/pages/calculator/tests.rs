use super::*;
use crate::language::Language;
use crate::mahjong::{Preset, Riichi, parse_tiles};
use crate::text::Text;
use crate::trainer::settings::Settings;
use crate::ui::testing::{Harness, Phone, words};

fn reloaded_at(fragment: &str, notation: &str) -> String {
    let mut draft = Draft::default();
    (draft.riichi, draft.honba) = (Riichi::Single, 1);
    draft.read(notation).unwrap();
    let phone = Phone { kept_in_tab: Some(draft.to_json()), ..Phone::default() };
    Harness::default().phone(phone).at(fragment).render_page()
}

#[test]
fn a_reload_finds_the_hand_with_all_that_sets_its_price_in_sight() {
    let page = reloaded_at("#/calculator", "234m567p24678s55s+3s");
    let (_, felt) = page.split_once("entered on-felt").unwrap();
    for shown in ["<strong>2900</strong>", "2 han 40 fu", "Riichi", "1 honba", "3 sou, winning tile"] {
        assert!(felt.contains(shown), "{shown} in {felt}");
    }
}

#[test]
fn only_a_winning_hand_has_details() {
    assert!(reloaded_at("#/calculator?hand=1", "234m567p24678s55s+3s").contains(r#"data-screen="details""#));
    assert!(reloaded_at("#/calculator?hand=1", "234m").contains("11 more to go"));
}

#[test]
fn clearing_takes_the_text_and_its_error_away() {
    let refused = Rc::new(Calculator::default()).reduce(Action::Read("12".into()));
    assert!(refused.misread.is_some());
    let cleared = refused.clone().reduce(Action::Edit(Edit::Clear));
    assert!(cleared.misread.is_none() && cleared.times_cleared != refused.times_cleared);
}

#[test]
fn a_hand_kept_from_other_rules_is_not_priced_in_silence() {
    let mut draft = Draft::default();
    draft.read("234m67888s34p {5555p} 2p").unwrap();
    for fragment in ["#/calculator", "#/calculator?hand=1"] {
        let phone = Phone { kept_in_tab: Some(draft.to_json()), ..Phone::default() };
        let tenhou = Settings::default().with_rules(Preset::Tenhou.rules());
        let page = Harness::default().settings(tenhou).phone(phone).at(fragment).render_page();
        assert!(page.contains("one of the four 5 pin is red"), "{page}");
    }
}

fn page_under(preset: Preset, draft: &Draft) -> String {
    let phone = Phone { kept_in_tab: Some(draft.to_json()), ..Phone::default() };
    let settings = Settings::default().with_rules(preset.rules());
    Harness::default().settings(settings).phone(phone).at("#/calculator").render_page()
}

#[test]
fn pasted_notation_gets_a_payment_or_a_plain_reason() {
    for (preset, notation, message) in [
        (Preset::Basic, "２３４ｍ５６７ｐ３４６７８５５ｓ＋２ｓ", "2000 2 han 30 fu"),
        (Preset::Basic, "123m567p46s999s西西+5s", "No yaku."),
        (Preset::Basic, "11111m567p999s222z", "more than four of 1 man"),
        (Preset::Basic, "123m<b>", "Character 5: “<” is not"),
        (Preset::TenhouThree, "99p123456m23789s+4s", "Three players have no 2 man"),
    ] {
        let mut draft = Draft::default();
        let said = match draft.read(notation) {
            Ok(_) => words(&page_under(preset, &draft)),
            Err(misread) => Text::new(Language::English, true).misread(misread),
        };
        assert!(said.contains(message), "{notation}: {said}");
    }
}

#[test]
fn with_three_players_the_middle_man_are_grey_and_a_pulled_north_is_a_han() {
    let mut draft = Draft::default();
    draft.read("99m123456p23789s+4s").unwrap();
    (draft.dora, draft.kita) = (parse_tiles("1m").unwrap(), 1);
    let page = page_under(Preset::TenhouThree, &draft);
    // Pinfu, a pair of dora and a North.
    assert!(words(&page).contains("7700 4 han 30 fu"), "{page}");

    let page = page_under(Preset::TenhouThree, &Draft::default());
    let is_grey = |tile| {
        let key = page.split('<').find(|tag| tag.contains(&format!("data-add=\"{tile}\""))).unwrap();
        key.contains("disabled")
    };
    assert_eq!(["1m", "5m"].map(is_grey), [false, true]);
}
