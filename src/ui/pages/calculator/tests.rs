use super::*;
use crate::mahjong::{Preset, Riichi};
use crate::trainer::settings::Settings;
use crate::ui::testing::{Harness, Phone};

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
    let (felt, _) = page.split_once("calculator-choices").unwrap();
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
