//! How much room a hand needs. Lengths are in widths of a closed tile, and match `hand.css`.
//!
//! A hand is a list of pieces that wrap like words. For each number of rows there is a smallest box that holds
//! them. The style sheet then takes the box that makes the tiles largest, so nothing is measured.

use crate::mahjong::{Hand, Pose, Tile};

/// With more tiles in a row, a phone could not show them 40 px wide.
const LONGEST_ROW: usize = 9;
const MOST_ROWS: usize = 4;

const TILE_HEIGHT: f32 = 4.0 / 3.0;
/// A tile and the space above it.
const ROW_HEIGHT: f32 = 1.5;
/// Every row of a hand with an added kan is this much taller, for the tile that lies on another.
const STACK_HEIGHT: f32 = 0.14;
const MELD_SCALE: f32 = 0.8;
const GAP: f32 = 0.25;
/// "Ron" or "Tsumo".
const WIN_LABEL_WIDTH: f32 = 2.0;
/// "Kita", above the pulled Norths.
const KITA_LABEL_WIDTH: f32 = 1.2;
const CAPTION_FONT: f32 = 0.42;
const CAPTION_HEIGHT: f32 = 0.5;
/// Browsers round each tile to a fraction of a pixel.
const SLACK: f32 = 0.03;

/// A part of a hand that stays on one row, or the box around several.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Shape {
    pub width: f32,
    pub height: f32,
    stacked: bool,
}

impl Shape {
    fn row(width: f32) -> Self {
        Self { width, height: ROW_HEIGHT, stacked: false }
    }

    /// A group with a gap beside it. A meld's tiles are smaller, and lie in several ways.
    pub fn group(poses: impl IntoIterator<Item = Pose>, melded: bool) -> Self {
        let width = |pose| match pose {
            Pose::Upright | Pose::FaceDown => 1.0,
            Pose::Sideways => TILE_HEIGHT,
            Pose::Stacked => 0.0,
        };
        let scale = if melded { MELD_SCALE } else { 1.0 };
        poses.into_iter().fold(Self::row(GAP), |shape, pose| Self {
            width: shape.width + width(pose) * scale,
            stacked: shape.stacked || pose == Pose::Stacked,
            ..shape
        })
    }

    pub fn win_label() -> Self {
        Self::row(WIN_LABEL_WIDTH + GAP)
    }

    pub fn kita(count: u8) -> Self {
        Self::row((f32::from(count) * MELD_SCALE).max(KITA_LABEL_WIDTH) + GAP)
    }

    /// The same piece with these lines under it. Their width is judged generously, for a wide font.
    pub fn captioned<'a>(self, lines: impl IntoIterator<Item = &'a str>) -> Self {
        lines.into_iter().fold(self, |shape, line| {
            let ems: f32 = line.chars().map(|letter| if letter.is_ascii() { 0.62 } else { 1.0 }).sum();
            Self {
                width: shape.width.max(ems * CAPTION_FONT + GAP),
                height: shape.height + CAPTION_HEIGHT,
                ..shape
            }
        })
    }

    /// The pieces of a hand as it is laid down: the closed tiles, the winning tile, each meld, then the Norths.
    pub fn dealt(hand: &Hand, closed: &[&[Tile]]) -> Vec<Self> {
        let closed = closed.iter().map(|tiles| Self::row(tiles.len() as f32));
        let melds =
            hand.melds().iter().map(|meld| Self::group(meld.laid_out().iter().map(|laid| laid.1), true));
        let kita = (hand.kita() > 0).then(|| Self::kita(hand.kita()));
        closed.chain([Self::row(WIN_LABEL_WIDTH + 1.0)]).chain(melds).chain(kita).collect()
    }

    /// The smallest box that holds the pieces in one row, in two, and so on. A wider box never needs more rows.
    pub fn smallest_boxes(pieces: &[Self]) -> Vec<Self> {
        let mut row_widths: Vec<f32> = (1..=pieces.len())
            .flat_map(|count| pieces.windows(count))
            .map(|row| row.iter().map(|piece| piece.width).sum::<f32>() + SLACK)
            .filter(|&width| pieces.iter().all(|piece| piece.width <= width))
            .collect();
        row_widths.sort_by(f32::total_cmp);
        let stacked = pieces.iter().any(|piece| piece.stacked);
        let headroom = if stacked { STACK_HEIGHT } else { 0.0 };
        let mut heights: Vec<f32> = pieces.iter().map(|piece| piece.height + headroom).collect();
        heights.sort_by(|a, b| b.total_cmp(a));
        (1..=pieces.len().min(MOST_ROWS))
            .filter_map(|rows| {
                let width = row_widths.iter().copied().find(|&width| rows_within(width, pieces) <= rows)?;
                // However they wrap, the tallest pieces may each be in a row of their own.
                Some(Self { width, height: heights[..rows].iter().sum(), stacked })
            })
            .collect()
    }
}

fn rows_within(width: f32, pieces: &[Shape]) -> usize {
    let (mut rows, mut used) = (1, 0.0);
    for piece in pieces {
        used += piece.width;
        if used > width {
            (rows, used) = (rows + 1, piece.width);
        }
    }
    rows
}

/// Splits a long hand into two rows. The split depends only on the suits, so it gives no hint of the groups.
pub(super) fn closed_rows(tiles: &[Tile]) -> Vec<&[Tile]> {
    if tiles.len() <= LONGEST_ROW {
        return vec![tiles];
    }
    // The winning tile and its label follow the second row.
    let even = (tiles.len() + 3).div_ceil(2);
    let cut = (tiles.len() - LONGEST_ROW..=LONGEST_ROW)
        .filter(|&cut| tiles[cut - 1].kind().suit() != tiles[cut].kind().suit())
        .min_by_key(|cut| cut.abs_diff(even))
        .unwrap_or(even);
    vec![&tiles[..cut], &tiles[cut..]]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mahjong::{format_tiles, parse_tiles};

    fn rows(tiles: &str) -> Vec<String> {
        closed_rows(&parse_tiles(tiles).unwrap()).into_iter().map(format_tiles).collect()
    }

    #[test]
    fn a_long_hand_breaks_between_suits() {
        assert_eq!(rows("345m11678p22246s"), ["345m11678p", "22246s"]);
        assert_eq!(rows("123456789m11p23s"), ["123456789m", "11p23s"]);
        assert_eq!(rows("12344m12345678s"), ["12344m", "12345678s"]);
        assert_eq!(rows("123m4567p"), ["123m4567p"]);
    }

    #[test]
    fn hands_of_one_suit_break_at_one_place_whatever_their_groups() {
        for tiles in ["1112345678999m", "1122334455667m", "2223334445556m"] {
            assert_eq!(closed_rows(&parse_tiles(tiles).unwrap())[0].len(), 8);
        }
    }

    #[test]
    fn each_number_of_rows_gets_the_narrowest_box() {
        let boxes = Shape::smallest_boxes(&[8.0, 5.0, 3.0, 4.0].map(Shape::row));
        assert_eq!(boxes.iter().map(|shape| shape.width.floor()).collect::<Vec<_>>(), [20.0, 12.0, 8.0, 8.0]);
        assert_eq!(boxes[1].height, 2.0 * ROW_HEIGHT);
    }
}
