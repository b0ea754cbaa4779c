//! A debt, and the tray that it is settled from.

use serde::{Deserialize, Serialize};

use super::{Bundle, Debt, Stick, StickSet};
use crate::mahjong::{Ruleset, Wind};

/// No tray holds more, and no table shows more than [`MOST_ON_THE_TABLE`] honba or riichi sticks.
const FULLEST_TRAY: Bundle = Bundle([5, 6, 12, 4, 20]);
const MOST_ON_THE_TABLE: u8 = 8;

/// One player's part in settling a hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Settlement {
    #[serde(default)]
    pub set: StickSet,
    pub tray: Bundle,
    pub debt: Debt,
    #[serde(default)]
    pub honba: u8,
    #[serde(default)]
    pub riichi_sticks: u8,
    /// What the payer has laid down, where the tray is the winner's.
    #[serde(default)]
    pub given: Option<Bundle>,
}

/// What the player has to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Errand {
    Pay,
    PayAtDraw,
    GiveChange,
}

/// The sticks that cross the table, as the player sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Exchange {
    pub out: Bundle,
    pub back: Bundle,
}

/// Why sticks that were laid down are wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    Short(u32),
    /// Only of change.
    Over(u32),
    /// The change would hold one like it.
    ComesBack(Stick),
}

/// In what way another exchange is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Neater {
    KeepsThousand,
    FewerSticks,
}

impl Exchange {
    pub fn sticks_moved(self) -> u32 {
        self.out.size() + self.back.size()
    }
}

impl Settlement {
    /// Whether a table could show it, and its tray can settle it.
    pub fn is_sound(&self, rules: Ruleset) -> bool {
        let is_of_the_set =
            |bundle: Bundle| FULLEST_TRAY.contains(bundle) && bundle.kinds().all(|(it, _)| self.set.has(it));
        let needs_change = |given: Bundle| {
            let owed = self.owed();
            self.debt.winner().is_some() && given.points() > owed && self.set.fault(given, owed).is_none()
        };
        self.debt.can_arise(rules)
            && self.honba.max(self.riichi_sticks) <= MOST_ON_THE_TABLE
            && is_of_the_set(self.tray)
            && self.given.is_none_or(|given| is_of_the_set(given) && needs_change(given))
            && self.neatest().is_some()
    }

    pub fn errand(&self) -> Errand {
        match (self.given, self.debt) {
            (Some(_), _) => Errand::GiveChange,
            (None, Debt::Win { .. }) => Errand::Pay,
            (None, Debt::Draw { .. }) => Errand::PayAtDraw,
        }
    }

    /// The player's.
    pub fn seat(&self) -> Wind {
        match self.debt {
            Debt::Win { winner, .. } if self.given.is_some() => winner,
            debt => debt.payer(),
        }
    }

    pub fn owed(&self) -> u32 {
        self.debt.points(self.honba)
    }

    /// `None` if these sticks are right.
    pub fn fault(&self, laid: Bundle) -> Option<Fault> {
        self.fault_if_owed(laid, self.owed())
    }

    /// The same, for someone who takes the debt to be this.
    pub fn fault_if_owed(&self, laid: Bundle, owed: u32) -> Option<Fault> {
        let Some(given) = self.given else { return self.set.fault(laid, owed) };
        let (change, laid) = (given.points().saturating_sub(owed), laid.points());
        (laid != change)
            .then(|| if laid < change { Fault::Short(change - laid) } else { Fault::Over(laid - change) })
    }

    pub fn exchange(&self, laid: Bundle) -> Exchange {
        let change = || self.set.change(laid.points().saturating_sub(self.owed()));
        Exchange { out: laid, back: self.given.unwrap_or_else(change) }
    }

    /// The right sticks that keep a 1000 for riichi if any do, and of those the ones that move the fewest.
    pub fn neatest(&self) -> Option<Bundle> {
        let owed = self.owed();
        let from = |tray: Bundle| match self.given {
            Some(given) => Vec::from_iter(tray.making(given.points().saturating_sub(owed))),
            None => {
                let totals = (owed..=tray.points()).step_by(Stick::Hundred.points() as usize);
                let paying = |total| {
                    let change = self.set.change(total - owed);
                    Bundle::of(|stick| if change.has(stick) { 0 } else { tray.count(stick) }).making(total)
                };
                totals.filter_map(paying).collect()
            }
        };
        let ways = [self.tray, self.tray - Stick::Thousand.into()].into_iter().flat_map(from);
        ways.min_by_key(|&laid| {
            (!self.keeps_thousand(laid), self.exchange(laid).sticks_moved(), laid.points())
        })
    }

    /// The neatest sticks, if they are better than these right ones.
    pub fn neater_than(&self, laid: Bundle) -> Option<(Bundle, Neater)> {
        let neatest = self.neatest()?;
        if self.keeps_thousand(neatest) && !self.keeps_thousand(laid) {
            return Some((neatest, Neater::KeepsThousand));
        }
        let moves_fewer = self.exchange(neatest).sticks_moved() < self.exchange(laid).sticks_moved();
        moves_fewer.then_some((neatest, Neater::FewerSticks))
    }

    /// The winner also takes the riichi sticks.
    pub fn tray_after(&self, laid: Bundle) -> Bundle {
        let won = if self.given.is_some() { self.riichi_sticks } else { 0 };
        let riichi_sticks = Bundle::of(|stick| if stick == Stick::Thousand { won } else { 0 });
        self.tray - laid + self.exchange(laid).back + riichi_sticks
    }

    fn keeps_thousand(&self, laid: Bundle) -> bool {
        self.tray_after(laid).has(Stick::Thousand)
    }
}

impl StickSet {
    /// A payment must cover the debt, and its change must hold no stick like one of its own.
    fn fault(self, laid: Bundle, owed: u32) -> Option<Fault> {
        let Some(change) = laid.points().checked_sub(owed) else {
            return Some(Fault::Short(owed - laid.points()));
        };
        self.change(change)
            .kinds()
            .find(|&(stick, _)| laid.has(stick))
            .map(|(stick, _)| Fault::ComesBack(stick))
    }
}
