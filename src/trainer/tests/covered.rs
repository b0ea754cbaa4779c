//! The share of wins that a learner can price, and their Ten hands.

use super::simulated::{Phone, Reply};
use crate::mahjong::{Players, Preset};
use crate::named::Named;
use crate::trainer::WaysOn;
use crate::trainer::coach::{Covered, DayPlan, Lead, RunSource};
use crate::trainer::course::Lesson;
use crate::trainer::course::tests::learner::Learner;
use crate::trainer::course::tests::wins_in_play;
use crate::trainer::run::testing::settings;
use crate::trainer::settings::Level;

fn covered(phone: &Phone) -> Covered {
    Covered::of(phone.store().player(phone.time))
}

fn take_a_lesson(phone: &mut Phone) -> Lesson {
    let lesson = phone.store().passed().next(phone.store().settings().rules.players()).unwrap();
    phone.play(RunSource::Lesson(lesson), &mut Reply::Right);
    lesson
}

fn after_lessons(count: usize, preset: Preset) -> Phone {
    let mut phone = Phone::new(count as u64);
    phone.trainer.store_mut().save_settings(settings(preset, Level::Standard));
    (0..count).for_each(|_| _ = take_a_lesson(&mut phone));
    phone
}

fn scorer(phone: &Phone) -> Learner {
    let store = phone.store();
    Learner::holding(store.passed().lessons().flat_map(Lesson::teaches), store.settings().rules.scoring())
}

#[test]
fn each_lesson_adds_what_it_promised_and_the_share_is_what_the_tests_own_scorer_prices() {
    for preset in [Preset::Basic, Preset::Tenhou, Preset::Wrc] {
        let (mut phone, wins) = (after_lessons(0, preset), wins_in_play(preset, 2000));
        for _ in 0..26 {
            let promised = covered(&phone).gains(phone.store().passed().ahead(Players::Four));
            let before = covered(&phone).now;
            let lesson = take_a_lesson(&mut phone);
            let after = covered(&phone);
            let added = after.worth_of(lesson, phone.store().player(phone.time));
            // With kiriage, 4 han 30 fu shows a mangan before its own lesson.
            let leeway = if preset == Preset::Wrc { 2 } else { 0 };
            let is_kept = |gain: u64| gain.abs_diff(promised[&lesson]) <= leeway;
            assert!(is_kept(after.now - before) && is_kept(added), "{lesson:?} under {preset:?}");
            // The scorer works out some prices a lesson before their card shows them.
            let by_scorer = scorer(&phone).percent_priced(&wins);
            let is_near = (by_scorer - 12.0..by_scorer + 3.0).contains(&(after.now as f64));
            assert!(is_near, "{} and {by_scorer} after {lesson:?} under {preset:?}", after.now);
        }
        assert!(covered(&phone).now >= 97);
    }
}

#[test]
fn it_falls_as_facts_fade_and_the_plans_review_restores_it() {
    for (lessons, days) in [(3, 5), (6, 30), (10, 7), (10, 90), (15, 14)] {
        let mut phone = after_lessons(lessons, Preset::Tenhou);
        let fresh = covered(&phone).now;
        (0..days).for_each(|_| phone.sleep());
        let faded = covered(&phone).now;
        let review = phone.agenda().next().cloned().unwrap();
        phone.play(review, &mut Reply::Right);
        let restored = covered(&phone).now;
        println!("{lessons} lessons, {days} days: {fresh}, {faded}, {restored}");
        assert!(3 * faded < 2 * fresh && 10 * restored >= 9 * fresh, "{fresh}, {faded}, {restored}");
    }
}

#[test]
fn misses_lower_it_until_they_are_mended() {
    let mut phone = after_lessons(10, Preset::Basic);
    let fresh = covered(&phone).now;
    phone.play(RunSource::KnownHands, &mut Reply::Wrong);
    let missed = covered(&phone).now;
    phone.play(RunSource::Review, &mut Reply::Right);
    assert!(missed < fresh && missed < covered(&phone).now, "{fresh}, {missed}");
}

#[test]
fn a_learners_ten_hands_are_all_within_reach_and_do_not_end_the_course() {
    for (lessons, &preset) in
        (1..=20).zip(Preset::ALL.iter().cycle()).chain(Preset::ALL.iter().map(|it| (1, it)))
    {
        let mut phone = after_lessons(lessons, preset);
        let source = RunSource::ten_hands(phone.store().player(phone.time));
        let id = phone.play(source, &mut Reply::Right);
        let (store, scorer) = (phone.store(), scorer(&phone));
        let run = &store.run(id).unwrap().run;
        assert_eq!(run.turns().len(), 10);
        assert!(
            run.turns().iter().all(|turn| turn.hints.is_empty() && scorer.gets_right(&turn.task)),
            "{run:?}"
        );
        assert!(!DayPlan::is_for_a_scorer(store.learner(), store.passed()));
    }
    let newcomer = Phone::new(1);
    assert_eq!(RunSource::ten_hands(newcomer.store().player(newcomer.time)), RunSource::TEN_HANDS);
}

#[test]
fn with_three_players_it_is_of_four_until_their_unit_is_passed() {
    let three = *Preset::ALL.iter().find(|preset| preset.name() == "tenhou-3p").unwrap();
    let mut phone = after_lessons(17, three);
    assert!(covered(&phone).of_four_players);
    take_a_lesson(&mut phone);
    assert!(!covered(&phone).of_four_players && covered(&phone).now > 50, "{}", covered(&phone).now);
}

#[test]
fn the_last_step_of_the_plan_offers_the_next_lesson() {
    let (mut phone, mut last) = (Phone::new(1), None);
    while let Some(step) = phone.agenda().next().cloned() {
        last = Some(phone.play(step, &mut Reply::Right));
    }
    let store = phone.store();
    let next = RunSource::Lesson(store.passed().next(Players::Four).unwrap());
    assert_eq!(WaysOn::after(&store.run(last.unwrap()).unwrap(), store, phone.time), WaysOn::PlanDone(next));
}

#[test]
fn a_scorer_who_looks_into_a_lesson_keeps_their_pace_and_their_hands() {
    let mut phone = after_lessons(0, Preset::Basic);
    phone.play(RunSource::TEN_HANDS, &mut Reply::Right);
    take_a_lesson(&mut phone);
    let player = phone.store().player(phone.time);
    assert!(matches!(Lead::of(player), Lead::Pace(_)) && covered(&phone).is_lower_bound);
    assert_eq!(RunSource::ten_hands(player), RunSource::TEN_HANDS);
}
