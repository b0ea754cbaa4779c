//! A store, a clock, and the taps that play a run.

use crate::hands::dealing::Services;
use crate::scoring::{Payment, Value};
use crate::trainer::coach::Practice;
use crate::trainer::course::Card;
use crate::trainer::exercises::{Asked, ExerciseKind, Input, PickYaku, Task};
use crate::trainer::play::{self, Agenda};
use crate::trainer::run::testing::{TODAY, keys_for};
use crate::trainer::run::{Effect, Event, Moment, Phase};
use crate::trainer::store::{MemoryStorage, RunId, Store, Time};

const DAY: u32 = 86_400;
const SECONDS_ON_CARD: u32 = 15;
const SECONDS_ON_HIT: u32 = 3;
const SECONDS_ON_MISS: u32 = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reply {
    Right,
    Wrong,
    DoesNotKnow,
}

pub trait Player {
    fn reply(&mut self, task: &Task) -> Reply;

    fn read(&mut self, _card: &Card) {}
}

/// Gives the same reply to everything.
impl Player for Reply {
    fn reply(&mut self, _: &Task) -> Reply {
        *self
    }
}

pub struct Phone {
    pub store: Store,
    pub time: Time,
    /// The seconds played since the day began.
    pub spent: u32,
}

impl Phone {
    pub fn new(seed: u64) -> Self {
        let store = Store::open(Box::new(MemoryStorage::default()), Services::standard(), seed);
        Self {
            store,
            time: Time { now: Moment { steady: 0, timestamp: TODAY }, today: TODAY / DAY },
            spent: 0,
        }
    }

    pub fn agenda(&self) -> Agenda {
        Agenda::of(&self.store, self.time.today)
    }

    pub fn sleep(&mut self) {
        self.time.now.timestamp += DAY - self.spent;
        self.time.today += 1;
        self.spent = 0;
    }

    pub fn play(&mut self, practice: Practice, player: &mut impl Player) -> RunId {
        self.play_until(u32::MAX, practice, player)
    }

    /// Plays to the result, or leaves at the first question after so many seconds of the day.
    pub fn play_until(&mut self, limit: u32, practice: Practice, player: &mut impl Player) -> RunId {
        let id = play::carry_on(&mut self.store, practice.clone(), self.time).expect("a run is dealt");
        self.send(id, Event::Shown);
        loop {
            let run = self.store.run(id).unwrap().run.clone();
            match (run.phase(), run.card(), &practice) {
                (Phase::Result, ..) => break,
                (Phase::Feedback, ..) => {
                    self.wait(if run.current().is_right() == Some(true) {
                        SECONDS_ON_HIT
                    } else {
                        SECONDS_ON_MISS
                    });
                    self.send(id, Event::Next);
                }
                _ if self.spent >= limit => break,
                (_, Some(card), Practice::Lesson(lesson)) => {
                    player.read(lesson.cards().nth(card).unwrap());
                    self.wait(SECONDS_ON_CARD);
                    self.send(id, Event::Next);
                }
                _ => self.answer(id, &run.current().task, player),
            }
        }
        play::leave(&mut self.store, id, self.time);
        id
    }

    fn answer(&mut self, id: RunId, task: &Task, player: &mut impl Player) {
        self.wait(2 * u32::from(task.kind().profile().seconds));
        let events = match player.reply(task) {
            Reply::DoesNotKnow => vec![Event::GiveUp],
            reply => inputs(task, reply == Reply::Right).into_iter().map(Event::Input).collect(),
        };
        let answered = |phone: &Self| phone.store.run(id).unwrap().run.answered();
        let before = answered(self);
        for event in events {
            // Past the guard against double taps.
            self.time.now.steady += 300;
            self.send(id, event);
        }
        assert!(answered(self) > before || self.store.run(id).unwrap().is_finished(), "{task:?}");
    }

    fn send(&mut self, id: RunId, event: Event) {
        let update = play::update(&mut self.store, id, event, self.time).unwrap();
        if update.effects.contains(&Effect::Deal) {
            play::deal_more(&mut self.store, id, update.saved.run.turns().len(), self.time);
        }
    }

    fn wait(&mut self, seconds: u32) {
        self.time.now.steady += 1000 * u64::from(seconds);
        self.time.now.timestamp += seconds;
        self.spent += seconds;
    }
}

/// A wrong payment is that of one han more or less, and a wrong count is some other option.
fn inputs(task: &Task, right: bool) -> Vec<Input> {
    if let Task::Overtake(attempt) = task {
        return keys_for(attempt.exercise.key().map(|points| if right { points } else { 4 * points }));
    }
    let scored = task.question().unwrap().scored();
    let choose = |key: u8, others: [u8; 2]| {
        let said = if right { key } else { others[usize::from(others[0] == key)] };
        vec![Input::Choose(said.into())]
    };
    let near = |han: u8| Value::new(han, scored.fu().max(20)).base_points(scored.rules());
    let hand = task.question().unwrap().hand();
    let others = [scored.han().max(2) - 1, scored.han() + 1, 2].map(|han| scored.winner().is_paid(near(han)));
    let mut wrong = others.into_iter().map(|payment| payment.with_honba_of(hand));
    let payment: Payment =
        if right { scored.payment() } else { wrong.find(|&it| it != scored.payment()).unwrap() };
    match task {
        Task::Dora(attempt) => choose(attempt.exercise.key(), [0, 1]),
        Task::Han(attempt) => choose(attempt.exercise.key(), [1, 2]),
        Task::Fu(_) => choose(scored.fu(), [30, 40]),
        Task::FuPart(attempt) => choose(attempt.exercise.key(), [0, 2]),
        Task::Yaku(attempt) => picks(&attempt.exercise, right),
        Task::Steps(attempt) => {
            let stages = attempt.exercise.stages(&attempt.draft).map(|stage| match stage {
                Asked::Yaku => picks(&attempt.exercise.yaku, true),
                Asked::Han => vec![Input::Choose(scored.han().min(13).into())],
                Asked::Fu => vec![Input::Choose(scored.fu().into())],
                Asked::Payment => keys_for(payment),
            });
            stages.flatten().collect()
        }
        Task::Call(attempt) if attempt.exercise.claim == payment => vec![Input::Accept],
        _ => {
            assert!(matches!(task.kind(), ExerciseKind::Payment | ExerciseKind::Table | ExerciseKind::Call));
            keys_for(payment)
        }
    }
}

fn picks(exercise: &PickYaku, right: bool) -> Vec<Input> {
    let picked = (0..).zip(exercise.options()).filter(|&(_, yaku)| exercise.key().contains(yaku) || !right);
    picked.map(|(place, _)| Input::Choose(place)).chain([Input::Confirm]).collect()
}
