//! What one player owes at the end of a hand.

use serde::{Deserialize, Serialize};

use crate::hands::overtake::{MOST_FU, Price, share};
use crate::mahjong::{Players, Ruleset, Win, Wind};
use crate::scoring::{Payment, Winner};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum Debt {
    Win {
        winner: Wind,
        payer: Wind,
        /// Before honba.
        call: Payment,
    },
    /// Nobody has won, and those who are not ready pay those who are.
    Draw {
        /// From East.
        ready: [bool; 4],
        payer: Wind,
    },
}

impl Debt {
    /// What changes hands at a draw, in all.
    pub const AT_A_DRAW: u32 = 3000;

    /// What each player who is not ready pays, where so many are: one to three.
    pub fn share_of_draw(ready: usize) -> u32 {
        Self::AT_A_DRAW / 4_u32.saturating_sub(ready as u32).max(1)
    }

    pub fn payer(self) -> Wind {
        let (Self::Win { payer, .. } | Self::Draw { payer, .. }) = self;
        payer
    }

    /// `None` at a draw.
    pub fn winner(self) -> Option<Winner> {
        let Self::Win { winner, call, .. } = self else { return None };
        let win = if matches!(call, Payment::Ron(_)) { Win::Ron } else { Win::Tsumo };
        Some(Winner { dealer: winner == Wind::East, win })
    }

    /// Those who are paid.
    pub fn payees(self) -> Vec<Wind> {
        match self {
            Self::Win { winner, .. } => vec![winner],
            Self::Draw { ready, .. } => {
                Wind::ALL.iter().copied().filter(|&seat| ready[seat as usize]).collect()
            }
        }
    }

    /// With so many honba on the table, which nobody pays for at a draw.
    pub fn points(self, honba: u8) -> u32 {
        match self {
            Self::Win { payer, call, .. } => share(call.with_honba(honba, Players::Four), payer),
            Self::Draw { .. } => Self::share_of_draw(self.payees().len()),
        }
    }

    /// Whether a hand could end so.
    pub(super) fn can_arise(self, rules: Ruleset) -> bool {
        let payees = self.payees();
        let is_a_price = |winner| {
            let is_the_call = |price: &Price| matches!(self, Self::Win { call, .. } if call == price.payment);
            Price::ladder(winner, rules, MOST_FU).iter().any(is_the_call)
        };
        !payees.is_empty() && !payees.contains(&self.payer()) && self.winner().is_none_or(is_a_price)
    }
}
