//! Allows only groups that can still add up to a given fu, so that 110 fu takes hardly more tries than 30.

use super::Scenario;
use super::layout::{Layout, SHAPES};
use crate::mahjong::{KindSet, Switch, TableRules, Win};
use crate::scoring::{Exposure, Group, Shape, group_fu, wait_fu};

/// A set of fu totals: bit `n` stands for `2 * n` fu.
type Totals = u128;

pub(super) struct FuBudget {
    /// Kinds that earn the same in any one group: simples, plain terminals and honours, value honours,
    /// and the double wind.
    classes: [KindSet; 4],
    /// For each slot, shape and class, half the fu.
    steps: [[[u8; 4]; 4]; 5],
    /// For each slot, the totals after it from which the later slots can still reach the goal.
    reaches_goal: [Totals; 5],
    /// Half the fu so far.
    spent: u8,
}

impl FuBudget {
    /// `None` if no groups that fit the layout come to `fu`.
    pub fn new(fu: u8, layout: &Layout, scenario: &Scenario, rules: TableRules) -> Option<Self> {
        let values = scenario.value_kinds();
        let double_wind = if rules.has(Switch::DoubleWindFourFu) {
            KindSet::of(scenario.seat.kind()) & KindSet::of(scenario.round.kind())
        } else {
            KindSet::EMPTY
        };
        let classes = [
            KindSet::SIMPLES,
            KindSet::TERMINALS_AND_HONOURS.without(values),
            values.without(double_wind),
            double_wind,
        ];
        let for_win = match scenario.win {
            Win::Tsumo => 2,
            Win::Ron => 10 * u8::from(!scenario.is_open()),
        };
        let spent = (20 + for_win + wait_fu(layout.wait)) / 2;
        let mut budget = Self { classes, steps: [[[0; 4]; 4]; 5], reaches_goal: [0; 5], spent };

        // Five totals round up to `fu`. An open hand's bare 20 counts as 30 too.
        let mut goal: Totals = 0b11111 << (fu / 2).checked_sub(4)? | Totals::from(fu == 30) << 10;
        for (place, slot) in layout.slots.iter().enumerate().rev() {
            budget.reaches_goal[place] = goal;
            let from_discard = slot.called || place == layout.winning && scenario.win == Win::Ron;
            let exposure = if from_discard { Exposure::Called } else { Exposure::Concealed };
            let mut before = 0;
            for shape in SHAPES {
                for (class, &kinds) in classes.iter().enumerate() {
                    let Some(first) = (slot.firsts[shape as usize] & kinds).iter().next() else { continue };
                    let step = match shape {
                        Shape::Pair => class.saturating_sub(1) as u8,
                        _ => group_fu(Group { shape, first, exposure }) / 2,
                    };
                    budget.steps[place][shape as usize][class] = step;
                    before |= goal >> step;
                }
            }
            goal = before;
        }
        (goal >> budget.spent & 1 == 1).then_some(budget)
    }

    /// The kinds that a group of this shape in this slot may start with, so that the fu can still be reached.
    pub fn affordable(&self, place: usize, shape: Shape) -> KindSet {
        let mut kinds = KindSet::EMPTY;
        for (&class, step) in self.classes.iter().zip(self.steps[place][shape as usize]) {
            if self.reaches_goal[place] >> (self.spent + step) & 1 == 1 {
                kinds = kinds | class;
            }
        }
        kinds
    }

    pub fn spend(&mut self, place: usize, group: Group) {
        let class = self.classes.iter().position(|class| class.contains(group.first));
        self.spent += self.steps[place][group.shape as usize][class.unwrap_or(0)];
    }
}
