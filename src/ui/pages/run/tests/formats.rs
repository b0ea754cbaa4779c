//! Sprints, tests and survival.

use super::player::*;
use crate::trainer::Event;
use crate::trainer::run::{Action, FormatKind};
use crate::trainer::settings::Settings;

#[test]
fn a_sprint_states_its_rules_counts_flashes_a_miss_and_keeps_its_best() {
    let mut player = Player::at("#/play?exercise=dora&level=standard&format=sprint&seed=1");
    assert_says(&super::page_at("#/play?exercise=dora&format=sprint&seed=1"), &["60 s. A miss costs 5 s"]);
    for right in 1..=11 {
        player.count_dora(true);
        assert_says(&player.page(), &[&format!("{right} right")]);
    }
    player.count_dora(false);
    assert_says(&player.page(), &["−5 s"]);
    player.wait(1);
    assert_eq!(values(&player.page(), "data-screen"), ["question"]);
    player.wait(60);
    player.wait(1);
    let page = player.page();
    assert_eq!((values(&page, "data-screen"), page.matches("review-row").count()), (vec!["result"], 1));

    player.tab.update(Event::ChangeSettings(Settings { format: FormatKind::Sprint, ..Settings::default() }));
    let practice = player.page_at("#/practice");
    let card = practice.split("<button").find(|button| button.contains("data-exercise=\"dora\"")).unwrap();
    assert_says(card, &["Best 11"]);
}

#[test]
fn a_test_survives_a_reload_says_that_it_sets_no_best_and_ends_on_a_marked_paper() {
    let mut player = Player::at("#/play?exercise=dora&format=test&seed=1");
    player.count_dora(true);
    assert_says(&player.reload(), &["sets no best"]);
    for place in 2..=20 {
        let page = player.page();
        assert_says(&page, &[&format!("{place}/20")]);
        assert!(!["data-verdict", "class=\"hit\"", "class=\"miss\""].iter().any(|mark| page.contains(mark)));
        player.wait(12);
        assert_says(player.page().split_once("role=\"alert\"").unwrap().1, &["Time is up"]);
        player.wait(1);
    }
    let page = player.page();
    assert_eq!((values(&page, "data-passed"), page.matches("review-row").count()), (vec!["false"], 20));
    assert_says(&page, &["sets no best"]);
}

#[test]
fn survival_outlasts_a_reload_and_ends_with_the_third_miss() {
    let mut player = Player::at("#/play?exercise=dora&format=survival&seed=1");
    for lives in [2, 1, 0] {
        player.count_dora(false);
        assert!(player.reload().contains(&format!("aria-label=\"Lives: {lives}\"")));
        player.act(Action::Next);
    }
    assert_eq!(values(&player.page(), "data-screen"), ["result"]);
}
