//! The tiles that complete a ready hand, and what each would pay.

use crate::hands::dealing::{Chombo, Question};
use crate::mahjong::{Hand, Kind, Ruleset, Setup, Tile, Win};
use crate::scoring::{Cell, MahjongEngine};

const COPIES: usize = 4;

/// One tile that completes the hand. A way of winning is `None` where it has no yaku.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct WaitingTile {
    pub kind: Kind,
    pub ron: Option<Question>,
    pub tsumo: Option<Question>,
}

impl WaitingTile {
    /// Every wait of the thirteen tiles in `hand`, whichever tile it was won on. The wins are on a plain tile.
    ///
    /// `None` if a tile with all four copies in sight might be one, since tables differ on whether that is a wait.
    pub(super) fn all(hand: &Hand, engine: &dyn MahjongEngine, rules: Ruleset) -> Option<Vec<Self>> {
        let (mut setup, seen) = (hand.to_setup(), in_sight(hand));
        let mut waits = Vec::new();
        for kind in hand.players().kinds().iter() {
            // Thirteen orphans apart, a winning tile joins its like or a neighbour.
            let joins = hand.concealed().iter().any(|tile| touches(tile.kind(), kind));
            let gone = seen.iter().filter(|tile| tile.kind() == kind).count() == COPIES;
            if gone && joins {
                return None;
            }
            if gone || !(joins || kind == hand.win_tile().kind()) {
                continue;
            }
            setup.win_tile = kind.into();
            let tsumo = win_by(Win::Tsumo, &mut setup, engine, rules)?;
            if tsumo != Err(Chombo::NotWinning) {
                let ron = win_by(Win::Ron, &mut setup, engine, rules)?;
                waits.push(Self { kind, ron: ron.ok(), tsumo: tsumo.ok() });
            }
        }
        Some(waits)
    }

    pub fn wins(&self) -> impl Iterator<Item = &Question> {
        self.ron.iter().chain(&self.tsumo)
    }

    /// Its cells of the score table, by ron and by tsumo.
    pub(super) fn cells(&self) -> [Option<Cell>; 2] {
        [&self.ron, &self.tsumo].map(|win| win.as_ref().map(|win| Cell::of(win.scored())))
    }

    /// Whether the one copy left is red, in a set that has red fives.
    pub(super) fn must_be_red(&self, hand: &Hand) -> bool {
        let plain = in_sight(hand).into_iter().filter(|&tile| tile == self.kind.into());
        self.kind.is_five() && plain.count() == COPIES - 1
    }
}

fn win_by(
    win: Win,
    setup: &mut Setup,
    engine: &dyn MahjongEngine,
    rules: Ruleset,
) -> Option<Result<Question, Chombo>> {
    setup.win = win;
    Some(Question::accept(engine, Hand::new(setup).ok()?, rules))
}

/// The tiles on the table before the winning one comes.
fn in_sight(hand: &Hand) -> Vec<Tile> {
    let melded = hand.melds().iter().flat_map(|meld| meld.tiles());
    let pulled = std::iter::repeat_n(Kind::NORTH.into(), hand.kita().into());
    hand.concealed().iter().chain(melded).chain(hand.dora_indicators()).copied().chain(pulled).collect()
}

fn touches(one: Kind, other: Kind) -> bool {
    one == other || !one.is_honour() && one.suit() == other.suit() && one.rank().abs_diff(other.rank()) == 1
}
