//! Strict mpsz notation, as programs write it: `123m067p11z`.

use std::fmt;

use super::{Suit, Tile};

/// Text that is not mpsz notation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NotationError {
    place: usize,
    cause: &'static str,
}

impl fmt::Display for NotationError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "character {}: {}", self.place + 1, self.cause)
    }
}

impl std::error::Error for NotationError {}

/// Reads tiles in mpsz notation: `0` is a red five, `1z` to `7z` are the winds and dragons.
///
/// # Errors
/// Names the first character that does not belong.
pub fn parse_tiles(text: &str) -> Result<Vec<Tile>, NotationError> {
    let mut tiles = Vec::new();
    // Every character before the current one is ASCII, so byte offsets are places.
    let mut group_start = 0;
    for (place, letter) in text.char_indices().filter(|(_, letter)| !letter.is_ascii_digit()) {
        let fail = |cause| NotationError { place, cause };
        let suit = Suit::from_name(letter.encode_utf8(&mut [0; 4]))
            .ok_or(fail("expected a digit, or one of m, p, s and z"))?;
        if group_start == place {
            return Err(fail("a suit with no digits before it"));
        }
        for digit in text[group_start..place].bytes() {
            tiles.push(Tile::from_digit(suit, digit - b'0').ok_or(fail("honours run from 1z to 7z"))?);
        }
        group_start = place + 1;
    }
    if group_start < text.len() {
        return Err(NotationError { place: group_start, cause: "digits with no suit after them" });
    }
    Ok(tiles)
}

/// Writes tiles in mpsz notation, in the order given.
pub fn format_tiles(tiles: &[Tile]) -> String {
    let mut text = String::new();
    for group in tiles.chunk_by(|a, b| a.kind().suit() == b.kind().suit()) {
        text.extend(group.iter().map(|tile| tile.digit()));
        text.push_str(group[0].kind().suit().name());
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn errors_name_the_place_and_the_cause() {
        let error = |text| parse_tiles(text).unwrap_err().to_string();
        assert_eq!(error("123m45"), "character 5: digits with no suit after them");
        assert_eq!(error("8z"), "character 2: honours run from 1z to 7z");
        assert_eq!(error("1mm"), "character 3: a suit with no digits before it");
        assert_eq!(error("1m東"), "character 3: expected a digit, or one of m, p, s and z");
    }
}
