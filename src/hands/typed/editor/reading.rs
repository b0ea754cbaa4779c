//! Replacing the editor's hand with a typed one.

use super::{Editor, Undo};
use crate::hands::typed::{Draft, Misread, Remarks};
use crate::mahjong::{Kind, Riichi, Win};

/// A correction changes one group at most.
const MOST_CORRECTED_TILES: usize = 3;

impl Editor {
    /// Reads a typed hand; an error changes nothing. A correction of the same hand keeps its situation. A different
    /// hand resets the situation, which can be undone.
    pub fn read(&mut self, notation: &str) -> Result<Remarks, Misread> {
        let (mut kept, mut afresh) = (self.draft.clone(), self.cleared());
        let said = kept.read(notation)?;
        afresh.read(notation)?;
        // If the previous text said "tsumo" or "riichi" and this one does not, take that back.
        if said.win.is_none() && self.said.win == Some(kept.win) {
            kept.win = Win::Ron;
        }
        if !said.riichi && self.said.riichi && kept.riichi == Riichi::Single {
            kept.riichi = Riichi::None;
        }
        let (draft, undo) = if kept == self.draft {
            (kept, self.undo.take())
        } else if kept == afresh || is_correction(&self.draft, &kept) {
            (kept, None)
        } else {
            (afresh, Some(Undo::NewHand(kept)))
        };
        *self = Self { said, undo, ..draft.into() };
        Ok(said)
    }
}

/// Whether the drafts differ only in a few tiles, in tiles not yet entered, or in their suits.
fn is_correction(old: &Draft, new: &Draft) -> bool {
    let copies = |draft: &Draft, kind| draft.held().filter(|tile| tile.kind() == kind).count();
    let shared: usize = Kind::all().map(|kind| copies(old, kind).min(copies(new, kind))).sum();
    let ranks = |draft: &Draft| Vec::from_iter(draft.held().map(|tile| tile.kind().rank()));
    shared + MOST_CORRECTED_TILES >= old.held().count().min(new.held().count()) || ranks(old) == ranks(new)
}
