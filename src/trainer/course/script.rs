//! What a lesson's file holds.

use enumset::EnumSet;
use serde::Deserialize;

use super::{Card, Passed};
use crate::hands::dealing::QuestionSpec;
use crate::mahjong::Switch;
use crate::trainer::exercises::ExerciseKind;
use crate::trainer::settings::Hint;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Script {
    /// The earlier lessons that it builds on most.
    #[serde(default)]
    pub needs: Vec<String>,
    /// Whether it is about three players. Every other lesson seats four, whatever the player's rules.
    #[serde(default)]
    pub three_players: bool,
    /// Situations that it deals even where the player's rules do not.
    #[serde(default)]
    pub deals: EnumSet<Switch>,
    /// The time for each question, which makes it an exam.
    pub seconds: Option<u8>,
    /// Whether a pass takes the hints out of the player's ordinary runs.
    #[serde(default)]
    pub graduates: bool,
    #[serde(rename = "part")]
    pub parts: Vec<Part>,
}

/// At most two cards, and then some questions of one kind. Those with help keep their order, and the rest are shuffled.
/// Cards on yaku and dora go first, since only first cards can be left out for a player who knows them.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Part {
    #[serde(default, rename = "card")]
    pub cards: Vec<Card>,
    pub exercise: ExerciseKind,
    /// build.rs has written out `every` and `times`.
    pub questions: Vec<QuestionSpec>,
    /// The hints of the first question, of the second, and so on.
    #[serde(default)]
    pub hints: Vec<EnumSet<Hint>>,
    /// How many of the first questions come with their row of the table.
    #[serde(default)]
    pub with_row: usize,
}

impl Part {
    /// How many of its first cards the player can do without: up to the last that teaches only what they are credited
    /// with, if none before it teaches anything else.
    pub fn cards_known(&self, passed: &Passed) -> usize {
        let known = self.cards.iter().take_while(|card| card.facts().all(|fact| passed.credits(fact)));
        let teaching = known.enumerate().filter(|(_, card)| card.facts().next().is_some());
        teaching.last().map_or(0, |(place, _)| place + 1)
    }

    /// How many of the first questions come with help.
    pub fn helped(&self) -> usize {
        self.hints.len().max(self.with_row)
    }
}
