//! Tiles and melds.

use super::Ui;
use crate::mahjong::{Meld, MeldKind, Pose, Tile};
use crate::text::words;
use crate::ui::dom::{El, el};

impl Ui<'_> {
    /// A picture of a tile that is not on the table, such as a key's.
    pub fn face(&self, tile: Tile, pose: Pose, label: &str) -> El {
        let kind = tile.kind();
        let marks = if kind.is_honour() { "E S W N Wh G R" } else { "1 2 3 4 5 6 7 8 9" };
        let class = match pose {
            Pose::Upright => "tile",
            Pose::Sideways | Pose::Stacked => "tile sideways",
            Pose::FaceDown => return el("span", "tile face-down").named("img", label),
        };
        let art = el("i", "").attr("data-face", &tile.to_string());
        let mark = marks.split(' ').nth(usize::from(kind.rank() - 1)).unwrap_or_default();
        el("span", class).named("img", label).attr("data-mark", mark).child(art)
    }

    pub fn tile_name(&self, tile: Tile, pose: Pose) -> String {
        let name = self.text.tile(tile);
        match pose {
            Pose::Upright => name,
            Pose::Sideways | Pose::Stacked => self.text.fill(words::SIDEWAYS, [&name]),
            Pose::FaceDown => self.text.fill(words::FACE_DOWN, [&name]),
        }
    }

    pub fn labelled_tile(&self, tile: Tile, pose: Pose, label: &str) -> El {
        self.face(tile, pose, label).attr("data-tile", &tile.to_string())
    }

    pub fn tile(&self, tile: Tile) -> El {
        self.labelled_tile(tile, Pose::Upright, &self.text.tile(tile))
    }

    pub fn meld(&self, meld: &Meld) -> El {
        let laid_out = meld.laid_out();
        let tiles = laid_out
            .iter()
            .map(|&(tile, pose)| (self.labelled_tile(tile, pose, &self.tile_name(tile, pose)), pose));
        self.group(Some(meld.kind()), tiles.collect())
    }

    /// Tiles side by side, but for an added one, which lies on the tile before it.
    pub fn group(&self, meld: Option<MeldKind>, tiles: Vec<(El, Pose)>) -> El {
        let mut row: Vec<El> = Vec::new();
        for (tile, pose) in tiles {
            let below = if pose == Pose::Stacked { row.pop() } else { None };
            row.push(match below {
                Some(below) => el("span", "stack").child(below).child(tile),
                None => tile,
            });
        }
        let group = el("span", "group").children(row);
        match meld {
            Some(kind) => group.named("group", self.text.meld(kind)).attr("data-meld", kind.name()),
            None => group,
        }
    }
}
