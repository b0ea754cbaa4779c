//! What each group of a standard hand may be, given the yaku aimed at.

use super::{Scenario, weights};
use crate::hands::dealing::Dice;
use crate::mahjong::{Flag, Kind, KindSet, MeldKind, Players, Suit, Switch, TableRules, Win};
use crate::scoring::{Shape, Wait, Yaku};

pub(super) const SHAPES: [Shape; 4] = [Shape::Run, Shape::Triplet, Shape::Kan, Shape::Pair];
const WAITS: [Wait; 5] = [Wait::TwoSided, Wait::Closed, Wait::Edge, Wait::TwoPairs, Wait::Single];
const OUTSIDE_RUNS: KindSet = KindSet::ranks(&[1, 7]);
const NONE: KindSet = KindSet::EMPTY;
const ANY: KindSet = KindSet::ALL;
/// The slot of the pair, after those of the four groups.
const PAIR: usize = 4;

/// The restrictions on one of the hand's five groups.
#[derive(Clone, Copy, Default)]
pub(super) struct Slot {
    /// For each of [`SHAPES`], the kinds that such a group may start with. Empty rules the shape out.
    pub firsts: [KindSet; 4],
    pub called: bool,
    /// No tile of it may come from another player.
    concealed: bool,
    /// It is reserved for a triplet of honours that a yaku needs.
    pub yakuhai: bool,
}

impl Slot {
    pub fn narrow(&mut self, firsts: [KindSet; 4]) {
        for (own, allowed) in self.firsts.iter_mut().zip(firsts) {
            *own = *own & allowed;
        }
    }

    fn allows(&self, firsts: [KindSet; 4]) -> bool {
        self.firsts.iter().zip(firsts).any(|(own, allowed)| own.meets(allowed))
    }

    /// Whether the winning tile may complete this group, from this wait.
    fn can_win(&self, wait: Wait, scenario: &Scenario) -> bool {
        let fits_scenario = match wait {
            Wait::TwoSided => true,
            _ if scenario.aims.contains(Yaku::Pinfu) => false,
            Wait::Closed | Wait::Edge => true,
            // The other three copies of a robbed tile are in the pon.
            _ if scenario.timing == Some(Flag::Chankan) => false,
            Wait::TwoPairs => !scenario.aims.contains(Yaku::SuuankouTanki),
            Wait::Single => !scenario.aims.contains(Yaku::Suuankou),
        };
        let ruled_out = self.called || self.concealed && scenario.win == Win::Ron;
        fits_scenario && !ruled_out && self.allows(completed_by(wait))
    }
}

/// Four groups and a pair, and which of them the winning tile completes.
pub(super) struct Layout {
    pub slots: [Slot; 5],
    pub wait: Wait,
    pub winning: usize,
    /// How many slots, from the first, are reserved for particular yaku.
    claimed: usize,
}

/// The kinds of tile that the yaku aimed at allow. A flush is in `suit`.
pub(super) fn allowed_kinds(scenario: &Scenario, suit: Suit) -> KindSet {
    let allowed = |yaku| match yaku {
        Yaku::Tanyao => KindSet::SIMPLES,
        Yaku::Honitsu => KindSet::suit(suit) | KindSet::HONOURS,
        Yaku::Chinitsu => KindSet::suit(suit),
        Yaku::Junchan => ANY.without(KindSet::HONOURS),
        Yaku::Honroutou => KindSet::TERMINALS_AND_HONOURS,
        Yaku::Tsuuiisou => KindSet::HONOURS,
        Yaku::Chinroutou => KindSet::TERMINALS,
        Yaku::Ryuuiisou => KindSet::GREENS,
        _ => ANY,
    };
    scenario.aims.iter().fold(scenario.players.kinds(), |allowed_kinds, yaku| allowed_kinds & allowed(yaku))
}

impl Layout {
    pub fn draw(dice: &mut Dice, rules: TableRules, scenario: &Scenario, suit: Suit) -> Option<Self> {
        let allowed_kinds = allowed_kinds(scenario, suit);
        let runs = allowed_kinds.starts_of_three(1) & KindSet::RUN_STARTS;
        let mut slots = [Slot { firsts: [runs, allowed_kinds, allowed_kinds, NONE], ..Slot::default() }; 5];
        slots[PAIR].firsts = [NONE, NONE, NONE, allowed_kinds];
        let mut layout = Self { slots, wait: Wait::Single, winning: PAIR, claimed: 0 };

        for yaku in scenario.aims {
            layout.restrict(yaku, scenario);
        }
        let values: KindSet = scenario.aims.iter().filter_map(|yaku| scenario.value_kind(yaku)).collect();
        for kind in values.iter() {
            layout.claim(triplet_or_kan(KindSet::of(kind)))?.yakuhai = true;
        }
        for yaku in scenario.aims {
            layout.build(dice, yaku, suit, values.is_empty())?;
        }
        layout.call(dice, rules, scenario)?;
        layout.choose_wait(dice, scenario)?;
        Some(layout)
    }

