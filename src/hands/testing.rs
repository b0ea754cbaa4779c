//! Hands to test with.

use crate::hands::dealing::{BATCH, Dealer, Plan, Question, Services};
use crate::hands::typed::{Draft, Worth, read_tiles};
use crate::mahjong::{Preset, Riichi, Win, Wind};
use crate::scoring::{Engine, Payment};

pub const fn split(child: u32, dealer: u32) -> Payment {
    Payment::Split { child, dealer }
}

/// `table` holds any of `tsumo`, `riichi`, `dealer` and dora indicators, with spaces between.
pub fn question(notation: &str, table: &str) -> Question {
    let mut draft = Draft::default();
    draft.read(notation).unwrap();
    for word in table.split_whitespace() {
        match word {
            "tsumo" => draft.win = Win::Tsumo,
            "riichi" => draft.riichi = Riichi::Single,
            "dealer" => draft.seat = Wind::East,
            indicators => draft.dora = read_tiles(indicators).unwrap(),
        }
    }
    match draft.worth(&Engine, Preset::Basic.rules().scoring()) {
        Worth::Win(won) => *won,
        other => panic!("{notation}: {other:?}"),
    }
}

/// The ten hands of an ordinary run.
pub fn hands(preset: Preset, seed: u64) -> Vec<Question> {
    let services = Services::standard();
    let mut dealer = Dealer::new(&services, preset.rules(), seed, &Plan::default());
    dealer.batch(BATCH, |dealer| dealer.hand(&|_| true)).unwrap()
}
