//! What is wrong with typed notation, or with declaring a hand.

use super::{Text, t};
use crate::hands::dealing::Chombo;
use crate::hands::typed::{Cause, LONGEST_NOTATION, Misread, Remarks};
use crate::mahjong::format_tiles;

impl Text {
    /// What the writer of a hand should be told of how it was read.
    pub fn remark(&self, remarks: Remarks) -> Option<String> {
        let tiles = format_tiles(&[remarks.bracketed_kan?; 4]);
        Some(t!(self, "remark-bracketed-kan", open = format!("[{tiles}]"), closed = format!("{{{tiles}}}")))
    }

    pub fn misread(&self, Misread { place, cause }: Misread) -> String {
        let place = place + 1;
        match cause {
            Cause::TooLong => t!(self, "misread-too-long", limit = LONGEST_NOTATION),
            Cause::NoTiles => t!(self, "misread-no-tiles"),
            Cause::Unknown(letter) => {
                // A control character would garble a terminal.
                let letter = if letter.is_control() { char::REPLACEMENT_CHARACTER } else { letter };
                t!(self, "misread-unknown", place = place, letter = letter.to_string())
            }
            Cause::RedWithoutFive => t!(self, "misread-red-without-five", place = place),
            Cause::NoSuit => t!(self, "misread-no-suit", place = place),
            Cause::NoDigits => t!(self, "misread-no-digits", place = place),
            Cause::TwoSuits => t!(self, "misread-two-suits", place = place),
            Cause::NoSuchHonour => t!(self, "misread-no-such-honour", place = place),
            Cause::PlusWithoutTile => t!(self, "misread-plus-without-tile", place = place),
            Cause::SecondPlus => t!(self, "misread-second-plus", place = place),
            Cause::Unclosed => t!(self, "misread-unclosed", place = place),
            Cause::Unopened => t!(self, "misread-unopened", place = place),
            Cause::NotAMeld => t!(self, "misread-not-a-meld", place = place),
            Cause::WhichGroup => t!(self, "misread-which-group", place = place),
            Cause::WhichKan => t!(self, "misread-which-kan", place = place),
            Cause::TwoWins => t!(self, "misread-two-wins", place = place),
            Cause::WhichWinningTile => t!(self, "misread-which-winning-tile", place = place),
            Cause::UnmarkedKan(kind) => {
                t!(self, "misread-unmarked-kan", place = place, tile = self.kind(kind))
            }
            Cause::Dora => t!(self, "misread-dora", place = place),
            #[cfg(any(test, not(target_arch = "wasm32")))]
            Cause::OnlyTiles => t!(self, "misread-only-tiles", place = place),
        }
    }

    pub fn chombo(&self, chombo: Chombo) -> String {
        match chombo {
            Chombo::NoYaku => t!(self, "chombo-no-yaku"),
            Chombo::NotWinning => t!(self, "chombo-not-winning"),
        }
    }
}
