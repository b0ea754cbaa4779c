//! Questions to test with.

use enumset::EnumSet;
use serde_json::{Value, from_value, json, to_value};

use super::{BadPrompt, ExerciseKind, Grade, Input, Order, Referee, Task};
use crate::hands::dealing::{BATCH, Plan, Services};
use crate::mahjong::TableRules;
use crate::scoring::Engine;
use crate::trainer::facts::Taught;
use crate::trainer::settings::Hint;

pub const UNAIDED: EnumSet<Hint> = EnumSet::empty();

pub fn batch_of(kind: ExerciseKind, rules: TableRules, seed: u64, plan: &Plan) -> Vec<Task> {
    let order = Order {
        services: &Services::standard(),
        rules,
        sticks: Default::default(),
        plan,
        taught: &Taught::Everything,
        seed,
        count: BATCH,
    };
    kind.deal(order).unwrap_or_else(|_| panic!("{kind:?} deals nothing for {plan:?}"))
}

pub fn referee(rules: TableRules) -> Referee<'static> {
    Referee { engine: &Engine, rules: rules.scoring() }
}

/// The prompt as it is stored.
pub fn prompt_of(task: &Task) -> Value {
    to_value(task.to_json().unwrap()).unwrap()["prompt"].take()
}

/// Reads a stored prompt that has no work on it.
pub fn read_prompt(kind: ExerciseKind, prompt: Value, rules: TableRules) -> Result<Task, BadPrompt> {
    kind.read_json(from_value(json!({ "prompt": prompt, "replies": [] })).unwrap(), referee(rules))
}

/// The grade after these inputs, which must complete the answer.
pub fn grade_after(task: impl Into<Task>, inputs: impl IntoIterator<Item = Input>) -> Grade {
    let mut task = task.into();
    inputs.into_iter().for_each(|input| task.input(input, false));
    assert!(task.is_answered(), "{task:?}");
    task.grade(UNAIDED)
}
