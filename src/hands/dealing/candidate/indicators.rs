//! Turns the dora and ura indicators.

use super::{Constraints, Wall, weights};
use crate::hands::dealing::Dice;
use crate::mahjong::{Flag, Kind, KindSet, Riichi, Setup, Switch, TableRules};

/// The most han that one indicator is relied on to give, by pointing to a triplet.
pub(super) const MOST_DORA: u8 = 3;
/// A fourth kan ends the hand in a draw, unless one player made them all.
const MOST_SHARED_KANS: usize = 3;

/// If `dora` is given, all the indicators together give exactly that many han.
pub(super) fn turn(
    dice: &mut Dice,
    rules: TableRules,
    setup: &mut Setup,
    wall: &mut Wall,
    constraints: &Constraints,
    mut dora: Option<u8>,
) -> Option<()> {
    let ura = setup.riichi != Riichi::None && rules.has(Switch::Ura);
    let for_dora = dora.map_or(0, |dora| dora.saturating_sub(1) / (MOST_DORA << u8::from(ura)));
    let fewest_kans = for_dora.max(constraints.kan_dora.into()).into();
    let shown =
        if rules.has(Switch::KanDora) { 1 + kans_turned(dice, rules, setup, fewest_kans)? } else { 1 };
    let under = if ura && rules.has(Switch::KanUra) { shown } else { ura.into() };

    let mut held = [0; Kind::COUNT];
    setup.each_tile(&mut |tile| held[tile.kind().index()] += 1);
    let held = |indicator: Kind| -> u8 { held[indicator.dora_with(rules.players()).index()] };
    if setup.has(Flag::Chankan) {
        wall.exhaust(setup.win_tile.kind());
    }
    let kept = if setup.is_open() { &weights::DORA_KEPT_OPEN } else { &weights::DORA_KEPT_CLOSED };

    for turned in 0..shown + under {
        let later = (shown + under - turned - 1) as u8;
        let weight = |kind| {
            let reaches_goal =
                dora.is_none_or(|dora| (held(kind)..=held(kind) + MOST_DORA * later).contains(&dora));
            // Only the first indicator was in sight while the hand was built.
            let preference = if turned == 0 { kept[usize::from(held(kind).min(3))] } else { 1 };
            u32::from(reaches_goal) * u32::from(wall.left(kind)) * u32::from(preference)
        };
        let required = constraints.indicator.filter(|_| turned == 0);
        let kind = dice.kind(required.map_or(KindSet::ALL, KindSet::of), &weight)?;
        dora = dora.map(|dora| dora - held(kind));
        let indicators = if turned < shown { &mut setup.dora } else { &mut setup.ura };
        indicators.push(wall.turn(dice, kind)?);
    }
    Some(())
}

/// The kans at the table whose indicator is face up: `fewest` or more.
fn kans_turned(dice: &mut Dice, rules: TableRules, setup: &Setup, fewest: usize) -> Option<usize> {
    let mut kans = setup.calls.iter().filter(|call| call.kind.is_kan());
    let own = kans.clone().count();
    let last_is_open = kans.next_back().is_some_and(|kan| kan.kind.is_open());
    // With a pulled North on the table, the rinshan tile may have been drawn for that.
    let after_kan = setup.has(Flag::Rinshan) && setup.kita == 0;
    let turned = own - usize::from(after_kan && last_is_open && rules.has(Switch::LateKanDora));
    let first_turn = setup.is_double_riichi_ippatsu();
    let possible = |others| {
        turned + others >= fewest && (others == 0 || !first_turn && own + others <= MOST_SHARED_KANS)
    };
    Some(turned + dice.column_where(&weights::KANS_OF_OTHERS, &possible)?)
}
