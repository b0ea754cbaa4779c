//! A hand as far as it has been entered.

use enumset::EnumSet;

use super::Misread;
use super::notation::read_hand;
use crate::mahjong::{Call, Flag, Kind, MeldKind, Riichi, Setup, Tile, Win, Wind};

const FULL_HAND: usize = 14;
const MOST_HONBA: u8 = 99;

/// Where the next tapped tile goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Target {
    Hand,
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
    /// Takes back the target's last tile or meld, or else the hand's.
    Back,
    Clear,
    Win(Win),
    Round(Wind),
    Seat(Wind),
    Riichi(Riichi),
    Flag(Flag),
    Honba(u8),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Draft {
    /// Outside the melds, as entered. In a full hand the last is the winning tile.
    pub tiles: Vec<Tile>,
    pub calls: Vec<Call>,
    pub dora: Vec<Tile>,
    pub ura: Vec<Tile>,
    pub win: Win,
    pub round: Wind,
    pub seat: Wind,
    pub riichi: Riichi,
    pub flags: EnumSet<Flag>,
    pub honba: u8,
    pub target: Target,
    pub red: bool,
    /// The last tile was typed after a `+`, so it is the winning tile however many there are.
    pub(super) marked: bool,
}

impl Default for Draft {
    fn default() -> Self {
        let Setup { win, round, seat, riichi, honba, .. } = Setup::new(Vec::new(), Kind::MAN_ONE.into());
        let (tiles, calls, dora, ura, flags) = Default::default();
        Self {
            tiles,
            calls,
            dora,
            ura,
            win,
            round,
            seat,
            riichi,
            flags,
            honba,
            target: Target::Hand,
            red: false,
            marked: false,
        }
    }
}

impl Draft {
    /// Replaces the tiles and melds with those typed, or changes nothing.
    pub fn read(&mut self, notation: &str) -> Result<(), Misread> {
        let typed = read_hand(notation)?;
        (self.tiles, self.calls, self.marked) = (typed.tiles, typed.calls, typed.winning.is_some());
        self.tiles.extend(typed.winning);
        self.aim_at_what_is_next();
        Ok(())
    }

    /// How many tiles are still to come, with a kan as three.
    pub fn missing(&self) -> usize {
        FULL_HAND.saturating_sub(self.tiles.len() + 3 * self.calls.len())
    }

    pub fn can_add(&self, kind: Kind) -> bool {
        self.with(kind).is_some()
    }

    pub fn edit(&mut self, edit: Edit) {
        let missing = self.missing();
        self.marked &= !matches!(edit, Edit::Add(_) | Edit::Remove(..) | Edit::Back);
        match edit {
            Edit::Add(kind) => *self = self.with(kind).unwrap_or_else(|| self.clone()),
            Edit::Aim(target) => self.target = target,
            Edit::ToggleRed => self.red = !self.red,
            Edit::Remove(target, index) => _ = self.remove(target, Some(index)),
            Edit::Back => {
                let order = [self.target, Target::Hand, Target::Meld(MeldKind::Chi)];
                _ = order.into_iter().any(|target| self.remove(target, None));
            }
            // The winds outlast a hand more often than not.
            Edit::Clear => *self = Self { round: self.round, seat: self.seat, ..Self::default() },
            Edit::Win(win) => self.win = win,
            Edit::Round(round) => self.round = round,
            Edit::Seat(seat) => self.seat = seat,
            Edit::Riichi(riichi) => self.riichi = riichi,
            Edit::Flag(flag) => self.flags ^= flag,
            Edit::Honba(honba) => self.honba = honba.min(MOST_HONBA),
        }
        if self.missing() != missing {
            self.aim_at_what_is_next();
        }
    }

    /// Once the hand is full, the indicator is what is left to tap.
    fn aim_at_what_is_next(&mut self) {
        self.target = if self.missing() == 0 { Target::Dora } else { Target::Hand };
    }

    /// Removes the item at `index`, or the last, if there is one.
    fn remove(&mut self, target: Target, index: Option<usize>) -> bool {
        fn remove_from<T>(items: &mut Vec<T>, index: Option<usize>) -> bool {
            let index = index.unwrap_or(items.len().wrapping_sub(1));
            (index < items.len()).then(|| items.remove(index)).is_some()
        }
        match target {
            Target::Hand => remove_from(&mut self.tiles, index),
            Target::Meld(_) => remove_from(&mut self.calls, index),
            Target::Dora => remove_from(&mut self.dora, index),
            Target::Ura => remove_from(&mut self.ura, index),
        }
    }

    /// The draft after a tap on this kind, unless there is no room or the tiles have run out.
    fn with(&self, kind: Kind) -> Option<Self> {
        let mut next = self.clone();
        let tile = Tile::red_five(kind.suit()).filter(|_| self.red && kind.is_five()).unwrap_or(kind.into());
        let added = match self.target {
            Target::Hand if self.missing() > 0 => vec![tile],
            Target::Dora if self.dora.len() < Setup::MAX_INDICATORS => vec![tile],
            Target::Ura if self.ura.len() < Setup::MAX_INDICATORS => vec![tile],
            Target::Meld(meld) if self.missing() >= 3 => {
                Call::starting_at(meld, kind, self.red)
                    .or_else(|| Call::starting_at(meld, kind, false))?
                    .tiles
            }
            _ => return None,
        };
        next.red &= !added.iter().any(|tile| tile.is_red());
        match self.target {
            Target::Hand => next.tiles.extend(&added),
            Target::Dora => next.dora.extend(&added),
            Target::Ura => next.ura.extend(&added),
            Target::Meld(meld) => next.calls.push(Call::new(meld, added.clone())),
        }
        added.iter().all(|&tile| next.set_has_enough(tile)).then_some(next)
    }

    fn set_has_enough(&self, tile: Tile) -> bool {
        let melded = self.calls.iter().map(|call| &call.tiles);
        let in_sight = [&self.tiles, &self.dora, &self.ura].into_iter().chain(melded).flatten();
        let copies = in_sight.filter(|other| other.kind() == tile.kind());
        copies.clone().count() <= 4 && copies.filter(|other| other.is_red()).count() <= 1
    }

    pub(super) fn setup(&self, concealed: &[Tile], win_tile: Tile) -> Setup {
        let Self { calls, dora, ura, win, round, seat, riichi, flags, honba, .. } = self.clone();
        let (concealed, flags) = (concealed.to_vec(), flags.iter().collect());
        Setup { concealed, calls, win_tile, win, round, seat, riichi, flags, dora, ura, honba }
    }
}
