//! A week of ten minutes a day. docs/COACH.md reports what comes out.

use super::simulated::Phone;
use super::simulated::forgetful::{Forgetful, Rates};
use crate::hands::dealing::{Mix, Plan, Question};
use crate::mahjong::Preset;
use crate::trainer::coach::{Drill, RunSource};
use crate::trainer::course::Lesson;
use crate::trainer::exercises::ExerciseKind;
use crate::trainer::exercises::testing::batch_of;
use crate::trainer::facts::{Need, Taught};
use crate::trainer::run::testing::settings;
use crate::trainer::settings::Level;

const SECONDS_A_DAY: u32 = 600;
const QUICK: Rates = Rates { forgets: 10, slips: 2, learns: 40, relearns: 90 };
const MIDDLING: Rates = Rates { forgets: 20, slips: 4, learns: 25, relearns: 75 };
const SLOW: Rates = Rates { forgets: 35, slips: 8, learns: 15, relearns: 60 };

#[derive(Clone, Copy, Debug, PartialEq)]
enum Habit {
    /// Presses Home's main button until the time is up.
    Today,
    /// Plays ordinary runs without hints.
    PlainRuns,
}

/// Where a learner stands at the end of a day's source.
struct Evening {
    knowledge: Taught,
    taught: Taught,
    lessons: usize,
}

fn live(days: usize, habit: Habit, rates: Rates, seed: u64) -> Vec<Evening> {
    let (mut phone, mut learner) = (Phone::new(seed), Forgetful::new(rates, seed));
    if habit == Habit::PlainRuns {
        phone.trainer.store_mut().save_settings(settings(Preset::Basic, Level::Standard));
    }
    let day = |_| {
        while phone.spent < SECONDS_A_DAY {
            let more = phone
                .store()
                .achievements()
                .passed()
                .next()
                .map_or(RunSource::Drill(Drill::WeakPoints), RunSource::Lesson);
            let source = match habit {
                Habit::Today => phone.agenda().next().cloned().unwrap_or(more),
                Habit::PlainRuns => RunSource::TEN_HANDS,
            };
            phone.play_until(SECONDS_A_DAY, source, &mut learner);
        }
        let passed = phone.store().achievements().passed();
        let evening = Evening {
            knowledge: learner.knowledge(),
            taught: passed.taught().unwrap_or(Taught::nothing().clone()),
            lessons: passed.count(),
        };
        phone.sleep();
        learner.sleep();
        evening
    };
    (0..days).map(day).collect()
}

/// Wins as often as each kind comes up in play.
fn played_wins(batches: u64) -> Vec<Question> {
    let plan = Plan::Mixed { mix: Mix::Table, unusual_fu: false };
    let deal = |seed| batch_of(ExerciseKind::Payment, Preset::Basic.rules(), seed, &plan);
    (0..batches).flat_map(deal).filter_map(|task| task.question().cloned()).collect()
}

fn percent_priced(knowledge: &Taught, wins: &[Question]) -> f64 {
    let priced = wins.iter().filter(|win| knowledge.meets(&Need::to_declare(win))).count();
    100.0 * priced as f64 / wins.len() as f64
}

#[test]
fn a_week_of_today_teaches_nine_wins_in_ten_to_a_learner_who_never_forgets_or_slips() {
    let week = live(7, Habit::Today, Rates { forgets: 0, slips: 0, ..MIDDLING }, 1);
    assert!(week.windows(2).all(|days| days[1].lessons >= days[0].lessons + 2));
    assert!(percent_priced(&week[6].knowledge, &played_wins(20)) >= 90.0);
}

#[test]
#[ignore = "a measurement: run it with --nocapture"]
fn the_simulated_week() {
    const LEARNERS: u64 = 40;
    let wins = played_wins(100);
    for (name, rates) in [("quick", QUICK), ("middling", MIDDLING), ("slow", SLOW)] {
        for habit in [Habit::Today, Habit::PlainRuns] {
            let lives: Vec<_> = (0..LEARNERS).map(|seed| live(7, habit, rates, seed)).collect();
            let mean = |figure: &dyn Fn(&Evening) -> f64| {
                lives.iter().filter_map(|life| life.last()).map(figure).sum::<f64>() / LEARNERS as f64
            };
            println!(
                "{name}, {habit:?}: prices {:.0}%, was taught {:.0}%, in {:.1} lessons",
                mean(&|evening| percent_priced(&evening.knowledge, &wins)),
                mean(&|evening| percent_priced(&evening.taught, &wins)),
                mean(&|evening| evening.lessons as f64),
            );
        }
    }
}

#[test]
#[ignore = "a measurement: run it with --nocapture"]
fn what_each_lesson_adds() {
    let (wins, mut seconds) = (played_wins(100), 0);
    for lesson in Lesson::all() {
        seconds += lesson.seconds();
        let taught = lesson.taught_by_its_end();
        println!("{lesson:?}: {:.0}% after {} minutes", percent_priced(&taught, &wins), seconds / 60);
    }
}
