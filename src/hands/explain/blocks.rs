//! The tiles of a hand, sorted into the groups of a reading for display.

use serde::Deserialize;

use super::{Focus, Part};
use crate::mahjong::{Hand, Kind, KindSet, MeldKind, Pose, Suit, Tile};
use crate::scoring::{Exposure, FuReason, Group, Scored, Shape, Yaku};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Piece {
    pub tile: Tile,
    pub pose: Pose,
    pub winning: bool,
    /// Whether an indicator, ura or not, points to it, or it is a red five.
    pub dora: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Block {
    /// Thirteen orphans is one block with no group.
    pub group: Option<Group>,
    pub meld: Option<MeldKind>,
    pub pieces: Vec<Piece>,
    /// What to caption it with: the fu that the group and its wait earned, then its dora.
    pub parts: Vec<Part>,
}

/// The groups of a hand that a picture of it is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum LitGroups {
    /// The one that the winning tile completed.
    Wait,
    Calls,
}

impl LitGroups {
    pub fn includes(self, block: &Block) -> bool {
        match self {
            Self::Wait => block.pieces.iter().any(|piece| piece.winning),
            Self::Calls => block.meld.is_some_and(|kind| kind != MeldKind::ClosedKan),
        }
    }
}

pub(crate) struct Regrouped<'a> {
    hand: &'a Hand,
    /// The groups in hand in sorted order, then the melds.
    pub blocks: Vec<Block>,
    /// The fu that the ron or tsumo earned.
    pub win: Option<Part>,
    /// The pulled Norths, which are in no group.
    pub kita: Option<Block>,
}

impl Piece {
    fn new(tile: Tile, pose: Pose, winning: bool, hand: &Hand) -> Self {
        Self { tile, pose, winning, dora: Focus::DORA.iter().any(|sort| sort.han_of(tile, hand) > 0) }
    }
}

impl Focus {
    const DORA: [Self; 3] = [Self::Dora, Self::RedFives, Self::Ura];

    /// The han that this one tile gives as a dora of this sort.
    fn han_of(self, tile: Tile, hand: &Hand) -> u8 {
        let pointing = |indicators: &[Tile]| {
            indicators.iter().map(|shown| u8::from(hand.dora_of(shown.kind()) == tile.kind())).sum()
        };
        match self {
            Self::Yaku(_) | Self::Kita => 0,
            Self::Dora => pointing(hand.dora_indicators()),
            Self::RedFives => tile.is_red().into(),
            Self::Ura => pointing(hand.ura_indicators()),
        }
    }
}

impl<'a> Regrouped<'a> {
    /// A limit hand gets no captions for fu, and a true yakuman none for dora.
    pub fn new(hand: &'a Hand, scored: &Scored) -> Self {
        let groups: Vec<Group> = scored.reading().groups().collect();
        let fu = if scored.limit().is_some() { &[] } else { scored.fu_items() };
        let block = |index: usize, meld, pieces: Vec<Piece>| {
            let earned = fu.iter().filter(|item| item.group.map(usize::from) == Some(index));
            let dora = Focus::DORA.into_iter().filter_map(|sort| {
                let han = pieces.iter().map(|piece| sort.han_of(piece.tile, hand)).sum();
                (han > 0 && scored.yakuman() == 0).then_some(Part::Han(sort, han))
            });
            let parts = earned.copied().map(Part::Fu).chain(dora).collect();
            Block { group: groups.get(index).copied(), meld, pieces, parts }
        };

        let in_hand = groups.len() - hand.melds().len();
        let mut unplaced =
            Unplaced { hand, left: hand.concealed().to_vec(), win_tile: Some(hand.win_tile()) };
        let mut blocks: Vec<Block> = Vec::new();
        for (index, group) in groups[..in_hand].iter().enumerate() {
            let winning = scored.reading().winning_group() == Some(index);
            let pieces = group.kinds().filter_map(|kind| unplaced.take(kind, winning)).collect();
            blocks.push(block(index, None, pieces));
        }
        tiny_sort::stable::sort_by_key(&mut blocks, |block| {
            block.group.map(|group| (group.first, group.kinds().last()))
        });
        if groups.is_empty() {
            let mut tiles = hand.tiles();
            tiny_sort::unstable::sort(&mut tiles);
            let pieces = tiles.iter().filter_map(|tile| unplaced.take(tile.kind(), true)).collect();
            blocks.push(block(0, None, pieces));
        }
        for (index, meld) in (in_hand..).zip(hand.melds()) {
            let pieces =
                meld.laid_out().iter().map(|&(tile, pose)| Piece::new(tile, pose, false, hand)).collect();
            blocks.push(block(index, Some(meld.kind()), pieces));
        }
        let win = fu
            .iter()
            .find(|item| matches!(item.reason, FuReason::ClosedRon | FuReason::Tsumo | FuReason::OpenPinfu));
        let kita = (hand.kita() > 0).then(|| {
            let north = Piece { tile: Kind::NORTH.into(), pose: Pose::Upright, winning: false, dora: true };
            let pulled = (scored.dora().kita > 0).then_some(Part::Han(Focus::Kita, hand.kita()));
            let mut norths = block(groups.len(), None, vec![north; hand.kita().into()]);
            norths.parts.splice(..0, pulled);
            norths
        });
        Self { hand, blocks, win: win.copied().map(Part::Fu), kita }
    }

