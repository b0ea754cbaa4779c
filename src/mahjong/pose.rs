//! How a meld lies on the table.

use arrayvec::ArrayVec;

use super::{Meld, MeldKind, Tile};

/// How one tile of a meld lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pose {
    Upright,
    Sideways,
    /// Sideways, on top of the tile before it.
    Stacked,
    FaceDown,
}

impl Meld {
    /// The tiles from left to right, as they lie on a table.
    pub(crate) fn laid_out(&self) -> ArrayVec<(Tile, Pose), 4> {
        let mut row: ArrayVec<_, 4> = self.tiles().iter().map(|&tile| (tile, Pose::Upright)).collect();
        let called = usize::from(self.called);
        match self.kind() {
            // A chi always comes from the left, so its called tile moves there.
            MeldKind::Chi => {
                row[..=called].rotate_right(1);
                row[0].1 = Pose::Sideways;
            }
            MeldKind::Pon => row[called].1 = Pose::Sideways,
            MeldKind::OpenKan => row[[0, 1, 3][called]].1 = Pose::Sideways,
            MeldKind::AddedKan => {
                row[called].1 = Pose::Sideways;
                row[called + 1].1 = Pose::Stacked;
            }
            // A red five sorts first, and must not end up face down.
            MeldKind::ClosedKan => {
                row.swap(0, 1);
                row[0].1 = Pose::FaceDown;
                row[3].1 = Pose::FaceDown;
            }
        }
        row
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mahjong::{Call, parse_tiles};

    fn picture(kind: MeldKind, tiles: &str, called: u8) -> String {
        let meld = Meld::new(&Call { kind, tiles: parse_tiles(tiles).unwrap(), called }).unwrap();
        let mark = |(tile, pose): (Tile, Pose)| match pose {
            Pose::Upright => format!("{tile}"),
            Pose::Sideways => format!("-{tile}"),
            Pose::Stacked => format!("={tile}"),
            Pose::FaceDown => "##".to_owned(),
        };
        meld.laid_out().into_iter().map(mark).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn melds_lie_as_on_a_table() {
        assert_eq!(picture(MeldKind::Chi, "345m", 2), "-5m 3m 4m");
        assert_eq!(picture(MeldKind::Chi, "543m", 1), "-4m 3m 5m");
        assert_eq!(picture(MeldKind::Pon, "777z", 1), "7z -7z 7z");
        assert_eq!(picture(MeldKind::OpenKan, "1111p", 2), "1p 1p 1p -1p");
        assert_eq!(picture(MeldKind::AddedKan, "1111p", 2), "1p 1p -1p =1p");
        assert_eq!(picture(MeldKind::ClosedKan, "5550s", 0), "## 0s 5s ##");
    }
}
