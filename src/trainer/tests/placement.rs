//! Find my level, played by those who know some of the course.

use super::simulated::{Phone, Player, Reply};
use crate::mahjong::{Players, Preset};
use crate::named::Named;
use crate::trainer::coach::RunSource;
use crate::trainer::course::tests::learner::Learner;
use crate::trainer::course::{Card, Lesson, Passed, Unit};
use crate::trainer::exercises::{ExerciseKind, Task};
use crate::trainer::facts::{Fact, Idea};
use crate::trainer::run::testing::settings;
use crate::trainer::settings::Level;

struct Knows {
    scorer: Learner,
    /// What they do with a question that they cannot answer.
    otherwise: Reply,
    /// They get this question wrong whatever they know, counted from 1.
    slips_on: usize,
    asked: Vec<Task>,
    shown: Vec<Fact>,
}

impl Player for Knows {
    fn reply(&mut self, task: &Task) -> Reply {
        self.asked.push(task.clone());
        match self.scorer.gets_right(task) {
            true if self.asked.len() == self.slips_on => Reply::Wrong,
            true => Reply::Right,
            false => self.otherwise,
        }
    }

    fn read(&mut self, card: &Card) {
        self.scorer.read(card);
        self.shown.extend(card.facts());
    }
}

fn knowing(facts: impl IntoIterator<Item = Fact>, otherwise: Reply) -> Knows {
    let scorer = Learner::holding(facts, Preset::Basic.rules().scoring());
    Knows { scorer, otherwise, slips_on: 0, asked: Vec::new(), shown: Vec::new() }
}

fn all_facts() -> impl Iterator<Item = Fact> {
    Lesson::all().flat_map(Lesson::teaches)
}

fn placed(player: &mut Knows, seed: u64) -> Phone {
    let mut phone = Phone::new(seed);
    phone.play(RunSource::Placement, player);
    assert!((3..=12).contains(&player.asked.len()), "{} questions", player.asked.len());
    phone
}

fn units_passed(passed: &Passed) -> Vec<Unit> {
    Unit::all().filter(|unit| passed.contains(unit.test())).collect()
}

fn units_before_the_final_test() -> Vec<Unit> {
    Unit::all().take_while(|unit| !unit.test().graduates()).filter(|unit| unit.id() != "sticks").collect()
}

fn is_of_yaku_or_dora(fact: &Fact) -> bool {
    use Idea::*;
    matches!(fact, Fact::Yaku(_) | Fact::Idea(Dora | DoraWraps | RedFives | Ura | KanDora))
}

#[test]
fn whoever_knows_it_all_passes_every_unit_on_scoring_under_any_rules_and_despite_one_slip() {
    for (slips_on, &preset) in (0..12).zip(Preset::ALL.iter().cycle()) {
        let mut phone = Phone::new(slips_on as u64);
        phone.trainer.store_mut().save_settings(settings(preset, Level::Standard));
        let scorer = Learner::holding(all_facts(), preset.rules().scoring());
        phone.play(RunSource::Placement, &mut Knows { slips_on, scorer, ..knowing([], Reply::Wrong) });
        assert_eq!(units_passed(phone.store().passed()), units_before_the_final_test(), "{slips_on}");
    }
}

#[test]
fn whoever_lacks_one_unit_does_not_pass_it() {
    for unit in units_before_the_final_test() {
        for (seed, otherwise) in (0..4).zip([Reply::DoesNotKnow, Reply::Wrong].into_iter().cycle()) {
            let others = Lesson::all().filter(|lesson| lesson.unit() != unit).flat_map(Lesson::new_facts);
            let phone = placed(&mut knowing(others.copied(), otherwise), seed);
            assert!(!phone.store().passed().contains(unit.test()), "{}", unit.id());
        }
    }
}

#[test]
fn a_rule_that_is_lacking_is_not_credited() {
    for idea in [Idea::Honba, Idea::DoraWraps, Idea::FuSum, Idea::KanFu] {
        for seed in 0..4 {
            let mut player =
                knowing(all_facts().filter(|&fact| fact != Fact::Idea(idea)), Reply::DoesNotKnow);
            assert!(!placed(&mut player, seed).store().passed().credits(Fact::Idea(idea)), "{idea:?}");
        }
    }
}

#[test]
fn whoever_knows_the_yaku_is_not_taught_or_asked_them_again_and_starts_on_prices_with_whole_hands() {
    let mut player = knowing(all_facts().filter(is_of_yaku_or_dora), Reply::DoesNotKnow);
    // Find my level is offered on the first lesson's first card.
    let mut phone = Phone::new(1);
    phone.play_until(0, RunSource::Lesson(Lesson::FIRST), &mut player);
    phone.play(RunSource::Placement, &mut player);
    assert_eq!(phone.agenda().next(), Some(&RunSource::Lesson(Lesson::FIRST)));
    player.asked.clear();
    for _ in 0..7 {
        while let Some(step) = phone.agenda().next().cloned() {
            phone.play(step, &mut player);
        }
        phone.sleep();
    }
    assert!(phone.store().passed().count() > 20);
    assert_eq!(player.shown.into_iter().find(is_of_yaku_or_dora), None);
    let kinds = Vec::from_iter(player.asked.iter().map(Task::kind));
    assert!(kinds[..4].contains(&ExerciseKind::Payment));
    let counting = [ExerciseKind::Yaku, ExerciseKind::Dora, ExerciseKind::Han];
    assert_eq!(kinds.iter().find(|kind| counting.contains(kind)), None);
}

#[test]
fn a_placement_that_was_left_goes_on_and_then_moves_the_plan() {
    let mut phone = Phone::new(1);
    phone.play(RunSource::Lesson(Lesson::FIRST), &mut Reply::Right);
    let left = phone.play_until(phone.spent + 60, RunSource::Placement, &mut Reply::Right);
    assert!(!phone.store().run(left).unwrap().run.is_complete());
    assert_eq!(phone.store().passed().count(), 1);

    assert_eq!(phone.play(RunSource::Placement, &mut Reply::Right), left);
    // No question shows whether they know what to say, but they are a scorer.
    assert_eq!(phone.store().passed().next(Players::Four).map(Lesson::id), Some("saying"));
    assert!(phone.agenda().steps.iter().all(|(step, _)| step.lesson().is_none()));
    assert_eq!(RunSource::ten_hands(phone.store().player(phone.time)), RunSource::TEN_HANDS);
}

#[test]
fn a_second_chance_does_not_ask_for_the_payment_just_shown() {
    for seed in 0..4 {
        let mut phone = Phone::new(seed);
        let id = phone.play(RunSource::Placement, &mut Reply::Wrong);
        let saved = phone.store().run(id).unwrap();
        let asked = saved.run.turns().iter().filter_map(|turn| turn.task.question());
        let payments: Vec<_> = asked.map(|question| question.scored().payment()).collect();
        assert!(payments.len() == 6 && payments.windows(2).all(|pair| pair[0] != pair[1]), "{payments:?}");
    }
}
