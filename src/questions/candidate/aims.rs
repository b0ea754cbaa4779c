//! Chooses the yaku that a hand goes for, before any tile is drawn.

use enumset::{EnumSet, enum_set};

use super::indicators::MOST_DORA;
use super::{Outline, weights};
use crate::mahjong::{Riichi, Switch, TableRules, Win};
use crate::questions::Dice;
use crate::scoring::Yaku::{self, *};

pub(super) const VALUE_TRIPLETS: [Yaku; 5] = [Jikaze, Bakaze, Haku, Hatsu, Chun];

/// The three that players meet most often are listed twice.
pub(super) const YAKUMAN_AIMS: [Yaku; 16] = [
    Kokushi,
    Kokushi,
    Suuankou,
    Suuankou,
    Daisangen,
    Daisangen,
    KokushiJuusanmen,
    SuuankouTanki,
    Shousuushii,
    Daisuushii,
    Tsuuiisou,
    Chinroutou,
    Ryuuiisou,
    Chuuren,
    JunseiChuuren,
    Suukantsu,
];

/// The columns of [`weights::PATTERN_CLOSED`] and [`weights::PATTERN_OPEN`]. One more stands for none.
const PATTERNS: [Yaku; 15] = [
    Chiitoitsu,
    Chinitsu,
    Honitsu,
    Honroutou,
    Toitoi,
    Junchan,
    Chanta,
    Ryanpeikou,
    Shousangen,
    Sankantsu,
    SanshokuDoukou,
    Sanankou,
    Ittsu,
    SanshokuDoujun,
    Iipeikou,
];

/// Yaku that say nothing of the tiles.
const CIRCUMSTANCES: EnumSet<Yaku> =
    enum_set!(Yaku::Riichi | DoubleRiichi | Ippatsu | MenzenTsumo | Haitei | Houtei | Rinshan | Chankan);
/// Patterns that an open hand mostly backs with a value triplet.
const WITH_HONOURS: EnumSet<Yaku> = enum_set!(Honitsu | Honroutou | Toitoi | Chanta);
/// Patterns that leave no room for tanyao.
const NOT_SIMPLE: EnumSet<Yaku> = enum_set!(Honitsu | Honroutou | Junchan | Chanta | Shousangen | Ittsu);
/// How many times as often people go for honitsu and toitoi. Our judgement, not a measurement.
const HUMAN_TASTE: u32 = 2;

/// The outline's aims and those that the winner adds, or `None` if they come to more than `han`.
pub(super) fn draw(
    dice: &mut Dice,
    rules: TableRules,
    outline: &Outline,
    han: Option<u8>,
) -> Option<EnumSet<Yaku>> {
    let mut aims = outline.aims - CIRCUMSTANCES;
    if !aims.is_disjoint(Yaku::YAKUMAN) {
        return Some(aims);
    }
    let has_pattern = PATTERNS.iter().any(|&pattern| aims.contains(pattern));
    if !has_pattern || outline.habits.adventurous && dice.one_in(2) {
        aims |= pattern(dice, outline);
    }
    if aims.is_disjoint(enum_set!(Tanyao | Jikaze | Bakaze | Haku | Hatsu | Chun | Shousangen)) {
        aims |= staple(dice, rules, outline, aims);
    }
    let leaves_room = (aims - Tanyao).is_subset(enum_set!(SanshokuDoujun | Ittsu | Iipeikou));
    if !outline.is_open() && leaves_room && dice.column(&weights::PINFU) == 1 {
        aims |= Pinfu;
    }
    let closed_ron = !outline.is_open() && outline.win == Win::Ron;
    if aims.is_empty() && closed_ron && outline.riichi == Riichi::None {
        aims |=
            if dice.one_in(4) { value_triplet(dice, outline) } else { dice.pick(&[Pinfu, Pinfu, Tanyao]) };
    }
    match han {
        Some(han) => worth(dice, rules, outline, aims, han),
        None => Some(aims),
    }
}

