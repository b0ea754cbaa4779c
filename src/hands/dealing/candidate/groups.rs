//! Takes the tiles of a hand from the wall.

use super::fu_budget::FuBudget;
use super::layout::{self, SHAPES, Slot, run_class};
use super::{Layout, Scenario, Wall, weights};
use crate::hands::dealing::Dice;
use crate::mahjong::{
    Call, Flag, Kind, KindSet, MeldKind, Players, Riichi, Setup, Suit, Switch, TableRules, Tile, Win,
};
use crate::scoring::{Group, Shape, Wait, Yaku};

/// The hand that the scenario describes, without indicators.
pub(super) fn take(
    dice: &mut Dice,
    rules: TableRules,
    scenario: &Scenario,
    wall: &mut Wall,
) -> Option<Setup> {
    // Three players have too few man for a flush or a straight.
    let suit = dice.pick(&Suit::NUMBERED[usize::from(scenario.players == Players::Three)..]);
    let (hand, calls) = (Vec::with_capacity(18), Vec::new());
    let mut builder = Builder { dice, rules, scenario, wall, hand, calls, groups_in_suit: [0; 4] };
    let aims = |yaku| scenario.aims.contains(yaku);
    let won = if aims(Yaku::Kokushi) || aims(Yaku::KokushiJuusanmen) {
        builder.orphans_or_nine_gates(KindSet::TERMINALS_AND_HONOURS, 1, aims(Yaku::KokushiJuusanmen))?
    } else if aims(Yaku::Chuuren) || aims(Yaku::JunseiChuuren) {
        builder.orphans_or_nine_gates(KindSet::suit(suit), 3, aims(Yaku::JunseiChuuren))?
    } else if aims(Yaku::Chiitoitsu) {
        builder.seven_pairs(layout::allowed_kinds(scenario, suit))?
    } else {
        builder.four_groups_and_a_pair(suit)?
    };
    if builder.kan_would_change_the_wait() {
        return None;
    }
    let Builder { mut hand, mut calls, .. } = builder;
    dice.shuffle(&mut calls);
    let place = hand.iter().rposition(|tile| tile.kind() == won)?;
    let win_tile = hand.swap_remove(place);
    Some(scenario.setup(hand, calls, win_tile))
}

struct Builder<'a> {
    dice: &'a mut Dice,
    rules: TableRules,
    scenario: &'a Scenario,
    wall: &'a mut Wall,
    /// The tiles outside the melds, with the winning tile.
    hand: Vec<Tile>,
    calls: Vec<Call>,
    /// The groups so far in each suit.
    groups_in_suit: [usize; 4],
}

