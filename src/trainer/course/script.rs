//! What a lesson's file holds.

use enumset::EnumSet;
use serde::Deserialize;

use super::Card;
use crate::hands::dealing::{QuestionSpec, Tag};
use crate::hands::explain::Term;
use crate::hands::overtake::Way;
use crate::hands::slips::Slip;
use crate::mahjong::{Preset, Switch, Win};
use crate::scoring::{FuReason, Limit, Yaku};
use crate::trainer::exercises::ExerciseKind;
use crate::trainer::settings::Hint;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Script {
    /// The earlier lessons that it builds on most.
    #[serde(default)]
    pub needs: Vec<String>,
    /// The rules that it is played under, if not the player's.
    pub rules: Option<Preset>,
    /// Whether it is about three players. Every other lesson seats four, whatever the player's rules.
    #[serde(default)]
    pub three_players: bool,
    /// Situations that it deals even where the player's rules do not.
    #[serde(default)]
    pub deals: EnumSet<Switch>,
    /// Whether what it adds is too slight for Find my level to judge its unit by.
    #[serde(default)]
    pub aside: bool,
    /// Whether speed earns a bonus.
    #[serde(default)]
    pub paced: bool,
    /// The time for each question, which makes it an exam.
    pub seconds: Option<u8>,
    /// Whether a pass takes the hints out of the player's ordinary runs.
    #[serde(default)]
    pub graduates: bool,
    #[serde(rename = "part")]
    pub parts: Vec<Part>,
}

/// Some cards, and then some questions of one kind.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Part {
    #[serde(default, rename = "card")]
    pub cards: Vec<Card>,
    pub exercise: ExerciseKind,
    /// What holds for each question that does not say otherwise.
    #[serde(default)]
    every: Wanted,
    questions: Vec<Wanted>,
    /// The hints of the first question, of the second, and so on.
    #[serde(default)]
    pub hints: Vec<EnumSet<Hint>>,
    /// How many of the first questions come with their row of the table.
    #[serde(default)]
    pub with_row: usize,
}

/// What one question must be like.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Wanted {
    /// Asks for so many questions like this.
    times: Option<usize>,
    dealer: Option<bool>,
    win: Option<Win>,
    open: Option<bool>,
    han: Option<u8>,
    fu: Option<u8>,
    limit: Option<Limit>,
    below_limit: Option<bool>,
    yaku: Option<Yaku>,
    tag: Option<Tag>,
    slip: Option<Slip>,
    pub wait: Option<Term>,
    /// For `fu-part`: which sort of part is lit, and the fu that it earns.
    pub part: Option<FuReason>,
    pub earns: Option<u8>,
    /// For `overtake`: who pays, and whether the rival is the dealer.
    pub way: Option<Way>,
    pub rival_deals: Option<bool>,
}

impl Part {
    /// One for each question, in the order written.
    pub fn questions(&self) -> impl Iterator<Item = Wanted> {
        let repeated =
            |wanted: &Wanted| std::iter::repeat_n(wanted.or(self.every), wanted.times.unwrap_or(1));
        self.questions.iter().flat_map(repeated)
    }

    /// How many of the first questions come with help.
    pub fn helped(&self) -> usize {
        self.hints.len().max(self.with_row)
    }
}

impl Wanted {
    fn or(self, other: Self) -> Self {
        Self {
            times: None,
            dealer: self.dealer.or(other.dealer),
            win: self.win.or(other.win),
            open: self.open.or(other.open),
            han: self.han.or(other.han),
            fu: self.fu.or(other.fu),
            limit: self.limit.or(other.limit),
            below_limit: self.below_limit.or(other.below_limit),
            yaku: self.yaku.or(other.yaku),
            tag: self.tag.or(other.tag),
            slip: self.slip.or(other.slip),
            wait: self.wait.or(other.wait),
            part: self.part.or(other.part),
            earns: self.earns.or(other.earns),
            way: self.way.or(other.way),
            rival_deals: self.rival_deals.or(other.rival_deals),
        }
    }

    /// The part of it that the generator can aim for.
    pub fn spec(self) -> QuestionSpec {
        let Self { dealer, win, open, han, fu, limit, yaku, tag, slip, .. } = self;
        let below_limit = self.below_limit == Some(true);
        QuestionSpec { dealer, win, open, han, fu, limit, below_limit, yaku, tag, slip, ..Default::default() }
    }
}
