//! What each kind of run keeps across a reload.

use super::player::*;
use crate::mahjong::parse_tiles;
use crate::scoring::Payment;
use crate::trainer::Event;
use crate::trainer::coach::RunSource;
use crate::trainer::exercises::{Input, Key};
use crate::trainer::run::testing::{asked, keys_for, rightly};
use crate::trainer::run::{Action, Phase};
use crate::trainer::testing::Phone;
use crate::ui::testing::words;

#[test]
fn a_missed_hand_is_replayed_in_steps_and_a_reload_keeps_each_stage() {
    let mut player = Player::at(SEVENTY_SEVEN);
    player.say(Payment::Ron(3900));
    player.tab.update(Event::ReplayInSteps(0));
    player.id = player.tab.on_screen().unwrap().id;

    let page = player.page();
    let place_of = |yaku| values(&page, "data-choice").iter().position(|&it| it == yaku).unwrap() as u32;
    player.enter(["riichi", "tanyao"].map(place_of).map(Input::Choose));
    let page = player.reload();
    assert_eq!((values(&page, "data-ask"), picked(&page)), (vec!["yaku"], vec!["riichi", "tanyao"]));
    player.enter([Input::Confirm]);
    assert_says(&player.page(), &["You missed: Pinfu"]);
    for (asked, count) in [("han", 4), ("fu", 30)] {
        assert_eq!(values(&player.reload(), "data-ask"), [asked]);
        player.enter([Input::Choose(count)]);
    }
    assert_eq!(values(&player.reload(), "data-ask"), ["payment"]);
    player.say(Payment::Ron(7700));
    let page = player.page();
    assert_eq!(values(&page, "data-verdict"), ["wrong"]);
    assert_says(&page, &["Missed: Yaku"]);
}

#[test]
fn a_reload_keeps_the_waits_that_were_picked_and_the_cheapest_win() {
    let mut player = Player::at("#/play?rules=tenhou&exercise=tenpai&seed=5");
    let tiles = parse_tiles("3m7s").unwrap();
    player.enter(tiles.iter().map(|tile| Input::Choose(tile.kind().index() as u32)));
    assert_eq!(picked(&player.reload()), ["3m", "7s"]);
    player.enter([Input::Confirm]);
    let page = player.reload();
    assert_eq!(values(&page, "data-ask"), ["payment"]);
    assert_says(&page, &["cheapest"]);
    page.matches("field-amount").for_each(|_| player.say(Payment::Ron(100)));
    let page = player.reload();
    assert_says(&page, &["dearest"]);
    assert_eq!(page.matches("tenpai-stage miss").count(), 2);
}

#[test]
fn a_reload_keeps_a_lessons_card_and_the_feedback_of_a_placement() {
    let mut lesson = Player::at("#/learn/first-hands");
    let first = lesson.page();
    lesson.act(Action::Next);
    let second = lesson.reload();
    assert!(words(&first) != words(&second) && values(&second, "data-screen") == ["lesson"]);
    assert_says(&second, &["7700"]);

    let mut tab = Phone::new().open();
    let mut placing = Player { id: tab.start(RunSource::Placement), tab };
    for _ in 0..3 {
        placing.act(Action::GiveUp);
        assert_eq!(values(&placing.reload(), "data-screen"), ["answered"]);
        placing.act(Action::Next);
    }
    assert_says(&placing.page(), &["You start at"]);
}

#[test]
fn a_run_of_three_keeps_its_norths_across_reloads_and_ends_in_a_result() {
    let mut player = Player::at("#/play?rules=tenhou-3p&level=standard&seed=3");
    let mut norths = 0;
    while player.tab.run(player.id).run.phase() != Phase::Result {
        let question = asked(&player.tab.run(player.id).run);
        assert_eq!(fact(&player.reload(), "players"), Some("3"));
        assert_eq!(asked(&player.tab.run(player.id).run).hand(), question.hand());
        norths += question.hand().kita();
        player.say(rightly(&question));
        assert_eq!(values(&player.page(), "data-verdict"), ["correct"]);
        player.act(Action::Next);
    }
    assert!(norths > 0);
}

