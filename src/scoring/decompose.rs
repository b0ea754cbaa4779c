//! Lists every reading of a hand, without allocating.

use super::reading::{Exposure, Form, Group, Reading, Shape, Wait};
use crate::mahjong::{Hand, Kind, KindSet, Suit, Win};

const SUITS: [Suit; 4] = [Suit::Man, Suit::Pin, Suit::Sou, Suit::Honour];
/// The lowest bit of every rank's count in a suit's word.
const ONES: u64 = 0x1_1111_1111;
const RUN: u64 = 0x111;

pub(super) fn each_reading(hand: &Hand, visit: &mut impl FnMut(Reading)) {
    each_standard(hand, visit);
    if !hand.melds().is_empty() {
        return;
    }
    let inventory = hand.inventory();
    let only_pairs = SUITS.iter().all(|&suit| inventory.standing.word(suit) & !(2 * ONES) == 0);
    if only_pairs {
        let winning = inventory.kinds.iter().take_while(|&kind| kind < hand.win_tile().kind()).count() as u8;
        visit(Reading { form: Form::SevenPairs(inventory.kinds), winning, wait: Wait::Single });
    } else if inventory.kinds == KindSet::TERMINALS_AND_HONOURS {
        visit(Reading { form: Form::ThirteenOrphans, winning: 0, wait: Wait::Single });
    }
}

fn each_standard(hand: &Hand, visit: &mut impl FnMut(Reading)) {
    let words = SUITS.map(|suit| hand.inventory().standing.word(suit));
    // Groups have three tiles, so the pair is in the suit whose tile count is 2 modulo 3.
    let Some(pair_suit) = words.iter().position(|&word| tile_count(word) % 3 == 2) else { return };
    let in_hand = 5 - hand.melds().len();
    let mut groups = [Group::concealed(Shape::Pair, Kind::EAST); 5];
    for (group, meld) in groups[in_hand..].iter_mut().zip(hand.melds()) {
        *group = Group::melded(meld);
    }

    let mut candidates = possible_pairs(words[pair_suit]);
    while candidates != 0 {
        let shift = candidates.trailing_zeros();
        candidates &= candidates - 1;
        let mut rest = words;
        rest[pair_suit] -= 2 << shift;
        groups[0].first = kind_at(pair_suit, shift);
        if let Some(triplets) = split(rest, &mut groups[1..in_hand]) {
            each_wait(hand, groups, in_hand, visit);
            // `split` prefers triplets. The only other split reads 111222333 as 123 three times.
            for first in (triplets.starts_of_three(1) & KindSet::RUN_STARTS).iter() {
                let mut as_runs = groups;
                for group in &mut as_runs[1..in_hand] {
                    if group.shape == Shape::Triplet && (first..=first.plus(2)).contains(&group.first) {
                        *group = Group::concealed(Shape::Run, first);
                    }
                }
                each_wait(hand, as_runs, in_hand, visit);
            }
        }
    }
}

/// The lowest bit of each rank that may be the pair. The ranks of a run or a triplet add up to a multiple of
/// three, so the sum of all ranks says whether the pair is among 147, 258 or 369.
fn possible_pairs(word: u64) -> u64 {
    const ONE_FOUR_SEVEN: u64 = 0x100_1001;
    let tiles_at = |offset: u64| tile_count(word >> (4 * offset) & (ONE_FOUR_SEVEN * 0xf));
    let offset = (2 * tiles_at(1) + tiles_at(2)) % 3;
    (word >> 1 | word >> 2) & ONE_FOUR_SEVEN << (4 * offset)
}

/// Fills `groups` from the lowest tile up and returns the triplets among them, if no tile is left over.
fn split(words: [u64; 4], groups: &mut [Group]) -> Option<KindSet> {
    let mut triplets = KindSet::EMPTY;
    let mut slots = groups.iter_mut();
    for (suit, mut word) in words.into_iter().enumerate() {
        while word != 0 {
            let shift = word.trailing_zeros() & !3;
            let counts = word >> shift;
            let first = kind_at(suit, shift);
            let shape = if counts & 0xf >= 3 {
                word -= 3 << shift;
                triplets = triplets | KindSet::of(first);
                Shape::Triplet
            } else if counts & 0xf0 != 0 && counts & 0xf00 != 0 && !first.is_honour() {
                word -= RUN << shift;
                Shape::Run
            } else {
                return None;
            };
            *slots.next()? = Group::concealed(shape, first);
        }
    }
    Some(triplets)
}

/// The winning tile may have completed any group in hand that holds it: 34556 + 4 is 35 or 56.
fn each_wait(hand: &Hand, groups: [Group; 5], in_hand: usize, visit: &mut impl FnMut(Reading)) {
    let won = hand.win_tile().kind();
    let exposure = if hand.win() == Win::Ron { Exposure::Ron } else { Exposure::Concealed };
    // A bit for each group, which spares an unpredictable branch for each.
    let mut holders = groups.iter().rev().fold(0_u8, |bits, group| bits << 1 | u8::from(group.holds(won)));
    holders &= (1 << in_hand) - 1;
    while holders != 0 {
        let index = holders.trailing_zeros() as usize;
        holders &= holders - 1;
        if index > 0 && groups[index - 1] == groups[index] {
            continue;
        }
        let wait = groups[index].wait_on(won);
        let mut groups = groups;
        groups[index].exposure = exposure;
        visit(Reading { form: Form::Standard(groups), winning: index as u8, wait });
    }
}

/// Multiplying by [`ONES`] gathers the sum of the nine counts, 14 at most, in the ninth.
fn tile_count(word: u64) -> u64 {
    word.wrapping_mul(ONES) >> 32 & 0xf
}

fn kind_at(suit: usize, shift: u32) -> Kind {
    Kind::MAN_ONE.plus(suit as u8 * 9 + shift as u8 / 4)
}
