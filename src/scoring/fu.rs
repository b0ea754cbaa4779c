//! Itemises the fu of a reading.

use arrayvec::ArrayVec;
use enumset::EnumSetType;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::reading::{Exposure, Form, Group, Reading, Shape, Wait};
use crate::mahjong::{Hand, Kind, Ruleset, Win};
use crate::named::public_names;

/// What earned some fu.
#[non_exhaustive]
#[derive(Debug, Hash, PartialOrd, Ord, EnumSetType, IntoStaticStr, VariantArray, Serialize, Deserialize)]
#[enumset(no_ops)]
#[strum(serialize_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub enum FuReason {
    /// Named `base`.
    Base,
    /// Named `closed_ron`.
    ClosedRon,
    /// Named `tsumo`.
    Tsumo,
    /// Named `wait`.
    Wait,
    /// Named `pair`.
    Pair,
    /// Named `triplet`.
    Triplet,
    /// Named `kan`.
    Kan,
    /// An open ron that earns nothing else gets 2 fu, which makes it 30.
    OpenPinfu,
    /// Seven pairs is 25 fu and nothing more.
    SevenPairs,
}

public_names!(FuReason);

/// One line of the fu count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FuItem {
    /// What earned it.
    pub reason: FuReason,
    /// Never zero.
    pub fu: u8,
    /// The index among [`Reading::groups`] of the group that earned it, if one did.
    pub group: Option<u8>,
}

/// The base, five groups, the wait and the way of winning.
pub(super) type FuItems = ArrayVec<FuItem, 8>;

pub(super) fn itemise(hand: &Hand, reading: &Reading, rules: Ruleset) -> FuItems {
    let mut items = FuItems::new();
    let groups = match &reading.form {
        Form::Standard(groups) => groups,
        Form::SevenPairs(_) => {
            add(&mut items, FuReason::SevenPairs, 25, None);
            return items;
        }
        Form::ThirteenOrphans => return items,
    };
    add(&mut items, FuReason::Base, 20, None);
    for (index, group) in (1..).zip(&groups[1..]) {
        let reason = if group.shape == Shape::Kan { FuReason::Kan } else { FuReason::Triplet };
        add(&mut items, reason, group_fu(*group), Some(index));
    }
    add(&mut items, FuReason::Pair, pair_fu(hand, groups[0].first, rules), Some(0));
    add(&mut items, FuReason::Wait, wait_fu(reading.wait), Some(reading.winning));

    let only_base = items.len() == 1;
    let (reason, fu) = match (hand.win(), hand.is_open()) {
        (Win::Ron, false) => (FuReason::ClosedRon, 10),
        (Win::Ron, true) => (FuReason::OpenPinfu, 2 * u8::from(only_base)),
        // A closed hand with only the base is pinfu, which gives up the tsumo fu.
        (Win::Tsumo, open) => (FuReason::Tsumo, 2 * u8::from(open | !only_base)),
    };
    add(&mut items, reason, fu, None);
    items
}

/// Keeps an item unless it is zero. Pushing first and cutting back spares an unpredictable branch.
fn add(items: &mut FuItems, reason: FuReason, fu: u8, group: Option<u8>) {
    let kept = items.len() + usize::from(fu > 0);
    items.push(FuItem { reason, fu, group });
    items.truncate(kept);
}

/// A triplet is 2 fu, doubled if concealed, doubled for terminals and honours, and fourfold as a kan.
pub(crate) fn group_fu(group: Group) -> u8 {
    let doublings = u8::from(group.exposure == Exposure::Concealed)
        + u8::from(group.first.is_terminal_or_honour())
        + 2 * u8::from(group.shape == Shape::Kan);
    (2 * u8::from(group.is_triplet_or_kan())) << doublings
}

pub(super) fn is_value_tile(hand: &Hand, kind: Kind) -> bool {
    kind.is_dragon() | (kind == hand.seat().kind()) | (kind == hand.round().kind())
}

fn pair_fu(hand: &Hand, pair: Kind, rules: Ruleset) -> u8 {
    let double_wind = (pair == hand.seat().kind()) & (pair == hand.round().kind());
    2 * (u8::from(is_value_tile(hand, pair)) + u8::from(double_wind & rules.double_wind_four_fu))
}

/// Fu round up to the next ten, except the 25 of seven pairs.
pub(crate) fn round_fu(sum: u8) -> u8 {
    if sum == 25 { sum } else { sum.div_ceil(10).saturating_mul(10) }
}

/// A wait earns fu if only one kind of tile completes its group.
pub(crate) fn wait_fu(wait: Wait) -> u8 {
    2 * u8::from(!matches!(wait, Wait::TwoSided | Wait::TwoPairs))
}
