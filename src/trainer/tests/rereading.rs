//! Going back to a lesson's cards.

use crate::trainer::course::Lesson;
use crate::trainer::exercises::Input;
use crate::trainer::id::RunId;
use crate::trainer::links::RunLink;
use crate::trainer::run::testing::{asked, keys_for, rightly};
use crate::trainer::run::{Action, Occasion, Phase, Run, RunState, Teaching};
use crate::trainer::testing::{Phone, Tab};

fn opening(lesson: Lesson) -> (Tab, RunId) {
    let mut tab = Phone::new().open();
    let id = tab.visit(&RunLink::Lesson(lesson.id().to_owned()));
    (tab, id)
}

fn read_on(tab: &mut Tab, id: RunId) {
    while tab.run(id).run.card().is_some() {
        tab.send(id, Action::Next);
    }
}

/// The first lesson, at a question that comes with no help and no card, and after which comes another such.
fn at_plain_question() -> (Tab, RunId) {
    let (mut tab, id) = opening(Lesson::FIRST);
    loop {
        read_on(&mut tab, id);
        let run = tab.run(id).run.clone();
        let next_two = &run.turns()[run.place()..][..2];
        let has_card = next_two.iter().any(|turn| !turn.teaching.as_ref().unwrap().cards.is_empty());
        if !has_card && next_two.iter().all(|turn| turn.hints.is_empty() && turn.revealed.is_empty()) {
            return (tab, id);
        }
        answer(&mut tab, id);
        tab.send(id, Action::Next);
    }
}

fn keys(tab: &Tab, id: RunId) -> Vec<Input> {
    keys_for(rightly(&asked(&tab.run(id).run)))
}

fn answer(tab: &mut Tab, id: RunId) {
    keys(tab, id).into_iter().for_each(|key| _ = tab.send(id, Action::Input(key)));
}

/// Whether the latest answer was unaided, and whether it has a time.
fn credit(tab: &Tab, id: RunId) -> [bool; 2] {
    let run = &tab.run(id).run;
    let observed = run.observe(run.answered() - 1, Occasion::Course).unwrap();
    assert!(observed.marking.right);
    [observed.is_unaided(), observed.time.is_some()]
}

#[test]
fn an_answer_after_rereading_keeps_its_draft_and_counts_only_towards_the_pass() {
    let (mut tab, id) = at_plain_question();
    let keys = keys(&tab, id);
    tab.send(id, Action::Input(keys[0]));
    tab.send(id, Action::Reread);
    keys[1..].iter().for_each(|&key| _ = tab.send(id, Action::Input(key)));
    assert_eq!(credit(&tab, id), [false, false]);
    let run = tab.run(id).run.clone();
    assert!(!run.current().asked_for_help());
    assert_eq!(Lesson::FIRST.tally(&run).right, run.answered());

    tab.send(id, Action::Next);
    answer(&mut tab, id);
    assert_eq!(credit(&tab, id), [true, true]);
}

#[test]
fn rereading_at_the_feedback_helps_with_the_next_answer_and_not_the_last() {
    let (mut tab, id) = at_plain_question();
    answer(&mut tab, id);
    tab.send(id, Action::Reread);
    assert_eq!((tab.run(id).run.phase(), credit(&tab, id)), (Phase::Feedback, [true, true]));
    tab.send(id, Action::Next);
    answer(&mut tab, id);
    assert_eq!(credit(&tab, id), [false, false]);
}

#[test]
fn rereading_in_one_tab_counts_in_another() {
    let (mut tab, id) = at_plain_question();
    tab.phone.open().send(id, Action::Reread);
    tab.update(crate::trainer::Event::CatchUp);
    answer(&mut tab, id);
    assert_eq!(credit(&tab, id), [false, false]);
}

#[test]
fn going_back_among_the_cards_before_a_question_is_no_help() {
    let (mut tab, id) = opening(Lesson::FIRST);
    tab.send(id, Action::Reread);
    assert!(!tab.run(id).has_cards_to_reread());
    read_on(&mut tab, id);
    assert!(tab.run(id).has_cards_to_reread() && !tab.run(id).run.has_reread());
}

#[test]
fn a_test_has_nothing_to_reread() {
    for test in Lesson::all().filter(|lesson| lesson.is_test()) {
        let (mut tab, id) = opening(test);
        read_on(&mut tab, id);
        assert!(!tab.run(id).has_cards_to_reread(), "{test:?}");
    }
}

#[test]
fn only_the_cards_that_a_run_holds_are_gone_back_through() {
    let (mut tab, id) = opening(Lesson::FIRST);
    let mut saved = tab.run(id).as_ref().clone();
    let turns = [2..4, 4..4, 7..8].into_iter().map(|cards| {
        let mut turn = saved.run.current().clone();
        turn.teaching = Some(Teaching { cards, ..Teaching::default() });
        turn
    });
    let (config, phase) = (saved.run.config().clone(), saved.run.phase());
    saved.run =
        Run::restore(RunState { config, turns: turns.collect(), phase, last_advantage: None }).unwrap();
    let time = tab.time();
    tab.store_mut().save_run(saved, time);

    assert_eq!(tab.run(id).run.cards_seen(), [2]);
    for seen in [[2, 3].as_slice(), &[2, 3, 7]] {
        read_on(&mut tab, id);
        answer(&mut tab, id);
        tab.send(id, Action::Next);
        assert_eq!(tab.phone.open().run(id).run.cards_seen(), seen);
    }
}
