//! A declaration being typed.

use crate::mahjong::Win;
use crate::saved::Code;
use crate::scoring::{Payment, Winner};

/// Six digits hold the dealer's sixfold yakuman.
const LARGEST: u32 = 999_999;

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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    winner: Winner,
    /// Zero is an empty field: no payment starts with a 0.
    amounts: [u32; 2],
    field: usize,
}

impl Entry {
    pub fn new(winner: Winner) -> Self {
        Self { winner, amounts: [0; 2], field: 0 }
    }

    pub(super) fn restored(winner: Winner, amounts: [u32; 2], field: usize) -> Option<Self> {
        let entry = Self { winner, amounts, field };
        (field < entry.amounts().len() && amounts.iter().all(|&amount| amount <= LARGEST)).then_some(entry)
    }

    pub(super) fn saved(self) -> ([u32; 2], usize) {
        (self.amounts, self.field)
    }

    /// One for each field, the non-dealers' before the dealer's.
    pub fn amounts(&self) -> &[u32] {
        let split = self.winner == Winner { dealer: false, win: Win::Tsumo };
        &self.amounts[..=usize::from(split)]
    }

    pub fn field(self) -> usize {
        self.field
    }

    pub fn is_blank(self) -> bool {
        self.amounts == [0; 2]
    }

    /// Whether the confirm key does anything: not from an empty field.
    pub fn can_confirm(self) -> bool {
        self.amounts[self.field] > 0
    }

    pub fn confirm(self) -> Confirm {
        let other = (self.field + 1) % self.amounts().len();
        if other != self.field && self.amounts[other] == 0 {
            Confirm::MoveTo(other)
        } else {
            Confirm::Declare
        }
    }

    pub fn press(&mut self, key: Key) {
        let fields = self.amounts().len();
        let amount = self.amounts[self.field];
        let typed = match key {
            Key::Digit(digit) => amount * 10 + u32::from(digit),
            Key::DoubleZero => amount * 100,
            Key::Back if amount > 0 => amount / 10,
            Key::Back => return self.field = 0,
            Key::NextField => return self.field = (self.field + 1) % fields,
            Key::Field(field) => return self.field = field % fields,
        };
        if typed <= LARGEST {
            self.amounts[self.field] = typed;
        }
    }

    pub(super) fn payment(self) -> Payment {
        self.winner.says(self.amounts)
    }
}

impl Winner {
    /// The declaration that these amounts make. Only a non-dealer's tsumo uses the second.
    pub(crate) fn says(self, [first, second]: [u32; 2]) -> Payment {
        match self {
            Self { win: Win::Ron, .. } => Payment::Ron(first),
            Self { dealer: true, .. } => Payment::All(first),
            Self { dealer: false, .. } => Payment::Split { child: first, dealer: second },
        }
    }
}

impl Payment {
    /// The reverse of [`Winner::says`].
    pub(crate) fn amounts(self) -> [u32; 2] {
        match self {
            Self::Ron(points) | Self::All(points) => [points, 0],
            Self::Split { child, dealer } => [child, dealer],
        }
    }
}

impl Code for Payment {
    fn encode(&self) -> String {
        match self {
            Self::Ron(points) => points.to_string(),
            Self::All(each) => format!("{each}/all"),
            Self::Split { child, dealer } => format!("{child}/{dealer}"),
        }
    }

    fn decode(text: &str) -> Option<Self> {
        let amount = |digits: &str| digits.parse().ok().filter(|&amount| amount <= LARGEST);
        Some(match text.split_once('/') {
            None => Self::Ron(amount(text)?),
            Some((each, "all")) => Self::All(amount(each)?),
            Some((child, dealer)) => Self::Split { child: amount(child)?, dealer: amount(dealer)? },
        })
    }
}
