//! A lesson asks only what has been taught.

use std::ops::Range;
use std::time::Instant;

use super::learner::Learner;
use super::{deal, expect_none, lesson};
use crate::hands::testing::question;
use crate::mahjong::{Players, Preset};
use crate::named::Named;
use crate::trainer::course::{Lesson, Passed};
use crate::trainer::exercises::{Exercise, FullHand};
use crate::trainer::facts::Taught;
use crate::trainer::run::testing::send;
use crate::trainer::run::{Action, Phase};

/// In these a payment is always on a card before it is asked.
const FIRST_LESSONS: usize = 10;

/// Plays a lesson as the app shows it, and says what went wrong.
fn play(learner: &mut Learner, lesson: Lesson, preset: Preset, seed: u64) -> Result<(), String> {
    let place = format!("{lesson:?} under {preset:?} with seed {seed}");
    let mut run = deal(lesson, preset, seed).ok_or(format!("{place} is not dealt"))?;
    send(&mut run, Action::Shown, 0);
    let mut clock = (1..).map(|tick| 500 * tick);
    while run.phase() != Phase::Result {
        let mut actions = vec![Action::Next];
        if let Some(card) = run.card() {
            learner.read(lesson.cards().nth(card).unwrap());
        } else if run.phase() != Phase::Feedback {
            let task = &run.current().task;
            let inputs = learner.answer(task).ok_or_else(|| format!("{place} asks the untaught {task:?}"))?;
            actions = inputs.into_iter().map(Action::Input).collect();
        }
        for (action, now) in actions.into_iter().zip(&mut clock) {
            send(&mut run, action, now);
        }
        if let Some(&miss) = run.misses().first() {
            return Err(format!("{place} marks wrong {:?}", run.turns()[miss].task));
        }
    }
    Ok(())
}

fn take_the_course(seeds: Range<u64>) {
    let mut problems = Vec::new();
    for (number, &preset) in (0..).zip(Preset::ALL) {
        for seed in seeds.clone() {
            let mut learner = Learner::new(preset.rules().scoring());
            for lesson in Lesson::all() {
                learner.reasons |= lesson.number() > Some(FIRST_LESSONS);
                problems.extend(play(&mut learner, lesson, preset, 10 * seed + number).err());
                lesson.cards().for_each(|card| learner.read(card));
            }
        }
    }
    expect_none(problems);
}

#[test]
fn a_learner_who_knows_only_the_cards_gets_full_marks() {
    take_the_course(0..3);
}

#[test]
#[ignore = "takes minutes"]
fn a_learner_who_knows_only_the_cards_gets_full_marks_over_many_seeds() {
    take_the_course(3..30);
}

#[test]
fn three_players_can_be_learnt_straight_after_the_first_units() {
    let mut learner = Learner::holding([], Preset::TenhouThree.rules().scoring());
    let order = Passed::default().ahead(Players::Three);
    let up_to_three = order.iter().position(|&it| it == lesson("two-payers")).unwrap();
    assert!(up_to_three < 20);
    for &lesson in &order[..up_to_three + 5] {
        assert_eq!(play(&mut learner, lesson, Preset::TenhouThree, 1), Ok(()));
    }
}

#[test]
fn a_learner_who_skips_a_lesson_fails_its_test() {
    for id in [
        "riichi",
        "counters",
        "east-wins",
        "twenty-five",
        "four-yaku",
        "paying",
        "own-share",
        "draws",
        "fu-sum",
        "kans",
        "gap-direct",
        "gap-tsumo",
        "gap-table",
        "kita",
        "two-payers",
    ] {
        let (skipped, mut learner) = (lesson(id), Learner::new(Preset::Basic.rules().scoring()));
        learner.reasons = true;
        let test = skipped.unit().test();
        test.earlier()
            .filter(|&other| other != skipped)
            .flat_map(Lesson::cards)
            .for_each(|card| learner.read(card));
        assert!(play(&mut learner, test, Preset::Basic, 1).is_err(), "{id}");
    }
}

#[test]
fn the_whole_course_is_enough_for_any_hand_of_an_ordinary_run() {
    let taught: Taught = Lesson::all().flat_map(Lesson::teaches).collect();
    for (seed, &preset) in (0..).zip(Preset::ALL) {
        for question in (0..5).flat_map(|run| crate::hands::testing::hands(preset, 10 * run + seed)) {
            let asked = FullHand { question };
            assert!(taught.meets(&asked.needs()), "{asked:?}");
        }
    }
}

#[test]
fn a_miss_leads_to_the_lesson_that_teaches_it() {
    let teaching = |notation, table| {
        let missed = FullHand { question: question(notation, table) };
        Lesson::first_with(|taught| taught.meets(&missed.needs()))
    };
    assert_eq!(teaching("1144m2288p3377s3z3z", ""), Some(lesson("twenty-five")));
    assert_eq!(teaching("234m555p678s46s22p5s", ""), Some(lesson("riichi")));
    // 32 fu on a closed tsumo, where the pattern says 30.
    assert_eq!(teaching("111m567p24678s55s+3s", "tsumo"), Some(lesson("fu-sum")));
}

#[test]
#[ignore = "a measurement"]
fn how_long_each_lesson_takes_to_deal() {
    for lesson in Lesson::all() {
        let times = (0..).zip(Preset::ALL).map(|(seed, preset)| {
            let start = Instant::now();
            deal(lesson, *preset, seed);
            start.elapsed().as_millis()
        });
        println!("{lesson:?} {:?} ms", Vec::from_iter(times));
    }
}
