//! What every kind of question provides.

use std::fmt::Debug;

use enumset::EnumSet;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Deal, Grade, Input, Reply, Step};
use crate::hands::dealing::{Question, QuestionSpec, Unmet};
use crate::mahjong::{Ruleset, TableRules};
use crate::scoring::{MahjongEngine, Payment};
use crate::trainer::facts::{Fact, Need, Topic};
use crate::trainer::packing::Packed;
use crate::trainer::settings::Hint;

/// One kind of question. A value of the type is one question of that kind.
///
/// An answer is given in [`Profile::stages`] stages, counted from 0. Most kinds have one, and ignore the `stage`.
pub(crate) trait Exercise: Clone + Debug + PartialEq + 'static {
    /// What is stored or linked of the question.
    type Prompt: Serialize + DeserializeOwned;
    /// An answer in the making.
    type Draft: Clone + Debug + PartialEq + Default + Serialize + DeserializeOwned;
    /// The answer to one stage.
    type Answer: Clone + Debug + PartialEq + Serialize + DeserializeOwned;

    const PROFILE: Profile;

    fn deal(deal: &mut Deal<'_, '_>) -> Result<Self, Unmet>;

    /// The player's rules, at a table of a size that it can be asked for.
    fn seated(rules: TableRules) -> TableRules {
        rules
    }

    /// Whether every hand of a run may meet this spec: such hands can be asked, and knowing it gives nothing away.
    fn admits(_spec: &QuestionSpec) -> bool {
        true
    }

    /// Whether two hands come to the same answer, which a run on a theme or a topic then avoids.
    fn answers_alike(one: &Question, other: &Question) -> bool {
        one.scored().payment_before_honba() == other.scored().payment_before_honba()
    }

    /// What a player must have been taught, to be asked this.
    fn needs(&self) -> Vec<Need<'_>>;

    /// The facts that a right answer shows. [`grade`](Self::grade) adds the slips that it rules out.
    fn tests(&self) -> Vec<Fact>;

    /// What an answer is counted under in Progress, right or wrong.
    fn topics(&self) -> Vec<Topic>;

    /// Edits the draft, and returns the answer once it is given.
    fn input(&self, stage: usize, draft: &mut Self::Draft, input: Input) -> Option<Self::Answer>;

    /// `told` is what the player was shown, by hints and by "Show me".
    fn grade(&self, stage: usize, answer: &Self::Answer, told: EnumSet<Hint>) -> Grade;

    /// Whether the feedback on this right answer shows a better one, and so must stay to be read.
    fn could_be_bettered(&self, _answer: &Self::Answer) -> bool {
        false
    }

    /// What a player gave who called it aloud and was right. `None` for a kind of several stages.
    fn right_answer(&self) -> Option<Self::Answer> {
        None
    }

    /// What "Show me" opens before the answer, in order.
    fn working(&self, stage: usize) -> Vec<Step>;

    /// Whether the stage after these replies is left out. In an `exam` that must not tell how they went.
    fn skips_next(&self, _replies: &[Reply<Self::Answer>], _exam: bool) -> bool {
        false
    }

    /// Whether the part that speed is measured on is over, though the answer may not be complete.
    fn has_reacted(&self, _draft: &Self::Draft, _answer: Option<&Self::Answer>) -> bool {
        false
    }

    /// The payment that was declared, where it is all that the answer shows of the player's counting.
    fn declared(&self, _answer: &Self::Answer) -> Option<Payment> {
        None
    }

    /// The win that it is about, if it is about one.
    fn question(&self) -> Option<&Question>;

    /// Ranks the questions that are about no win, from easy to hard.
    fn hardness(&self) -> usize {
        0
    }

    fn prompt(&self) -> Self::Prompt;

    /// The reverse of [`prompt`](Self::prompt). It takes any legal win, also one that `deal` would pass over.
    fn from_prompt(prompt: Self::Prompt, referee: Referee<'_>) -> Result<Self, BadPrompt>;
}

/// What a run must know of a kind, without knowing the kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Profile {
    pub scope: Scope,
    /// The hints that may be shown: none of them gives away the thing asked.
    pub hints: EnumSet<Hint>,
    /// Whether the question shows tiles.
    pub tiles: bool,
    pub stages: usize,
    /// The seconds within which a fluent player answers.
    pub seconds: u8,
}

impl Profile {
    /// Whether the level makes a difference to it.
    pub fn has_levels(self) -> bool {
        self.tiles || !self.hints.is_empty()
    }
}

/// How much of the scoring a question leaves to the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scope {
    /// All of it, as at a table.
    WholeHand,
    OneStep,
    /// All of it, but with an answer on offer, so that a right one may be a guess.
    Prompted,
}

/// Scores the hands of a stored or linked prompt.
#[derive(Clone, Copy)]
pub(crate) struct Referee<'a> {
    pub engine: &'a dyn MahjongEngine,
    pub rules: Ruleset,
}

/// Why a stored or linked prompt cannot be asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BadPrompt {
    /// It holds a hand that is incomplete or has no yaku.
    Chombo,
    Malformed,
}

impl Referee<'_> {
    pub fn accept(self, Packed(hand): Packed) -> Result<Question, BadPrompt> {
        Question::accept(self.engine, hand, self.rules).map_err(|_| BadPrompt::Chombo)
    }
}

impl From<&Question> for Packed {
    fn from(question: &Question) -> Self {
        Self(question.hand().clone())
    }
}
