//! Finds the yaku of a reading.
//!
//! Conditions are joined with `&`, not `&&`: each is a few bit operations, cheaper than a branch that the
//! processor cannot predict.

use enumset::EnumSet;

use super::reading::{Exposure, Form, Group, Reading, Shape, Wait};
use super::{Yaku, fu};
use crate::mahjong::{Flag, Hand, Kind, KindSet, Riichi, Ruleset, Suit, Win};

/// The yaku that hold however the tiles are grouped.
pub(super) fn of_hand(hand: &Hand, rules: Ruleset) -> EnumSet<Yaku> {
    let kinds = hand.inventory().kinds;
    let closed = !hand.is_open();
    let honours = kinds.meets(KindSet::HONOURS);
    let suits: u8 = Suit::NUMBERED.map(|suit| u8::from(kinds.meets(KindSet::suit(suit)))).iter().sum();
    let simples = !kinds.meets(KindSet::TERMINALS_AND_HONOURS);

    let mut yaku = when(Yaku::Riichi, hand.riichi() == Riichi::Single)
        | when(Yaku::DoubleRiichi, hand.riichi() == Riichi::Double)
        | when(Yaku::MenzenTsumo, closed & (hand.win() == Win::Tsumo))
        | when(Yaku::Tanyao, simples & (closed | rules.kuitan))
        | when(Yaku::Honitsu, (suits == 1) & honours)
        | when(Yaku::Chinitsu, (suits == 1) & !honours)
        | when(Yaku::Honroutou, kinds.within(KindSet::TERMINALS_AND_HONOURS))
        | when(Yaku::Tsuuiisou, suits == 0)
        | when(Yaku::Chinroutou, kinds.within(KindSet::TERMINALS))
        | when(Yaku::Ryuuiisou, kinds.within(KindSet::GREENS));
    if yaku.contains(Yaku::Chinitsu) && hand.melds().is_empty() {
        yaku |= nine_gates(hand);
    }
    for flag in hand.flags() {
        yaku |= Yaku::from(flag);
    }
    yaku
}

/// All the yaku of a reading, given those [`of_hand`]. With a yakuman, only yakuman are returned.
pub(super) fn of_reading(hand: &Hand, reading: &Reading, of_hand: EnumSet<Yaku>) -> EnumSet<Yaku> {
    let yaku = of_hand
        | match &reading.form {
            Form::Standard(groups) => of_groups(hand, groups, reading.wait),
            Form::SevenPairs(_) => Yaku::Chiitoitsu.into(),
            Form::ThirteenOrphans if hand.inventory().all.get(hand.win_tile().kind()) == 2 => {
                Yaku::KokushiJuusanmen.into()
            }
            Form::ThirteenOrphans => Yaku::Kokushi.into(),
        };
    if yaku.is_disjoint(Yaku::YAKUMAN) { yaku } else { yaku & Yaku::YAKUMAN }
}

