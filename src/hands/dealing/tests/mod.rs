//! Seeded tests of what is dealt. What they expect comes from the rules of the game.

pub(super) mod as_asked;
pub(super) mod could_have_happened;
mod runs;
mod specs;
mod timing;

use super::candidate::PlayStyle;
use super::{
    BATCH, Dealer, Dice, Mix, Plan, Question, QuestionSpec, Rejection, Rejections, Request, Services, Unmet,
};
use crate::mahjong::{Preset, Switch, TableRules};
use crate::named::Named;

const COMPOSED: Plan = Plan::Mixed { mix: Mix::Composed, unusual_fu: false };
const UNUSUAL_FU: Plan = Plan::Mixed { mix: Mix::Composed, unusual_fu: true };
const TABLE: Plan = Plan::Mixed { mix: Mix::Table, unusual_fu: false };

/// The presets, no switch, every switch, and then random switches.
fn rule_sets(random: usize) -> Vec<TableRules> {
    let mut dice = Dice::new(7);
    let mut custom = || TableRules(Switch::ALL.iter().copied().filter(|_| dice.one_in(2)).collect());
    let mut sets: Vec<_> = Preset::ALL.iter().map(|preset| preset.rules()).collect();
    sets.extend([TableRules(enumset::EnumSet::empty()), TableRules(enumset::EnumSet::all())]);
    sets.extend((0..random).map(|_| custom()));
    sets
}

fn runs(rules: TableRules, plan: &Plan, count: u64) -> Vec<Vec<Question>> {
    let run = |seed| deal_run(rules, seed, plan).unwrap_or_else(|_| panic!("{rules:?} {plan:?} seed {seed}"));
    (0..count).map(run).collect()
}

fn count(questions: &[Question], is: impl Fn(&Question) -> bool) -> usize {
    questions.iter().filter(|question| is(question)).count()
}

fn deal_run(rules: TableRules, seed: u64, plan: &Plan) -> Result<Vec<Question>, Unmet> {
    Dealer::new(&Services::standard(), rules, seed, plan).batch(BATCH, |dealer| dealer.hand(&|_| true))
}

/// Asks the generator for single hands, under exactly these rules.
struct Source {
    rules: TableRules,
    dice: Dice,
    rejections: Rejections,
}

impl Source {
    fn new(rules: TableRules, seed: u64) -> Self {
        Self { rules, dice: Dice::new(seed), rejections: Rejections::new() }
    }

    fn generate(&mut self, &spec: &QuestionSpec) -> Result<Question, Unmet> {
        let Services { engine, generator } = Services::standard();
        let request = Request {
            engine: &*engine,
            rules: self.rules,
            spec,
            style: PlayStyle::HUMAN,
            accepts: &|_| true,
            most_rejections: 0,
        };
        generator.generate(&request, &mut self.dice, &mut self.rejections)
    }

    fn rejected(&self, reason: Rejection) -> u64 {
        self.rejections.get(&reason).copied().unwrap_or(0)
    }
}
