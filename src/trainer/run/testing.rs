//! Runs to test with, and a player for them.

use super::{
    Action, Context, Format, FormatKind, Millis, Moment, Observation, Occasion, Phase, Run, RunConfig,
    RunState, Turn,
};
use crate::hands::dealing::{Question, Services};
use crate::hands::slips::Slip;
use crate::mahjong::{Preset, Ruleset, Win};
use crate::scoring::{Cell, Payment, Winner};
use crate::trainer::coach::{Player, Practice, RunSource, WinsInPlay};
use crate::trainer::course::Passed;
use crate::trainer::exercises::{Entry, ExerciseKind, FullHand, Input, Key};
use crate::trainer::facts::Topic;
use crate::trainer::learner::Learner;
use crate::trainer::settings::{Answering, Level, Settings};

impl Run {
    /// As it would be saved.
    pub fn snapshot(&self) -> RunState {
        let turns = self.turns.iter().map(|turn| Turn::clone(turn)).collect();
        RunState {
            config: self.config.clone(),
            turns,
            phase: self.phase_to_save(),
            last_advantage: self.last_advantage,
        }
    }

    pub fn observations(&self) -> impl Iterator<Item = Observation> {
        (0..).map_while(|place| self.observe(place, Occasion::Ordinary))
    }
}

pub const fn chosen(exercise: ExerciseKind, format: FormatKind) -> RunSource {
    RunSource::Practice(Practice::new(exercise, format))
}

pub fn aloud(exercise: ExerciseKind, format: FormatKind) -> RunSource {
    RunSource::Practice(Practice { answering: Answering::Aloud, ..Practice::new(exercise, format) })
}

pub const fn ten_of(exercise: ExerciseKind) -> RunSource {
    chosen(exercise, FormatKind::Ten)
}

pub fn at(steady: Millis) -> Moment {
    Moment { steady, timestamp: TODAY }
}

/// These hands under the basic rules, each to be paid.
pub fn run_of(level: Level, questions: &[Question]) -> Run {
    let config = RunConfig::new(ExerciseKind::Payment, Format::TEN, settings(Preset::Basic, level), 0);
    let tasks = questions.iter().map(|question| FullHand { question: question.clone() }.into());
    Run::of(config, tasks.collect()).unwrap()
}

pub fn dealt(source: &RunSource, settings: Settings, seed: u64) -> Run {
    let player = Player {
        services: &Services::standard(),
        passed: &Passed::default(),
        in_play: &WinsInPlay::default(),
        settings,
        learner: &Learner::default(),
        now: TODAY,
    };
    source.start(player, seed).unwrap_or_else(|why| panic!("{source:?} deals nothing: {why:?}"))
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

/// Says whether the run is worth saving. One that has room is dealt on as an ordinary run is.
pub fn send(run: &mut Run, action: Action, now: Millis) -> bool {
    let next_turns = |run: &Run| ten_of(run.config().exercise).next_turns(run, &Services::standard());
    run.apply(action, Context { now: at(now), order: TODAY, next_turns: &next_turns })
}

/// The fewest keys that type and declare a payment.
pub fn keys_for(payment: Payment) -> Vec<Input> {
    let mut keys = Vec::new();
    for amount in payment.amounts().into_iter().filter(|&amount| amount > 0) {
        assert!(amount.is_multiple_of(100), "{amount} cannot be typed");
        let typed = if Entry::is_in_hundreds(amount / 100) { amount / 100 } else { amount };
        keys.extend(typed.to_string().bytes().map(|digit| Input::Key(Key::Digit(digit - b'0'))));
        keys.push(Input::Confirm);
    }
    keys
}

pub fn declare(run: &mut Run, payment: Payment, now: Millis) -> bool {
    keys_for(payment).into_iter().filter(|&input| send(run, Action::Input(input), now)).count() > 0
}

/// Plays a whole run of fixed length, folding each answer in as it is given. `reply` gives its time and its inputs.
pub fn play_timed(
    (mut run, occasion): (Run, Occasion),
    learner: &mut Learner,
    timestamp: u32,
    mut reply: impl FnMut(&Run) -> (Millis, Vec<Input>),
) -> Run {
    let mut steady = 0;
    send(&mut run, Action::Shown, steady);
    for _ in 0..run.turns().len() {
        let (time, inputs) = reply(&run);
        steady += time;
        for input in inputs {
            let (now, order) = (Moment { steady, timestamp }, learner.next_order(timestamp));
            run.apply(Action::Input(input), Context { now, order, next_turns: &|_| Vec::new() });
        }
        assert_eq!(run.phase(), Phase::Feedback);
        learner.add(&run.observe(run.place(), occasion).unwrap());
        steady += 1000;
        send(&mut run, Action::Next, steady);
    }
    run
}

/// The same for an ordinary run, at five seconds a question.
pub fn play_with(
    run: Run,
    learner: &mut Learner,
    timestamp: u32,
    mut inputs: impl FnMut(&Run) -> Vec<Input>,
) -> Run {
    play_timed((run, Occasion::Ordinary), learner, timestamp, |run| (5000, inputs(run)))
}

/// The same for payments, with a time and a verdict for each place.
pub fn play_at(
    run: Run,
    learner: &mut Learner,
    timestamp: u32,
    answer: impl Fn(usize) -> (Millis, bool),
) -> Run {
    play_timed((run, Occasion::Ordinary), learner, timestamp, |run| {
        let (time, right) = answer(run.place());
        (time, keys_for(rightly(&asked(run)).map(|points| if right { points } else { 5 * points })))
    })
}

/// The same, for questions that are answered by a payment.
pub fn play(run: Run, learner: &mut Learner, timestamp: u32, answer: impl Fn(&Question) -> Payment) -> Run {
    play_with(run, learner, timestamp, |run| keys_for(answer(&asked(run))))
}

/// 25 December 2026, in seconds since 1970.
pub const TODAY: u32 = 1_798_156_800;

pub fn settings(preset: Preset, level: Level) -> Settings {
    Settings::default().with_rules(preset.rules()).with_level(level)
}

/// What a player who always makes this slip would type, if it changes the answer.
pub fn slipped(slip: Slip, question: &Question) -> Option<Payment> {
    let mistakes = slip.mistakes(question.hand(), question.scored());
    let typeable = |payment: &Payment| {
        question.scored().winner().says(payment.amounts().map(|it| it - it % 100)) == *payment
    };
    mistakes.iter().map(|mistake| mistake.payment).find(typeable)
}

pub fn count(run: &Run, is: impl Fn(&Question) -> bool) -> usize {
    questions(run).filter(|question| is(question)).count()
}

/// Every cell of the table for each of the four winners.
pub fn prices(rules: Ruleset) -> impl Iterator<Item = Topic> {
    let winners =
        [false, true].into_iter().flat_map(|dealer| [Win::Ron, Win::Tsumo].map(|win| Winner { dealer, win }));
    let cells =
        move |winner: Winner| Cell::all(rules).into_iter().filter(move |cell| cell.occurs(winner.win, rules));
    winners.flat_map(move |winner| cells(winner).map(move |cell| Topic::Price(winner, cell)))
}
