//! Who pays what for a win.

use serde::Deserialize;

use crate::mahjong::{TableRules, Win};
use crate::scoring::{Limit, Payment, Value, Winner};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ShownPayers {
    win: Win,
    #[serde(default)]
    dealer: bool,
    pub han: u8,
    /// Left out from 5 han.
    pub fu: Option<u8>,
    #[serde(default)]
    pub honba: u8,
}

impl ShownPayers {
    pub fn winner(self) -> Winner {
        Winner { dealer: self.dealer, win: self.win }
    }

    fn value(self) -> Value {
        Value::new(self.han, self.fu.unwrap_or_default())
    }

    pub fn limit(self, rules: TableRules) -> Option<Limit> {
        self.value().limit(rules.scoring())
    }

    /// What the same hand would be paid on a ron, before honba.
    pub fn ron(self, rules: TableRules) -> Payment {
        Self { win: Win::Ron, ..self }.plain(rules)
    }

    /// Before honba.
    pub fn plain(self, rules: TableRules) -> Payment {
        self.winner().is_paid(self.value().base_points(rules.scoring()))
    }

    pub fn payment(self, rules: TableRules) -> Payment {
        self.plain(rules).with_honba(self.honba, rules.players())
    }
}
