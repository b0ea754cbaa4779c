//! What follows an answer.

use super::player::*;
use crate::named::Named;
use crate::scoring::Payment;
use crate::trainer::exercises::ExerciseKind;
use crate::trainer::run::{Action, Count, Counted};
use crate::ui::testing::words;

fn dock(page: &str) -> &str {
    page.split_once("class=\"dock").unwrap().1
}

#[test]
fn a_right_answer_shows_its_time_and_no_points() {
    let mut player = Player::at(SEVENTY_SEVEN);
    player.say(Payment::Ron(7700));
    let page = player.page();
    assert_eq!(
        (values(&page, "data-seconds"), values(dock(&page), "data-action")),
        (vec!["3.0"], vec!["why", "next"])
    );
    assert!(
        words(dock(&page)).ends_with("Right 7700 3.0 s 4 han 30 fu Why Result"),
        "{}",
        words(dock(&page))
    );
}

#[test]
fn a_miss_says_the_answer_once_in_three_lines_and_the_fu_by_their_pattern() {
    let mut player = Player::at(SEVENTY_SEVEN);
    player.say(Payment::Ron(11600));
    let page = player.page();
    assert_says(
        dock(&page),
        &["You said 11600", "Han Riichi 1 + Pinfu 1", "Fu Pinfu · Ron 30", "Pays Non-dealer ron"],
    );
    assert_eq!((words(dock(&page)).matches("7700").count(), dock(&page).matches("<dt").count()), (1, 3));
}

#[test]
fn the_miss_of_every_exercise_has_a_term_to_tap_and_one_why() {
    for exercise in ExerciseKind::ALL {
        let mut player = Player::at(&format!("#/play?rules=tenhou&seed=1&exercise={}", exercise.name()));
        player.act(Action::GiveUp);
        let page = player.page();
        assert!(dock(&page).contains("class=\"term\""), "{exercise:?}");
        assert_eq!(values(dock(&page), "data-action"), ["why", "next"], "{exercise:?}");
    }
}

#[test]
fn say_it_asks_without_keys_then_shows_the_answer_and_explains_a_miss() {
    for exercise in ExerciseKind::ALL.iter().filter(|it| it.can_be_said()) {
        let address = format!("#/play?rules=tenhou&seed=1&input=aloud&exercise={}", exercise.name());
        let mut player = Player::at(&address);
        let page = player.page();
        assert_eq!(values(&page, "data-action"), ["leave", "reveal", "show"], "{exercise:?}");
        assert!(values(&page, "data-key").is_empty() && values(&page, "data-ask").len() == 1);
        player.act(Action::Check);
        let page = player.reload();
        assert_eq!(values(&page, "data-action"), ["leave", "missed", "said"], "{exercise:?}");
        assert_eq!(values(&page, "data-seconds"), ["1.0"]);
        player.act(Action::Mark { right: false });
        let why = player.page_at(&format!("#/run/{}?hand=1", player.id));
        assert_eq!(
            (values(&why, "data-screen"), values(&why, "data-verdict")),
            (vec!["details"], vec!["wrong"])
        );
        assert!(!words(&why).contains("You said") && !why.contains("blamed"), "{exercise:?}");
    }
}

#[test]
fn the_details_of_a_miss_have_what_was_said_and_the_whole_working() {
    let mut player = Player::at(SEVENTY_SEVEN);
    player.say(Payment::Ron(100));
    let page = player.page_at(&format!("#/run/{}?hand=1", player.id));
    assert_eq!(values(&page, "data-screen"), ["details"]);
    assert_says(&page, &["You said 100", "20 + 10 = 30 fu", "1920 base points"]);
}

/// Hand 7 of this run is worth 7700, and a missed dora or a missed yaku makes it 3900.
#[test]
fn where_the_coach_guesses_one_answer_settles_it_for_good() {
    let mut player = Player::at("#/play?rules=tenhou&level=standard&seed=11");
    player.tab.answer(player.id, [true; 6]);
    player.say(Payment::Ron(3900));
    let page = player.page();
    assert_says(&page, &["A guess"]);
    assert_eq!(values(&page, "data-counted"), ["0", "1"]);
    player.act(Action::Count(Counted { count: Count::Dora, said: 0 }));
    let page = player.reload();
    assert_says(&page, &["That points", "Dora missed"]);
    assert!(!page.contains("data-counted"));
}

#[test]
fn the_working_marks_what_the_follow_up_points_to() {
    for (said, marked) in [(0, "Dora 1 (the likely slip)"), (1, "Iipeikou 1 (the likely slip)")] {
        let mut player = Player::at("#/play?rules=tenhou&level=standard&seed=11");
        player.tab.answer(player.id, [true; 6]);
        player.say(Payment::Ron(3900));
        player.act(Action::Count(Counted { count: Count::Dora, said }));
        assert_says(&player.page(), &[marked]);
    }
}