    /// Whether the pulled Norths are part of what earns the han.
    pub fn lights_kita(&self, focus: Focus) -> bool {
        focus == Focus::Kita || focus.han_of(Kind::NORTH.into(), self.hand) > 0
    }

    /// Whether this piece of this block is part of what earns the han.
    pub fn lights(&self, focus: Focus, block: &Block, piece: Piece) -> bool {
        let kind = piece.tile.kind();
        match focus {
            Focus::Yaku(Yaku::Ippatsu | Yaku::MenzenTsumo | Yaku::Haitei | Yaku::Houtei)
            | Focus::Yaku(Yaku::Rinshan | Yaku::Chankan) => piece.winning,
            Focus::Yaku(Yaku::Chanta | Yaku::Junchan) => kind.is_terminal_or_honour(),
            Focus::Yaku(yaku) => block.group.is_none_or(|group| self.makes(yaku, group)),
            dora => dora.han_of(piece.tile, self.hand) > 0,
        }
    }

    /// Whether the group is one of those that make the yaku.
    fn makes(&self, yaku: Yaku, group: Group) -> bool {
        let kind = group.first;
        let triplet = group.is_triplet_or_kan();
        let run = group.shape == Shape::Run;
        let alike = |first: Option<Kind>| {
            let groups = self.blocks.iter().filter_map(|block| block.group);
            let same_shape =
                |other: &Group| if run { other.shape == Shape::Run } else { other.is_triplet_or_kan() };
            groups.filter(same_shape).filter(|other| Some(other.first) == first).count()
        };
        let in_all_suits = || {
            !kind.is_honour() && Suit::NUMBERED.iter().all(|&suit| alike(Kind::new(suit, kind.rank())) > 0)
        };
        match yaku {
            Yaku::Iipeikou | Yaku::Ryanpeikou => run && alike(Some(kind)) > 1,
            Yaku::Jikaze => kind == self.hand.seat().kind(),
            Yaku::Bakaze => kind == self.hand.round().kind(),
            Yaku::Haku => kind == Kind::WHITE,
            Yaku::Hatsu => kind == Kind::GREEN,
            Yaku::Chun => kind == Kind::RED,
            Yaku::SanshokuDoujun => run && in_all_suits(),
            Yaku::SanshokuDoukou => triplet && in_all_suits(),
            Yaku::Ittsu => {
                run && kind.rank() % 3 == 1
                    && [1, 4, 7].iter().all(|&rank| alike(Kind::new(kind.suit(), rank)) > 0)
            }
            Yaku::Toitoi => triplet,
            Yaku::Sanankou | Yaku::Suuankou => triplet && group.exposure == Exposure::Concealed,
            Yaku::Sankantsu | Yaku::Suukantsu => group.shape == Shape::Kan,
            Yaku::Shousangen | Yaku::Daisangen => kind.is_dragon(),
            Yaku::Shousuushii | Yaku::Daisuushii => KindSet::WINDS.contains(kind),
            _ => true,
        }
    }
}

/// Hands out each real tile once, so that a red five shows in exactly one group.
struct Unplaced<'a> {
    hand: &'a Hand,
    left: Vec<Tile>,
    win_tile: Option<Tile>,
}

impl Unplaced<'_> {
    fn take(&mut self, kind: Kind, may_win: bool) -> Option<Piece> {
        let won = self.win_tile.take_if(|tile| may_win && tile.kind() == kind);
        let tile =
            won.or_else(|| Some(self.left.remove(self.left.iter().position(|tile| tile.kind() == kind)?)))?;
        Some(Piece::new(tile, Pose::Upright, won.is_some(), self.hand))
    }
}
