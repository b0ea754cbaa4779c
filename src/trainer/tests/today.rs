//! The day's plan, as players of each sort meet it.

use super::simulated::{Phone, Player, Reply};
use crate::mahjong::Players;
use crate::trainer::StepState;
use crate::trainer::coach::{Cost, Daily, Drill, Practice, RunSource};
use crate::trainer::course::{Lesson, Unit};
use crate::trainer::exercises::{ExerciseKind, Task};
use crate::trainer::facts::Fact;
use crate::trainer::run::FormatKind;
use crate::trainer::run::testing::chosen;
use crate::trainer::settings::Themes;

const SPRINT: RunSource = chosen(ExerciseKind::Payment, FormatKind::Sprint);

fn steps(phone: &Phone) -> Vec<RunSource> {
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
    assert_eq!(steps(&phone)[0], RunSource::Lesson(Lesson::FIRST));
    finish_the_day(&mut phone);
    // A missed day changes nothing.
    phone.sleep();
    let tomorrows = steps(&phone);
    phone.sleep();
    assert_eq!(steps(&phone), tomorrows);
    let next = phone.store().passed().next(Players::Four).unwrap();
    assert_eq!(tomorrows[..2], [RunSource::Review, RunSource::Lesson(next)]);
    finish_the_day(&mut phone);
}

#[test]
fn a_step_that_was_left_is_resumed_even_after_midnight_and_a_failed_one_stays() {
    let (mut phone, first) = (Phone::new(1), RunSource::Lesson(Lesson::FIRST));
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
        phone.play(RunSource::TEN_HANDS, &mut Reply::Wrong);
    }
    phone.sleep();
    assert!(!phone.store().learner().weaknesses().is_empty());
    assert!(steps(&phone).iter().all(|step| matches!(step, RunSource::Lesson(_))), "{:?}", steps(&phone));
}

#[test]
fn whoever_scores_well_without_the_course_is_not_pushed_through_it() {
    let mut phone = Phone::new(1);
    phone.play(RunSource::TEN_HANDS, &mut Reply::Right);
    let plan = [SPRINT, RunSource::Daily(Daily(phone.time.today))];
    assert_eq!((steps(&phone), phone.agenda().minutes), (plan.to_vec(), 5));
    phone.play(plan[1].clone(), &mut Reply::Wrong);
    assert_eq!(steps(&phone), plan, "a bad run leaves the day's plan as it was");
    phone.sleep();
    assert_eq!(steps(&phone), [RunSource::Placement]);
}

#[test]
fn nobody_is_offered_a_first_lesson_after_ten_hands_of_ten() {
    let themed = Practice {
        themes: Themes { tsumo: true, ..Themes::default() },
        ..Practice::ten(ExerciseKind::Payment)
    };
    for ten in [RunSource::TEN_HANDS, RunSource::Practice(themed)] {
        // A lesson that was begun has fixed the day's plan, and earlier runs went badly.
        let mut phone = Phone::new(1);
        phone.play_until(60, RunSource::Lesson(Lesson::FIRST), &mut Reply::Wrong);
        phone.play(ten.clone(), &mut Reply::Wrong);
        assert_eq!(steps(&phone)[0], RunSource::Lesson(Lesson::FIRST));
        phone.play(ten, &mut Reply::Right);
        assert!(steps(&phone).iter().all(|step| step.lesson().is_none()), "{:?}", steps(&phone));
    }
}

#[test]
fn after_the_course_come_the_costliest_fact_alone_then_in_whole_hands_and_the_daily() {
    let mut phone = Phone::new(1);
    let final_test = Lesson::all().find(|lesson| lesson.graduates()).unwrap();
    for unit in Unit::all().filter(|unit| unit.test() <= final_test) {
        phone.play(RunSource::Lesson(unit.test()), &mut Reply::Right);
    }
    for _ in 0..3 {
        phone.play(RunSource::TEN_HANDS, &mut Reply::Wrong);
    }
    phone.sleep();
    let costliest = Cost::ranked(phone.store().player(phone.time))[0].topic();
    let drills = [Drill::Step(costliest), Drill::Hands(costliest)].map(RunSource::Drill);
    assert_eq!(steps(&phone), [&drills[..], &[RunSource::Daily(Daily(phone.time.today))]].concat());
    assert_eq!(phone.agenda().minutes, 5);
    finish_the_day(&mut phone);
}

#[test]
fn a_review_asks_no_price_that_the_plan_teaches_after_it() {
    let mut phone = Phone::new(1);
    phone.play(RunSource::TEN_HANDS, &mut Reply::Wrong);
    for day in 0..5 {
        for step in steps(&phone) {
            let passed = phone.store().passed().clone();
            let id = phone.play(step.clone(), &mut Reply::Right);
            if step == RunSource::Review {
                let shown = Vec::from_iter(passed.lessons().flat_map(Lesson::teaches));
                let to_come =
                    Vec::from_iter(passed.ahead(Players::Four).into_iter().flat_map(Lesson::teaches));
                let run = &phone.store().run(id).unwrap().run;
                let mut asked = run.turns().iter().flat_map(|turn| turn.task.tests());
                assert_eq!(
                    asked.find(|fact| to_come.contains(fact) && !shown.contains(fact)),
                    None,
                    "on day {day}"
                );
                assert_eq!(run.turns().len(), 8);
            }
        }
        phone.sleep();
    }
}

#[test]
fn each_price_that_was_missed_yesterday_comes_back_for_its_winner_until_it_holds() {
    /// Misses this price the first time.
    struct Misses(Option<Fact>);
    impl Player for Misses {
        fn reply(&mut self, task: &Task) -> Reply {
            if self.0.take_if(|price| task.tests() == [*price]).is_some() {
                Reply::Wrong
            } else {
                Reply::Right
            }
        }
    }
    let lessons = Vec::from_iter(Lesson::all().filter(|lesson| !lesson.is_test()).take(7));
    let prices =
        lessons.iter().flat_map(|lesson| lesson.teaches()).filter(|fact| matches!(fact, Fact::Price(..)));
    let mut missed = 0;
    for (seed, price) in (0..).zip(prices.step_by(2)) {
        let (mut phone, mut player) = (Phone::new(seed), Misses(Some(price)));
        lessons.iter().for_each(|&lesson| _ = phone.play(RunSource::Lesson(lesson), &mut player));
        // A card may show a price that no question asks.
        if player.0.is_none() {
            missed += 1;
            phone.sleep();
            let review = phone.play(RunSource::Review, &mut Reply::Right);
            let run = &phone.store().run(review).unwrap().run;
            assert!(run.turns().iter().any(|turn| turn.task.tests().contains(&price)), "{price:?}");
            assert!(!phone.store().learner().unmended().contains(&price));
        }
    }
    assert!(missed >= 8, "{missed}");
}
