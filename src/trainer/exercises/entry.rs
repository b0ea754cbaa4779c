//! A declaration being typed.

use serde::{Deserialize, Serialize};

use super::Input;
use crate::mahjong::Win;
use crate::scoring::{Payment, Winner};

/// Six digits hold the dealer's sixfold yakuman.
const LARGEST: u32 = 999_999;

/// A key of the keypad, or a tap on a field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    Digit(u8),
    DoubleZero,
    Back,
    NextField,
    Field(usize),
}

/// What the confirm key will do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Confirm {
    /// Go to this field, which is empty.
    MoveTo(usize),
    Declare,
}

/// The fields depend only on who won and how, so their shape gives nothing away.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Entry {
    /// Zero is an empty field: no payment starts with a 0.
    amounts: [u32; 2],
    field: usize,
}

impl Entry {
    /// One for each field, the non-dealers' before the dealer's.
    pub fn amounts(&self, winner: Winner) -> &[u32] {
        &self.amounts[..field_count(winner)]
    }

    /// The field that takes the keys.
    pub fn field(self, winner: Winner) -> usize {
        self.field % field_count(winner)
    }

    pub fn is_blank(self) -> bool {
        self.amounts == [0; 2]
    }

    /// Whether the confirm key does anything: not from an empty field.
    pub fn can_confirm(self, winner: Winner) -> bool {
        self.amounts[self.field(winner)] > 0
    }

    pub fn confirm(self, winner: Winner) -> Confirm {
        let field = self.field(winner);
        let other = (field + 1) % field_count(winner);
        if other != field && self.amounts[other] == 0 { Confirm::MoveTo(other) } else { Confirm::Declare }
    }

    /// Returns the payment once it is declared.
    pub(super) fn input(&mut self, winner: Winner, input: Input) -> Option<Payment> {
        match input {
            Input::Key(key) => self.press(winner, key),
            Input::Confirm if self.can_confirm(winner) => match self.confirm(winner) {
                Confirm::MoveTo(field) => self.field = field,
                Confirm::Declare => return Some(winner.says(self.amounts)),
            },
            _ => {}
        }
        None
    }

    fn press(&mut self, winner: Winner, key: Key) {
        let field = self.field(winner);
        let amount = self.amounts[field];
        match key {
            Key::Digit(digit) => self.set(field, amount.saturating_mul(10).saturating_add(digit.into())),
            Key::DoubleZero => self.set(field, amount.saturating_mul(100)),
            Key::Back if amount > 0 => self.amounts[field] = amount / 10,
            Key::Back => self.field = 0,
            Key::NextField => self.field = (field + 1) % field_count(winner),
            Key::Field(chosen) => self.field = chosen % field_count(winner),
        }
    }

    fn set(&mut self, field: usize, amount: u32) {
        if amount <= LARGEST {
            self.amounts[field] = amount;
        }
    }
}

fn field_count(winner: Winner) -> usize {
    if winner == (Winner { dealer: false, win: Win::Tsumo }) { 2 } else { 1 }
}
