//! The number or bit that stands for each variant in a packed form. Add at the end of a list; reorder none.
//!
//! A variant that is missing here cannot be packed, and a test says so.

use crate::mahjong::{Flag, MeldKind, Riichi, Suit, Switch, Win, Wind};
use crate::trainer::settings::{Hint, Twist};

pub(super) const WINDS: &[Wind] = &[Wind::East, Wind::South, Wind::West, Wind::North];
pub(super) const WINS: &[Win] = &[Win::Ron, Win::Tsumo];
pub(super) const RIICHI: &[Riichi] = &[Riichi::None, Riichi::Single, Riichi::Double];
pub(super) const FLAGS: &[Flag] =
    &[Flag::Ippatsu, Flag::Haitei, Flag::Houtei, Flag::Rinshan, Flag::Chankan, Flag::Tenhou, Flag::Chiihou];
pub(super) const MELDS: &[MeldKind] =
    &[MeldKind::Chi, MeldKind::Pon, MeldKind::OpenKan, MeldKind::AddedKan, MeldKind::ClosedKan];
pub(super) const RED_FIVES: &[Suit] = &[Suit::Man, Suit::Pin, Suit::Sou];
pub(crate) const HINTS: &[Hint] = &[Hint::Yaku, Hint::Han, Hint::Fu, Hint::Dora];
pub(crate) const TWISTS: &[Twist] = &[Twist::Unsorted, Twist::ShortBonus, Twist::UnusualFu];
pub(crate) const SWITCHES: &[Switch] = &[
    Switch::Kuitan,
    Switch::Kiriage,
    Switch::DoubleWindFourFu,
    Switch::Kazoe,
    Switch::DoubleYakuman,
    Switch::StackYakuman,
    Switch::RedFives,
    Switch::Ippatsu,
    Switch::DoubleRiichi,
    Switch::Haitei,
    Switch::Houtei,
    Switch::Ura,
    Switch::ClosedKans,
    Switch::OpenKans,
    Switch::AddedKans,
    Switch::KanDora,
    Switch::KanUra,
    Switch::LateKanDora,
    Switch::Rinshan,
    Switch::Chankan,
    Switch::Honba,
    Switch::ThreePlayers,
];
