//! The tiles of a hand, dealt out into the groups of a reading.

use crate::mahjong::{Hand, Kind, KindSet, MeldKind, Pose, Suit, Tile, sort_tiles};
use crate::scoring::{Exposure, FuItem, Group, Scored, Shape, Yaku};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Piece {
    pub tile: Tile,
    pub pose: Pose,
    pub winning: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Block {
    /// Thirteen orphans is one block with no group.
    pub group: Option<Group>,
    pub meld: Option<MeldKind>,
    pub pieces: Vec<Piece>,
    /// The fu that this group and its wait earned.
    pub fu: Vec<FuItem>,
}

/// A source of han whose tiles can be lit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Focus {
    Yaku(Yaku),
    Dora,
    RedFives,
    Ura,
}

pub(crate) struct Regrouped<'a> {
    hand: &'a Hand,
    /// The groups in hand in sorted order, then the melds.
    pub blocks: Vec<Block>,
}

impl Focus {
    /// Each source of han in a win, with how many it gives.
    pub fn all(scored: &Scored) -> Vec<(Self, u8)> {
        let dora = scored.dora();
        let dora = [(Self::Dora, dora.indicated), (Self::RedFives, dora.red), (Self::Ura, dora.ura)];
        let yaku = scored.yaku().map(|(yaku, han)| (Self::Yaku(yaku), han));
        yaku.chain(dora.into_iter().filter(|&(_, han)| han > 0)).collect()
    }
}

impl<'a> Regrouped<'a> {
    pub fn new(hand: &'a Hand, scored: &Scored) -> Self {
        let groups: Vec<Group> = scored.reading().groups().collect();
        let fu_of = |index| {
            scored.fu_items().iter().copied().filter(|item| item.group == Some(index as u8)).collect()
        };
        let in_hand = groups.len() - hand.melds().len();
        let mut dealer = Dealer { left: hand.concealed().to_vec(), win_tile: Some(hand.win_tile()) };
        let mut blocks: Vec<Block> = Vec::new();
        for (index, &group) in groups[..in_hand].iter().enumerate() {
            let winning = scored.reading().winning_group() == Some(index);
            let pieces = group.kinds().filter_map(|kind| dealer.deal(kind, winning)).collect();
            let ends = |group: Group| (group.first, group.kinds().last());
            let place = blocks.iter().take_while(|block| block.group.map(ends) <= Some(ends(group))).count();
            blocks.insert(place, Block { group: Some(group), meld: None, pieces, fu: fu_of(index) });
        }
        if groups.is_empty() {
            let mut tiles = hand.tiles();
            sort_tiles(&mut tiles);
            let pieces = tiles.iter().filter_map(|tile| dealer.deal(tile.kind(), true)).collect();
            blocks.push(Block { group: None, meld: None, pieces, fu: Vec::new() });
        }
        for (index, meld) in (in_hand..).zip(hand.melds()) {
            let pieces =
                meld.laid_out().iter().map(|&(tile, pose)| Piece { tile, pose, winning: false }).collect();
            blocks.push(Block {
                group: Some(groups[index]),
                meld: Some(meld.kind()),
                pieces,
                fu: fu_of(index),
            });
        }
        Self { hand, blocks }
    }

    /// Whether this piece of this block is part of what earns the han.
    pub fn lights(&self, focus: Focus, block: &Block, piece: Piece) -> bool {
        let kind = piece.tile.kind();
        let points_to = |indicators: &[Tile]| indicators.iter().any(|shown| shown.kind().dora() == kind);
        match focus {
            Focus::Dora => points_to(self.hand.dora_indicators()),
            Focus::Ura => points_to(self.hand.ura_indicators()),
            Focus::RedFives => piece.tile.is_red(),
            Focus::Yaku(Yaku::Ippatsu | Yaku::MenzenTsumo | Yaku::Haitei | Yaku::Houtei)
            | Focus::Yaku(Yaku::Rinshan | Yaku::Chankan) => piece.winning,
            Focus::Yaku(Yaku::Chanta | Yaku::Junchan) => kind.is_terminal_or_honour(),
            Focus::Yaku(yaku) => block.group.is_none_or(|group| self.makes(yaku, group)),
        }
    }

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
            !kind.is_honour() && Suit::ALL[..3].iter().all(|&suit| alike(Kind::new(suit, kind.rank())) > 0)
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
struct Dealer {
    left: Vec<Tile>,
    win_tile: Option<Tile>,
}

impl Dealer {
    fn deal(&mut self, kind: Kind, may_win: bool) -> Option<Piece> {
        let won = self.win_tile.take_if(|tile| may_win && tile.kind() == kind);
        let tile =
            won.or_else(|| Some(self.left.remove(self.left.iter().position(|tile| tile.kind() == kind)?)))?;
        Some(Piece { tile, pose: Pose::Upright, winning: won.is_some() })
    }
}
