//! From digits and suit letters to tiles.

use super::symbols::{Placed, Symbol};
use super::{Cause, Misread};
use crate::mahjong::{Suit, Tile};

/// Turns digits and suit letters into tiles, and drops the gaps.
pub(super) fn resolve(symbols: &[Placed]) -> Result<Vec<Placed>, Misread> {
    // A capital S or P is the suit wherever that makes sense of the whole text. Otherwise it is the suit only
    // beside a digit, on the side where the text puts its other suits.
    by_stretches(symbols, |_| true).or_else(|_| {
        let digit_at = |index: usize| matches!(symbols.get(index), Some((_, Symbol::Digit(_))));
        let after_digits = || by_stretches(symbols, |index| digit_at(index.wrapping_sub(1)));
        let before_digits = || by_stretches(symbols, |index| digit_at(index + 1));
        match symbols.iter().position(|(_, symbol)| matches!(symbol, Symbol::Suit(_))) {
            Some(first) if !digit_at(first.wrapping_sub(1)) && digit_at(first + 1) => before_digits(),
            Some(_) => after_digits(),
            None => after_digits().or_else(|misread| before_digits().or(Err(misread))),
        }
    })
}

/// `is_suit` says by its index whether a capital S or P is the suit.
fn by_stretches(symbols: &[Placed], is_suit: impl Fn(usize) -> bool) -> Result<Vec<Placed>, Misread> {
    let settle = |(index, &(place, symbol)): (usize, &Placed)| match symbol {
        Symbol::SuitOrHonour(suit, _) if is_suit(index) => (place, Symbol::Suit(suit)),
        Symbol::SuitOrHonour(_, honour) => (place, Symbol::Tile(honour.into())),
        Symbol::Comma | Symbol::Dash => (place, Symbol::Gap),
        _ => (place, symbol),
    };
    let symbols: Vec<Placed> = symbols.iter().enumerate().map(settle).collect();
    // A suit reaches no further than the next bracket, word or honour character.
    let ends_stretch = |(_, symbol): &Placed| {
        !matches!(symbol, Symbol::Digit(_) | Symbol::Suit(_) | Symbol::Gap | Symbol::Plus)
    };
    let mut read = Vec::new();
    for stretch in symbols.split_inclusive(ends_stretch) {
        give_suits(stretch, &mut read)?;
    }
    Ok(read)
}

/// A suit letter, and which digits it is for.
#[derive(Clone, Copy)]
struct Marker {
    index: usize,
    suit: Suit,
    /// Whether it applies to the digits after it, as in `m123`.
    leads: bool,
    used: bool,
}

fn give_suits(stretch: &[Placed], read: &mut Vec<Placed>) -> Result<(), Misread> {
    let symbol = |index: usize| stretch.get(index).map(|&(_, symbol)| symbol);
    let is_digit = |index| matches!(symbol(index), Some(Symbol::Digit(_)));
    let joined = |from: usize, to: usize| {
        (from..to).all(|index| !matches!(symbol(index), Some(Symbol::Gap | Symbol::Plus)))
    };
    let fail = |index: usize, cause| Err(Misread { place: stretch[index].0, cause });

    let mut markers: Vec<Marker> = Vec::new();
    for index in 0..stretch.len() {
        let Some(Symbol::Suit(suit)) = symbol(index) else { continue };
        let previous = markers.last().copied();
        let leads = match (is_digit(index.wrapping_sub(1)), is_digit(index + 1)) {
            (true, true) => previous.is_some_and(|previous| previous.leads && joined(previous.index, index)),
            (true, false) => false,
            (false, true) => true,
            (false, false) => previous.map_or(!(0..index).any(is_digit), |previous| {
                previous.leads || !(previous.index..index).any(is_digit)
            }),
        };
        markers.push(Marker { index, suit, leads, used: false });
    }

    for (index, &(place, symbol)) in stretch.iter().enumerate() {
        let digit = match symbol {
            Symbol::Digit(digit) => digit,
            Symbol::Suit(_) | Symbol::Gap => continue,
            _ => {
                read.push((place, symbol));
                continue;
            }
        };
        let split = markers.partition_point(|marker| marker.index < index);
        let (earlier, later) = markers.split_at_mut(split);
        let before = earlier.last_mut().filter(|marker| marker.leads);
        let after = later.first_mut().filter(|marker| !marker.leads);
        let marker = match (before, after) {
            (None, None) => return fail(index, Cause::NoSuit),
            (Some(marker), None) | (None, Some(marker)) => marker,
            (Some(before), Some(after)) => match (joined(before.index, index), joined(index, after.index)) {
                (true, false) => before,
                (false, true) => after,
                _ => return fail(index, Cause::TwoSuits),
            },
        };
        marker.used = true;
        let Some(tile) = Tile::from_digit(marker.suit, digit) else {
            return fail(index, Cause::NoSuchHonour);
        };
        read.push((place, Symbol::Tile(tile)));
    }
    markers.iter().find(|marker| !marker.used).map_or(Ok(()), |marker| fail(marker.index, Cause::NoDigits))
}
