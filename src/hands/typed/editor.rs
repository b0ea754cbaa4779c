//! Entering a hand by taps.

mod reading;

use super::{Draft, Remarks};
use crate::mahjong::{
    Call, Flag, Kind, MeldKind, Players, Riichi, Setup, Switch, TableRules, Tile, Win, Wind,
};

const MOST_HONBA: u8 = 99;

/// Where the next tapped tile goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Target {
    #[default]
    Hand,
    /// Nowhere: the hand's tile of that kind becomes the winning tile.
    WinningTile,
    /// A meld, with the tapped tile as its lowest.
    Meld(MeldKind),
    Dora,
    Ura,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Edit {
    Add(Kind),
    Aim(Target),
    /// Whether the next five is red.
    ToggleRed,
    Remove(Target, usize),
    /// Makes the hand's tile at this index the winning tile.
    MakeWinning(usize),
    /// Takes back the target's last tile or meld, or else the hand's.
    Back,
    Clear,
    Undo,
    Win(Win),
    Round(Wind),
    Seat(Wind),
    Riichi(Riichi),
    Flag(Flag),
    Honba(u8),
    /// So many pulled Norths, if the set has them.
    Kita(u8),
    Rules(TableRules),
}

/// The draft that Undo restores, by what cleared it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Undo {
    Clear(Draft),
    /// A different hand was typed. This holds its tiles with the previous hand's situation.
    NewHand(Draft),
}

/// A draft, and what the next tap on a tile's key will do to it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Editor {
    pub draft: Draft,
    pub target: Target,
    pub red: bool,
    /// It lasts until the draft changes again.
    pub undo: Option<Undo>,
    /// What the last typed text gave besides tiles, such as "riichi" or "tsumo".
    said: Remarks,
}

impl From<Draft> for Editor {
    fn from(draft: Draft) -> Self {
        let mut editor = Self { draft, ..Self::default() };
        editor.aim_at_what_is_next();
        editor
    }
}

impl Editor {
    /// The tile that this kind's key shows and adds.
    pub fn tile_of(&self, kind: Kind) -> Tile {
        Tile::red_five(kind.suit()).filter(|_| self.red && kind.is_five()).unwrap_or(kind.into())
    }

    pub fn can_add(&self, kind: Kind) -> bool {
        self.after_tap(kind).is_some()
    }

    /// Whether the current target has no room for any tile.
    pub fn is_target_full(&self) -> bool {
        match self.target {
            Target::WinningTile => false,
            Target::Hand => self.draft.missing() == 0,
            Target::Meld(_) => self.draft.missing() < 3,
            Target::Dora => self.draft.dora.len() >= Setup::MAX_INDICATORS,
            Target::Ura => self.draft.ura.len() >= Setup::MAX_INDICATORS,
        }
    }

    pub fn edit(&mut self, edit: Edit) {
        let before = self.draft.clone();
        match edit {
            Edit::Add(kind) => *self = self.after_tap(kind).unwrap_or_else(|| self.clone()),
            Edit::Aim(target) => self.target = target,
            Edit::ToggleRed => self.red = !self.red,
            Edit::Remove(target, index) => _ = self.remove(target, Some(index)),
            Edit::MakeWinning(index) => self.make_winning(index),
            Edit::Back => {
                let order = [self.target, Target::Hand, Target::Meld(MeldKind::Chi)];
                _ = order.into_iter().any(|target| self.remove(target, None));
            }
            Edit::Clear => *self = Self { undo: self.undo.take(), ..self.cleared().into() },
            Edit::Undo => {
                if let Some(Undo::Clear(draft) | Undo::NewHand(draft)) = self.undo.take() {
                    self.draft = draft;
                }
            }
            Edit::Win(win) => self.draft.win = win,
            Edit::Round(round) => self.draft.round = round,
            Edit::Seat(seat) => self.draft.seat = seat,
            Edit::Riichi(riichi) => self.draft.riichi = riichi,
            Edit::Flag(flag) => self.draft.flags ^= flag,
            Edit::Honba(honba) => self.draft.honba = honba.min(MOST_HONBA),
            Edit::Kita(kita) => {
                let pulled = Draft { kita, ..self.draft.clone() };
                if kita < self.draft.kita || set_has_enough(&pulled, Kind::NORTH.into()) {
                    self.draft = pulled;
                }
            }
            Edit::Rules(rules) => self.apply_rules(rules),
        }
        if self.draft.missing() != before.missing() {
            self.aim_at_what_is_next();
        }
        if self.draft != before {
            self.undo = (edit == Edit::Clear).then_some(Undo::Clear(before));
        }
    }

