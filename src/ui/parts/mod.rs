//! The pieces that several screens are made of.

mod charts;
mod controls;
mod explanation;
mod felt;
mod grids;
mod keypad;
mod tiles;

use yew::Callback;

pub(super) use charts::{Point, bar, columns, line_chart};
pub(super) use controls::{Icon, icon};

use super::message::Msg;
use crate::explain::Focus;
use crate::settings::Settings;
use crate::store::Store;
use crate::text::{Phrase, Text};

/// What every view needs: the language, the player's data, and a way to answer back.
pub(super) struct Ui<'a> {
    pub text: Text,
    pub settings: Settings,
    pub store: &'a Store,
    pub lit: Option<Focus>,
    pub send: &'a Callback<Msg>,
}

impl Ui<'_> {
    pub fn say(&self, phrase: Phrase) -> &'static str {
        self.text.say(phrase)
    }
}
