//! Find my level, played by those who know some of the course.

use super::simulated::{Phone, Player, Reply};
use crate::hands::dealing::Services;
use crate::mahjong::Preset;
use crate::trainer::coach::RunSource;
use crate::trainer::course::{Lesson, Placement, Unit};
use crate::trainer::exercises::Task;
use crate::trainer::facts::Taught;

struct Knows {
    knowledge: Taught,
    /// What they do with a question that they cannot answer.
    otherwise: Reply,
    /// They get this question wrong whatever they know, counted from 1.
    slips_on: usize,
    asked: usize,
}

impl Player for Knows {
    fn reply(&mut self, task: &Task) -> Reply {
        self.asked += 1;
        match self.knowledge.meets(&task.needs()) {
            true if self.asked == self.slips_on => Reply::Wrong,
            true => Reply::Right,
            false => self.otherwise,
        }
    }
}

fn knowing(lessons: impl IntoIterator<Item = Lesson>, otherwise: Reply) -> Knows {
    Knows {
        knowledge: lessons.into_iter().flat_map(Lesson::teaches).collect(),
        otherwise,
        slips_on: 0,
        asked: 0,
    }
}

fn units_passed(player: &mut Knows, seed: u64) -> Vec<Unit> {
    let mut phone = Phone::new(seed);
    phone.play(RunSource::Placement, player);
    assert!((3..=12).contains(&player.asked), "{} questions", player.asked);
    let passed = phone.store().achievements().passed();
    Unit::all().filter(|unit| passed.contains(unit.test())).collect()
}

/// A unit beyond the prefix may pass too, if its test can be worked out from what came before.
#[test]
fn whoever_knows_a_prefix_of_the_course_passes_its_units_and_none_whose_test_they_would_fail() {
    let paper =
        |unit: Unit| Vec::from_iter(unit.test().sample(&Services::standard(), Preset::Basic.rules(), 0));
    let papers: Vec<_> = Unit::all().map(|unit| (unit, paper(unit))).collect();
    let mut misplaced = Vec::new();
    for length in 0..=Lesson::all().count() {
        let known: Vec<Lesson> = Lesson::all().take(length).collect();
        for otherwise in [Reply::DoesNotKnow, Reply::Wrong] {
            let mut player = knowing(known.clone(), otherwise);
            let passed = units_passed(&mut player, length as u64);
            for (unit, paper) in &papers {
                let has_had = unit.lessons().all(|lesson| lesson.is_test() || known.contains(&lesson));
                let right = paper.iter().filter(|task| player.knowledge.meets(&task.needs())).count();
                let is_wrong = match passed.contains(unit) {
                    true => 5 * right < 4 * paper.len(),
                    false => has_had && *unit < Lesson::from_id("final-test").unwrap().unit(),
                };
                misplaced.extend(is_wrong.then(|| (known.last().copied(), unit.id(), right)));
            }
        }
    }
    assert_eq!(misplaced, []);
}

#[test]
fn one_slip_costs_no_unit() {
    for slips_on in 1..=11 {
        let mut expert = Knows { slips_on, ..knowing(Lesson::all(), Reply::Wrong) };
        assert_eq!(units_passed(&mut expert, 1), Placement::units().collect::<Vec<_>>(), "{slips_on}");
    }
}

#[test]
fn whoever_counts_han_and_knows_no_payment_passes_that_unit_alone() {
    let unit = Unit::all().find(|unit| unit.id() == "counting-han").unwrap();
    assert_eq!(units_passed(&mut knowing(unit.lessons(), Reply::DoesNotKnow), 1), [unit]);
}

#[test]
fn a_placement_that_was_left_goes_on_and_then_moves_the_plan() {
    let mut phone = Phone::new(1);
    phone.play(RunSource::Lesson(Lesson::FIRST), &mut Reply::Right);
    let left = phone.play_until(phone.spent + 60, RunSource::Placement, &mut Reply::Right);
    assert!(!phone.store().run(left).unwrap().run.is_complete());
    assert_eq!(phone.store().achievements().passed().count(), 1);

    assert_eq!(phone.play(RunSource::Placement, &mut Reply::Right), left);
    let next = phone.store().achievements().passed().next().unwrap();
    assert_eq!((next.unit().id(), phone.agenda().next()), ("speed", Some(&RunSource::Lesson(next))));
}

#[test]
fn a_second_chance_does_not_ask_for_the_payment_just_shown() {
    for seed in 0..4 {
        let mut phone = Phone::new(seed);
        let id = phone.play(RunSource::Placement, &mut Reply::Wrong);
        let saved = phone.store().run(id).unwrap();
        let asked = saved.run.turns().iter().filter_map(|turn| turn.task.question());
        let payments: Vec<_> = asked.map(|question| question.scored().payment()).collect();
        assert!(payments.windows(2).all(|pair| pair[0] != pair[1]), "{payments:?}");
    }
}

#[test]
fn whoever_has_never_met_honba_does_not_pass_their_unit() {
    let honba = Lesson::from_id("honba").unwrap();
    let mut player = knowing(Lesson::all().filter(|&lesson| lesson != honba), Reply::DoesNotKnow);
    assert!(!units_passed(&mut player, 1).contains(&honba.unit()));
}
