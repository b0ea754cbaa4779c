//! Runs to test with, and a player for them.

use super::{Effect, Event, Format, Millis, Moment, Phase, Run, RunConfig};
use crate::hands::dealing::{Question, Services};
use crate::mahjong::Preset;
use crate::scoring::Payment;
use crate::trainer::coach::{Practice, Progress};
use crate::trainer::exercises::{ExerciseKind, FullHand, Input, Key};
use crate::trainer::settings::{Level, Settings};

pub fn at(steady: Millis) -> Moment {
    Moment { steady, timestamp: TODAY }
}

/// These hands under the basic rules, each to be paid.
pub fn run_of(level: Level, questions: &[Question]) -> Run {
    let config = RunConfig::new(ExerciseKind::Payment, Format::TEN, settings(Preset::Basic, level), 0);
    let tasks = questions.iter().map(|question| FullHand { question: question.clone() }.into());
    Run::of(config, tasks.collect()).unwrap()
}

pub fn dealt(practice: &Practice, settings: Settings, seed: u64) -> Run {
    let run = practice.deal(&Services::standard(), settings, &Progress::default(), TODAY, seed);
    run.unwrap_or_else(|| panic!("{practice:?} deals nothing"))
}

pub fn questions(run: &Run) -> impl Iterator<Item = &Question> {
    run.turns().iter().filter_map(|turn| turn.task.question())
}

pub fn asked(run: &Run) -> Question {
    run.current().task.question().unwrap().clone()
}

pub fn rightly(question: &Question) -> Payment {
    question.scored().payment()
}

pub fn send(run: &mut Run, event: Event, now: Millis) -> Vec<Effect> {
    run.update(event, at(now), &|_| 0)
}

/// The keys that type and declare a payment.
pub fn keys_for(payment: Payment) -> Vec<Input> {
    let mut keys = Vec::new();
    for amount in payment.amounts().into_iter().filter(|&amount| amount > 0) {
        keys.extend(amount.to_string().bytes().map(|digit| Input::Key(Key::Digit(digit - b'0'))));
        keys.push(Input::Confirm);
    }
    keys
}

pub fn declare(run: &mut Run, payment: Payment, now: Millis) -> Vec<Effect> {
    keys_for(payment).into_iter().flat_map(|input| send(run, Event::Input(input), now)).collect()
}

/// Plays a whole run of fixed length at five seconds a question, folding each answer in as it is given.
pub fn play_with(
    mut run: Run,
    progress: &mut Progress,
    timestamp: u32,
    mut inputs: impl FnMut(&Run) -> Vec<Input>,
) -> Run {
    send(&mut run, Event::Shown, 0);
    for start in (0..).step_by(6000).take(run.turns().len()) {
        for input in inputs(&run) {
            let now = Moment { steady: start + 5000, timestamp };
            run.update(Event::Input(input), now, &|slip| progress.skills.habit(slip));
        }
        assert_eq!(run.phase(), Phase::Feedback);
        progress.add(&run.records().last().unwrap());
        send(&mut run, Event::Next, start + 6000);
    }
    run
}

/// The same, for questions that are answered by a payment.
pub fn play(run: Run, progress: &mut Progress, timestamp: u32, answer: impl Fn(&Question) -> Payment) -> Run {
    play_with(run, progress, timestamp, |run| keys_for(answer(&asked(run))))
}

/// 25 December 2026, in seconds since 1970.
pub const TODAY: u32 = 1_798_156_800;

pub fn settings(preset: Preset, level: Level) -> Settings {
    Settings::default().with_rules(preset.rules()).with_level(level)
}
