//! The one thing that differs between two wins, and what follows from it.

use crate::mahjong::{Hand, Kind, Riichi, Setup, Switch, TableRules, Tile, Win, Wind};
use crate::scoring::{Limit, Scored, Yaku};

/// A fact of the table that can be different while the tiles stay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Change {
    /// Tsumo for ron, or the reverse.
    Win,
    /// Into the dealer's seat, or out of it.
    Seat,
    /// Riichi, with its ura indicators where the rules turn them.
    Riichi,
    /// One ura indicator, which now hits.
    Ura,
}

/// A part of the price that a change has moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Movement {
    /// A yaku, and its han.
    Gained(Yaku, u8),
    Lost(Yaku, u8),
    UraGained(u8),
    Fu {
        from: u8,
        to: u8,
    },
    Limit(Limit),
    BelowLimit,
    /// Whether the winner is now the dealer.
    Dealer(bool),
}

impl Change {
    pub const ALL: [Self; 4] = [Self::Win, Self::Seat, Self::Riichi, Self::Ura];

    /// `None` unless the hands differ in exactly one such fact.
    pub(super) fn between(before: &Hand, after: &Hand) -> Option<Self> {
        let (old, new) = (before.to_setup(), after.to_setup());
        let explains = |change: &Self| {
            let mut changed = old.clone();
            match change {
                Self::Win => changed.win = new.win,
                Self::Seat if before.is_dealer() != after.is_dealer() => changed.seat = new.seat,
                Self::Riichi if (old.riichi == Riichi::None) != (new.riichi == Riichi::None) => {
                    (changed.riichi, changed.ura) = (new.riichi, new.ura.clone());
                }
                Self::Ura if old.ura.len() == new.ura.len() => changed.ura.clone_from(&new.ura),
                _ => {}
            }
            changed == new
        };
        Self::ALL.into_iter().find(explains).filter(|_| old != new)
    }

    /// The hand as it was before this change, if it could have been otherwise under these rules.
    /// `roll` picks among the seats or indicators that would do.
    pub(super) fn undo(self, after: &Hand, rules: TableRules, roll: usize) -> Option<Hand> {
        let mut setup = after.to_setup();
        match self {
            Self::Win => setup.win = if after.win() == Win::Ron { Win::Tsumo } else { Win::Ron },
            Self::Seat => {
                let others = &after.players().seats()[1..];
                setup.seat = if after.is_dealer() { others[roll % others.len()] } else { Wind::East };
            }
            Self::Riichi if after.riichi() != Riichi::None => {
                (setup.riichi, setup.ura) = (Riichi::None, Vec::new())
            }
            Self::Riichi => {
                let under = if rules.has(Switch::KanUra) { setup.dora.len() } else { 1 };
                let count = if rules.has(Switch::Ura) { under } else { 0 };
                let ura: Vec<Tile> = idle_indicators(after, roll).take(count).collect();
                (setup.riichi, setup.ura) = (Riichi::Single, Some(ura).filter(|ura| ura.len() == count)?);
            }
            Self::Ura => {
                let mut hitting = setup.ura.iter_mut().filter(|indicator| hits(indicator.kind(), after));
                let (Some(indicator), None) = (hitting.next(), hitting.next()) else { return None };
                *indicator = idle_indicators(after, roll).next()?;
            }
        }
        Hand::new(&setup).ok()
    }
}

fn hits(indicator: Kind, hand: &Hand) -> bool {
    hand.owns(hand.dora_of(indicator)) > 0
}

/// Tiles that point at nothing in the hand. No copy of any is in sight, so the set has them to spare.
fn idle_indicators(hand: &Hand, roll: usize) -> impl Iterator<Item = Tile> {
    let mut seen = Vec::new();
    Setup::each_tile(&hand.to_setup(), &mut |tile| seen.push(tile.kind()));
    let kinds = Kind::all().cycle().skip(roll).take(Kind::COUNT);
    kinds
        .filter(move |&kind| {
            hand.players().kinds().contains(kind) && !seen.contains(&kind) && !hits(kind, hand)
        })
        .map(Tile::from)
}

impl Movement {
    pub(super) fn all(before: &Scored, after: &Scored) -> Vec<Self> {
        let mut moved = Vec::new();
        // A yakuman hides the lesser yaku, which are not lost for that.
        if (before.yakuman() > 0) == (after.yakuman() > 0) || after.yakuman() > 0 {
            moved.extend(
                after
                    .yaku()
                    .filter(|&(yaku, _)| !before.has(yaku))
                    .map(|(yaku, han)| Self::Gained(yaku, han)),
            );
        }
        if (before.yakuman() > 0) == (after.yakuman() > 0) || before.yakuman() > 0 {
            moved.extend(
                before.yaku().filter(|&(yaku, _)| !after.has(yaku)).map(|(yaku, han)| Self::Lost(yaku, han)),
            );
        }
        if after.dora().ura > before.dora().ura && before.yakuman() == 0 {
            moved.push(Self::UraGained(after.dora().ura - before.dora().ura));
        }
        if after.needs_fu() && before.fu() != after.fu() {
            moved.push(Self::Fu { from: before.fu(), to: after.fu() });
        }
        if before.limit() != after.limit() {
            moved.push(after.limit().map_or(Self::BelowLimit, Self::Limit));
        }
        if before.winner().dealer != after.winner().dealer {
            moved.push(Self::Dealer(after.winner().dealer));
        }
        moved
    }
}
