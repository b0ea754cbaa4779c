//! A teaching card: a few sentences, and figures whose every number comes from the engine.

use enumset::EnumSet;
use serde::Deserialize;

use crate::hands::dealing::Question;
use crate::hands::explain::{Link, Term};
use crate::hands::overtake::{Standings, Way};
use crate::hands::typed::{Draft, Worth};
use crate::mahjong::{Flag, Players, Preset, Riichi, Ruleset, Tile, Win, Wind, parse_tiles};
use crate::scoring::{
    Cell, Exposure, FuReason, Group, Limit, MahjongEngine, Payment, Shape, Winner, Yaku, group_fu,
};
use crate::trainer::exercises::Overtake;
use crate::trainer::facts::{Fact, Idea};

#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Card {
    /// Names its messages.
    pub id: String,
    /// What its words teach, beyond what its figures show.
    #[serde(default)]
    pub teaches: EnumSet<Idea>,
    /// The terms that it introduces.
    #[serde(default)]
    pub explains: Vec<Term>,
    /// Each is shown with its meaning and its han.
    #[serde(default)]
    pub yaku: Vec<Yaku>,
    /// Terms that are shown by their example tiles.
    #[serde(default)]
    pub pictures: Vec<Term>,
    #[serde(default)]
    pub sets: Vec<ShownSet>,
    #[serde(default)]
    pub rows: Vec<ShownRow>,
    hand: Option<ShownHand>,
    gap: Option<ShownGap>,
    /// Leaves out the winds and the indicators, which a hand with an indicator has above it.
    #[serde(default)]
    tiles_only: bool,
    /// The lines of the hand's working that stand under it.
    #[serde(default)]
    pub working: EnumSet<Link>,
    /// The one kind of fu that is written under its tiles, on a card that does not add them all up.
    caption: Option<FuReason>,
    /// Lists the patterns of fu.
    #[serde(default)]
    pub patterns: bool,
}

/// Some cells of the table: `han` in the row of `fu`, or else `limits`.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ShownRow {
    #[serde(default)]
    dealer: bool,
    win: Win,
    pub fu: Option<u8>,
    #[serde(default)]
    han: Vec<u8>,
    #[serde(default)]
    pub limits: Vec<Limit>,
    /// It is only there to compare with.
    #[serde(default)]
    pub recalled: bool,
    /// Whose prices they are, if not the player's.
    pub under: Option<Preset>,
}

/// A triplet or a kan, with its fu.
#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ShownSet {
    tiles: String,
    #[serde(default)]
    pub open: bool,
}

/// A worked example. It is won by the South seat in the East round, unless it says otherwise.
#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
struct ShownHand {
    tiles: String,
    win: Win,
    seat: Option<Wind>,
    #[serde(default)]
    riichi: bool,
    #[serde(default)]
    flags: Vec<Flag>,
    #[serde(default)]
    dora: String,
    #[serde(default)]
    ura: String,
    #[serde(default)]
    honba: u8,
    /// The pulled Norths. A hand that says how many, even none, is one of three players.
    kita: Option<u8>,
}

/// A worked example of passing the player in front.
#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
struct ShownGap {
    /// From East.
    scores: Vec<i32>,
    seat: Wind,
    way: Way,
    #[serde(default)]
    honba: u8,
    #[serde(default)]
    sticks: u8,
}

impl Card {
    pub fn facts(&self) -> impl Iterator<Item = Fact> {
        let payments = self
            .rows
            .iter()
            .filter(|row| row.under.is_none())
            .flat_map(|row| row.cells().map(|cell| Fact::Price(row.winner(), cell)));
        payments.chain(self.yaku.iter().copied().map(Fact::Yaku)).chain(self.teaches.iter().map(Fact::Idea))
    }

    /// Its example, scored. `None` if it has none, or one that does not win.
    pub fn example(&self, engine: &dyn MahjongEngine, rules: Ruleset) -> Option<Question> {
        let hand = self.hand.as_ref()?;
        let mut draft = Draft::default();
        draft.read(&hand.tiles).ok()?;
        (draft.dora, draft.ura) = (parse_tiles(&hand.dora).ok()?, parse_tiles(&hand.ura).ok()?);
        (draft.win, draft.seat, draft.honba) = (hand.win, hand.seat.unwrap_or(Wind::South), hand.honba);
        draft.riichi = if hand.riichi { Riichi::Single } else { Riichi::None };
        if let Some(kita) = hand.kita {
            (draft.players, draft.kita) = (Players::Three, kita);
        }
        draft.flags.extend(hand.flags.iter().copied());
        if let Worth::Win(won) = draft.worth(engine, rules) { Some(*won) } else { None }
    }

    /// The fu that are written under its example. Others would only puzzle.
    pub fn captions(&self) -> Vec<FuReason> {
        if self.working.contains(Link::Fu) { FuReason::ALL.to_vec() } else { Vec::from_iter(self.caption) }
    }

    /// Whether its example stands under the winds: it has an indicator or honba, or names its seat.
    pub fn shows_table(&self) -> bool {
        let matters = |hand: &ShownHand| !hand.dora.is_empty() || hand.honba > 0 || hand.seat.is_some();
        !self.tiles_only && self.hand.as_ref().is_some_and(matters)
    }

    /// Its example of a gap, worked out.
    pub fn overtake(&self, rules: Ruleset) -> Option<Overtake> {
        let &ShownGap { ref scores, seat, way, honba, sticks } = self.gap.as_ref()?;
        Overtake::new(Standings::new(scores, honba, sticks)?, seat, way, rules)
    }

    #[cfg(test)]
    pub(super) fn has_example(&self) -> bool {
        self.hand.is_some()
    }
}

impl ShownRow {
    pub fn winner(&self) -> Winner {
        Winner { dealer: self.dealer, win: self.win }
    }

    /// A counted cell stays one, even where it is paid as a mangan.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        let counted = self.han.iter().filter_map(|&han| Some(Cell::Counted { han, fu: self.fu? }));
        counted.chain(self.limits.iter().copied().map(Cell::Limit))
    }

    pub fn rules(&self, players: Ruleset) -> Ruleset {
        self.under.map_or(players, |preset| preset.rules().scoring())
    }

    pub fn payment(&self, cell: Cell, rules: Ruleset) -> Payment {
        self.winner().is_paid(cell.value().base_points(self.rules(rules)))
    }
}

impl ShownSet {
    /// Its tiles and its fu. `None` unless it is three or four tiles.
    pub fn scored(&self) -> Option<(Vec<Tile>, u8)> {
        let tiles = parse_tiles(&self.tiles).ok()?;
        let shape = match tiles.len() {
            3 => Shape::Triplet,
            4 => Shape::Kan,
            _ => return None,
        };
        let exposure = if self.open { Exposure::Called } else { Exposure::Concealed };
        let fu = group_fu(Group { shape, first: tiles[0].kind(), exposure });
        Some((tiles, fu))
    }
}
