//! The scores as a player is typing them in.

use serde::{Deserialize, Serialize};

use super::{BadScore, Standings, read_score};
use crate::mahjong::{Players, Wind};

/// Starting scores are a multiple of this under all rules.
const STARTS_STEP: i32 = 5000;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ScoreSheet {
    /// From East. North's is kept while only three play.
    written: [String; 4],
    seat: Option<Wind>,
    honba: u8,
    sticks: u8,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum SheetEdit {
    Write(Wind, String),
    /// Flips the sign of a score, since a phone's number keys have no minus.
    Negate(Wind),
    Seat(Wind),
    Honba(u8),
    Sticks(u8),
    Clear,
}

impl ScoreSheet {
    pub fn edit(&mut self, edit: SheetEdit) {
        match edit {
            SheetEdit::Write(seat, written) => self.written[seat as usize] = written,
            SheetEdit::Negate(seat) => {
                let written = &mut self.written[seat as usize];
                *written =
                    written.strip_prefix(['-', '−']).map_or_else(|| format!("-{written}"), str::to_owned);
            }
            SheetEdit::Seat(seat) => self.seat = Some(seat),
            SheetEdit::Honba(honba) => self.honba = honba,
            SheetEdit::Sticks(sticks) => self.sticks = sticks,
            SheetEdit::Clear => *self = Self::default(),
        }
    }

    pub fn written(&self, seat: Wind) -> &str {
        &self.written[seat as usize]
    }

    /// The user's own seat.
    pub fn seat(&self, players: Players) -> Wind {
        self.seat.filter(|seat| players.seats().contains(seat)).unwrap_or(Wind::South)
    }

    pub fn honba(&self) -> u8 {
        self.honba
    }

    pub fn sticks(&self) -> u8 {
        self.sticks
    }

    /// What is wrong with this seat's score. A blank one is no problem yet.
    pub fn problem(&self, seat: Wind) -> Option<BadScore> {
        read_score(self.written(seat)).err().filter(|_| !matches!(self.written(seat).trim(), "" | "-"))
    }

    /// `None` until every score can be read.
    pub fn standings(&self, players: Players) -> Option<Standings> {
        let scores = players.seats().iter().map(|&seat| read_score(self.written(seat)).ok());
        Standings::new(&scores.collect::<Option<Vec<_>>>()?, self.honba, self.sticks)
    }

    /// What the points add up to, if no table starts with that many. A score or a stick is likely mistyped then.
    pub fn odd_total(&self, players: Players) -> Option<i32> {
        Some(self.standings(players)?.total())
            .filter(|total| total % (STARTS_STEP * i32::from(players.count())) != 0)
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    pub fn from_json(json: &str) -> Option<Self> {
        serde_json::from_str(json).ok()
    }
}
