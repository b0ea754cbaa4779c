//! The day's review: what was missed and what is fading, of what has been taught.

use std::rc::Rc;

use super::fading::Fading;
use super::{Progress, drills};
use crate::hands::dealing::{BATCH, Dice, Mix, Plan, Question, Services, batch_seed};
use crate::mahjong::TableRules;
use crate::trainer::course::Passed;
use crate::trainer::exercises::{CountHan, ExerciseKind, FullHand, TableLookup, Task};
use crate::trainer::run::{Format, Run, RunConfig, Turn};
use crate::trainer::settings::{Level, Settings};

pub(super) const LENGTH: usize = 8;
const MOST_MISSED: usize = 3;
/// What is fading is looked for among so many batches of wins, dealt as they come up in play. So a common
/// payment is reviewed before a rare one.
const BATCHES_SEARCHED: u64 = 10;

/// `None` if nothing has been taught. `asked` are the player's earlier turns, and `now` is in seconds since 1970.
pub(crate) fn deal_review(
    services: &Services,
    settings: Settings,
    progress: &Progress,
    passed: &Passed,
    asked: &[Rc<Turn>],
    now: u32,
    seed: u64,
) -> Option<Run> {
    let taught = passed.knowledge();
    let rules = taught.within(settings.rules);
    let missed = progress.skills.missed().into_iter().filter_map(|topic| {
        let exercise = drills::smallest_exercise(topic).unwrap_or(ExerciseKind::Payment);
        taught.deal(services, rules, seed, exercise, topic.spec()).ok()
    });
    let missed: Vec<Task> = missed.take(MOST_MISSED).collect();

    let wins = wins_in_play(services, rules, seed);
    let mut fading = Fading::new(&wins, asked, now);
    missed.iter().for_each(|task| fading.refresh(task));
    let candidates = wins.into_iter().flat_map(ways_to_ask).filter(|task| taught.suffices_for(task));
    // Twice as many as fit, since some will repeat a payment.
    let fading = fading.most_worth_asking(candidates.collect()).take(2 * LENGTH);
    // The first lessons cover few of the wins in play, so they may have to supply their own.
    let latest = passed.lessons().rev().flat_map(|lesson| lesson.sample(services, rules, seed, LENGTH));
    let same_table = |task: &Task| task.question().is_none_or(|it| it.hand().players() == rules.players());
    let latest = latest.filter(|task| taught.suffices_for(task) && same_table(task));

    let mut tasks: Vec<Task> = Vec::new();
    let price = |task: &Task| task.question().map(|question| question.scored().payment());
    for task in missed.into_iter().chain(fading).chain(latest) {
        if tasks.iter().all(|other| price(other) != price(&task)) {
            tasks.push(task);
        }
        if tasks.len() == LENGTH {
            break;
        }
    }
    Dice::new(seed).shuffle(&mut tasks);

    let format = Format::Fixed(tasks.len() as u8);
    let config = RunConfig::new(ExerciseKind::Payment, format, settings.with_level(Level::Standard), seed);
    let config = RunConfig { rules, ..config };
    // As in a lesson, a miss comes back and no bar drains.
    let teaching = taught.teaching();
    let turns = tasks.into_iter().map(|task| Turn { teaching: Some(teaching.clone()), ..config.turn(task) });
    Run::of_turns(config.clone(), turns.collect())
}

fn wins_in_play(services: &Services, rules: TableRules, seed: u64) -> Vec<Question> {
    let plan = Plan::Mixed { mix: Mix::Table, unusual_fu: false };
    let batch = |number| ExerciseKind::Payment.deal(services, rules, batch_seed(seed, number), &plan, BATCH);
    let wins = (0..BATCHES_SEARCHED).filter_map(|number| batch(number).ok()).flatten();
    wins.filter_map(|task| task.question().cloned()).collect()
}

/// As a whole hand, as its han alone, and as its han and fu without tiles.
fn ways_to_ask(question: Question) -> [Task; 3] {
    [
        FullHand { question: question.clone() }.into(),
        CountHan { question: question.clone() }.into(),
        TableLookup { question }.into(),
    ]
}
