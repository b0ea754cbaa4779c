//! One way to read a complete hand.

use arrayvec::ArrayVec;

use crate::mahjong::{Kind, KindSet, Meld, MeldKind};

/// What the tiles of a group make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// Three in a row.
    Run,
    /// Three alike.
    Triplet,
    /// Four alike.
    Kan,
    /// Two alike.
    Pair,
}

/// Where the tiles of a group came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exposure {
    /// All were drawn.
    Concealed,
    /// One was called.
    Called,
    /// The winning discard completed it. A triplet then counts as open, though the hand stays closed.
    Ron,
}

/// A run, triplet, kan or pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Group {
    /// What the tiles make.
    pub shape: Shape,
    /// The lowest tile.
    pub first: Kind,
    /// Where the tiles came from.
    pub exposure: Exposure,
}

impl Group {
    pub(crate) const fn concealed(shape: Shape, first: Kind) -> Self {
        Self { shape, first, exposure: Exposure::Concealed }
    }

    pub(super) fn melded(meld: &Meld) -> Self {
        let shape = match meld.kind() {
            MeldKind::Chi => Shape::Run,
            MeldKind::Pon => Shape::Triplet,
            MeldKind::OpenKan | MeldKind::AddedKan | MeldKind::ClosedKan => Shape::Kan,
        };
        let exposure = if meld.kind().is_open() { Exposure::Called } else { Exposure::Concealed };
        Self { shape, first: meld.first(), exposure }
    }

    /// The kind of each tile, lowest first.
    pub fn kinds(self) -> impl Iterator<Item = Kind> {
        let (count, step) = match self.shape {
            Shape::Run => (3, 1),
            Shape::Triplet => (3, 0),
            Shape::Kan => (4, 0),
            Shape::Pair => (2, 0),
        };
        (0..count).map(move |place| self.first.plus(place * step))
    }

    pub(crate) fn is_triplet_or_kan(self) -> bool {
        matches!(self.shape, Shape::Triplet | Shape::Kan)
    }

    pub(super) fn holds(self, tile: Kind) -> bool {
        tile.index().wrapping_sub(self.first.index()) <= 2 * usize::from(self.shape == Shape::Run)
    }

    /// The wait that `tile`, which this group holds, completed.
    pub(super) fn wait_on(self, tile: Kind) -> Wait {
        match (self.shape, tile.index() - self.first.index(), tile.rank()) {
            (Shape::Run, 0, 7) | (Shape::Run, 2, 3) => Wait::Edge,
            (Shape::Run, 1, _) => Wait::Closed,
            (Shape::Run, ..) => Wait::TwoSided,
            (Shape::Triplet | Shape::Kan, ..) => Wait::TwoPairs,
            (Shape::Pair, ..) => Wait::Single,
        }
    }
}

/// The part of the hand that the winning tile completed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Wait {
    /// Ryanmen: 45 waiting for 3 or 6.
    TwoSided,
    /// Kanchan: 46 waiting for 5.
    Closed,
    /// Penchan: 12 waiting for 3, or 89 for 7.
    Edge,
    /// Shanpon: two pairs, waiting for either to become a triplet.
    TwoPairs,
    /// Tanki: one tile waiting for its pair.
    Single,
}

/// The groups of a complete hand, and which of them the winning tile completed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reading {
    pub(super) form: Form,
    pub(super) winning: u8,
    pub(super) wait: Wait,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Form {
    /// The pair, the other groups in hand, then the melds in their order.
    Standard([Group; 5]),
    SevenPairs(KindSet),
    ThirteenOrphans,
}

impl Reading {
    /// The pair or pairs, the other groups in hand, then the melds. Thirteen orphans has none.
    pub fn groups(&self) -> impl Iterator<Item = Group> + use<> {
        let groups: ArrayVec<Group, 7> = match self.form {
            Form::Standard(groups) => groups.into_iter().collect(),
            Form::SevenPairs(kinds) => kinds.iter().map(|kind| Group::concealed(Shape::Pair, kind)).collect(),
            Form::ThirteenOrphans => ArrayVec::new(),
        };
        groups.into_iter()
    }

    /// The index among [`groups`](Self::groups) of the one that the winning tile completed.
    pub fn winning_group(&self) -> Option<usize> {
        (self.form != Form::ThirteenOrphans).then_some(self.winning.into())
    }

    /// The wait. Seven pairs and thirteen orphans count as a single wait.
    pub fn wait(&self) -> Wait {
        self.wait
    }
}
