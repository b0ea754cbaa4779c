//! From typed characters to symbols.

use std::ops::Range;

use super::{Cause, Misread};
use crate::mahjong::{Kind, MeldKind, Suit, Tile, Win, Wind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Symbol {
    /// 0 is the red five.
    Digit(u8),
    Suit(Suit),
    /// A capital S or P: sou or South, pin or the white dragon.
    SuitOrHonour(Suit, Kind),
    Tile(Tile),
    Gap,
    /// A gap, except in Majiang's notation. So is a dash.
    Comma,
    Dash,
    Equals,
    Plus,
    /// With the character that closes it.
    Open(char),
    Close(char),
    /// A call. `None` is a kan that does not say which kind it is.
    Word(Option<MeldKind>, Touches),
    Win(Win),
    Riichi,
}

/// Whether a word has anything but a gap on either side of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Touches {
    pub before: bool,
    pub after: bool,
}

/// A symbol and the index of its first character.
pub(super) type Placed = (usize, Symbol);

#[derive(Clone, Copy)]
enum Meaning {
    Call(Option<MeldKind>),
    /// By its rank.
    Honour(u8),
    Win(Win),
    Riichi,
    Dora,
}

/// Of spellings that start alike, the longer comes first.
const WORDS: [(&[&str], Meaning); 17] = [
    (&["chii", "chi", "チー", "吃", "치"], Meaning::Call(Some(MeldKind::Chi))),
    (&["pon", "ポン", "碰", "퐁"], Meaning::Call(Some(MeldKind::Pon))),
    (&["minkan", "open kan", "明槓", "明杠", "밍깡", "대명깡"], Meaning::Call(Some(MeldKind::OpenKan))),
    (&["kakan", "added kan", "加槓", "加杠", "가깡"], Meaning::Call(Some(MeldKind::AddedKan))),
    (&["ankan", "closed kan", "暗槓", "暗杠", "안깡"], Meaning::Call(Some(MeldKind::ClosedKan))),
    (&["kan", "カン", "杠", "깡"], Meaning::Call(None)),
    (&["east", "ton", "东风", "东", "東", "동"], Meaning::Honour(1)),
    (&["south", "nan", "南风", "南", "남"], Meaning::Honour(2)),
    (&["west", "shaa", "sha", "西风", "西", "서"], Meaning::Honour(3)),
    (&["north", "pei", "北风", "北", "북"], Meaning::Honour(4)),
    (&["white", "haku", "白板", "白", "백"], Meaning::Honour(5)),
    (&["green", "hatsu", "发财", "发", "發", "発", "발"], Meaning::Honour(6)),
    (&["red", "chun", "红中", "中", "중"], Meaning::Honour(7)),
    (&["ron", "ロン", "栄和", "荣和", "론"], Meaning::Win(Win::Ron)),
    (&["tsumo", "ツモ", "自摸", "쯔모"], Meaning::Win(Win::Tsumo)),
    (&["riichi", "リーチ", "立直", "리치", "*"], Meaning::Riichi),
    (&["dora", "ura", "ドラ", "裏", "宝牌", "里宝", "도라", "뒷도라"], Meaning::Dora),
];

const KANJI_DIGITS: &str = "一二三四五六七八九";

pub(super) fn scan(text: &str) -> Result<Vec<Placed>, Misread> {
    let typed: Vec<char> = text.chars().collect();
    let letters: Vec<char> = typed.iter().map(|&letter| narrowed(letter).to_ascii_lowercase()).collect();
    let mut symbols = Vec::new();
    let mut place = 0;
    while let Some(&letter) = letters.get(place) {
        let fail = |cause| Misread { place, cause };
        let (length, symbol) = if let Some((length, meaning)) = word_at(&letters, place) {
            (length, word_symbol(meaning, &letters, place..place + length).map_err(fail)?)
        } else if !matches!(letter, 'r' | '赤' | '红' | '적') {
            (1, symbol_of(typed[place]).ok_or(fail(Cause::Unknown(typed[place])))?)
        } else if let Some(red) = typed.get(place + 1).and_then(|&next| reddened(symbol_of(next)?)) {
            (2, red)
        } else if let ('r', Some(five)) = (letter, five_before_suit(&mut symbols)) {
            // mjai puts the mark last: 5pr.
            *five = Symbol::Digit(0);
            place += 1;
            continue;
        } else if letters.get(place + 1).is_some_and(char::is_ascii_alphabetic) {
            return Err(fail(Cause::Unknown(typed[place])));
        } else {
            return Err(fail(Cause::RedWithoutFive));
        };
        symbols.push((place, symbol));
        place += length;
    }
    if is_printed(&typed, &symbols) {
        symbols.iter_mut().for_each(|symbol| read_as_printed(&typed, symbol));
    }
    Ok(symbols)
}

/// The length and meaning of the word that starts here.
fn word_at(letters: &[char], place: usize) -> Option<(usize, Meaning)> {
    let spelled = |word: &&&str| word.chars().eq(letters[place..].iter().copied().take(word.chars().count()));
    WORDS
        .iter()
        .find_map(|&(spellings, meaning)| Some((spellings.iter().find(spelled)?.chars().count(), meaning)))
}

