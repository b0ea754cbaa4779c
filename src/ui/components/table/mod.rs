//! The parts of a run's screen: the tiles and the felt, the keys, and the working that feedback shows.

mod aside;
mod chain;
mod choices;
mod felt;
mod grouped;
mod help;
mod keypad;
mod keys;
mod layout;
mod room;
mod scoreboard;
mod term;
mod tile;

pub(crate) use aside::Aside;
pub(crate) use chain::{ChainView, TableRowView, price_cell};
pub(crate) use choices::Choices;
pub(crate) use felt::{DealtHand, Felt, Situation, plate_count, plate_entry, table};
pub(crate) use grouped::{GroupedHand, explained_table};
pub(crate) use help::Help;
pub(crate) use keypad::{Controls, Keypad};
pub(crate) use keys::{GivesUp, Keyboard, Keystroke, ShowMe, keep_focus, use_key_map, use_keystrokes};
pub(crate) use room::CssProperty;
pub(crate) use scoreboard::Scoreboard;
pub(crate) use term::{TermButton, TermExample, Terms, use_open_term};
pub(crate) use tile::{HandStrip, MeldView, TileRow, TileView};
