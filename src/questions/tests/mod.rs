//! Seeded tests of what is dealt. What they expect comes from the rules of the game.

mod could_have_happened;
mod runs;
mod specs;
mod timing;

use super::{Dice, Mix, Plan, Question, deal_run};
use crate::mahjong::{Preset, Switch, TableRules};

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
