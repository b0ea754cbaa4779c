//! What every kind of question provides.

use std::fmt::Debug;

use enumset::{EnumSet, EnumSetType, enum_set};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{Grade, Key, Learner, Scope};
use crate::hands::dealing::{BATCH, Dealer, Dice, Plan, Question, QuestionSpec, Services, Topic, Unmet};
use crate::hands::slips::Slip;
use crate::mahjong::{Hand, Ruleset, TableRules};
use crate::scoring::{MahjongEngine, Payment};
use crate::trainer::settings::Hint;

/// One kind of question. A value of the type is one prompt.
pub(crate) trait Exercise: Clone + Debug + PartialEq {
    /// An answer in the making.
    type Draft: Clone + Debug + PartialEq + Default + Serialize + DeserializeOwned;
    type Answer: Clone + Debug + PartialEq + Serialize + DeserializeOwned;

    const PROFILE: Profile;

    fn deal(deal: &mut Deal<'_, '_>) -> Result<Self, Unmet>;

    /// Whether every hand of a run may meet this spec: such hands can be asked, and knowing it gives nothing away.
    fn admits(_spec: &QuestionSpec) -> bool {
        true
    }

    /// Whether two hands come to the same answer, which a run on a theme or a topic then avoids.
    fn answers_alike(one: &Question, other: &Question) -> bool {
        one.scored().payment_before_honba() == other.scored().payment_before_honba()
    }

    /// Edits the draft, and returns the answer once it is given.
    fn input(&self, draft: &mut Self::Draft, input: Input) -> Option<Self::Answer>;

    fn grade(&self, answer: &Self::Answer, learner: Learner<'_>) -> Grade;

    /// The grade where no answer was given: a miss, with no slip blamed.
    fn unanswered(&self, _draft: &Self::Draft) -> Grade {
        Grade::new(self, false)
    }

    /// Whether the part that speed is measured on is over, though the answer may not be complete.
    fn has_reacted(&self, _draft: &Self::Draft, _answer: Option<&Self::Answer>) -> bool {
        false
    }

    /// How many stages are done, where the answer comes in several.
    fn stage(&self, _draft: &Self::Draft) -> usize {
        0
    }

    /// Readies a blank draft for a test, in which the stages that are asked must not tell how the earlier ones went.
    fn withhold_marks(&self, _draft: &mut Self::Draft) {}

    /// Gives up on the stage in hand. Returns whether the question goes on to another.
    fn skip_stage(&self, _draft: &mut Self::Draft) -> bool {
        false
    }

    /// The payment that was declared, where it is all that the answer shows of the player's counting.
    fn declared(&self, _answer: &Self::Answer) -> Option<Payment> {
        None
    }

    /// What "Show me" opens before the answer, in order.
    fn working(&self, draft: &Self::Draft) -> Vec<Step>;

    /// The win that the prompt is about, if it is about one.
    fn question(&self) -> Option<&Question>;

    /// Ranks the prompts that are about no win, from easy to hard.
    fn hardness(&self) -> usize {
        0
    }

    /// What an answer is counted under, right or wrong.
    fn topics(&self) -> Vec<Topic>;

    /// All that is stored or linked of the prompt.
    fn outline(&self) -> Outline;

    /// The reverse of [`outline`](Self::outline). `None` if no prompt of this kind has that outline.
    fn restore(from: Restoring<'_>) -> Option<Self>;
}

/// What a run must know of a kind, without knowing the kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Profile {
    pub scope: Scope,
    /// The hints that may be shown: none of them gives away the thing asked.
    pub hints: EnumSet<Hint>,
    /// Whether the prompt shows tiles. Without them, levels make no difference.
    pub tiles: bool,
    /// The seconds within which a fluent player answers.
    pub seconds: u8,
}

/// A prompt as plain data, in one shape for every kind.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Outline {
    pub hands: Vec<Hand>,
    /// Whatever else was chosen in dealing. Their meaning is the kind's own, and never changes.
    pub numbers: Vec<u32>,
}

