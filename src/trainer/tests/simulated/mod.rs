//! Simulated players, who go through the real plan, lessons and store at a learner's pace.

pub mod forgetful;

use crate::hands::dealing::Services;
use crate::scoring::{Payment, Value};
use crate::trainer::coach::RunSource;
use crate::trainer::course::Card;
use crate::trainer::exercises::PayWithSticks;
use crate::trainer::exercises::{Extreme, Input, PickYaku, Task, Tenpai};
use crate::trainer::id::RunId;
use crate::trainer::links::Route;
use crate::trainer::run::testing::{TODAY, keys_for};
use crate::trainer::run::{Action, Moment, Phase};
use crate::trainer::store::{MemoryStorage, Store, Time};
use crate::trainer::{Agenda, Effect, Event, History, Trainer};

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
    pub trainer: Trainer,
    pub time: Time,
    /// The seconds played since the day began.
    pub spent: u32,
}

impl Phone {
    pub fn new(seed: u64) -> Self {
        let store = Store::open(Box::new(MemoryStorage::default()), Services::standard(), seed);
        Self {
            trainer: Trainer::new(store),
            time: Time { now: Moment { steady: 0, timestamp: TODAY }, today: TODAY / DAY },
            spent: 0,
        }
    }

    pub fn store(&self) -> &Store {
        self.trainer.store()
    }

    pub fn agenda(&self) -> Agenda {
        Agenda::of(self.store(), self.time)
    }

    pub fn sleep(&mut self) {
        self.time.now.timestamp += DAY - self.spent;
        self.time.today += 1;
        self.spent = 0;
    }

    pub fn play(&mut self, source: RunSource, player: &mut impl Player) -> RunId {
        self.play_until(u32::MAX, source, player)
    }

    /// Plays to the result, or leaves at the first question after so many seconds of the day.
    pub fn play_until(&mut self, limit: u32, source: RunSource, player: &mut impl Player) -> RunId {
        let effects = self.trainer.update(Event::CarryOn(source.clone(), History::Push), self.time);
        let Some(Effect::Go(Route::Run(link), _)) = effects.last().cloned() else {
            panic!("{source:?} deals nothing")
        };
        self.trainer.update(Event::Arrived { link: Some(link), remembered: None }, self.time);
        self.trainer.update(Event::InView(true), self.time);
        let id = self.trainer.open_run().unwrap().unwrap().id;
        loop {
            let run = self.store().run(id).unwrap().run.clone();
            match (run.phase(), run.card(), &source) {
                (Phase::Result, ..) => break,
                (Phase::Feedback, ..) => {
                    self.wait(if run.current().is_right() == Some(true) {
                        SECONDS_ON_HIT
                    } else {
                        SECONDS_ON_MISS
                    });
                    self.send(Action::Next);
                }
                _ if self.spent >= limit => break,
                (_, Some(card), RunSource::Lesson(lesson)) => {
                    player.read(lesson.cards().nth(card).unwrap());
                    self.wait(SECONDS_ON_CARD);
                    self.send(Action::Next);
                }
                _ => self.answer(id, &run.current().task, player),
            }
        }
        self.trainer.update(Event::Arrived { link: None, remembered: None }, self.time);
        id
    }

    fn answer(&mut self, id: RunId, task: &Task, player: &mut impl Player) {
        self.wait(2 * u32::from(task.kind().profile().seconds));
        let events = match player.reply(task) {
            Reply::DoesNotKnow => vec![Action::GiveUp],
            reply => inputs(task, reply == Reply::Right).into_iter().map(Action::Input).collect(),
        };
        let before = self.store().run(id).unwrap().run.answered();
        for event in events {
            // Past the guard against double taps.
            self.time.now.steady += 300;
            self.send(event);
        }
        let run = self.store().run(id).unwrap().run.clone();
        if run.is_out_of_time() {
            self.wait(SECONDS_ON_HIT);
            self.send(Action::Wake);
        } else {
            assert!(run.answered() > before || run.is_complete(), "{task:?}");
        }
    }

    fn send(&mut self, action: Action) {
        self.trainer.update(Event::Act(action), self.time);
    }

    fn wait(&mut self, seconds: u32) {
        self.time.now.steady += 1000 * u64::from(seconds);
        self.time.now.timestamp += seconds;
        self.spent += seconds;
    }
}

/// A wrong payment is that of one han more or less, and a wrong count is some other option.
pub(crate) fn inputs(task: &Task, right: bool) -> Vec<Input> {
    if let Task::Overtake(attempt) = task {
        return keys_for(attempt.exercise.key().map(|points| if right { points } else { 4 * points }));
    }
    if let Task::Sticks(attempt) = task {
        let PayWithSticks { settlement, neatest } = attempt.exercise;
        let mut ones = settlement.tray.kinds().map(|(stick, _)| stick.into()).chain([settlement.tray]);
        let laid = ones.find(|&it| !right && settlement.fault(it).is_some()).unwrap_or(neatest);
        let taps = laid.kinds().flat_map(|(stick, count)| vec![Input::Choose(stick.points()); count.into()]);
        return taps.chain([Input::Confirm]).collect();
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
            let fu = scored.needs_fu().then_some(Input::Choose(scored.fu().into()));
            let counts = [Input::Choose(scored.han().min(13).into())].into_iter().chain(fu).collect();
            [picks(&attempt.exercise.yaku, true), counts, keys_for(payment)].concat()
        }
        Task::Tenpai(attempt) => {
            let waits = attempt.exercise.waits().into_iter().map(Tenpai::toggle).chain([Input::Confirm]);
            let prices = Extreme::BOTH.map(|extreme| {
                attempt.exercise.price(extreme).map(|points| points + 100 * u32::from(!right))
            });
            waits.chain(prices.into_iter().flat_map(keys_for)).collect()
        }
        Task::Call(attempt) if attempt.exercise.claim == payment => vec![Input::Accept],
        _ => keys_for(payment),
    }
}

fn picks(exercise: &PickYaku, right: bool) -> Vec<Input> {
    let picked = (0..).zip(exercise.options()).filter(|&(_, yaku)| exercise.key().contains(yaku) || !right);
    picked.map(|(place, _)| Input::Choose(place)).chain([Input::Confirm]).collect()
}
