//! What a question shows.

use super::player::*;
use crate::scoring::Payment;
use crate::trainer::Event;
use crate::trainer::run::Action;
use crate::trainer::settings::{Settings, Toggle};
use crate::ui::testing::words;

#[test]
fn a_hand_reads_in_order() {
    let page = Player::at(DEALER_TSUMO).page();
    assert_eq!(
        values_where(&page, "data-tile=", "aria-label").join("; "),
        "9 sou; 5 man; 6 man; 7 man; 2 pin; 3 pin; 8 pin; 8 pin; 4 pin, winning tile; \
         red dragon; red dragon, sideways; red dragon; 3 sou, sideways; 4 sou; 5 sou"
    );
}

#[test]
fn a_closed_kan_has_its_ends_face_down_and_no_tile_sideways() {
    let page = Player::at(FOUR_CLOSED_KANS).page();
    assert_eq!(["face-down", "sideways"].map(|class| page.matches(class).count()), [8, 0]);
}

#[test]
fn a_dealers_tsumo_has_one_field_and_is_said_with_its_honba() {
    let mut player = Player::at(DEALER_TSUMO);
    let page = player.page();
    assert_eq!(page.matches("field-amount").count(), 1);
    assert_says(page.split_once("class=\"fields").unwrap().1, &["with honba", "all"]);
    player.say(Payment::All(500));
    assert_says(
        &player.page_at(&format!("#/run/{}?hand=1", player.id)),
        &["Say “500 all, with honba 700 all”"],
    );
}

#[test]
fn yaku_take_their_english_names_when_that_is_switched_on() {
    let mut player = Player::at(DEALER_TSUMO);
    player.act(Action::Reveal);
    assert!(!words(&player.page()).contains("Red dragon"));
    player.tab.update(Event::ChangeSettings(Settings::default().with_toggled(Toggle::EnglishYaku)));
    assert_says(&player.page(), &["Red dragon"]);
}

#[test]
fn show_me_opens_the_working_a_step_at_a_time_and_then_the_answer_as_a_miss() {
    let mut player = Player::at(SEVENTY_SEVEN);
    for shown in ["data-hint=\"yaku\"", "data-hint=\"fu\"", "table-row", "data-verdict=\"wrong\""] {
        assert!(!player.page().contains(shown), "{shown}");
        player.act(Action::Reveal);
        assert!(player.page().contains(shown), "{shown}");
    }
    let page = player.page();
    assert!(words(&page).contains("7700") && !page.contains("broken"), "{page}");
}
