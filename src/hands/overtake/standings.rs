//! Everyone's score, before a win and after it.

use std::cmp::Reverse;
use std::num::IntErrorKind;

use super::table::share;
use super::{Gap, Table, UNIT, Way};
use crate::mahjong::{Players, Wind};
use crate::scoring::Payment;

/// The most that a score may be, up or down. No game comes near it.
const LARGEST: u32 = 999_900;

/// A score for each seat, and what lies on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Standings {
    table: Table,
    /// From East. That of an empty seat stays zero.
    scores: [i32; 4],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BadScore {
    NotANumber,
    NotHundreds,
    TooLarge,
}

/// A score as people write it: `25,000`, `−1200` or `２５０００`.
pub(crate) fn read_score(written: &str) -> Result<i32, BadScore> {
    let plain = written.chars().filter_map(|letter| match letter {
        ',' | '，' => None,
        '−' | '－' | '▲' => Some('-'),
        '０'..='９' => char::from_digit(u32::from(letter) - u32::from('０'), 10),
        _ => (!letter.is_whitespace()).then_some(letter),
    });
    match plain.collect::<String>().parse::<i32>().map_err(|error| *error.kind()) {
        Ok(score) => checked(score),
        Err(IntErrorKind::PosOverflow | IntErrorKind::NegOverflow) => Err(BadScore::TooLarge),
        Err(_) => Err(BadScore::NotANumber),
    }
}

fn checked(score: i32) -> Result<i32, BadScore> {
    match score.unsigned_abs() {
        size if size > LARGEST => Err(BadScore::TooLarge),
        size if !size.is_multiple_of(UNIT) => Err(BadScore::NotHundreds),
        _ => Ok(score),
    }
}

impl Standings {
    /// `None` unless there are three or four scores, from East, that [`read_score`] would pass.
    pub fn new(scores: &[i32], honba: u8, sticks: u8) -> Option<Self> {
        let players = Players::from_count(scores.len().try_into().ok()?)?;
        let mut standings = Self { table: Table { players, honba, sticks }, scores: [0; 4] };
        for (place, &score) in standings.scores.iter_mut().zip(scores) {
            *place = checked(score).ok()?;
        }
        Some(standings)
    }

    pub fn table(&self) -> Table {
        self.table
    }

    pub fn seats(&self) -> &'static [Wind] {
        self.table.players.seats()
    }

    pub fn score(&self, seat: Wind) -> i32 {
        self.scores[seat as usize]
    }

    /// Counted from 1. Those who are level share the better place.
    pub fn place(&self, seat: Wind) -> usize {
        1 + self.seats().iter().filter(|&&other| self.score(other) > self.score(seat)).count()
    }

    /// Whether someone else has the same score. Rules differ on how such a tie is broken.
    pub fn is_tied(&self, seat: Wind) -> bool {
        self.table.others(seat).any(|other| self.score(other) == self.score(seat))
    }

    /// `None` if the seat is ahead of that rival already.
    pub fn gap(&self, seat: Wind, rival: Wind) -> Option<Gap> {
        let points = (self.score(rival) - self.score(seat)).try_into().ok()?;
        Gap::new(self.table, seat, rival, points).ok()
    }

    /// Who deals in. For a ron from anyone but the rival, it is whoever can best afford it.
    pub fn discarder(&self, gap: Gap, way: Way) -> Option<Wind> {
        match way {
            Way::Direct => Some(gap.rival()),
            Way::Ron => {
                let others = self.table.others(gap.seat()).filter(|&other| other != gap.rival());
                others.min_by_key(|&other| Reverse(self.score(other)))
            }
            Way::Tsumo => None,
        }
    }

    /// The scores once the seat behind has won this way. `payment` is before honba.
    pub fn after(&self, gap: Gap, way: Way, payment: Payment) -> Self {
        self.after_win(gap.seat(), self.discarder(gap, way), payment)
    }

    /// The winner takes the sticks, and the honba are paid off.
    pub fn after_win(&self, winner: Wind, discarder: Option<Wind>, payment: Payment) -> Self {
        let mut scores = self.scores;
        scores[winner as usize] += self.table.stick_points().cast_signed();
        for payer in self.table.others(winner).filter(|&other| discarder.is_none_or(|it| it == other)) {
            let paid = (share(payment, payer) + self.table.honba_share(payment)).cast_signed();
            scores[payer as usize] -= paid;
            scores[winner as usize] += paid;
        }
        Self { table: Table { honba: 0, sticks: 0, ..self.table }, scores }
    }

    /// From East.
    pub fn scores(&self) -> &[i32] {
        &self.scores[..self.seats().len()]
    }

    /// All the points in the game, those on the table included.
    pub fn total(&self) -> i32 {
        self.scores.iter().sum::<i32>() + self.table.stick_points().cast_signed()
    }
}
