use crate::mahjong::Preset;
use crate::named::Named;
use crate::trainer::Event;
use crate::trainer::coach::RunSource;
use crate::trainer::settings::Settings;
use crate::trainer::testing::Phone;
use crate::ui::testing::{Harness, words};

use super::FIRST_ANSWER;

/// The value of each attribute of this name.
fn values<'a>(page: &'a str, name: &str) -> Vec<&'a str> {
    page.split(&format!(" {name}=\"")).skip(1).filter_map(|rest| rest.split('"').next()).collect()
}

fn after_saying(amount: u32) -> Harness {
    Harness::default().remembering(FIRST_ANSWER, amount)
}

#[test]
fn the_question_shows_the_whole_table_and_nothing_of_its_answer() {
    let page = Harness::default().render_page();
    assert_eq!(values(&page, "data-choice"), ["2000", "3900", "5200"]);
    assert_eq!(values(&page, "data-fact"), ["seat", "round", "honba", "riichi", "win"]);
    assert_eq!(values(&page, "data-tile").len(), 1 + 14);
    assert_eq!(values(&page, "data-action"), ["settings", "learn", "start"]);
    assert!(!words(&page).contains("3 han") && !page.contains("data-rules"));
}

#[test]
fn each_answer_has_its_reason_and_a_right_one_offers_placement() {
    for (amount, verdict, sentence) in [
        (2000, "wrong", "You said 2000, the price of 2 han 30 fu"),
        (3900, "correct", "Right. Riichi, Pinfu, Tanyao: 3 han 30 fu"),
        (5200, "wrong", "You said 5200, the price of 3 han 40 fu"),
    ] {
        let page = after_saying(amount).render_page();
        assert_eq!(values(&page, "data-verdict"), [verdict]);
        assert!(words(&page).contains(sentence) && words(&page).contains("3900"), "{}", words(&page));
        let offers = ["learn", "start", "place"].map(|action| values(&page, "data-action").contains(&action));
        assert_eq!(offers, [true, true, amount == 3900]);
        assert_eq!(values(&page, "data-rules").len(), Preset::ALL.len());
    }
}

#[test]
fn with_the_rules_set_only_the_ways_to_begin_are_left() {
    let page = after_saying(3900).settings(Settings::default().with_rules(Preset::Ema.rules())).render_page();
    assert_eq!(values(&page, "data-action"), ["settings", "learn", "start", "place"]);
    assert!(words(&page).contains("EMA 2025 rules"));
    assert!(!page.contains("data-choice") && !page.contains("data-rules"));
}

#[test]
fn whoever_skipped_the_question_is_asked_where_they_play_on_home_until_they_play_again() {
    let mut tab = Phone::new().open();
    let asks = |phone: &Phone| Harness::default().tab(phone.open()).render_page().contains("data-rules");
    for is_asked in [true, false] {
        tab.play(RunSource::TEN_HANDS, [true; 10]);
        tab.leave();
        assert_eq!(asks(&tab.phone), is_asked);
        tab.update(Event::SetUpShown);
    }
}
