//! How much room some words take.

/// Whether it is of Chinese, Japanese or Korean, where a character is as wide as two letters.
pub fn is_wide(letter: char) -> bool {
    letter >= '\u{2e80}'
}

/// The width of some words, in Latin letters.
pub fn columns(words: &str) -> usize {
    words.chars().map(|letter| if is_wide(letter) { 2 } else { 1 }).sum()
}
