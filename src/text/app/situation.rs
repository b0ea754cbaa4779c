//! Labels for the state of the table.

use crate::mahjong::{MeldKind, Riichi, Wind};
use crate::text::{Text, t};

impl Text {
    pub fn round(&self, wind: Wind) -> String {
        t!(self, "wind-as-round", wind = self.wind(wind))
    }

    pub fn seat(&self, wind: Wind) -> String {
        t!(self, "wind-as-seat", wind = self.wind(wind))
    }

    pub fn riichi(&self, riichi: Riichi) -> String {
        self.named("riichi", riichi.name())
    }

    pub fn meld(&self, kind: MeldKind) -> String {
        self.named("meld", kind.name())
    }
}
