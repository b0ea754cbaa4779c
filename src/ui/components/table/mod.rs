//! The parts of a run's screen: the tiles and the felt, the keys, and the working that feedback shows.

mod aside;
mod chain;
mod choices;
mod css_property;
mod dealt;
mod felt;
mod grouped;
mod help;
mod keypad;
mod keys;
mod layout;
mod marks;
mod presence;
mod scoreboard;
mod situation;
mod sticks;
mod term;
mod tile;

pub(crate) use aside::Aside;
pub(crate) use chain::{ChainView, TableRowView, breakable, price_cell};
pub(crate) use choices::Choices;
pub(crate) use css_property::CssProperty;
pub(crate) use dealt::{DealtHandProps, Solution};
pub(crate) use felt::{Felt, dealt_table, told};
pub(crate) use grouped::{GroupedHand, explained_table};
pub(crate) use help::Help;
pub(crate) use keypad::{Controls, Keypad};
pub(crate) use keys::{Keyboard, Keystroke, keep_focus, use_key_map, use_keystrokes};
pub(crate) use presence::{Layer, Presence, use_presence};
pub(crate) use scoreboard::{Scoreboard, last_hand_plate};
pub(crate) use situation::{Situation, SituationProps};
pub(crate) use sticks::{exchange_view, named_pile, pile, settlement_plate, stick_picture};
pub(crate) use term::{TermButton, TermExample, Terms, term_button, use_open_term};
pub(crate) use tile::{HandStrip, MeldView, TileRow, TileView};
