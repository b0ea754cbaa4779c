//! The lessons of release 2 count for the facts that they taught.

use serde_json::json;

use super::format2::everything;
use crate::mahjong::Players;
use crate::trainer::course::{Lesson, Passed};
use crate::trainer::exercises::Step;
use crate::trainer::links::RunLink;
use crate::trainer::run::Action;
use crate::trainer::testing::Phone;

fn after_passing(ids: &[&str]) -> Passed {
    let achievements = json!({"version": 2, "data": {"lessons": ids}}).to_string();
    Phone::holding([("v2/achievements".to_owned(), achievements)].into()).open().store().passed().clone()
}

fn credits(passed: &Passed, fact: &str) -> bool {
    passed.credits(fact.parse().unwrap())
}

#[test]
fn a_pass_counts_for_its_own_facts_and_no_others() {
    let passed = after_passing(&["thirty", "yakuman"]);
    assert!(credits(&passed, "price/non_dealer/ron/cell/3/30") && credits(&passed, "yaku/kokushi"));
    assert!(!credits(&passed, "price/non_dealer/ron/cell/3/40") && !credits(&passed, "idea/dora"));
    assert_eq!(Vec::from_iter(passed.lessons().map(Lesson::id)), ["yakuman"]);
}

#[test]
fn whoever_passed_every_test_has_only_the_sticks_left() {
    let units = "big-hands common-rows counting-han fu-patterns full-fu rarer-rows at-the-table rarer-yaku final \
                 overtaking three-players";
    let tests = Vec::from_iter(units.split(' ').map(|unit| format!("{unit}-test")));
    let passed = after_passing(&Vec::from_iter(tests.iter().map(String::as_str)));
    let ahead = Vec::from_iter(passed.ahead(Players::Four).into_iter().map(Lesson::id));
    assert_eq!((ahead, passed.has_graduated()), (vec!["paying", "own-share", "draws", "sticks-test"], true));
}

#[test]
fn the_passes_of_a_real_store_leave_only_what_they_did_not_teach() {
    let tab = Phone::holding(everything().0).open();
    let ahead = Vec::from_iter(tab.store().passed().ahead(Players::Four).into_iter().map(Lesson::id));
    // It had passed the prices and the counting of han, and no lesson on fu.
    assert_eq!(ahead[..5], ["first-hands", "riichi", "plain-hand", "counters", "saying"]);
}

#[test]
fn a_paused_lesson_counts_for_the_cards_that_were_read_and_goes_on_without_the_others() {
    let mut entries = everything().0;
    let [honba, dealer_ron] = ["347153b69247", "217895c63f8e"];
    entries.retain(|name, _| name.ends_with(honba) || name.ends_with(dealer_ron));
    let mut tab = Phone::holding(entries).open();
    let [thirty, forty] = ["price/dealer/ron/cell/3/30", "price/dealer/ron/cell/3/40"];
    let passed = tab.store().passed();
    assert_eq!(["idea/honba", thirty, forty].map(|fact| credits(passed, fact)), [true, true, false]);

    let id = tab.visit(&RunLink::Saved(dealer_ron.parse().unwrap()));
    assert!(tab.run(id).run.turns()[4..].iter().all(|turn| turn.revealed.contains(Step::Row)));
    tab.send(id, Action::Shown);
    tab.answer(id, [true; 5]);
    assert!(tab.run(id).is_finished() && credits(tab.store().passed(), forty));
}
