//! Tiles, melds, the rules that change a score, and a hand that a table could show.
//!
//! A [`Setup`] is unchecked input; [`Hand::new`] checks it.

mod context;
mod counts;
mod hand;
mod meld;
mod mpsz;
mod players;
mod pose;
mod rules;
mod setup;
mod tile;

pub use context::{Flag, Riichi, Win, Wind};
pub(crate) use counts::{Counts, KindSet};
pub use hand::Hand;
pub use meld::{Call, Meld, MeldKind};
pub use mpsz::{NotationError, format_tiles, parse_tiles};
pub use players::Players;
pub(crate) use pose::Pose;
pub use rules::Ruleset;
pub(crate) use rules::{Preset, Switch, TableRules};
pub use setup::{Fault, Impossible, Setup};
pub use tile::{Kind, Suit, Tile};