/// Adds aims until dora can make up the rest of `han`.
fn worth(
    dice: &mut Dice,
    rules: TableRules,
    outline: &Outline,
    mut aims: EnumSet<Yaku>,
    han: u8,
) -> Option<EnumSet<Yaku>> {
    let indicators = if rules.has(Switch::KanDora) { 3 } else { 1 };
    let dora = if outline.habits.adventurous {
        dice.below(indicators * u32::from(MOST_DORA) + 1) as u8
    } else {
        MOST_DORA
    };
    for _ in 0..3 {
        let additions: &[Yaku] = match han.saturating_sub(han_of(aims, outline, rules) + dora) {
            0 => break,
            1 | 2 => &[Tanyao, Pinfu, Iipeikou, Haku, Hatsu, Chun, SanshokuDoujun, Ittsu, Toitoi, Honitsu],
            3 => &[Honitsu, Honitsu, Chinitsu, Junchan, Toitoi, Sanankou, SanshokuDoujun],
            _ => &[Chinitsu, Chinitsu, Honitsu, Ryanpeikou, Toitoi, Sanankou],
        };
        aims |= dice.pick(additions);
    }
    let suits_calls = !outline.is_open() || aims.is_disjoint(Yaku::CLOSED_ONLY);
    (suits_calls && han_of(aims, outline, rules) <= han).then_some(aims)
}

fn pattern(dice: &mut Dice, outline: &Outline) -> EnumSet<Yaku> {
    let row = if outline.is_open() { &weights::PATTERN_OPEN } else { &weights::PATTERN_CLOSED };
    let weight = |column: usize| match PATTERNS.get(column) {
        Some(&yaku) if outline.is_open() && Yaku::CLOSED_ONLY.contains(yaku) => 0,
        Some(_) if outline.habits.adventurous => 1,
        None if outline.habits.adventurous => 4,
        Some(Honitsu | Toitoi) if outline.habits.human => HUMAN_TASTE * u32::from(row[column]),
        _ => row[column].into(),
    };
    let column = dice.weighted(row.len(), &weight);
    column.and_then(|column| PATTERNS.get(column)).map_or(EnumSet::empty(), |&yaku| yaku.into())
}

/// Tanyao, one or two value triplets, or nothing. An open hand with no other aim takes one of them.
fn staple(dice: &mut Dice, rules: TableRules, outline: &Outline, aims: EnumSet<Yaku>) -> EnumSet<Yaku> {
    const NOTHING: usize = 0;
    const TANYAO: usize = 1;
    let row = match outline.is_open() {
        false => &weights::STAPLE_CLOSED,
        true if aims.is_empty() => &weights::STAPLE_OPEN_ALONE,
        true if aims.is_disjoint(WITH_HONOURS) => &weights::STAPLE_OPEN_PATTERN,
        true => &weights::STAPLE_OPEN_HONOURS,
    };
    let allowed = |column| match column {
        NOTHING => !(outline.is_open() && aims.is_empty()),
        TANYAO => aims.is_disjoint(NOT_SIMPLE) && (rules.has(Switch::Kuitan) || !outline.is_open()),
        _ => aims.is_disjoint(enum_set!(Pinfu | Chiitoitsu | Chinitsu | Junchan | Ryanpeikou)),
    };
    match dice.column_where(row, &allowed).unwrap_or(NOTHING) {
        TANYAO => Tanyao.into(),
        column => (TANYAO..column).fold(EnumSet::empty(), |values, _| values | value_triplet(dice, outline)),
    }
}

fn value_triplet(dice: &mut Dice, outline: &Outline) -> Yaku {
    // A double wind is one tile, and no likelier than a dragon.
    dice.pick(&VALUE_TRIPLETS[usize::from(outline.seat == outline.round)..])
}

/// The least that a hand with these aims is worth.
fn han_of(aims: EnumSet<Yaku>, outline: &Outline, rules: TableRules) -> u8 {
    let open = outline.is_open();
    let aims = if aims.contains(Chinitsu) { aims - Honitsu } else { aims };
    let circumstances = outline.riichi as u8
        + u8::from(outline.ippatsu)
        + u8::from(outline.moment.is_some())
        + u8::from(!open && outline.win == Win::Tsumo);
    aims.iter().fold(circumstances, |sum, yaku| sum + yaku.han(open, rules.scoring()))
}
