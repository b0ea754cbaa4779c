use super::weights;
use crate::hands::dealing::Dice;
use crate::mahjong::{Kind, KindSet, Switch, TableRules, Tile};

const COPIES: u8 = 4;

/// What is left of one set of 136 tiles, or of 108.
pub(super) struct Wall {
    left: [u8; Kind::COUNT],
    in_hand: [u8; Kind::COUNT],
    /// For each suit, whether one of the fives left is red.
    red_left: [bool; 4],
}

impl Wall {
    /// The whole set, but for the `kita` Norths that the winner has pulled.
    pub fn new(rules: TableRules, kita: u8) -> Self {
        let mut wall =
            Self { left: [COPIES; _], in_hand: [0; _], red_left: [rules.has(Switch::RedFives); _] };
        KindSet::ALL.without(rules.players().kinds()).iter().for_each(|kind| wall.exhaust(kind));
        wall.left[Kind::NORTH.index()] -= kita;
        wall
    }

    pub fn left(&self, kind: Kind) -> u8 {
        self.left[kind.index()]
    }

    pub fn in_hand(&self, kind: Kind) -> u8 {
        self.in_hand[kind.index()]
    }

    /// Takes a tile for the hand. A five is red a little more often than by chance, as players keep those.
    pub fn keep(&mut self, dice: &mut Dice, kind: Kind) -> Option<Tile> {
        self.in_hand[kind.index()] += 1;
        self.take(dice, kind, weights::FIVE_KEPT)
    }

    /// Takes a tile for an indicator. Every copy that is left is as likely.
    pub fn turn(&mut self, dice: &mut Dice, kind: Kind) -> Option<Tile> {
        self.take(dice, kind, [1, 1])
    }

    /// Removes all the copies of a kind that are left.
    pub fn exhaust(&mut self, kind: Kind) {
        self.left[kind.index()] = 0;
    }

    fn take(&mut self, dice: &mut Dice, kind: Kind, [plain, red]: [u16; 2]) -> Option<Tile> {
        let others = self.left(kind).checked_sub(1)?;
        self.left[kind.index()] = others;
        let red_left = &mut self.red_left[kind.suit() as usize];
        if kind.is_five() && *red_left && dice.column(&[plain * u16::from(others), red]) == 1 {
            *red_left = false;
            return Tile::red_five(kind.suit());
        }
        Some(kind.into())
    }
}