    /// Applies a yaku that is a condition on all the groups, or on any few of them.
    fn restrict(&mut self, yaku: Yaku, scenario: &Scenario) {
        const ENDS: KindSet = KindSet::TERMINALS_AND_HONOURS;
        let (slots, firsts) = match yaku {
            Yaku::Pinfu => (0..5, [ANY, NONE, NONE, ANY.without(scenario.value_kinds())]),
            Yaku::Chanta | Yaku::Junchan => (0..5, [OUTSIDE_RUNS, ENDS, ENDS, ENDS]),
            Yaku::Toitoi | Yaku::Suuankou | Yaku::SuuankouTanki => (0..4, triplet_or_kan(ANY)),
            Yaku::Sanankou => (1..4, triplet_or_kan(ANY)),
            Yaku::Sankantsu => (0..3, [NONE, NONE, ANY, NONE]),
            Yaku::Suukantsu => (0..4, [NONE, NONE, ANY, NONE]),
            Yaku::Shousangen => (PAIR..5, [KindSet::DRAGONS; 4]),
            Yaku::Shousuushii => (PAIR..5, [KindSet::WINDS; 4]),
            _ => return,
        };
        for slot in &mut self.slots[slots] {
            slot.narrow(firsts);
            slot.concealed |= matches!(yaku, Yaku::Sanankou | Yaku::Suuankou | Yaku::SuuankouTanki);
        }
    }

    /// Applies a yaku that is made of particular groups.
    fn build(&mut self, dice: &mut Dice, yaku: Yaku, suit: Suit, lacks_honours: bool) -> Option<()> {
        let man = KindSet::suit(Suit::Man);
        match yaku {
            Yaku::Iipeikou => self.claim_series(dice, Shape::Run, ANY, 2, 0),
            Yaku::Ryanpeikou => (0..2).try_for_each(|_| self.claim_series(dice, Shape::Run, ANY, 2, 0)),
            Yaku::SanshokuDoujun => self.claim_series(dice, Shape::Run, man, 3, 9),
            Yaku::SanshokuDoukou => self.claim_series(dice, Shape::Triplet, man, 3, 9),
            Yaku::Ittsu => {
                self.claim_series(dice, Shape::Run, KindSet::suit(suit) & KindSet::ranks(&[1]), 3, 3)
            }
            Yaku::Shousangen => self.claim_honours(KindSet::DRAGONS, 2),
            Yaku::Daisangen => self.claim_honours(KindSet::DRAGONS, 3),
            Yaku::Shousuushii => self.claim_honours(KindSet::WINDS, 3),
            Yaku::Daisuushii => self.claim_honours(KindSet::WINDS, 4),
            // Without an honour these would be chinitsu and junchan.
            Yaku::Honitsu | Yaku::Chanta if lacks_honours => {
                let slot = if dice.one_in(3) { PAIR - 1 } else { PAIR };
                self.slots[slot].narrow([KindSet::HONOURS; 4]);
                Some(())
            }
            _ => Some(()),
        }
    }

    fn claim(&mut self, firsts: [KindSet; 4]) -> Option<&mut Slot> {
        let slot = self.slots[..PAIR].get_mut(self.claimed)?;
        self.claimed += 1;
        slot.narrow(firsts);
        Some(slot)
    }

    /// Claims `count` groups of one shape: the first from `starts`, each of the others `step` kinds on.
    fn claim_series(
        &mut self,
        dice: &mut Dice,
        shape: Shape,
        starts: KindSet,
        count: u8,
        step: u8,
    ) -> Option<()> {
        let [runs, triplets, kans, _] = self.slots.get(self.claimed)?.firsts;
        let starts = starts & if shape == Shape::Run { runs } else { triplets | kans };
        let weight = |first| if shape == Shape::Run { weights::RUN_HELD[run_class(first)].into() } else { 1 };
        let start = dice.kind(starts, &weight)?;
        for place in 0..count {
            let first = KindSet::of(start.plus(place * step));
            self.claim(if shape == Shape::Run { [first, NONE, NONE, NONE] } else { triplet_or_kan(first) })?;
        }
        Some(())
    }

