//! What each source of han is called.

use super::{Text, t};
use crate::hands::explain::Focus;
use crate::scoring::Yaku;

impl Text {
    pub fn yaku(&self, yaku: Yaku) -> String {
        self.yaku_name(yaku, self.romaji)
    }

    pub(super) fn yaku_name(&self, yaku: Yaku, romaji: bool) -> String {
        if romaji { self.named("romaji", yaku.name()) } else { self.named("yaku", yaku.name()) }
    }

    pub fn focus(&self, focus: Focus) -> String {
        match focus {
            Focus::Yaku(yaku) => self.yaku(yaku),
            Focus::Dora => t!(self, "focus-dora"),
            Focus::RedFives => t!(self, "focus-red-five"),
            Focus::Ura => t!(self, "focus-ura"),
            Focus::Kita => t!(self, "focus-kita"),
        }
    }
}