    /// Adapts the draft to `rules`. It drops what this number of players cannot have, as no key could remove it.
    fn apply_rules(&mut self, rules: TableRules) {
        let draft = &mut self.draft;
        (draft.players, draft.red_fives) = (rules.players(), rules.has(Switch::RedFives));
        if !draft.players.seats().contains(&draft.seat) {
            draft.seat = Draft::default().seat;
        }
        match draft.players {
            Players::Four => draft.kita = 0,
            Players::Three if self.target == Target::Meld(MeldKind::Chi) => self.aim_at_what_is_next(),
            Players::Three => {}
        }
    }

    /// An empty draft that keeps the winds, since they usually stay the same for the next hand.
    fn cleared(&self) -> Draft {
        let Draft { round, seat, players, red_fives, .. } = self.draft;
        Draft { round, seat, players, red_fives, ..Draft::default() }
    }

    /// Sends taps to the hand until it is full, and then to the dora indicators.
    fn aim_at_what_is_next(&mut self) {
        self.target = if self.draft.missing() == 0 { Target::Dora } else { Target::Hand };
    }

    fn make_winning(&mut self, index: usize) {
        if let Some(rest) = self.draft.tiles.get_mut(index..).filter(|rest| !rest.is_empty()) {
            rest.rotate_left(1);
            self.draft.marked = true;
            self.aim_at_what_is_next();
        }
    }

    /// Removes the item at `index`, or the last, if there is one. The winning tile stays unless it is that item.
    fn remove(&mut self, target: Target, index: Option<usize>) -> bool {
        fn remove_from<T>(items: &mut Vec<T>, index: Option<usize>) -> bool {
            let index = index.unwrap_or(items.len().wrapping_sub(1));
            (index < items.len()).then(|| items.remove(index)).is_some()
        }
        let draft = &mut self.draft;
        draft.marked = draft.has_winning_tile();
        match target {
            Target::Hand | Target::WinningTile => {
                draft.marked &= index.is_some_and(|index| index + 1 != draft.tiles.len());
                remove_from(&mut draft.tiles, index)
            }
            Target::Meld(_) => remove_from(&mut draft.calls, index),
            Target::Dora => remove_from(&mut draft.dora, index),
            Target::Ura => remove_from(&mut draft.ura, index),
        }
    }

    /// The editor after a tap on this kind, unless there is no room or the tiles have run out.
    fn after_tap(&self, kind: Kind) -> Option<Self> {
        let next = self.after_adding(kind)?;
        // Whoever holds all four fives holds the red one, and it pays the same wherever it lies.
        if next.draft.red_fives_owed() > self.draft.red_fives_owed() {
            return Self { red: true, ..self.clone() }.after_adding(kind);
        }
        Some(next)
    }

    /// The same, with the very tile that the key shows.
    fn after_adding(&self, kind: Kind) -> Option<Self> {
        if self.is_target_full() {
            return None;
        }
        let (mut next, tile) = (self.clone(), self.tile_of(kind));
        let draft = &mut next.draft;
        let mut added = vec![tile];
        match self.target {
            Target::WinningTile => {
                let index = draft.tiles.iter().rposition(|tile| tile.kind() == kind)?;
                next.make_winning(index);
                return Some(next);
            }
            Target::Hand => {
                draft.tiles.insert(draft.tiles.len() - usize::from(draft.has_winning_tile()), tile);
            }
            Target::Dora => draft.dora.push(tile),
            Target::Ura => draft.ura.push(tile),
            Target::Meld(meld) => {
                let call = Call::starting_at(meld, kind, self.red)
                    .or_else(|| Call::starting_at(meld, kind, false))?;
                added = call.tiles.clone();
                draft.calls.push(call);
            }
        }
        next.red &= !added.iter().any(|tile| tile.is_red());
        added.iter().all(|&tile| set_has_enough(&next.draft, tile)).then_some(next)
    }
}

fn set_has_enough(draft: &Draft, tile: Tile) -> bool {
    let copies = draft.in_sight().filter(|other| other.kind() == tile.kind());
    let pulled = if tile.kind() == Kind::NORTH { usize::from(draft.kita) } else { 0 };
    draft.players.kinds().contains(tile.kind())
        && copies.clone().count() + pulled <= 4
        && copies.filter(|other| other.is_red()).count() <= 1
}

#[cfg(test)]
mod tests;