    /// Makes the first `count` groups triplets of `kinds`. A yakuhai that is among them counts.
    fn claim_honours(&mut self, kinds: KindSet, count: usize) -> Option<()> {
        self.claimed = 0;
        (0..count).try_for_each(|_| self.claim(triplet_or_kan(kinds)).map(|slot| slot.yakuhai = true))
    }

    /// Assigns slots to the required kan and the calls, and rules out the kans that the rules switch off.
    fn call(&mut self, dice: &mut Dice, rules: TableRules, scenario: &Scenario) -> Option<()> {
        let mut calls = scenario.calls;
        if let Some(kan) = scenario.kan {
            // Terminals and honours make the 32 fu kan, the one most worth practising.
            let heavy = kan == MeldKind::ClosedKan && scenario.style.human && dice.one_in(3);
            let firsts = [NONE, NONE, if heavy { KindSet::TERMINALS_AND_HONOURS } else { ANY }, NONE];
            let fits = |slot: &Slot| slot.allows(firsts) && !(slot.concealed && kan.is_open());
            let place = dice.weighted(PAIR, &|slot| fits(&self.slots[slot]).into())?;
            let slot = &mut self.slots[place];
            slot.narrow(firsts);
            (slot.called, slot.concealed) = (kan.is_open(), !kan.is_open());
            calls = calls.checked_sub(kan.is_open().into())?;
        }
        let callable = if scenario.players == Players::Three { triplet_or_kan(ANY) } else { [ANY; 4] };
        for _ in 0..calls {
            let weight = |slot: usize| match self.slots[slot] {
                slot @ Slot { called: false, concealed: false, yakuhai, .. } if slot.allows(callable) => {
                    weights::VALUE_CALLED[usize::from(yakuhai)].into()
                }
                _ => 0,
            };
            let place = dice.weighted(PAIR, &weight)?;
            self.slots[place].called = true;
            self.slots[place].narrow(callable);
        }
        let closed_kans = rules.has(Switch::ClosedKans) && !scenario.is_double_riichi_ippatsu();
        let open_kans = rules.has(Switch::OpenKans) || rules.has(Switch::AddedKans);
        for slot in &mut self.slots {
            if !(if slot.called { open_kans } else { closed_kans }) {
                slot.firsts[Shape::Kan as usize] = NONE;
            }
        }
        Some(())
    }

    fn choose_wait(&mut self, dice: &mut Dice, scenario: &Scenario) -> Option<()> {
        let wins = |slot: &Slot, wait, yakuhai| slot.yakuhai == yakuhai && slot.can_win(wait, scenario);
        let possible = |wait, yakuhai| self.slots.iter().any(|slot| wins(slot, wait, yakuhai));
        // A value triplet that is still in hand has often just been completed, so that is settled first.
        let any_wait = |column| WAITS.iter().any(|&wait| possible(wait, column == 1));
        let yakuhai = dice.column_where(&weights::VALUE_WON, &any_wait)? == 1;
        let row = match scenario.is_open() {
            _ if scenario.style.tries_rare => &[1; 5],
            true => &weights::WAIT_OPEN,
            false => &weights::WAIT_CLOSED,
        };
        let wait = WAITS[dice.column_where(row, &|column| possible(WAITS[column], yakuhai))?];
        self.winning =
            dice.weighted(self.slots.len(), &|slot| wins(&self.slots[slot], wait, yakuhai).into())?;
        self.slots[self.winning].narrow(completed_by(wait));
        self.wait = wait;
        Some(())
    }
}

/// The groups that this wait can complete.
fn completed_by(wait: Wait) -> [KindSet; 4] {
    match wait {
        Wait::TwoSided | Wait::Closed => [ANY, NONE, NONE, NONE],
        Wait::Edge => [OUTSIDE_RUNS, NONE, NONE, NONE],
        Wait::TwoPairs => [NONE, ANY, NONE, NONE],
        Wait::Single => [NONE, NONE, NONE, ANY],
    }
}

const fn triplet_or_kan(kinds: KindSet) -> [KindSet; 4] {
    [NONE, kinds, kinds, NONE]
}

/// The column of a run in a row of weights: 123 and 789 are the first, 456 is the last.
pub(super) fn run_class(first: Kind) -> usize {
    usize::from(3 - first.rank().abs_diff(4).min(3))
}
