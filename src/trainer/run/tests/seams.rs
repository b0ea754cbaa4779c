//! A run needs nothing of Zanku's own engine and generator but their traits.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use super::{closed_tsumo, verdicts, zanku};
use crate::hands::dealing::{Dice, Plan, Question, QuestionGenerator, Rejections, Request, Services, Unmet};
use crate::hands::testing::{question, split};
use crate::mahjong::{Hand, Ruleset, Win};
use crate::scoring::{Engine, MahjongEngine, Outcome, Payment, Scored, Yaku};
use crate::trainer::exercises::{ExerciseKind, Order};
use crate::trainer::facts::Taught;
use crate::trainer::learner::Learner;
use crate::trainer::run::testing::TODAY;
use crate::trainer::run::testing::*;
use crate::trainer::run::{Format, Run, RunConfig};
use crate::trainer::settings::Settings;

/// Hands out these hands in order, skipping those that the engine does not accept.
struct Script(RefCell<Vec<Hand>>);

impl QuestionGenerator for Script {
    fn generate(&self, request: &Request<'_>, _: &mut Dice, _: &mut Rejections) -> Result<Question, Unmet> {
        let mut hands = self.0.borrow_mut();
        std::iter::from_fn(|| hands.pop())
            .find_map(|hand| Question::accept(request.engine, hand, request.rules.scoring()).ok())
            .ok_or(Unmet)
    }
}

/// Another engine, for a house that does not play tanyao.
#[derive(Default)]
struct NoTanyao {
    calls: Cell<usize>,
}

impl MahjongEngine for NoTanyao {
    fn score(&self, hand: &Hand, rules: Ruleset) -> Outcome {
        self.calls.set(self.calls.get() + 1);
        let Outcome::Scored(usual) = Engine.score(hand, rules) else { return Outcome::NotWinning };
        let yaku = usual.yaku().map(|(yaku, _)| yaku).filter(|&yaku| yaku != Yaku::Tanyao);
        Scored::checked(hand, rules, yaku, usual.fu()).map_or(Outcome::NoYaku, Outcome::Scored)
    }
}

#[test]
fn a_run_is_played_from_a_scripted_generator_and_a_wrapped_engine() {
    let tanyao_alone = question("234m567p46s55s[678s]+5s", "");
    let hands = [zanku(), tanyao_alone, closed_tsumo()].map(|question| question.hand().clone());
    let engine = Rc::new(NoTanyao::default());
    let services =
        Services { engine: engine.clone(), generator: Rc::new(Script(RefCell::new(hands.into()))) };

    let config = RunConfig::new(ExerciseKind::Payment, Format::Fixed(2), Settings::default(), 0);
    let (rules, plan) = (config.rules, &Plan::default());
    let tasks = config.exercise.deal(Order {
        sticks: config.sticks,
        services: &services,
        rules,
        plan,
        taught: &Taught::Everything,
        seed: 0,
        count: 2,
    });
    let run = Run::of(config, tasks.unwrap()).unwrap();
    // Without tanyao, riichi and pinfu pay 2000, and the open hand would be chombo.
    let run = play(run, &mut Learner::default(), TODAY, |question| match question.hand().win() {
        Win::Ron => Payment::Ron(2000),
        Win::Tsumo => split(1000, 2000),
    });
    assert_eq!((verdicts(&run), engine.calls.get()), (vec![true, true], 3));
}