// The first three methods each return the kind of the winning tile.
impl Builder<'_> {
    /// Thirteen orphans or nine gates: one of each kind, or `ends` of a terminal, and then one more.
    fn orphans_or_nine_gates(&mut self, kinds: KindSet, ends: u8, waits_on_all: bool) -> Option<Kind> {
        let extra = self.dice.kind(kinds, &|_| 1)?;
        for kind in kinds.iter() {
            let copies = if kind.is_terminal_or_honour() { ends } else { 1 };
            for _ in 0..copies + u8::from(kind == extra) {
                self.hand.push(self.wall.keep(self.dice, kind)?);
            }
        }
        self.dice.kind(kinds, &|kind| u32::from((kind == extra) == waits_on_all))
    }

    fn seven_pairs(&mut self, mut allowed_kinds: KindSet) -> Option<Kind> {
        let mut last = None;
        for pair in 1..=7 {
            let row = if pair == 7 { &weights::SEVEN_PAIRS_WAIT } else { &weights::SEVEN_PAIRS_HELD };
            let weight = |kind| (row[tile_class(kind, self.scenario)] / rarity(kind, self.scenario)).into();
            let kind = self.dice.kind(allowed_kinds, &weight)?;
            allowed_kinds = allowed_kinds.without(KindSet::of(kind));
            self.lay(Group::concealed(Shape::Pair, kind), false)?;
            last = Some(kind);
        }
        last
    }

    fn four_groups_and_a_pair(&mut self, suit: Suit) -> Option<Kind> {
        let layout = Layout::draw(self.dice, self.rules, self.scenario, suit)?;
        let mut budget = match self.scenario.fu {
            // Pinfu tsumo gives up its 2 fu, and its layout leaves no other fu to choose.
            None | Some(20) => None,
            Some(fu) => Some(FuBudget::new(fu, &layout, self.scenario, self.rules)?),
        };
        let mut won = None;
        for (place, mut slot) in layout.slots.into_iter().enumerate() {
            if let Some(budget) = &budget {
                slot.narrow(SHAPES.map(|shape| budget.affordable(place, shape)));
            }
            let wait = (place == layout.winning).then_some(layout.wait);
            let group = self.choose(&slot, wait)?;
            self.lay(group, slot.called)?;
            if let Some(budget) = &mut budget {
                budget.spend(place, group);
            }
            if let Some(wait) = wait {
                let weight = |kind| winning_weight(kind, self.scenario);
                won = self.dice.kind(winning_kinds(group.first, wait), &weight);
            }
        }
        won
    }

    fn choose(&mut self, slot: &Slot, wait: Option<Wait>) -> Option<Group> {
        let shapes = match (slot.yakuhai, slot.called) {
            (true, true) => &weights::SHAPE_VALUE_CALLED,
            (true, false) => &weights::SHAPE_VALUE_HELD,
            (false, true) => &weights::SHAPE_CALLED,
            (false, false) if self.scenario.is_open() => &weights::SHAPE_HELD_OPEN,
            (false, false) => &weights::SHAPE_HELD_CLOSED,
        };
        let shape = self.dice.column_where(shapes, &|shape| !slot.firsts[shape].is_empty());
        let shape = shape.map_or(Shape::Pair, |shape| SHAPES[shape]);
        let (wall, groups_in_suit, scenario) = (&*self.wall, &self.groups_in_suit, self.scenario);
        let weight = |first: Kind| {
            let Some(overlap) = overlap_weight(Group::concealed(shape, first), wall) else { return 0 };
            let ranks = match (shape, slot.called) {
                (Shape::Run, true) => weights::RUN_CALLED[run_class(first)],
                (Shape::Run, false) => weights::RUN_HELD[run_class(first)],
                (Shape::Pair, _) => weights::PAIR[tile_class(first, scenario)],
                (_, true) => weights::TRIPLET_CALLED[tile_class(first, scenario)],
                (_, false) => weights::TRIPLET_HELD[tile_class(first, scenario)],
            };
            let ranks = ranks / rarity(first, scenario);
            let load = if first.is_honour() { 0 } else { groups_in_suit[first.suit() as usize] };
            let weight = scaled(scaled(ranks.into(), overlap.into()), weights::SUIT_LOAD[load.min(3)].into());
            let Some(wait) = wait else { return weight };
            scaled(weight, winning_kinds(first, wait).iter().map(|kind| winning_weight(kind, scenario)).sum())
        };
        self.dice.kind(slot.firsts[shape as usize], &weight).map(|first| Group::concealed(shape, first))
    }

    /// Moves a group from the wall to the hand or the melds.
    fn lay(&mut self, group: Group, called: bool) -> Option<()> {
        self.groups_in_suit[group.first.suit() as usize] += 1;
        let start = self.hand.len();
        for kind in group.kinds() {
            self.hand.push(self.wall.keep(self.dice, kind)?);
        }
        let kind = match (group.shape, called) {
            (Shape::Kan, true) => self.called_kan()?,
            (Shape::Kan, false) => MeldKind::ClosedKan,
            (Shape::Run, true) => MeldKind::Chi,
            (_, true) => MeldKind::Pon,
            (_, false) => return Some(()),
        };
        let called = match self.scenario.players {
            Players::Four => self.dice.below(3) as u8,
            // Nobody sits across.
            Players::Three => self.dice.pick(&[0, 2]),
        };
        self.calls.push(Call { kind, tiles: self.hand.split_off(start), called });
        Some(())
    }

    fn called_kan(&mut self) -> Option<MeldKind> {
        let required =
            self.scenario.kan.filter(|&kan| kan.is_open() && self.calls.iter().all(|call| call.kind != kan));
        let dealt = |column: usize| self.rules.has([Switch::OpenKans, Switch::AddedKans][column]);
        let column = self.dice.column_where(&weights::CALLED_KAN, &dealt)?;
        required.or(Some([MeldKind::OpenKan, MeldKind::AddedKan][column]))
    }

    /// A kan after riichi must not change the wait. To be safe, any tile within two ranks of it counts as a change.
    fn kan_would_change_the_wait(&self) -> bool {
        let after_riichi = match self.scenario.riichi {
            Riichi::None => false,
            Riichi::Single => self.scenario.timing == Some(Flag::Rinshan),
            Riichi::Double => true,
        };
        let near = |kan: Kind, other: Kind| {
            !kan.is_honour() && kan.suit() == other.suit() && kan.rank().abs_diff(other.rank()) <= 2
        };
        let mut kans = self.calls.iter().filter_map(|call| call.tiles.first());
        after_riichi && kans.any(|kan| self.hand.iter().any(|tile| near(kan.kind(), tile.kind())))
    }
}