#[test]
fn a_forgotten_north_and_a_honba_taken_as_300_are_named() {
    let mut player = Player::at(TWO_NORTHS);
    assert_eq!(values(&player.page(), "data-tile").iter().filter(|&&tile| tile == "4z").count(), 2);
    player.say(Payment::Ron(2400));
    assert_says(&player.page(), &["Did you miss the 2 pulled Norths?", "8100"]);
    player.act(Action::Next);
    player.say(Payment::Ron(8300));
    assert_says(&player.page(), &["With three players each adds 200."]);
}

/// Wins of at most 50 fu, from a printed table: a non-dealer's ron, the dealer's, and the two shares of a tsumo.
const PRICES: [[u32; 4]; 15] = [
    [1000, 1500, 300, 500],
    [1300, 2000, 400, 700],
    [1600, 2400, 400, 800],
    [2000, 2900, 500, 1000],
    [2600, 3900, 700, 1300],
    [3200, 4800, 800, 1600],
    [3900, 5800, 1000, 2000],
    [5200, 7700, 1300, 2600],
    [6400, 9600, 1600, 3200],
    [7700, 11600, 2000, 3900],
    [8000, 12000, 2000, 4000],
    [12000, 18000, 3000, 6000],
    [16000, 24000, 4000, 8000],
    [24000, 36000, 6000, 12000],
    [32000, 48000, 8000, 16000],
];

/// The wins that overtake, from the cheapest, by what the page shows.
fn wins_that_overtake(page: &str, players: u32) -> Vec<Payment> {
    let number = |name| fact(page, name).map_or(0, |value| value.parse::<u32>().unwrap());
    let is_dealer = |name| fact(page, name) == Some("E");
    let (way, honba) = (fact(page, "way").unwrap(), 100 * number("honba"));
    let wins = PRICES.map(|[ron, dealers_ron, child, dealer]| {
        let (ron, child) = if is_dealer("seat") { (dealers_ron, dealer) } else { (ron, child) };
        if way != "tsumo" {
            return (Payment::Ron(ron), if way == "direct" { 2 } else { 1 } * (ron + honba * (players - 1)));
        }
        let from_rival = if is_dealer("rival") { dealer } else { child };
        let tsumo = if is_dealer("seat") { Payment::All(dealer) } else { Payment::Split { child, dealer } };
        (tsumo, dealer + child * (players - 2) + from_rival + honba * players)
    });
    let enough = wins.into_iter().filter(|(_, closes)| closes + 1000 * number("sticks") > number("gap"));
    enough.map(|(payment, _)| payment).collect()
}

#[test]
fn an_overtake_is_answered_from_what_the_page_shows_across_a_reload() {
    for (rules, players) in [("tenhou", 4), ("tenhou-3p", 3)] {
        let mut player = Player::at(&format!("#/play?rules={rules}&exercise=overtake&seed=2"));
        for right in [false, true, true, true] {
            let page = player.page();
            assert_eq!(values(&page, "data-score").len(), players);
            let keys = keys_for(wins_that_overtake(&page, players as u32)[usize::from(!right)]);
            let Input::Key(Key::Digit(first)) = keys[0] else { unreachable!() };
            player.enter([keys[0]]);
            let page = player.reload();
            let field = page.split_once("field-typed").unwrap().1.split_once('>').unwrap().1;
            assert!(field.starts_with(&format!("{first}<")), "{field}");
            player.enter(keys.into_iter().skip(1));

            let page = player.page();
            assert_eq!(values(&page, "data-verdict"), [if right { "correct" } else { "wrong" }]);
            assert!(page.contains("Scores afterwards") && values(&page, "data-score").len() == players);
            player.act(Action::Next);
        }
    }
}
