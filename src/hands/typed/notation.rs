//! Reads a hand as people type it. docs/COMMAND.md is the manual.
//!
//! It never guesses at the hand that was meant. `[7777z]` is an open kan here and a closed one in some other tools, so a
//! note says how it was read.

use std::iter::Peekable;
use std::vec::IntoIter;

use percent_encoding::percent_decode_str;

use super::draft::FULL_HAND;
use super::symbols::{self, Placed, Symbol, Touches};
use super::{majiang, suits};
use crate::mahjong::{Call, Kind, Meld, MeldKind, Tile, Win};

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
    /// Both ron and tsumo.
    TwoWins,
    /// The word ron or tsumo stands where it could mean more than one tile.
    WhichWinningTile,
    /// There are too many tiles, unless the four of this kind are a kan.
    UnmarkedKan(Kind),
    /// A word such as "dora". Whether an indicator or the dora itself follows, it is no tile of the hand.
    Dora,
    /// A call or a `+` where only tiles belong.
    #[cfg(any(test, not(target_arch = "wasm32")))]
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
    pub remarks: Remarks,
}

/// What a typed hand says besides its tiles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Remarks {
    pub win: Option<Win>,
    pub riichi: bool,
    /// A tile of four that stood in plain brackets. We read an open kan there, and some other tools a closed one.
    pub bracketed_kan: Option<Tile>,
}

type Symbols = Peekable<IntoIter<Placed>>;

fn within_limit(text: &str) -> Result<(), Misread> {
    match text.chars().nth(LONGEST_NOTATION) {
        Some(_) => Err(Misread { place: LONGEST_NOTATION, cause: Cause::TooLong }),
        None => Ok(()),
    }
}

/// The hand in a link's `q` parameter, padded with spaces so that errors point at the right character.
fn hand_in_link(text: &str) -> String {
    let Some(start) = ["?q=", "&q="].iter().find_map(|key| Some(text.find(key)? + key.len())) else {
        return text.to_owned();
    };
    let query = text[start..].split(['&', '#']).next().unwrap_or_default();
    " ".repeat(text[..start].chars().count()) + &percent_decode_str(query).decode_utf8_lossy()
}

/// Bare tiles, such as indicators.
#[cfg(any(test, not(target_arch = "wasm32")))]
pub(crate) fn read_tiles(text: &str) -> Result<Vec<Tile>, Misread> {
    within_limit(text)?;
    let mut symbols = suits::resolve(&symbols::scan(text)?)?.into_iter().peekable();
    let tiles = take_tiles(&mut symbols, usize::MAX);
    symbols.next().map_or(Ok(tiles), |(place, _)| Err(Misread { place, cause: Cause::OnlyTiles }))
}

pub(super) fn read_hand(text: &str) -> Result<Typed, Misread> {
    within_limit(text)?;
    let text = &hand_in_link(text);
    let mut scanned = symbols::scan(text)?;
    let mut typed = Typed { calls: majiang::take_calls(&mut scanned)?, ..Typed::default() };
    let resolved = suits::resolve(&scanned)?;
    let mut symbols = resolved.clone().into_iter().peekable();
    let mut win_word = None;
    while let Some((place, symbol)) = symbols.next() {
        let fail = |cause| Misread { place, cause };
        match symbol {
            Symbol::Tile(tile) => typed.tiles.push(tile),
            Symbol::Plus if typed.winning.is_some() => return Err(fail(Cause::SecondPlus)),
            Symbol::Plus => {
                typed.winning = Some(winning_tile(&mut symbols, text).ok_or(fail(Cause::PlusWithoutTile))?)
            }
            Symbol::Riichi => typed.remarks.riichi = true,
            Symbol::Win(win) if typed.remarks.win.is_some_and(|said| said != win) => {
                return Err(fail(Cause::TwoWins));
            }
            Symbol::Win(win) => {
                typed.remarks.win = Some(win);
                let before_lone_tile = winning_tile(&mut symbols.clone(), text).is_some();
                win_word = Some(WinWord { place, tiles_before: typed.tiles.len(), before_lone_tile });
            }
            Symbol::Equals => return Err(fail(Cause::Unknown('='))),
            Symbol::Word(None, _) => return Err(fail(Cause::WhichKan)),
            Symbol::Word(Some(kind), touches) => typed.read_call(kind, touches, place, &mut symbols)?,
            Symbol::Open(close) => {
                let kinds: &[MeldKind] = match close {
                    '}' => &[MeldKind::ClosedKan],
                    _ => &[MeldKind::Chi, MeldKind::Pon, MeldKind::OpenKan],
                };
                let tiles = bracketed(&mut symbols, place, close)?;
                let call = call_of(kinds, &tiles).ok_or(fail(Cause::NotAMeld))?;
                if call.kind == MeldKind::OpenKan {
                    typed.remarks.bracketed_kan = Some(tiles[0].kind().into());
                }
                typed.calls.push(call);
            }
            _ => return Err(fail(Cause::Unopened)),
        }
    }
    if typed.tiles.is_empty() && typed.calls.is_empty() && typed.winning.is_none() {
        return Err(Misread { place: 0, cause: Cause::NoTiles });
    }
    if let Some(word) = win_word.filter(|_| typed.winning.is_none()) {
        typed.winning = word.take_winning_tile(&mut typed.tiles)?;
    }
    typed.unmarked_kan(&resolved).map_or(Ok(typed), Err)
}

