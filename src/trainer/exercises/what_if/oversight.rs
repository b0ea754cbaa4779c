//! The prices of someone who carries part of the old hand over the change.

use super::{Movement, WhatIf};
use crate::scoring::{Payment, Value, Winner, Yaku};

/// One way to price the changed hand partly or wholly as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Oversight {
    /// The han and fu that the player would have had in mind.
    pub value: Value,
    /// Whose price they would have given.
    pub winner: Winner,
    /// The yaku that the change took away, where keeping it is all that is wrong with the han and fu.
    pub kept: Option<Yaku>,
}

impl WhatIf {
    /// The oversight that gives this wrong answer. Of several, the one that keeps least.
    pub fn oversight(&self, said: Payment) -> Option<Oversight> {
        let (hand, scored) = (self.after.hand(), self.after.scored());
        let gives_it = |oversight: &Oversight| {
            let payment = oversight.winner.is_paid(oversight.value.base_points(scored.rules()));
            // The fields fit the new winner, so an old winner's one amount may have to fill two.
            let [first, second] = payment.with_honba_of(hand).amounts();
            scored.winner().says([first, if second == 0 { first } else { second }]) == said
        };
        self.oversights().into_iter().find(gives_it).filter(|_| said != scored.payment())
    }

    /// Each mix of the old and the new han, fu and winner.
    fn oversights(&self) -> Vec<Oversight> {
        let (before, after) = (self.before.scored(), self.after.scored());
        let (old, new) = (before.value(), after.value());
        let undone = |movement| match movement {
            Movement::Lost(yaku, han) => Some((new.han + han, Some(yaku))),
            Movement::Gained(_, han) | Movement::UraGained(han) => Some((new.han.checked_sub(han)?, None)),
            _ => None,
        };
        // Beside a yakuman no single han counts.
        let singles =
            self.movements().into_iter().filter(|_| old.yakuman + new.yakuman == 0).filter_map(undone);
        let singles = singles.filter(|&(han, _)| han > 0).map(|(han, kept)| (Value { han, ..new }, kept));
        let counts = Vec::from_iter([(new, None)].into_iter().chain(singles).chain([(old, None)]));

        let mut oversights = Vec::new();
        for winner in [after.winner(), before.winner()] {
            for fu in [new.fu, old.fu] {
                for &(count, kept) in &counts {
                    let kept = kept.filter(|_| fu == new.fu);
                    oversights.push(Oversight { value: Value { fu, ..count }, winner, kept });
                }
            }
        }
        oversights
    }
}
