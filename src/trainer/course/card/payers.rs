//! Who pays what for a win.

use serde::Deserialize;

use crate::mahjong::{TableRules, Win, Wind};
use crate::scoring::{Cell, Payment, Value, Winner};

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

/// What one of the other seats pays, which may be nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Share {
    pub seat: Wind,
    pub plain: u32,
    pub honba: u32,
}

impl ShownPayers {
    /// The winner's.
    pub fn seat(self) -> Wind {
        if self.dealer { Wind::East } else { Wind::South }
    }

    /// On a ron, West is the discarder.
    pub fn shares(self, rules: TableRules) -> impl Iterator<Item = Share> {
        let others = rules.players().seats().iter().filter(move |&&seat| seat != self.seat());
        others.map(move |&seat| {
            let share = |payment| match (payment, seat) {
                (Payment::Ron(points), Wind::West) | (Payment::All(points), _) => points,
                (Payment::Ron(_), _) => 0,
                (Payment::Split { dealer, .. }, Wind::East) => dealer,
                (Payment::Split { child, .. }, _) => child,
            };
            let plain = share(self.plain(rules));
            Share { seat, plain, honba: share(self.payment(rules)) - plain }
        })
    }

    pub fn winner(self) -> Winner {
        Winner { dealer: self.dealer, win: self.win }
    }

    fn value(self) -> Value {
        // From 5 han any fu give the same price.
        Value::new(self.han, self.fu.unwrap_or(Cell::FU[0]))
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
