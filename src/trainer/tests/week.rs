//! A week of ten minutes a day. docs/FIGURES.md reports what comes out.

use super::simulated::Phone;
use super::simulated::forgetful::{Forgetful, Rates};
use crate::mahjong::Preset;
use crate::trainer::coach::RunSource;
use crate::trainer::course::Lesson;
use crate::trainer::course::tests::{learner::Learner, wins_in_play};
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

/// Where a learner stands at the end of a day, by the tests' own scorer.
struct Evening {
    holds: Learner,
    was_taught: Learner,
    lessons: usize,
}

fn live(preset: Preset, days: usize, seconds: u32, habit: Habit, rates: Rates, seed: u64) -> Vec<Evening> {
    let rules = preset.rules();
    let (mut phone, mut learner) = (Phone::new(seed), Forgetful::new(rates, rules.scoring(), seed));
    phone.trainer.store_mut().save_settings(settings(preset, Level::Standard));
    let day = |_| {
        while phone.spent < seconds {
            let agenda = phone.agenda();
            let source = match habit {
                Habit::Today => agenda.next().unwrap_or(&agenda.afterwards).clone(),
                Habit::PlainRuns => RunSource::TEN_HANDS,
            };
            phone.play_until(seconds, source, &mut learner);
        }
        let passed = phone.store().passed();
        let evening = Evening {
            holds: learner.scorer(),
            was_taught: Learner::holding(passed.lessons().flat_map(Lesson::teaches), rules.scoring()),
            lessons: passed.count(),
        };
        phone.sleep();
        learner.sleep();
        evening
    };
    (0..days).map(day).collect()
}

#[test]
fn a_week_of_today_teaches_nine_wins_in_ten_to_a_learner_who_never_forgets_or_slips() {
    let week =
        live(Preset::Basic, 7, SECONDS_A_DAY, Habit::Today, Rates { forgets: 0, slips: 0, ..MIDDLING }, 1);
    assert!(week[..5].windows(2).all(|days| days[1].lessons >= days[0].lessons + 2));
    assert!(week[6].holds.percent_priced(&wins_in_play(Preset::Basic, 200)) >= 90.0);
}

/// For each sort of learner, the means of each evening.
fn report(preset: Preset, days: usize, seconds: u32, habit: Habit) {
    const LEARNERS: u64 = 100;
    let wins = wins_in_play(preset, 1000);
    for (name, rates) in [("quick", QUICK), ("middling", MIDDLING), ("slow", SLOW)] {
        let lives = Vec::from_iter((0..LEARNERS).map(|seed| live(preset, days, seconds, habit, rates, seed)));
        let means = |figure: &dyn Fn(&Evening) -> f64| {
            Vec::from_iter(
                (0..days)
                    .map(|day| lives.iter().map(|life| figure(&life[day])).sum::<f64>() / LEARNERS as f64),
            )
        };
        println!(
            "{preset:?}, {habit:?}, {seconds} s a day, {name}: prices {:.1?}%, was taught {:.0?}%, in {:.1?} lessons",
            means(&|evening| evening.holds.percent_priced(&wins)),
            means(&|evening| evening.was_taught.percent_priced(&wins)),
            means(&|evening| evening.lessons as f64),
        );
    }
}

#[test]
#[ignore = "a measurement: run it with --nocapture"]
fn the_simulated_week() {
    report(Preset::Basic, 7, SECONDS_A_DAY, Habit::Today);
}

#[test]
#[ignore = "a measurement: run it with --nocapture"]
fn other_weeks_and_longer_first_evenings() {
    report(Preset::Basic, 7, SECONDS_A_DAY, Habit::PlainRuns);
    report(Preset::Tenhou, 7, SECONDS_A_DAY, Habit::Today);
    for minutes in [30, 60] {
        report(Preset::Tenhou, 1, 60 * minutes, Habit::Today);
    }
}

#[test]
#[ignore = "a measurement: run it with --nocapture"]
fn what_each_lesson_adds() {
    let samples = [Preset::Basic, Preset::Tenhou].map(|preset| (preset, wins_in_play(preset, 4000)));
    let (mut facts, mut seconds) = (Vec::new(), 0);
    for lesson in Lesson::all().filter(|lesson| !lesson.is_test()) {
        facts.extend(lesson.teaches());
        seconds += lesson.seconds();
        let shares = samples.each_ref().map(|(preset, wins)| {
            Learner::holding(facts.iter().copied(), preset.rules().scoring()).percent_priced(wins)
        });
        println!("{lesson:?}: {shares:.1?}% under Basic and Tenhou after {} minutes", seconds / 60);
    }
}
