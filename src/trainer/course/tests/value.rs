//! The course comes in order of value.

use std::collections::BTreeSet;

use enumset::EnumSet;

use super::learner::Learner;
use super::{deal, lesson, wins_in_play};
use crate::hands::dealing::Tag;
use crate::mahjong::{Preset, Switch};
use crate::scoring::Limit;
use crate::trainer::course::{Lesson, Unit};
use crate::trainer::exercises::{ExerciseKind, Task};
use crate::trainer::facts::{Fact, Idea};

const READY_FOR_THE_TABLE: usize = 3;

fn ready_for_the_table() -> impl Iterator<Item = Lesson> {
    Unit::all().take(READY_FOR_THE_TABLE).flat_map(Unit::lessons)
}

fn tasks(lesson: Lesson, preset: Preset, seed: u64) -> Vec<Task> {
    deal(lesson, preset, seed).unwrap().turns().iter().map(|turn| turn.task.clone()).collect()
}

/// No price is worked out from another here, and a rule counts once a question could not be answered without it.
#[test]
fn the_facts_that_were_asked_cover_a_quarter_of_wins_after_60_questions_half_after_100_and_70_percent_after_150()
 {
    let (wins, rules) = (wins_in_play(Preset::Tenhou, 1000), Preset::Tenhou.rules().scoring());
    let taught = Vec::from_iter(Lesson::all().flat_map(Lesson::new_facts).copied());
    let without = |idea| Learner::holding(taught.iter().copied().filter(|&it| it != Fact::Idea(idea)), rules);
    let on_the_table = [Idea::Dora, Idea::DoraWraps, Idea::RedFives, Idea::Ura, Idea::KanDora, Idea::Honba];
    let lacking = on_the_table.map(|idea| (Fact::Idea(idea), without(idea)));
    for seed in 0..3 {
        let questions =
            Vec::from_iter(Lesson::all().flat_map(|it| tasks(it, Preset::Tenhou, seed)).take(150));
        for (count, least) in [(60, 25.0), (100, 50.0), (150, 70.0)] {
            let mut asked = BTreeSet::from_iter(questions[..count].iter().flat_map(|task| task.tests()));
            let is_needed =
                |learner: &Learner| questions[..count].iter().any(|task| !learner.gets_right(task));
            asked.extend(lacking.iter().filter(|(_, learner)| is_needed(learner)).map(|&(fact, _)| fact));
            let mut learner = Learner::holding(asked, rules);
            learner.reasons = false;
            let covered = learner.percent_priced(&wins);
            println!("{covered}% after {count} questions with seed {seed}");
            assert!(covered >= least, "{covered}% after {count} questions with seed {seed}");
        }
    }
}

#[test]
fn every_lesson_on_pricing_ends_on_whole_hands_without_help_and_the_first_comes_within_eight_questions() {
    for lesson in Lesson::all().filter(|it| !["sticks", "overtaking"].contains(&it.unit().id())) {
        let run = deal(lesson, Preset::Basic, 1).unwrap();
        for turn in run.turns().iter().rev().take(2) {
            assert_eq!(turn.task.kind(), ExerciseKind::Payment, "{lesson:?}");
            assert!(turn.hints.is_empty() && turn.revealed.is_empty(), "{lesson:?}");
        }
    }
    assert!(
        tasks(Lesson::FIRST, Preset::Basic, 1)
            .iter()
            .take(8)
            .any(|task| task.kind() == ExerciseKind::Payment)
    );
}

#[test]
fn the_first_units_deal_what_basic_lacks_and_say_so_and_leave_the_top_limits_for_later() {
    let dealt = ready_for_the_table().flat_map(|lesson| tasks(lesson, Preset::Basic, 1));
    let shown = Vec::from_iter(
        dealt.filter(|task| task.kind().profile().tiles).filter_map(|it| it.question().cloned()),
    );
    let tags: EnumSet<Tag> = shown.iter().flat_map(|question| question.tags()).collect();
    assert!([Tag::RedFive, Tag::Ura, Tag::Ippatsu, Tag::Honba].into_iter().all(|tag| tags.contains(tag)));
    assert!(shown.iter().all(|question| question.scored().limit() < Some(Limit::Sanbaiman)));
    assert!(ready_for_the_table().any(|it| it == lesson("saying")));

    let beyond = |id, preset: Preset| Vec::from_iter(lesson(id).deals_beyond(preset.rules()));
    assert_eq!(beyond("first-hands", Preset::Basic), []);
    assert_eq!(beyond("riichi", Preset::Basic), [Switch::RedFives, Switch::Ura]);
    assert_eq!(beyond("saying", Preset::Wrc), [Switch::RedFives]);
    assert_eq!(beyond("saying", Preset::Tenhou), []);
}
