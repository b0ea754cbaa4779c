//! Where the tiles of a dealt hand lie.
//!
//! Every hand lies in the same box, with the winning tile at the end of its last row. Lengths are in widths of that
//! tile, which the style sheet makes as large as the room allows. The other tiles are smaller only where a row would
//! not hold them, so nothing is measured.

use std::cmp::Reverse;
use std::ops::Range;

use crate::mahjong::{Hand, MeldKind, Pose, Tile};

/// The winning tile and the gap before it.
const WIN_WIDTH: f32 = 1.2;
/// Where there is room, melds keep this much further from it.
const WIN_MARGIN: f32 = 0.4;
const TWO_ROWS_WIDTH: f32 = 8.0;
const ONE_ROW_WIDTH: f32 = 13.0 + WIN_WIDTH;
/// A break between suits is worth tiles this much smaller, which are still 40 px wide on most phones.
const LEAST_SCALE: f32 = 0.84;

const TILE_HEIGHT: f32 = 4.0 / 3.0;
const MELD_SCALE: f32 = 0.8;
/// The two tiles that lie across in an added kan are then no taller than the row.
const STACKED_MELD_SCALE: f32 = TILE_HEIGHT / 2.0;
/// This and the gap before each meld are also in `hand.css`.
const KITA_SCALE: f32 = 0.6;
const MELD_GAP: f32 = 0.3;

/// A stretch of one row.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Place {
    pub row: usize,
    pub span: Range<f32>,
}

#[derive(Debug, PartialEq)]
pub(super) struct Layout {
    pub rows: usize,
    pub width: f32,
    /// The width of a closed tile.
    pub scale: f32,
    /// The width of a meld's tile, as a share of that.
    pub meld_scale: f32,
    /// From the last row's melds to its end.
    pub win_room: f32,
    /// Each closed tile. They gather from the left.
    pub closed: Vec<Place>,
    /// The pulled Norths if there are any, then each meld. As at a table, they gather from the right.
    pub aside: Vec<Place>,
}

impl Layout {
    /// `closed` has the closed tiles in the order to draw them. Only their suits count, so the layout gives no hint
    /// of their groups.
    pub fn new(hand: &Hand, closed: &[Tile], one_row: bool) -> Self {
        let is_stacked = hand.melds().iter().any(|meld| meld.kind() == MeldKind::AddedKan);
        let meld_scale = if is_stacked { STACKED_MELD_SCALE } else { MELD_SCALE };
        let melds = hand
            .melds()
            .iter()
            .map(|meld| meld_scale * meld.laid_out().iter().map(|&(_, pose)| width_of(pose)).sum::<f32>());
        let kita = (hand.kita() > 0).then(|| KITA_SCALE * f32::from(hand.kita()));
        let aside = kita.into_iter().chain(melds).map(|width| MELD_GAP + width);
        let pieces: Vec<f32> = closed.iter().map(|_| 1.0).chain(aside).collect();

        let width = if one_row { ONE_ROW_WIDTH } else { TWO_ROWS_WIDTH };
        let mut rows =
            if one_row { vec![Row::last(&pieces, width)] } else { two_rows(&pieces, closed).into() };
        let scale = scale_of(&rows);
        let mut win_room = WIN_WIDTH;
        if let Some(last) = rows.last_mut() {
            let margin = ((last.room - last.filled() * scale) / 2.0).min(WIN_MARGIN);
            (last.room, win_room) = (last.room - margin, win_room + margin);
        }
        let mut layout = Self {
            rows: rows.len(),
            width,
            scale,
            meld_scale,
            win_room,
            closed: Vec::new(),
            aside: Vec::new(),
        };
        for (row, Row { pieces, room }) in rows.into_iter().enumerate() {
            let (tiles, aside) = pieces.split_at(pieces.len().min(closed.len() - layout.closed.len()));
            let place = |from: f32, width: f32| Place { row, span: from..from + width * scale };
            layout.closed.extend((0..tiles.len()).map(|at| place(at as f32 * scale, 1.0)));
            layout.aside.extend((0..aside.len()).map(|at| {
                let to_the_end = aside[at..].iter().sum::<f32>() - MELD_GAP;
                place(room - to_the_end * scale, aside[at] - MELD_GAP)
            }));
        }
        layout
    }
}

