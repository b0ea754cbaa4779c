//! Reads a hand as people type it. docs/NOTATION.md is the manual.

use std::iter::Peekable;
use std::vec::IntoIter;

use super::symbols::{self, Placed, Symbol};
use crate::mahjong::{Call, Meld, MeldKind, Tile};

/// In characters. The longest hand, with a suit and a space for every tile, takes half of it.
pub(crate) const LONGEST_NOTATION: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Misread {
    /// The index of the character.
    pub place: usize,
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    TooLong,
    NoTiles,
    Unknown(char),
    RedWithoutFive,
    NoSuit,
    NoDigits,
    /// Digits between a suit that leads and a suit that follows.
    TwoSuits,
    NoSuchHonour,
    PlusWithoutTile,
    SecondPlus,
    Unclosed,
    Unopened,
    NotAMeld,
    WhichKan,
    /// A call's word between two groups, with no gap on either side.
    WhichGroup,
    /// A call or a `+` where only tiles belong.
    #[cfg(not(target_arch = "wasm32"))]
    OnlyTiles,
}

/// A typed hand, not yet checked for size.
#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct Typed {
    /// The tiles outside calls, as typed.
    pub tiles: Vec<Tile>,
    pub calls: Vec<Call>,
    /// The tile after `+`.
    pub winning: Option<Tile>,
}

type Symbols = Peekable<IntoIter<Placed>>;

fn symbols_of(text: &str) -> Result<Symbols, Misread> {
    if text.chars().nth(LONGEST_NOTATION).is_some() {
        return Err(Misread { place: LONGEST_NOTATION, cause: Cause::TooLong });
    }
    Ok(symbols::read(text)?.into_iter().peekable())
}

/// Bare tiles, such as indicators.
#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn read_tiles(text: &str) -> Result<Vec<Tile>, Misread> {
    let mut symbols = symbols_of(text)?;
    let tiles = take_tiles(&mut symbols, usize::MAX);
    symbols.next().map_or(Ok(tiles), |(place, _)| Err(Misread { place, cause: Cause::OnlyTiles }))
}

pub(super) fn read_hand(text: &str) -> Result<Typed, Misread> {
    let mut symbols = symbols_of(text)?;
    let mut typed = Typed::default();
    while let Some((place, symbol)) = symbols.next() {
        let fail = |cause| Misread { place, cause };
        match symbol {
            Symbol::Tile(tile) => typed.tiles.push(tile),
            Symbol::Plus if typed.winning.is_some() => return Err(fail(Cause::SecondPlus)),
            Symbol::Plus => {
                typed.winning = Some(winning_tile(&mut symbols, text).ok_or(fail(Cause::PlusWithoutTile))?)
            }
            Symbol::Word(None, _) => return Err(fail(Cause::WhichKan)),
            Symbol::Word(Some(kind), touches) => {
                let size = 3 + usize::from(kind.is_kan());
                let start = typed.tiles.len().saturating_sub(size);
                // A word goes before its tiles, unless it is written on to the end of them.
                let before = call_of(&[kind], &typed.tiles[start..]).filter(|_| touches.before);
                let call = match before {
                    Some(_) if touches.after => return Err(fail(Cause::WhichGroup)),
                    Some(call) => {
                        typed.tiles.truncate(start);
                        Some(call)
                    }
                    None => match symbols.next_if(|(_, symbol)| matches!(symbol, Symbol::Open(_))) {
                        Some((place, Symbol::Open(close))) => {
                            call_of(&[kind], &bracketed(&mut symbols, place, close)?)
                        }
                        _ => call_of(&[kind], &take_tiles(&mut symbols, size)),
                    },
                };
                typed.calls.push(call.ok_or(fail(Cause::NotAMeld))?);
            }
            Symbol::Open(close) => {
                let kinds: &[MeldKind] = match close {
                    '}' => &[MeldKind::ClosedKan],
                    _ => &[MeldKind::Chi, MeldKind::Pon, MeldKind::OpenKan],
                };
                let tiles = bracketed(&mut symbols, place, close)?;
                typed.calls.push(call_of(kinds, &tiles).ok_or(fail(Cause::NotAMeld))?);
            }
            _ => return Err(fail(Cause::Unopened)),
        }
    }
    if typed == Typed::default() {
        return Err(Misread { place: 0, cause: Cause::NoTiles });
    }
    Ok(typed)
}

/// The tile after a `+`. A second one with no gap before it leaves the choice open.
fn winning_tile(symbols: &mut Symbols, text: &str) -> Option<Tile> {
    let (place, Symbol::Tile(tile)) = symbols.next()? else { return None };
    let crowded = symbols.peek().is_some_and(|&(next, symbol)| {
        let mut between = text.chars().take(next).skip(place);
        matches!(symbol, Symbol::Tile(_)) && !between.any(symbols::is_gap)
    });
    (!crowded).then_some(tile)
}

fn take_tiles(symbols: &mut Symbols, most: usize) -> Vec<Tile> {
    let mut tiles = Vec::new();
    while let Some(&(_, Symbol::Tile(tile))) = symbols.peek().filter(|_| tiles.len() < most) {
        tiles.push(tile);
        symbols.next();
    }
    tiles
}

fn bracketed(symbols: &mut Symbols, place: usize, close: char) -> Result<Vec<Tile>, Misread> {
    let tiles = take_tiles(symbols, usize::MAX);
    let closed = symbols.next().is_some_and(|(_, symbol)| symbol == Symbol::Close(close));
    if closed { Ok(tiles) } else { Err(Misread { place, cause: Cause::Unclosed }) }
}

fn call_of(kinds: &[MeldKind], tiles: &[Tile]) -> Option<Call> {
    kinds.iter().map(|&kind| Call::new(kind, tiles.to_vec())).find(|call| Meld::new(call).is_some())
}
