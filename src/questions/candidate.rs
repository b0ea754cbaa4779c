//! Builds a candidate from random groups.

use super::{Dice, QuestionSpec};
use crate::mahjong::{Call, Kind, MeldKind, Riichi, Setup, Tile, Win, Wind};

pub(super) fn draw(dice: &mut Dice, spec: &QuestionSpec, riichi: bool) -> Setup {
    let kinds: Vec<Kind> = Kind::all().collect();
    let calls = if spec.open.unwrap_or_else(|| dice.one_in(2)) { 1 + dice.below(2) } else { 0 };
    let mut setup = Setup::new(vec![dice.pick(&kinds).into(); 2], kinds[0].into());
    for group in 0..4 {
        let first = dice.pick(&kinds);
        let step = u8::from(first.starts_run() && !dice.one_in(8));
        let tiles: Vec<Tile> = (0..3).map(|place| first.plus(place * step).into()).collect();
        if group < calls {
            setup.calls.push(Call::new(if step == 1 { MeldKind::Chi } else { MeldKind::Pon }, tiles));
        } else {
            setup.concealed.extend(tiles);
        }
    }
    setup.win_tile = setup.concealed.swap_remove(dice.below(setup.concealed.len() as u32) as usize);
    setup.win = spec.win.unwrap_or_else(|| dice.pick(Win::ALL));
    setup.round = dice.pick(&Wind::ALL[..2]);
    setup.seat = dice.pick(Wind::ALL);
    setup.dora.push(dice.pick(&kinds).into());
    if riichi && calls == 0 && !dice.one_in(3) {
        setup.riichi = Riichi::Single;
    }
    setup
}
