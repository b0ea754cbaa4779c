//! Lets the `oracles` crate sit the exercises as a player would: it sees a prompt, replies and is marked.
//!
//! This exists only with the `oracle-support` feature, and is no part of the library's promises.

use enumset::EnumSet;

use crate::hands::dealing::{BATCH, Plan, Services};
use crate::mahjong::{Hand, Kind, Preset, Win};
use crate::named::Named;
use crate::scoring::{Payment, Yaku};
use crate::trainer::exercises::{ExerciseKind, Extreme, FuPart, Input, Key, Order, PickYaku, Task, Tenpai};
use crate::trainer::facts::Taught;

/// One dealt question.
#[derive(Debug)]
pub struct Prompt(Task);

/// What a question asks, with all that it shows beside its hand.
#[derive(Clone, Debug)]
pub enum Ask {
    Payment,
    Table {
        han: u8,
        fu: u8,
    },
    Call {
        claim: Payment,
    },
    Yaku,
    Dora,
    Han,
    Fu,
    WaitFu,
    PairFu,
    SetFu(Kind),
    Steps,
    /// The hand's winning tile and way of winning are not shown.
    Tenpai {
        cheapest: Win,
        dearest: Win,
    },
    WhatIf {
        before: Box<Hand>,
        han: u8,
        fu: u8,
        payment: Payment,
    },
}

/// The answer to one stage of a question.
#[derive(Clone, Debug)]
pub enum Reply {
    Number(u32),
    Pay(Payment),
    Accept,
    Yaku(Vec<Yaku>),
    Waits(Vec<Kind>),
}

/// The name of every exercise that is about a hand.
pub fn exercises() -> impl Iterator<Item = &'static str> {
    ExerciseKind::ALL.iter().filter(|kind| kind.is_about_a_hand()).map(|kind| kind.name())
}

/// The questions of an ordinary run. `None` for an unknown name, or a run that cannot be dealt.
pub fn deal(exercise: &str, preset: &str, seed: u64) -> Option<Vec<Prompt>> {
    let (kind, rules) = (ExerciseKind::from_name(exercise)?, Preset::from_name(preset)?.rules());
    let tasks = kind
        .deal(Order {
            sticks: Default::default(),
            services: &Services::standard(),
            rules,
            plan: &Plan::default(),
            taught: &Taught::Everything,
            seed,
            count: BATCH,
        })
        .ok()?;
    Some(tasks.into_iter().map(Prompt).collect())
}

impl Prompt {
    /// The hand that it is about, and what it asks.
    pub fn shown(&self) -> Option<(&Hand, Ask)> {
        let question = self.0.question()?;
        let ask = match &self.0 {
            Task::Payment(_) => Ask::Payment,
            Task::Table(_) => Ask::Table { han: question.scored().han(), fu: question.scored().fu() },
            Task::Call(attempt) => Ask::Call { claim: attempt.exercise.claim },
            Task::Yaku(_) => Ask::Yaku,
            Task::Dora(_) => Ask::Dora,
            Task::Han(_) => Ask::Han,
            Task::Fu(_) => Ask::Fu,
            Task::FuPart(attempt) => match attempt.exercise.part {
                FuPart::Wait => Ask::WaitFu,
                FuPart::Pair => Ask::PairFu,
                FuPart::Set(kind) => Ask::SetFu(kind),
            },
            Task::Steps(_) => Ask::Steps,
            Task::Overtake(_) | Task::Sticks(_) => return None,
            Task::Tenpai(attempt) => {
                let [cheapest, dearest] =
                    Extreme::BOTH.map(|extreme| attempt.exercise.win(extreme).hand().win());
                Ask::Tenpai { cheapest, dearest }
            }
            Task::WhatIf(attempt) => {
                let (before, was) = (attempt.exercise.before.hand(), attempt.exercise.before.scored());
                Ask::WhatIf {
                    before: before.clone().into(),
                    han: was.han(),
                    fu: was.fu(),
                    payment: was.payment(),
                }
            }
        };
        Some((question.hand(), ask))
    }

    /// Whether these replies, entered key by key, end the question and are marked right.
    pub fn accepts(&self, replies: &[Reply]) -> bool {
        let Some(inputs) = replies.iter().map(|reply| self.inputs(reply)).collect::<Option<Vec<_>>>() else {
            return false;
        };
        let mut task = self.0.clone();
        inputs.concat().into_iter().for_each(|input| task.input(input, false));
        task.grade(EnumSet::empty()).right
    }

    /// `None` where the reply is not on offer.
    fn inputs(&self, reply: &Reply) -> Option<Vec<Input>> {
        let confirmed = |inputs: Vec<Input>| [inputs, vec![Input::Confirm]].concat();
        Some(match reply {
            Reply::Number(number) => vec![Input::Choose(*number)],
            Reply::Accept => vec![Input::Accept],
            Reply::Pay(payment) => {
                let typed = |amount: u32| {
                    confirmed(
                        amount
                            .to_string()
                            .bytes()
                            .map(|digit| Input::Key(Key::Digit(digit - b'0')))
                            .collect(),
                    )
                };
                payment.amounts().into_iter().filter(|&amount| amount > 0).flat_map(typed).collect()
            }
            Reply::Waits(kinds) => confirmed(kinds.iter().copied().map(Tenpai::toggle).collect()),
            Reply::Yaku(picked) => {
                let options = self.yaku_picker()?.options();
                let choose =
                    |&yaku: &Yaku| (0..).zip(options).find(|it| it.1 == yaku).map(|it| Input::Choose(it.0));
                confirmed(picked.iter().map(choose).collect::<Option<_>>()?)
            }
        })
    }

    fn yaku_picker(&self) -> Option<&PickYaku> {
        match &self.0 {
            Task::Yaku(attempt) => Some(&attempt.exercise),
            Task::Steps(attempt) => Some(&attempt.exercise.yaku),
            _ => None,
        }
    }
}