/// An outline whose hands have passed [`Question::accept`].
#[derive(Clone, Copy)]
pub(crate) struct Restoring<'a> {
    pub questions: &'a [Question],
    pub numbers: &'a [u32],
    pub rules: Ruleset,
    /// For other hands that follow from these.
    pub engine: &'a dyn MahjongEngine,
}

/// What the player does to a question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Input {
    Key(Key),
    Confirm,
    Accept,
    Object,
    /// One of the options on offer.
    Choose(u32),
}

/// A step of the working.
#[derive(Debug, PartialOrd, Ord, EnumSetType, IntoStaticStr, VariantArray, Serialize, Deserialize)]
#[enumset(no_ops, serialize_repr = "list")]
#[strum(serialize_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub(crate) enum Step {
    /// How the tiles are read.
    Reading,
    /// The names of the yaku.
    Yaku,
    /// The tile that each indicator points to.
    Indicators,
    /// The yaku and the dora.
    Han,
    Fu,
    /// The row of the table.
    Row,
    /// How many waits a ready hand has.
    WaitCount,
    /// How a win closes a gap.
    Swing,
}

/// All that an exercise has to deal one prompt with.
pub(crate) struct Deal<'a, 'b> {
    pub hands: &'a mut Dealer<'b>,
    pub engine: &'a dyn MahjongEngine,
    pub rules: TableRules,
    /// For the exercise's own choices. The hands have other dice, so a seed names them whatever is asked.
    pub dice: &'a mut Dice,
    /// From 0 to 9, and different for each prompt of a batch, so that a share comes out the same in every run.
    pub lot: usize,
}

impl Deal<'_, '_> {
    /// The next hand. Of every ten, one invites each of these slips, as far as the rules and the plan allow.
    pub(super) fn hand_inviting(
        &mut self,
        slips: &[Slip],
        suits: &dyn Fn(&Question) -> bool,
    ) -> Result<Question, Unmet> {
        let spec = slips.get(self.lot).map(|&slip| Topic::Slip(slip).spec());
        match spec.filter(|spec| spec.is_switched_on(self.rules)) {
            Some(spec) => self.hands.hand_preferring(spec, suits),
            None => self.hands.hand(suits),
        }
    }
}

impl Outline {
    pub(super) fn of(question: &Question, numbers: impl IntoIterator<Item = u32>) -> Self {
        Self { hands: vec![question.hand().clone()], numbers: numbers.into_iter().collect() }
    }
}

impl Restoring<'_> {
    /// The question of an outline that is one hand and nothing else.
    pub(super) fn lone_question(self) -> Option<Question> {
        match (self.questions, self.numbers) {
            ([question], []) => Some(question.clone()),
            _ => None,
        }
    }
}

impl Step {
    /// The steps from a hand to its payment.
    pub(super) fn to_payment(question: &Question) -> Vec<Self> {
        if question.scored().needs_fu() {
            vec![Self::Han, Self::Fu, Self::Row]
        } else {
            vec![Self::Han, Self::Row]
        }
    }

    /// The hints that this step amounts to.
    pub fn hints(self) -> EnumSet<Hint> {
        match self {
            Self::Reading | Self::WaitCount | Self::Swing => EnumSet::empty(),
            Self::Yaku => enum_set!(Hint::Yaku),
            Self::Indicators => enum_set!(Hint::Dora),
            Self::Han => enum_set!(Hint::Yaku | Hint::Dora | Hint::Han),
            Self::Fu | Self::Row => enum_set!(Hint::Fu),
        }
    }
}

/// Deals up to a batch of prompts of one kind.
pub(super) fn deal_batch<E: Exercise>(
    services: &Services,
    rules: TableRules,
    seed: u64,
    plan: &Plan,
    count: usize,
) -> Result<Vec<E>, Unmet> {
    let mut dice = Dice::new(!seed);
    let mut lots: Vec<usize> = (0..BATCH).collect();
    dice.shuffle(&mut lots);
    Dealer::new(services, rules, seed, plan).varying(E::answers_alike).batch(count.min(BATCH), |hands| {
        E::deal(&mut Deal {
            hands,
            engine: &*services.engine,
            rules,
            dice: &mut dice,
            lot: lots.pop().unwrap_or(0),
        })
    })
}
