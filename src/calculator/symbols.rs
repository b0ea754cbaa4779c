//! From typed characters to symbols, and from digits and suit letters to tiles.

use super::{Cause, Misread};
use crate::mahjong::{MeldKind, Suit, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Symbol {
    /// 0 is the red five.
    Digit(u8),
    Suit(Suit),
    Tile(Tile),
    Gap,
    Plus,
    /// With the character that closes it.
    Open(char),
    Close(char),
    /// `None` is a kan that does not say which kind it is.
    Word(Option<MeldKind>, Touches),
}

/// Whether a word has anything but a gap on either side of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Touches {
    pub before: bool,
    pub after: bool,
}

/// A symbol and the index of its first character.
pub(super) type Placed = (usize, Symbol);

const WORDS: [(&str, Option<MeldKind>); 13] = [
    ("chii", Some(MeldKind::Chi)),
    ("chi", Some(MeldKind::Chi)),
    ("チー", Some(MeldKind::Chi)),
    ("pon", Some(MeldKind::Pon)),
    ("ポン", Some(MeldKind::Pon)),
    ("minkan", Some(MeldKind::OpenKan)),
    ("明槓", Some(MeldKind::OpenKan)),
    ("kakan", Some(MeldKind::AddedKan)),
    ("加槓", Some(MeldKind::AddedKan)),
    ("ankan", Some(MeldKind::ClosedKan)),
    ("暗槓", Some(MeldKind::ClosedKan)),
    ("kan", None),
    ("カン", None),
];

/// Everything but digits, suits and gaps, which have become tiles.
pub(super) fn read(text: &str) -> Result<Vec<Placed>, Misread> {
    let symbols = scan(text)?;
    let mut read = Vec::new();
    // A suit reaches no further than the next bracket, word or honour character.
    let is_wall = |(_, symbol): &Placed| {
        !matches!(symbol, Symbol::Digit(_) | Symbol::Suit(_) | Symbol::Gap | Symbol::Plus)
    };
    for stretch in symbols.split_inclusive(is_wall) {
        give_suits(stretch, &mut read)?;
    }
    Ok(read)
}

fn scan(text: &str) -> Result<Vec<Placed>, Misread> {
    let letters: Vec<char> = text.chars().map(narrowed).collect();
    let mut symbols = Vec::new();
    let mut place = 0;
    while let [letter, rest @ ..] = &letters[place..] {
        let spelled =
            |word: &str| word.chars().eq(letters[place..].iter().copied().take(word.chars().count()));
        let (length, symbol) = match WORDS.iter().find(|(word, _)| spelled(word)) {
            Some(&(word, kind)) => {
                let length = word.chars().count();
                let touches =
                    |place: usize| letters.get(place).is_some_and(|&letter| !is_gap(letter) && letter != '+');
                (
                    length,
                    Symbol::Word(
                        kind,
                        Touches { before: touches(place.wrapping_sub(1)), after: touches(place + length) },
                    ),
                )
            }
            // An `r` before an `o` is more likely the word "ron" than a red tile.
            None if matches!(letter, 'r' | '赤') && rest.first() != Some(&'o') => {
                match rest.first().and_then(|&next| symbol_of(next)) {
                    Some(Symbol::Digit(5)) => (2, Symbol::Digit(0)),
                    _ => return Err(Misread { place, cause: Cause::RedWithoutFive }),
                }
            }
            None => {
                let typed = text.chars().nth(place).unwrap_or(*letter);
                (1, symbol_of(*letter).ok_or(Misread { place, cause: Cause::Unknown(typed) })?)
            }
        };
        symbols.push((place, symbol));
        place += length;
    }
    Ok(symbols)
}

/// Full-width forms to ASCII, in lower case.
fn narrowed(letter: char) -> char {
    match letter {
        '！'..='～' => char::from((letter as u32 - '！' as u32) as u8 + b'!'),
        _ => letter,
    }
    .to_ascii_lowercase()
}

fn symbol_of(letter: char) -> Option<Symbol> {
    let rank_in =
        |letters: &str| letters.chars().position(|known| known == letter).map(|index| index as u8 + 1);
    Some(match letter {
        '0'..='9' => Symbol::Digit(letter as u8 - b'0'),
        'm' | '萬' | '万' => Symbol::Suit(Suit::Man),
        'p' | '筒' => Symbol::Suit(Suit::Pin),
        's' | '索' => Symbol::Suit(Suit::Sou),
        'z' => Symbol::Suit(Suit::Honour),
        '+' => Symbol::Plus,
        '[' => Symbol::Open(']'),
        '(' => Symbol::Open(')'),
        '「' => Symbol::Open('」'),
        '{' => Symbol::Open('}'),
        ']' | ')' | '}' | '」' => Symbol::Close(letter),
        // The last two are invisible, and come along with pasted text.
        ',' | '、' | '-' | '・' | '\u{feff}' | '\u{200b}' => Symbol::Gap,
        _ if letter.is_whitespace() => Symbol::Gap,
        '伍' => Symbol::Digit(5),
        '発' | '发' => return symbol_of('發'),
        _ => match rank_in("東南西北白發中") {
            Some(rank) => Symbol::Tile(Tile::from_digit(Suit::Honour, rank)?),
            None => Symbol::Digit(rank_in("一二三四五六七八九")?),
        },
    })
}

/// A suit letter, and which digits it is for.
#[derive(Clone, Copy)]
struct Marker {
    index: usize,
    suit: Suit,
    /// For those after it, as in `m123`.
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
        let (earlier, later) = {
            let split = markers.partition_point(|marker| marker.index < index);
            markers.split_at_mut(split)
        };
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

pub(super) fn is_gap(letter: char) -> bool {
    symbol_of(narrowed(letter)) == Some(Symbol::Gap)
}
