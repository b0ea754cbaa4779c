//! A declaration being typed.

use serde::{Deserialize, Serialize};

use super::Input;
use crate::mahjong::Win;
use crate::scoring::{Payment, Winner};

/// Six digits hold the dealer's sixfold yakuman.
const LARGEST: u32 = 999_999;
/// No payment is smaller, so smaller numbers are hundreds.
const SMALLEST_PAYMENT: u32 = 300;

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
    /// As typed. Zero is an empty field: no payment starts with a 0.
    amounts: [u32; 2],
    field: usize,
}

impl Entry {
    /// Whether a number stands for so many hundreds, as 39 does for 3900.
    pub fn is_in_hundreds(typed: u32) -> bool {
        typed < SMALLEST_PAYMENT || !typed.is_multiple_of(100)
    }

    /// What is typed in each field, the non-dealers' before the dealer's.
    pub fn typed(&self, winner: Winner) -> &[u32] {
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
                Confirm::Declare => return Some(winner.says(self.amounts.map(points))),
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

fn points(typed: u32) -> u32 {
    if Entry::is_in_hundreds(typed) { typed.saturating_mul(100) } else { typed }
}

fn field_count(winner: Winner) -> usize {
    if winner == (Winner { dealer: false, win: Win::Tsumo }) { 2 } else { 1 }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A slash confirms.
    fn declared(win: Win, keys: &str) -> Option<Payment> {
        let (mut entry, winner) = (Entry::default(), Winner { dealer: false, win });
        let input =
            |key: char| key.to_digit(10).map_or(Input::Confirm, |it| Input::Key(Key::Digit(it as u8)));
        keys.chars().map(|key| entry.input(winner, input(key))).last()?
    }

    #[test]
    fn a_number_under_300_or_without_its_zeros_counts_in_hundreds() {
        let cases = [
            ("39/", 3900),
            ("3900/", 3900),
            ("3/", 300),
            ("300/", 300),
            ("100/", 10_000),
            ("200/", 20_000),
            ("120/", 12_000),
            ("12000/", 12_000),
            ("390/", 39_000),
            ("1920/", 192_000),
            ("192000/", 192_000),
        ];
        for (keys, points) in cases {
            assert_eq!(declared(Win::Ron, keys), Some(Payment::Ron(points)), "{keys}");
        }
    }

    #[test]
    fn each_payment_of_a_tsumo_is_read_by_itself_and_nothing_is_taken_before_declare() {
        for keys in ["5/10/", "500/10/", "5/1000/"] {
            assert_eq!(declared(Win::Tsumo, keys), Some(Payment::Split { child: 500, dealer: 1000 }));
            assert_eq!(declared(Win::Tsumo, keys.trim_end_matches('/')), None);
        }
    }
}