fn word_symbol(meaning: Meaning, letters: &[char], word: Range<usize>) -> Result<Symbol, Cause> {
    let touches = |place: usize| letters.get(place).is_some_and(|&letter| !is_gap(letter) && letter != '+');
    let (before, after) = (touches(word.start.wrapping_sub(1)), touches(word.end));
    match meaning {
        Meaning::Call(kind) => Ok(Symbol::Word(kind, Touches { before, after })),
        Meaning::Honour(rank) => tile(Suit::Honour, rank).ok_or(Cause::NoSuchHonour),
        Meaning::Win(win) => Ok(Symbol::Win(win)),
        Meaning::Riichi => Ok(Symbol::Riichi),
        Meaning::Dora => Err(Cause::Dora),
    }
}

/// The digit, if the symbols end in a plain five and its suit.
fn five_before_suit(symbols: &mut [Placed]) -> Option<&mut Symbol> {
    match symbols {
        [.., (_, five @ Symbol::Digit(5)), (_, Symbol::Suit(suit) | Symbol::SuitOrHonour(suit, _))] => {
            (*suit != Suit::Honour).then_some(five)
        }
        _ => None,
    }
}

/// Full-width forms to ASCII.
fn narrowed(letter: char) -> char {
    match letter {
        '！'..='～' => char::from((letter as u32 - '！' as u32) as u8 + b'!'),
        _ => letter,
    }
}

fn tile(suit: Suit, digit: u8) -> Option<Symbol> {
    Tile::from_digit(suit, digit).map(Symbol::Tile)
}

fn symbol_of(letter: char) -> Option<Symbol> {
    let letter = narrowed(letter);
    let rank_in =
        |letters: &str| letters.chars().position(|known| known == letter).map(|index| index as u8 + 1);
    let rank_from = |first: char| (letter as u32 - first as u32) as u8 + 1;
    Some(match letter {
        '0'..='9' => Symbol::Digit(letter as u8 - b'0'),
        'm' | 'M' | '萬' | '万' | '만' => Symbol::Suit(Suit::Man),
        'p' | '筒' | '饼' | '통' => Symbol::Suit(Suit::Pin),
        's' | '索' | '条' | '삭' => Symbol::Suit(Suit::Sou),
        'z' | 'Z' => Symbol::Suit(Suit::Honour),
        'S' => Symbol::SuitOrHonour(Suit::Sou, Wind::South.kind()),
        'P' => Symbol::SuitOrHonour(Suit::Pin, Kind::WHITE),
        'E' | 'W' | 'N' | 'F' | 'C' => tile(Suit::Honour, rank_in("ESWNPFC")?)?,
        '①'..='⑨' => tile(Suit::Pin, rank_from('①'))?,
        // Unicode has the dragons in the reverse of our order, and sou before pin.
        '🀀'..='🀆' => tile(Suit::Honour, rank_in("🀀🀁🀂🀃🀆🀅🀄")?)?,
        '🀇'..='🀏' => tile(Suit::Man, rank_from('🀇'))?,
        '🀐'..='🀘' => tile(Suit::Sou, rank_from('🀐'))?,
        '🀙'..='🀡' => tile(Suit::Pin, rank_from('🀙'))?,
        '+' => Symbol::Plus,
        '=' => Symbol::Equals,
        ',' => Symbol::Comma,
        '-' => Symbol::Dash,
        '[' => Symbol::Open(']'),
        '(' => Symbol::Open(')'),
        '「' => Symbol::Open('」'),
        '{' => Symbol::Open('}'),
        ']' | ')' | '}' | '」' => Symbol::Close(letter),
        // All but the first two are invisible, and come along with pasted text.
        '、' | '・' | '\u{feff}' | '\u{200b}' | '\u{fe0e}' | '\u{fe0f}' => Symbol::Gap,
        _ if letter.is_whitespace() => Symbol::Gap,
        '伍' => Symbol::Digit(5),
        _ => Symbol::Digit(rank_in(KANJI_DIGITS)?),
    })
}

fn reddened(five: Symbol) -> Option<Symbol> {
    match five {
        Symbol::Digit(5) => Some(Symbol::Digit(0)),
        Symbol::Tile(tile) if tile.kind().is_five() => Tile::red_five(tile.kind().suit()).map(Symbol::Tile),
        _ => None,
    }
}

/// Japanese print has no suit letters: 二三四 are man, ⑤⑥⑦ pin and ７８９ sou.
fn is_printed(typed: &[char], symbols: &[Placed]) -> bool {
    !symbols.iter().any(|(_, symbol)| matches!(symbol, Symbol::Suit(_) | Symbol::SuitOrHonour(..)))
        && typed.iter().any(|&letter| is_kanji_digit(letter) || matches!(letter, '①'..='⑨' | '１'..='９'))
}

fn read_as_printed(typed: &[char], (place, symbol): &mut Placed) {
    let Symbol::Digit(digit) = *symbol else { return };
    // A red five's own character follows the mark.
    let marked_red = digit == 0 && narrowed(typed[*place]) != '0';
    let is_man = is_kanji_digit(typed[*place + usize::from(marked_red)]);
    *symbol = tile(if is_man { Suit::Man } else { Suit::Sou }, digit).unwrap_or(*symbol);
}

fn is_kanji_digit(letter: char) -> bool {
    KANJI_DIGITS.contains(letter) || letter == '伍'
}

pub(super) fn is_gap(letter: char) -> bool {
    matches!(symbol_of(letter), Some(Symbol::Gap | Symbol::Comma | Symbol::Dash))
}
