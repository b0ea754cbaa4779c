//! One hand in stages: its yaku, its han, its fu and its payment. Each goes on from the right value.

use enumset::EnumSet;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::grade::{table_topics, tile_topics};
use super::payment::grade_payment;
use super::{
    CountFu, CountHan, Deal, Entry, Exercise, Grade, Input, Learner, Mark, Outline, PickYaku, Profile,
    Restoring, Scope, Step,
};
use crate::hands::dealing::{Question, Topic, Unmet};
use crate::hands::explain::equal_readings;
use crate::hands::slips::{Diagnosis, Miscounts, Slip, Stage};
use crate::named::Named;
use crate::scoring::{Limit, Yaku};
use crate::trainer::settings::Hint;

/// What one stage asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Asked {
    Yaku,
    Han,
    Fu,
    Payment,
}

/// What the player made of one stage.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Reply<T> {
    #[default]
    Pending,
    Shown,
    Given(T),
}

/// The work on a hand so far. With the payment given, it is the answer too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Replies {
    pub picked: EnumSet<Yaku>,
    pub yaku: Reply<EnumSet<Yaku>>,
    pub han: Reply<u8>,
    pub fu: Reply<u8>,
    pub entry: Entry,
    pub payment: Reply<[u32; 2]>,
    /// The player is not told the right han, so the fu are asked or skipped by the han that they gave.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    unmarked: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct StepByStep {
    pub yaku: PickYaku,
}

impl<T> Reply<T> {
    pub fn given(self) -> Option<T> {
        if let Self::Given(value) = self { Some(value) } else { None }
    }

    /// `None` while it is pending. A value that had to be shown is not right.
    fn judged(self, right: impl FnOnce(T) -> bool) -> Option<bool> {
        (!matches!(self, Self::Pending)).then(|| self.given().is_some_and(right))
    }
}

impl StepByStep {
    /// Any hand can be asked. Where equally paid readings differ, each is accepted.
    pub fn new(question: Question) -> Self {
        Self { yaku: PickYaku::new(question) }
    }

    /// Offers only yaku that are `taught`. `None` if the hand has another.
    pub fn among(question: Question, taught: EnumSet<Yaku>) -> Option<Self> {
        Some(Self { yaku: PickYaku::among(question, taught)? })
    }

    pub fn win(&self) -> &Question {
        &self.yaku.question
    }

    /// The fu do not count from five han, nor where there are more than the table has rows for.
    fn fu_count(&self) -> bool {
        let scored = self.win().scored();
        scored.needs_fu() && CountFu::OPTIONS.contains(&scored.fu())
    }

    pub fn stages(&self, replies: &Replies) -> impl Iterator<Item = Asked> + use<> {
        let asks_fu = match replies.han.given().filter(|_| replies.unmarked) {
            Some(han) => han < Limit::Mangan.han(),
            None => self.fu_count(),
        };
        Asked::ALL.iter().copied().filter(move |&stage| stage != Asked::Fu || asks_fu)
    }

    /// The stage in hand.
    pub fn asked(&self, replies: &Replies) -> Asked {
        self.stages(replies).find(|&stage| self.is_right(replies, stage).is_none()).unwrap_or(Asked::Payment)
    }

    /// `None` for a stage that is still to come.
    pub fn is_right(&self, replies: &Replies, stage: Asked) -> Option<bool> {
        let scored = self.win().scored();
        let values = || equal_readings(self.win()).into_iter().map(|reading| reading.value());
        match stage {
            Asked::Yaku => replies.yaku.judged(|picked| self.yaku.accepts(picked)),
            Asked::Han => replies.han.judged(|han| values().any(|it| CountHan::option_for(it) == han)),
            Asked::Fu => replies.fu.judged(|fu| !self.fu_count() || values().any(|it| it.fu == fu)),
            Asked::Payment => replies.payment.judged(|said| scored.winner().says(said) == scored.payment()),
        }
    }

    /// What explains a wrong count of han or fu: the slips `blamed`, or before grading the likeliest.
    pub fn diagnosis(&self, replies: &Replies, stage: Asked, blamed: Option<&[Slip]>) -> Option<Diagnosis> {
        let (miscounts, said) = self.count(replies, stage, EnumSet::empty())?;
        let likely = Vec::from_iter(miscounts.giving(said, &|_| 0).iter().map(|mistake| mistake.slip));
        miscounts.recall(said, blamed.unwrap_or(&likely))
    }

