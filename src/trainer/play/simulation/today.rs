//! The day's plan, as players of each sort meet it.

use super::phone::{Phone, Player, Reply};
use crate::scoring::Limit;
use crate::trainer::coach::{Practice, deal_review};
use crate::trainer::course::{Lesson, Passed, Unit};
use crate::trainer::exercises::{ExerciseKind, Task};
use crate::trainer::play::StepState;
use crate::trainer::run::FormatKind;

const SPRINT: Practice = Practice::Ordinary { exercise: ExerciseKind::Table, format: FormatKind::Sprint };

fn steps(phone: &Phone) -> Vec<Practice> {
    phone.agenda().steps.into_iter().map(|(step, _)| step).collect()
}

fn finish_the_day(phone: &mut Phone) {
    let planned = steps(phone);
    assert!((4..=10).contains(&phone.agenda().minutes), "{:?}", phone.agenda());
    for step in &planned {
        assert_eq!(phone.agenda().next(), Some(step));
        phone.play(step.clone(), &mut Reply::Right);
        assert_eq!(steps(phone), planned);
    }
    assert_eq!(phone.agenda().next(), None);
}

#[test]
fn the_plan_stays_put_as_it_is_done_and_the_next_begins_with_a_review() {
    let mut phone = Phone::new(1);
    assert_eq!(steps(&phone)[0], Practice::Lesson(Lesson::FIRST));
    finish_the_day(&mut phone);
    // A missed day changes nothing.
    phone.sleep();
    let tomorrows = steps(&phone);
    phone.sleep();
    assert_eq!(steps(&phone), tomorrows);
    let next = phone.store.achievements().passed().next().unwrap();
    assert_eq!(tomorrows[..2], [Practice::Review, Practice::Lesson(next)]);
    finish_the_day(&mut phone);
}

#[test]
fn a_step_that_was_left_is_resumed_even_after_midnight_and_a_failed_one_stays() {
    let (mut phone, first) = (Phone::new(1), Practice::Lesson(Lesson::FIRST));
    let left = phone.play_until(60, first.clone(), &mut Reply::Wrong);
    phone.sleep();
    assert!(matches!(phone.agenda().steps[0].1, StepState::Left(1..)));
    assert_eq!(phone.play(first.clone(), &mut Reply::Wrong), left);
    assert_eq!(phone.agenda().steps[0], (first, StepState::Waiting));
}

#[test]
fn a_weakness_never_displaces_the_course_for_a_beginner() {
    let mut phone = Phone::new(1);
    for _ in 0..3 {
        phone.play(Practice::TEN_HANDS, &mut Reply::Wrong);
    }
    phone.sleep();
    assert!(!phone.store.progress().skills.weaknesses().is_empty());
    assert!(steps(&phone).iter().all(|step| matches!(step, Practice::Lesson(_))), "{:?}", steps(&phone));
}

#[test]
fn whoever_scores_well_without_the_course_is_not_pushed_through_it() {
    let mut phone = Phone::new(1);
    phone.play(Practice::TEN_HANDS, &mut Reply::Right);
    let plan = [Practice::Daily(phone.time.today), SPRINT];
    assert_eq!(steps(&phone), plan);
    phone.play(plan[0].clone(), &mut Reply::Wrong);
    assert_eq!(steps(&phone), plan, "a bad run leaves the day's plan as it was");
    phone.sleep();
    assert_eq!(steps(&phone)[0], Practice::Lesson(Lesson::FIRST));
}

#[test]
fn after_the_course_come_a_review_a_weak_point_the_daily_run_and_a_sprint() {
    let mut phone = Phone::new(1);
    let final_test = Lesson::all().find(|lesson| lesson.graduates()).unwrap();
    for unit in Unit::all().filter(|unit| unit.test() <= final_test) {
        phone.play(Practice::Lesson(unit.test()), &mut Reply::Right);
    }
    for _ in 0..3 {
        phone.play(Practice::TEN_HANDS, &mut Reply::Wrong);
    }
    phone.sleep();
    let weakness = Practice::mend(phone.store.progress().skills.weaknesses()[0]);
    assert_eq!(steps(&phone), [Practice::Review, weakness, Practice::Daily(phone.time.today), SPRINT]);
}

#[test]
fn a_review_asks_only_what_was_taught_though_more_was_missed() {
    let mut phone = Phone::new(1);
    phone.play(Practice::TEN_HANDS, &mut Reply::Wrong);
    let (store, now) = (&phone.store, phone.time.now.timestamp);
    for length in (1..=Lesson::all().count()).step_by(4) {
        let passed: Passed = Lesson::all().take(length).collect();
        let run = deal_review(store.services(), store.settings(), store.progress(), &passed, &[], now, 1);
        let tasks: Vec<Task> = run.unwrap().turns().iter().map(|turn| turn.task.clone()).collect();
        assert!(tasks.len() >= 4, "{length}");
        assert!(tasks.iter().all(|task| passed.knowledge().suffices_for(task)), "{length}");
    }
}

#[test]
fn a_review_brings_back_a_rare_payment_that_was_missed() {
    struct MissesSanbaiman;
    let is_it = |task: &Task| task.question().unwrap().scored().limit() == Some(Limit::Sanbaiman);
    impl Player for MissesSanbaiman {
        fn reply(&mut self, task: &Task) -> Reply {
            let han = task.question().unwrap().scored().han();
            if (11..=12).contains(&han) { Reply::Wrong } else { Reply::Right }
        }
    }
    let mut phone = Phone::new(1);
    phone.play(Practice::Lesson(Lesson::FIRST), &mut MissesSanbaiman);
    phone.play(Practice::Lesson(Unit::all().nth(1).unwrap().test()), &mut Reply::Right);
    phone.sleep();
    let review = phone.play(Practice::Review, &mut Reply::Right);
    assert!(phone.store.run(review).unwrap().run.turns().iter().any(|turn| is_it(&turn.task)));
}