fn width_of(pose: Pose) -> f32 {
    match pose {
        Pose::Upright | Pose::FaceDown => 1.0,
        Pose::Sideways => TILE_HEIGHT,
        Pose::Stacked => 0.0,
    }
}

struct Row<'a> {
    /// The width of each closed tile and meld, in closed tiles.
    pieces: &'a [f32],
    room: f32,
}

impl<'a> Row<'a> {
    fn last(pieces: &'a [f32], width: f32) -> Self {
        Self { pieces, room: width - WIN_WIDTH }
    }

    fn filled(&self) -> f32 {
        self.pieces.iter().sum()
    }
}

fn scale_of(rows: &[Row<'_>]) -> f32 {
    let filled = rows.iter().filter(|row| !row.pieces.is_empty());
    filled.map(|row| row.room / row.filled()).fold(1.0, f32::min)
}

/// Breaks between suits or melds if it can, then for the largest tiles, then nearest the end of the closed tiles.
fn two_rows<'a>(pieces: &'a [f32], closed: &[Tile]) -> [Row<'a>; 2] {
    let rows = |cut: usize| {
        [Row { pieces: &pieces[..cut], room: TWO_ROWS_WIDTH }, Row::last(&pieces[cut..], TWO_ROWS_WIDTH)]
    };
    let suit = |at: usize| closed.get(at).map(|tile| tile.kind().suit());
    let merit = |cut: usize| {
        let scale = scale_of(&rows(cut));
        let is_clean = cut >= closed.len() || suit(cut - 1) != suit(cut);
        // Positive floats are ordered as their bits are.
        (is_clean && scale >= LEAST_SCALE, scale.to_bits(), Reverse(cut.abs_diff(closed.len())))
    };
    rows((1..=pieces.len()).max_by_key(|&cut| merit(cut)).unwrap_or_default())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hands::testing::question;
    use crate::mahjong::format_tiles;

    fn layout(notation: &str, one_row: bool) -> (Hand, Layout) {
        let hand = question(notation, "tsumo").hand().clone();
        let layout = Layout::new(&hand, hand.concealed(), one_row);
        (hand, layout)
    }

    fn first_row(notation: &str) -> String {
        let (hand, layout) = layout(notation, false);
        format_tiles(&hand.concealed()[..layout.closed.iter().filter(|place| place.row == 0).count()])
    }

    #[test]
    fn a_long_hand_breaks_between_suits() {
        assert_eq!(first_row("345m11678p22246s+5s"), "345m11678p");
        assert_eq!(first_row("123456789m11p23s+4s"), "123456789m");
        assert_eq!(first_row("12344m12345678s+9s"), "12344m");
        assert_eq!(first_row("123456m2355p [777z] +4p"), "123456m");
    }

    #[test]
    fn hands_of_one_suit_break_at_one_place_whatever_their_groups() {
        for notation in ["1112345678999m+5m", "1122334455667m+7m", "2223334445556m+6m"] {
            assert_eq!(first_row(notation).len(), "12345678m".len());
        }
    }

    #[test]
    fn a_short_hand_stays_whole_above_its_melds() {
        let (_, layout) = layout("567m2388p [777z] [345s] +4p", false);
        assert!(layout.closed.iter().all(|place| place.row == 0));
        assert!(layout.aside.iter().all(|place| place.row == 1));
    }

    #[test]
    fn nothing_overlaps_or_takes_the_place_of_the_winning_tile() {
        for notation in [
            "12344m12345678s+9s",
            "123m2355p567s [777z] +4p",
            "2355p [777z] [345s] {1111m} +4p",
            "5p [1111m] [9999s] [3333z] [4444p] +5p",
        ] {
            for one_row in [false, true] {
                let (_, Layout { rows, width, closed, aside, .. }) = layout(notation, one_row);
                let win = Place { row: rows - 1, span: width - 1.0..width };
                let places = [closed, aside, vec![win]].concat();
                assert!(places.iter().all(|place| place.span.start >= 0.0 && place.span.end < width + 0.01));
                for pair in places.windows(2) {
                    let is_clear = pair[0].row < pair[1].row || pair[0].span.end < pair[1].span.start + 0.01;
                    assert!(is_clear, "{notation}: {pair:?}");
                }
            }
        }
    }
}