    /// The count that was given at a stage, and the ways to miss it once the stages before are known.
    fn count(&self, replies: &Replies, stage: Asked, told: EnumSet<Hint>) -> Option<(Miscounts, u8)> {
        let question = self.win();
        let (miscounts, said) = match stage {
            Asked::Han => (CountHan::miscounts(question, told | Hint::Yaku), replies.han.given()?),
            Asked::Fu if self.fu_count() => {
                let slips = Slip::ALL.iter().copied().filter(|slip| slip.stage() == Stage::Fu);
                (Miscounts::new(question.hand(), question.scored(), |it| it.fu, slips), replies.fu.given()?)
            }
            Asked::Yaku | Asked::Fu | Asked::Payment => return None,
        };
        let said = if self.is_right(replies, stage)? { miscounts.right() } else { said };
        Some((miscounts, said))
    }

    fn grade_stage(&self, replies: &Replies, stage: Asked, learner: Learner<'_>) -> Option<Grade> {
        Some(match stage {
            Asked::Yaku => self.yaku.grade(&replies.yaku.given()?, learner),
            Asked::Han | Asked::Fu => {
                let (miscounts, said) = self.count(replies, stage, learner.hints)?;
                Grade::of_count(self, &miscounts, said, learner)
            }
            Asked::Payment => {
                let said = self.win().scored().winner().says(replies.payment.given()?);
                grade_payment(self, self.win(), said, Learner { hints: EnumSet::all(), ..learner })
            }
        })
    }
}

impl Exercise for StepByStep {
    type Draft = Replies;
    type Answer = Replies;

    /// Each hint is the answer to one stage.
    const PROFILE: Profile =
        Profile { scope: Scope::Prompted, hints: EnumSet::empty(), tiles: true, seconds: 20 };

    fn deal(deal: &mut Deal<'_, '_>) -> Result<Self, Unmet> {
        let has_one_path = |question: &Question| {
            PickYaku::can_ask(question) && (!question.scored().needs_fu() || CountFu::can_ask(question))
        };
        deal.hands.hand(&has_one_path).map(Self::new)
    }

    fn input(&self, replies: &mut Replies, input: Input) -> Option<Replies> {
        let is_chosen = |&option: &u8| input == Input::Choose(option.into());
        match self.asked(replies) {
            Asked::Yaku => replies.yaku = Reply::Given(self.yaku.input(&mut replies.picked, input)?),
            Asked::Han => replies.han = Reply::Given(CountHan::OPTIONS.into_iter().find(is_chosen)?),
            Asked::Fu => replies.fu = Reply::Given(CountFu::OPTIONS.into_iter().find(is_chosen)?),
            Asked::Payment => {
                replies.payment = Reply::Given(replies.entry.input(self.win().scored().winner(), input)?);
                return Some(*replies);
            }
        }
        None
    }

    fn grade(&self, replies: &Replies, learner: Learner<'_>) -> Grade {
        let right = self.stages(replies).all(|stage| self.is_right(replies, stage) == Some(true));
        let mut grade = Grade::new(self, right);
        let stages = Vec::from_iter(
            self.stages(replies).filter_map(|stage| self.grade_stage(replies, stage, learner)),
        );
        // A skill that two stages test has failed if either says so.
        for mark in [Mark::Failed, Mark::Held] {
            for &(skill, _) in stages.iter().flat_map(|it| &it.evidence).filter(|it| it.1 == mark) {
                grade.note(skill, mark == Mark::Failed);
            }
        }
        for stage in stages {
            let new = Vec::from_iter(stage.slips.into_iter().filter(|slip| !grade.slips.contains(slip)));
            grade.slips.extend(new);
            grade.confusion = stage.confusion;
        }
        grade
    }

    /// The stages that were answered still say what they said.
    fn unanswered(&self, replies: &Replies) -> Grade {
        self.grade(replies, Learner { hints: EnumSet::empty(), habit: &|_| 0 })
    }

    fn stage(&self, replies: &Replies) -> usize {
        self.stages(replies).take_while(|&stage| stage != self.asked(replies)).count()
    }

    fn withhold_marks(&self, replies: &mut Replies) {
        replies.unmarked = true;
    }

    fn skip_stage(&self, replies: &mut Replies) -> bool {
        match self.asked(replies) {
            Asked::Yaku => replies.yaku = Reply::Shown,
            Asked::Han => replies.han = Reply::Shown,
            Asked::Fu => replies.fu = Reply::Shown,
            Asked::Payment => return false,
        }
        true
    }

    fn working(&self, replies: &Replies) -> Vec<Step> {
        match self.asked(replies) {
            Asked::Yaku | Asked::Fu => self.yaku.working(&replies.picked),
            Asked::Han => vec![Step::Indicators],
            Asked::Payment => vec![Step::Row],
        }
    }

    fn question(&self) -> Option<&Question> {
        Some(self.win())
    }

    fn topics(&self) -> Vec<Topic> {
        [table_topics(self.win()), tile_topics(self.win())].concat()
    }

    fn outline(&self) -> Outline {
        self.yaku.outline()
    }

    fn restore(from: Restoring<'_>) -> Option<Self> {
        Some(Self { yaku: PickYaku::restore(from)? })
    }
}