fn of_groups(hand: &Hand, [pair, groups @ ..]: &[Group; 5], wait: Wait) -> EnumSet<Yaku> {
    let pair = pair.first;
    let mut runs = KindSet::EMPTY;
    let mut triplets = KindSet::EMPTY;
    let mut concealed_triplets = 0;
    let mut kans = 0;
    for group in groups {
        let (run, triplet) = match group.shape {
            Shape::Run => (KindSet::of(group.first), KindSet::EMPTY),
            _ => (KindSet::EMPTY, KindSet::of(group.first)),
        };
        runs = runs | run;
        triplets = triplets | triplet;
        concealed_triplets += u8::from((group.shape != Shape::Run) & (group.exposure == Exposure::Concealed));
        kans += u8::from(group.shape == Shape::Kan);
    }

    let closed = !hand.is_open();
    let twins = if closed { twin_runs(groups) } else { 0 };
    let honours = hand.inventory().kinds.meets(KindSet::HONOURS);
    let with_pair = triplets | KindSet::of(pair);
    let outside = !runs.is_empty()
        & runs.within(KindSet::ranks(&[1, 7]))
        & with_pair.within(KindSet::TERMINALS_AND_HONOURS);
    let no_fu = triplets.is_empty() & (wait == Wait::TwoSided) & !fu::is_value_tile(hand, pair);
    let first_suit = KindSet::suit(Suit::Man);

    when(Yaku::Pinfu, closed & no_fu)
        | when(Yaku::Iipeikou, twins == 1)
        | when(Yaku::Ryanpeikou, twins == 2)
        | when(Yaku::Jikaze, triplets.contains(hand.seat().kind()))
        | when(Yaku::Bakaze, triplets.contains(hand.round().kind()))
        | when(Yaku::Haku, triplets.contains(Kind::WHITE))
        | when(Yaku::Hatsu, triplets.contains(Kind::GREEN))
        | when(Yaku::Chun, triplets.contains(Kind::RED))
        | when(Yaku::SanshokuDoujun, runs.starts_of_three(9).meets(first_suit))
        | when(Yaku::SanshokuDoukou, triplets.starts_of_three(9).meets(first_suit))
        | when(Yaku::Ittsu, runs.starts_of_three(3).meets(KindSet::ranks(&[1])))
        | when(Yaku::Chanta, outside & honours)
        | when(Yaku::Junchan, outside & !honours)
        | when(Yaku::Toitoi, runs.is_empty())
        | when(Yaku::Sanankou, concealed_triplets == 3)
        | when(Yaku::Suuankou, (concealed_triplets == 4) & (wait != Wait::Single))
        | when(Yaku::SuuankouTanki, (concealed_triplets == 4) & (wait == Wait::Single))
        | when(Yaku::Sankantsu, kans == 3)
        | when(Yaku::Suukantsu, kans == 4)
        | when(Yaku::Shousangen, KindSet::DRAGONS.within(with_pair) & pair.is_dragon())
        | when(Yaku::Daisangen, KindSet::DRAGONS.within(triplets))
        | when(Yaku::Shousuushii, KindSet::WINDS.within(with_pair) & KindSet::WINDS.contains(pair))
        | when(Yaku::Daisuushii, KindSet::WINDS.within(triplets))
}

/// How many pairs of identical runs there are. Three alike make one pair, and four make two.
fn twin_runs(groups: &[Group; 4]) -> u8 {
    let mut unmatched = 0_u64;
    let mut twins = 0;
    for group in groups {
        let run = u64::from(group.shape == Shape::Run) << group.first.index();
        twins += u8::from(unmatched & run != 0);
        unmatched ^= run;
    }
    twins
}

/// For a hand of one suit without melds: 1112345678999 and one more.
fn nine_gates(hand: &Hand) -> EnumSet<Yaku> {
    const GATES: u64 = 0x3_1111_1113;
    let won = hand.win_tile().kind();
    let extra = hand.inventory().all.word(won.suit()).wrapping_sub(GATES);
    let Some(rank) = (1..=9).find(|rank| extra == 1 << ((rank - 1) * 4)) else { return EnumSet::empty() };
    if rank == won.rank() { Yaku::JunseiChuuren.into() } else { Yaku::Chuuren.into() }
}

fn when(yaku: Yaku, holds: bool) -> EnumSet<Yaku> {
    if holds { yaku.into() } else { EnumSet::empty() }
}

impl From<Flag> for Yaku {
    fn from(flag: Flag) -> Self {
        match flag {
            Flag::Ippatsu => Self::Ippatsu,
            Flag::Haitei => Self::Haitei,
            Flag::Houtei => Self::Houtei,
            Flag::Rinshan => Self::Rinshan,
            Flag::Chankan => Self::Chankan,
            Flag::Tenhou => Self::Tenhou,
            Flag::Chiihou => Self::Chiihou,
        }
    }
}
