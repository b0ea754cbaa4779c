//! Chooses the yaku that a hand goes for, before any tile is drawn.

use enumset::{EnumSet, enum_set};

use super::indicators::MOST_DORA;
use super::{Scenario, weights};
use crate::hands::dealing::Dice;
use crate::mahjong::{Players, Riichi, Switch, TableRules, Win};
use crate::scoring::Yaku::{self, *};

pub(in crate::hands::dealing) const VALUE_TRIPLETS: [Yaku; 5] = [Jikaze, Bakaze, Haku, Hatsu, Chun];

/// The three commonest yakuman are listed twice, which doubles their chance.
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

/// The columns of [`weights::PATTERN_CLOSED`] and [`weights::PATTERN_OPEN`]. The last, extra column is no pattern.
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

/// Yaku that come from how the hand was won, whatever its tiles.
const CIRCUMSTANCES: EnumSet<Yaku> =
    enum_set!(Yaku::Riichi | DoubleRiichi | Ippatsu | MenzenTsumo | Haitei | Houtei | Rinshan | Chankan);
/// Patterns that usually come with a value triplet in an open hand.
const WITH_HONOURS: EnumSet<Yaku> = enum_set!(Honitsu | Honroutou | Toitoi | Chanta);
/// Patterns that cannot be combined with tanyao.
const NOT_SIMPLE: EnumSet<Yaku> = enum_set!(Honitsu | Honroutou | Junchan | Chanta | Shousangen | Ittsu);
/// How many times as often people go for honitsu and toitoi as the computer player did.
/// Our judgement, not a measurement.
const HUMAN_PATTERN_FACTOR: u32 = 2;

/// The yaku that the scenario requires, plus random ones. `None` if they are worth more than `han`.
pub(super) fn draw(
    dice: &mut Dice,
    rules: TableRules,
    scenario: &Scenario,
    han: Option<u8>,
) -> Option<EnumSet<Yaku>> {
    let mut aims = scenario.aims - CIRCUMSTANCES;
    if !aims.is_disjoint(Yaku::YAKUMAN) {
        return Some(aims);
    }
    let has_pattern = PATTERNS.iter().any(|&pattern| aims.contains(pattern));
    if !has_pattern || scenario.style.tries_rare && dice.one_in(2) {
        aims |= pattern(dice, scenario);
    }
    if aims.is_disjoint(enum_set!(Tanyao | Jikaze | Bakaze | Haku | Hatsu | Chun | Shousangen)) {
        aims |= common_yaku(dice, rules, scenario, aims);
    }
    let leaves_room = (aims - Tanyao).is_subset(enum_set!(SanshokuDoujun | Ittsu | Iipeikou));
    if !scenario.is_open() && leaves_room && dice.column(&weights::PINFU) == 1 {
        aims |= Pinfu;
    }
    let closed_ron = !scenario.is_open() && scenario.win == Win::Ron;
    if aims.is_empty() && closed_ron && scenario.riichi == Riichi::None {
        aims |=
            if dice.one_in(4) { value_triplet(dice, scenario) } else { dice.pick(&[Pinfu, Pinfu, Tanyao]) };
    }
    match han {
        Some(han) => raise_to_han(dice, rules, scenario, aims, han),
        None => Some(aims),
    }
}

