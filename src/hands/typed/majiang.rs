//! The calls of Majiang's notation: `m345p67s45688p5,m2-34`.
//!
//! Each follows a comma, as a suit and its digits. One of `-`, `=` and `+` follows the tile that was called, and
//! says from whom. An added kan has its fourth tile after that mark, and a closed kan has no mark.

use super::draft::FULL_HAND;
use super::notation::call_of;
use super::symbols::{Placed, Symbol};
use super::{Cause, Misread};
use crate::mahjong::{Call, MeldKind, Suit, Tile};

/// What stands between two commas, if it has the shape of a call.
struct Field {
    place: usize,
    suit: Suit,
    digits: Vec<u8>,
    /// What its mark allows it to be.
    kinds: &'static [MeldKind],
}

/// Takes the calls out of the symbols, if the text is in this notation. Other people put commas and dashes between
/// any groups, so one field of another shape means that it is not.
pub(super) fn take_calls(symbols: &mut Vec<Placed>) -> Result<Vec<Call>, Misread> {
    let Some(comma) = symbols.iter().position(|&(_, symbol)| symbol == Symbol::Comma) else {
        return Ok(Vec::new());
    };
    let is_word = |(_, symbol): &Placed| matches!(symbol, Symbol::Win(_) | Symbol::Riichi);
    // The calls end where words such as "ron" begin.
    let end = symbols[comma..].iter().position(is_word).map_or(symbols.len(), |words| comma + words);
    let calls: Vec<Placed> =
        symbols[comma..end].iter().copied().filter(|&(_, symbol)| symbol != Symbol::Gap).collect();
    let fields = calls.split(|&(_, symbol)| symbol == Symbol::Comma).filter(|field| !field.is_empty());
    let Some(fields) = fields.map(Field::of).collect::<Option<Vec<_>>>() else { return Ok(Vec::new()) };

    // Four alike may be a triplet and part of a run. They are a kan where there would be too many tiles otherwise.
    let tiles =
        symbols.iter().filter(|(_, symbol)| matches!(symbol, Symbol::Digit(_) | Symbol::Tile(_))).count();
    if tiles <= FULL_HAND && fields.iter().all(|field| field.digits.len() == 4) {
        return Ok(Vec::new());
    }
    symbols.drain(comma + 1..end);
    fields.iter().map(Field::call).collect()
}

impl Field {
    fn of(symbols: &[Placed]) -> Option<Self> {
        let (&(place, Symbol::Suit(suit) | Symbol::SuitOrHonour(suit, _)), rest) = symbols.split_first()?
        else {
            return None;
        };
        let (mut digits, mut marks) = (Vec::new(), Vec::new());
        for &(_, symbol) in rest {
            match symbol {
                Symbol::Digit(digit) => digits.push(digit),
                Symbol::Dash | Symbol::Equals | Symbol::Plus => marks.push((digits.len(), symbol)),
                _ => return None,
            }
        }
        let kinds: &[MeldKind] = match (digits.len(), &marks[..]) {
            (3, [(3, _)]) => &[MeldKind::Chi, MeldKind::Pon],
            (3, [(1 | 2, Symbol::Dash)]) => &[MeldKind::Chi],
            (4, []) => &[MeldKind::ClosedKan],
            (4, [(3, _)]) => &[MeldKind::AddedKan],
            (4, [(4, _)]) => &[MeldKind::OpenKan],
            _ => return None,
        };
        // Four different tiles with no mark are a plain list of tiles, and no call.
        let plain = |&digit: &u8| if digit == 0 { 5 } else { digit };
        let is_listing = marks.is_empty() && digits.iter().any(|digit| plain(digit) != plain(&digits[0]));
        (!is_listing).then_some(Self { place, suit, digits, kinds })
    }

    fn call(&self) -> Result<Call, Misread> {
        let tiles: Option<Vec<Tile>> =
            self.digits.iter().map(|&digit| Tile::from_digit(self.suit, digit)).collect();
        let call = tiles.and_then(|tiles| call_of(self.kinds, &tiles));
        call.ok_or(Misread { place: self.place, cause: Cause::NotAMeld })
    }
}