/// The weight of a group by how it overlaps or adjoins the tiles already taken. `None` if the wall lacks it.
fn overlap_weight(group: Group, wall: &Wall) -> Option<u16> {
    let first = group.first;
    let (span, copies, row): (u8, u8, &[u16]) = match group.shape {
        Shape::Run => (3, 1, &weights::CONTACT_RUN),
        Shape::Triplet => (1, 3, &weights::CONTACT_TRIPLET),
        Shape::Kan => (1, 4, &weights::CONTACT_TRIPLET),
        Shape::Pair => (1, 2, &weights::CONTACT_PAIR),
    };
    let (mut shared, mut takes_the_last) = (0, false);
    for step in 0..span {
        takes_the_last |= wall.left(first.plus(step)).checked_sub(copies)? == 0;
        shared += usize::from(wall.in_hand(first.plus(step)) > 0);
    }
    if takes_the_last && shared > 0 {
        return row.last().copied();
    }
    let held = |rank| Kind::new(first.suit(), rank).is_some_and(|kind| wall.in_hand(kind) > 0);
    let beside = !first.is_honour() && (held(first.rank() - 1) || held(first.rank() + span));
    Some(row[if shared > 0 { 1 + shared } else { beside.into() }])
}

/// The tiles that complete the group starting at `first` with this wait.
fn winning_kinds(first: Kind, wait: Wait) -> KindSet {
    let at = |step| KindSet::of(first.plus(step));
    match (wait, first.rank()) {
        (Wait::Closed, _) => at(1),
        (Wait::Edge, 1) | (Wait::TwoSided, 7) => at(2),
        (Wait::TwoSided, 2..) => at(0) | at(2),
        _ => at(0),
    }
}

fn winning_weight(kind: Kind, scenario: &Scenario) -> u32 {
    let row = if scenario.win == Win::Ron { &weights::WON_BY_RON } else { &weights::WON_BY_TSUMO };
    row[tile_class(kind, scenario)].into()
}

/// The column of a tile in a row of weights: 1 and 9, 2 and 8, and so on to 5, a guest wind, a value honour.
fn tile_class(kind: Kind, scenario: &Scenario) -> usize {
    if kind.is_honour() {
        5 + usize::from(scenario.value_kinds().contains(kind))
    } else {
        usize::from(4 - kind.rank().abs_diff(5))
    }
}

/// How many times rarer a kind is in a hand than its class. Three players nearly always pull their Norths.
fn rarity(kind: Kind, scenario: &Scenario) -> u16 {
    if scenario.players == Players::Three && kind == Kind::NORTH { 8 } else { 1 }
}

/// A product of weights, kept far from overflow and never rounded to nothing.
fn scaled(weight: u32, factor: u32) -> u32 {
    weight * factor / 4096 + 1
}