/// Adds yaku until dora can make up the rest of `han`.
fn raise_to_han(
    dice: &mut Dice,
    rules: TableRules,
    scenario: &Scenario,
    mut aims: EnumSet<Yaku>,
    han: u8,
) -> Option<EnumSet<Yaku>> {
    let indicators = if rules.has(Switch::KanDora) { 3 } else { 1 };
    let dora = if scenario.style.tries_rare {
        dice.below(indicators * u32::from(MOST_DORA) + 1) as u8
    } else {
        MOST_DORA
    };
    for _ in 0..3 {
        let additions: &[Yaku] = match han.saturating_sub(han_of(aims, scenario, rules) + dora) {
            0 => break,
            1 | 2 => &[Tanyao, Pinfu, Iipeikou, Haku, Hatsu, Chun, SanshokuDoujun, Ittsu, Toitoi, Honitsu],
            3 => &[Honitsu, Honitsu, Chinitsu, Junchan, Toitoi, Sanankou, SanshokuDoujun],
            _ => &[Chinitsu, Chinitsu, Honitsu, Ryanpeikou, Toitoi, Sanankou],
        };
        aims |= dice.pick(additions);
    }
    let fits_calls = !scenario.is_open() || aims.is_disjoint(Yaku::CLOSED_ONLY);
    (fits_calls && han_of(aims, scenario, rules) <= han).then_some(aims)
}

fn pattern(dice: &mut Dice, scenario: &Scenario) -> EnumSet<Yaku> {
    let rates = scenario.rates();
    let row = if scenario.is_open() { &rates.pattern_open } else { &rates.pattern_closed };
    let weight = |column: usize| match PATTERNS.get(column) {
        Some(&yaku) if scenario.is_open() && Yaku::CLOSED_ONLY.contains(yaku) => 0,
        Some(yaku) if !yaku.occurs_with(scenario.players) => 0,
        Some(_) if scenario.style.tries_rare => 1,
        None if scenario.style.tries_rare => 4,
        Some(Honitsu | Toitoi) if scenario.style.human && scenario.players == Players::Four => {
            HUMAN_PATTERN_FACTOR * u32::from(row[column])
        }
        _ => row[column].into(),
    };
    let column = dice.weighted(row.len(), &weight);
    column.and_then(|column| PATTERNS.get(column)).map_or(EnumSet::empty(), |&yaku| yaku.into())
}

/// Tanyao, one or two value triplets, or nothing. An open hand with no other aim takes one of them.
fn common_yaku(
    dice: &mut Dice,
    rules: TableRules,
    scenario: &Scenario,
    aims: EnumSet<Yaku>,
) -> EnumSet<Yaku> {
    const NOTHING: usize = 0;
    const TANYAO: usize = 1;
    let row = match scenario.is_open() {
        false => &scenario.rates().staple_closed,
        true if aims.is_empty() => &scenario.rates().staple_open_alone,
        true if aims.is_disjoint(WITH_HONOURS) => &weights::STAPLE_OPEN_PATTERN,
        true => &scenario.rates().staple_open_honours,
    };
    let allowed = |column| match column {
        NOTHING => !(scenario.is_open() && aims.is_empty()),
        TANYAO => aims.is_disjoint(NOT_SIMPLE) && (rules.has(Switch::Kuitan) || !scenario.is_open()),
        _ => aims.is_disjoint(enum_set!(Pinfu | Chiitoitsu | Chinitsu | Junchan | Ryanpeikou)),
    };
    match dice.column_where(row, &allowed).unwrap_or(NOTHING) {
        TANYAO => Tanyao.into(),
        column => (TANYAO..column).fold(EnumSet::empty(), |values, _| values | value_triplet(dice, scenario)),
    }
}

fn value_triplet(dice: &mut Dice, scenario: &Scenario) -> Yaku {
    // A double wind is one tile, and no likelier than a dragon.
    dice.pick(&VALUE_TRIPLETS[usize::from(scenario.seat == scenario.round)..])
}

/// The least that a hand with these aims is worth.
fn han_of(aims: EnumSet<Yaku>, scenario: &Scenario, rules: TableRules) -> u8 {
    let open = scenario.is_open();
    let aims = if aims.contains(Chinitsu) { aims - Honitsu } else { aims };
    let circumstances = scenario.kita
        + scenario.riichi as u8
        + u8::from(scenario.ippatsu)
        + u8::from(scenario.timing.is_some())
        + u8::from(!open && scenario.win == Win::Tsumo);
    aims.iter().fold(circumstances, |sum, yaku| sum + yaku.han(open, rules.scoring()))
}