impl Typed {
    /// Reads the tiles of a word such as "pon". They follow it, unless it is written on to the end of them.
    fn read_call(
        &mut self,
        kind: MeldKind,
        touches: Touches,
        place: usize,
        symbols: &mut Symbols,
    ) -> Result<(), Misread> {
        let size = usize::from(kind.size());
        let start = self.tiles.len().saturating_sub(size);
        let tiles = if touches.before && call_of(&[kind], &self.tiles[start..]).is_some() {
            if touches.after {
                return Err(Misread { place, cause: Cause::WhichGroup });
            }
            self.tiles.split_off(start)
        } else if let Some(&(place, Symbol::Open(close))) = symbols.peek() {
            symbols.next();
            bracketed(symbols, place, close)?
        } else {
            take_tiles(symbols, size)
        };
        self.calls.push(call_of(&[kind], &tiles).ok_or(Misread { place, cause: Cause::NotAMeld })?);
        Ok(())
    }

    /// The error for a hand that has too many tiles unless some four alike are a kan. It points at the last four.
    fn unmarked_kan(&self, symbols: &[Placed]) -> Option<Misread> {
        let size = self.tiles.len() + 3 * self.calls.len() + usize::from(self.winning.is_some());
        let is_four = |kind: &Kind| self.tiles.iter().filter(|tile| tile.kind() == *kind).count() == 4;
        let fours: Vec<Kind> = Kind::all().filter(is_four).collect();
        if size <= FULL_HAND || size > FULL_HAND + fours.len() {
            return None;
        }
        let first_of = |kind: Kind| {
            let &(place, _) = symbols
                .iter()
                .find(|(_, symbol)| matches!(symbol, Symbol::Tile(tile) if tile.kind() == kind))?;
            Some(Misread { place, cause: Cause::UnmarkedKan(kind) })
        };
        fours.into_iter().filter_map(first_of).max_by_key(|misread| misread.place)
    }
}

/// Where the word ron or tsumo stood.
struct WinWord {
    place: usize,
    tiles_before: usize,
    before_lone_tile: bool,
}

impl WinWord {
    /// The word marks the one tile after it. Before or after the whole hand, it marks none.
    fn take_winning_tile(self, tiles: &mut Vec<Tile>) -> Result<Option<Tile>, Misread> {
        match tiles.len().saturating_sub(self.tiles_before) {
            0 => Ok(None),
            1 => Ok(tiles.pop()),
            _ if self.tiles_before == 0 && !self.before_lone_tile => Ok(None),
            _ => Err(Misread { place: self.place, cause: Cause::WhichWinningTile }),
        }
    }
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

pub(super) fn call_of(kinds: &[MeldKind], tiles: &[Tile]) -> Option<Call> {
    kinds.iter().map(|&kind| Call::new(kind, tiles.to_vec())).find(|call| Meld::new(call).is_some())
}
