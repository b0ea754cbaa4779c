//! The groups of a reading, found among tiles that stay where they were dealt.

use super::layout::{Layout, Place};
use crate::hands::explain::{Block, Part, Piece, Regrouped};
use crate::mahjong::Tile;
use crate::scoring::FuItem;

/// A line under tiles that earned fu.
#[derive(Debug, PartialEq)]
pub(super) struct Mark {
    pub place: Place,
    /// What to caption it with. A group that lies in several stretches is captioned under the longest only.
    pub fu: Vec<FuItem>,
}

/// The group that each of the closed tiles belongs to, as an index of its block, and its piece there.
pub(super) fn groups_of(closed: &[Tile], regrouped: &Regrouped<'_>) -> Vec<(usize, Piece)> {
    let in_hand = regrouped.blocks.iter().enumerate().filter(|(_, block)| block.meld.is_none());
    let pieces = in_hand.flat_map(|(index, block)| block.pieces.iter().map(move |&piece| (index, piece)));
    let mut left: Vec<(usize, Piece)> = pieces.filter(|(_, piece)| !piece.winning).collect();
    let take = |&tile: &Tile| Some(left.remove(left.iter().position(|(_, piece)| piece.tile == tile)?));
    closed.iter().filter_map(take).collect()
}

pub(super) fn marks(layout: &Layout, closed: &[Tile], regrouped: &Regrouped<'_>) -> Vec<Mark> {
    let tiles: Vec<(usize, &Place)> =
        groups_of(closed, regrouped).into_iter().map(|(block, _)| block).zip(&layout.closed).collect();
    let stretches: Vec<_> = tiles.chunk_by(|a, b| a.0 == b.0 && a.1.row == b.1.row).collect();
    // In an unsorted hand the groups do not lie together, and lines under single tiles would explain nothing.
    let is_sorted = closed.is_sorted_by_key(|tile| tile.kind());
    let in_hand = stretches.iter().filter(|_| is_sorted).filter_map(|stretch| {
        let (&(block, first), &(_, last)) = (stretch.first()?, stretch.last()?);
        let fu = fu_of(&regrouped.blocks[block])?;
        let longest = stretches.iter().filter(|other| other[0].0 == block).max_by_key(|other| other.len());
        let place = Place { row: first.row, span: first.span.start..last.span.end };
        Some(Mark { place, fu: if longest == Some(stretch) { fu } else { Vec::new() } })
    });
    let meld_places = layout.aside.iter().skip(regrouped.kita.iter().len());
    let melds = regrouped.blocks.iter().filter(|block| block.meld.is_some()).zip(meld_places);
    let melds = melds.filter_map(|(block, place)| Some(Mark { place: place.clone(), fu: fu_of(block)? }));
    in_hand.chain(melds).collect()
}

fn fu_of(block: &Block) -> Option<Vec<FuItem>> {
    let fu = block.parts.iter().filter_map(|part| if let &Part::Fu(item) = part { Some(item) } else { None });
    Some(Vec::from_iter(fu)).filter(|fu| !fu.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hands::testing::question;
    use crate::mahjong::{format_tiles, parse_tiles};

    /// The closed tiles over each mark, and its fu.
    fn marked(notation: &str, order: &str) -> Vec<String> {
        let (question, closed) = (question(notation, "tsumo"), parse_tiles(order).unwrap());
        let layout = Layout::new(question.hand(), &closed, false);
        let marks = marks(&layout, &closed, &Regrouped::new(question.hand(), question.scored()));
        let describe = |Mark { place, fu }: Mark| {
            let is_over = |tile: &Place| {
                tile.row == place.row && place.span.contains(&tile.span.start.midpoint(tile.span.end))
            };
            let over = closed.iter().zip(&layout.closed).filter(|(_, at)| is_over(at)).map(|(&tile, _)| tile);
            let fu = Vec::from_iter(fu.iter().map(|item| item.fu));
            format!("{} {fu:?}", format_tiles(&Vec::from_iter(over)))
        };
        marks.into_iter().map(describe).collect()
    }

    #[test]
    fn only_what_earned_fu_is_marked() {
        assert_eq!(marked("345m22678p22246s+5s", "345m22678p22246s"), ["222s [4]", "46s [2]"]);
        assert_eq!(marked("345m22678p23467s+5s", "345m22678p23467s"), [""; 0]);
    }

    #[test]
    fn a_triplet_beside_a_run_of_the_same_tile_has_one_mark() {
        assert_eq!(marked("122223m22678p67s+5s", "122223m22678p67s"), ["222m [4]"]);
    }

    #[test]
    fn a_group_that_spans_both_rows_is_captioned_once() {
        // The second row cannot hold the ten tiles of sou, so the break falls after the eighth tile.
        assert_eq!(marked("234m1235557899s+6s", "234m1235557899s"), ["55s [4]", "5s []"]);
    }

    #[test]
    fn an_unsorted_hand_has_no_marks() {
        assert_eq!(marked("111m22678p23467s+5s", "11m22678p1m23467s"), [""; 0]);
    }

    #[test]
    fn a_meld_is_marked_in_its_own_place() {
        assert_eq!(marked("567m2388p [345s] [777z] +4p", "567m2388p"), [" [4]"]);
    }
}
