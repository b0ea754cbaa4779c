//! One hand in stages: its yaku, its han, its fu and its payment. Each goes on from the right value.

use enumset::EnumSet;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::grade::{table_topics, tile_topics};
use super::payment::grade_payment;
use super::yaku::YakuPrompt;
use super::{
    BadPrompt, CountFu, CountHan, Deal, Entry, Exercise, Grade, Input, PickYaku, Profile, Referee, Reply,
    Scope, Step, ruled_out,
};
use crate::hands::dealing::{Question, Unmet};
use crate::hands::explain::equal_readings;
use crate::hands::slips::{Miscounts, Slip, Stage};
use crate::named::Named;
use crate::scoring::{Limit, Payment, Yaku};
use crate::trainer::facts::{Fact, Need, Topic};
use crate::trainer::settings::Hint;

/// What each stage asks for, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Asked {
    Yaku,
    Han,
    Fu,
    Payment,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum StepAnswer {
    Yaku(EnumSet<Yaku>),
    Han(u8),
    Fu(u8),
    Payment(Payment),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct StepDraft {
    pub picked: EnumSet<Yaku>,
    pub entry: Entry,
}

/// Any hand can be asked. Where equally paid readings differ, each is accepted.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct StepByStep {
    pub yaku: PickYaku,
}

impl Asked {
    pub fn at(stage: usize) -> Self {
        Self::ALL.get(stage).copied().unwrap_or(Self::Payment)
    }
}

impl StepByStep {
    pub fn win(&self) -> &Question {
        &self.yaku.question
    }

    /// The fu do not count from five han, nor where there are more than the table has rows for.
    fn fu_count(&self) -> bool {
        let scored = self.win().scored();
        scored.needs_fu() && CountFu::OPTIONS.contains(&scored.fu())
    }

    /// The count that an answer gives, and the ways to miss it once the stages before are known.
    pub fn miscounts(&self, answer: StepAnswer, told: EnumSet<Hint>) -> Option<(Miscounts, u8)> {
        let question = self.win();
        let values = || equal_readings(question).into_iter().map(|reading| reading.value());
        let (miscounts, said, accepted) = match answer {
            StepAnswer::Han(han) => {
                let accepted = values().any(|value| CountHan::option_for(value) == han);
                (CountHan::miscounts(question, told | Hint::Yaku), han, accepted)
            }
            StepAnswer::Fu(fu) if self.fu_count() => {
                let slips = Slip::ALL.iter().copied().filter(|slip| slip.stage() == Stage::Fu);
                let miscounts = Miscounts::new(question.hand(), question.scored(), |value| value.fu, slips);
                (miscounts, fu, values().any(|value| value.fu == fu))
            }
            _ => return None,
        };
        let said = if accepted { miscounts.right() } else { said };
        Some((miscounts, said))
    }
}

impl Exercise for StepByStep {
    type Prompt = YakuPrompt;
    type Draft = StepDraft;
    type Answer = StepAnswer;

    /// Each hint is the answer to one stage.
    const PROFILE: Profile =
        Profile { scope: Scope::Prompted, hints: EnumSet::empty(), tiles: true, stages: 4, seconds: 20 };

    fn deal(deal: &mut Deal<'_, '_>) -> Result<Self, Unmet> {
        let has_one_path =
            |it: &Question| PickYaku::can_ask(it) && (!it.scored().needs_fu() || CountFu::can_ask(it));
        let question = deal.hands.hand(&|it| deal.taught.meets(&Need::to_declare(it)) && has_one_path(it))?;
        Ok(Self { yaku: PickYaku::new(question, deal.taught.yaku()) })
    }

    fn needs(&self) -> Vec<Need<'_>> {
        [Need::to_declare(self.win()), self.yaku.needs()].concat()
    }

    fn tests(&self) -> Vec<Fact> {
        Fact::behind_declaration(self.win())
    }

    fn input(&self, stage: usize, draft: &mut StepDraft, input: Input) -> Option<StepAnswer> {
        let is_chosen = |&option: &u8| input == Input::Choose(option.into());
        match Asked::at(stage) {
            Asked::Yaku => self.yaku.input(0, &mut draft.picked, input).map(StepAnswer::Yaku),
            Asked::Han => CountHan::OPTIONS.into_iter().find(is_chosen).map(StepAnswer::Han),
            Asked::Fu => CountFu::OPTIONS.into_iter().find(is_chosen).map(StepAnswer::Fu),
            Asked::Payment => draft.entry.input(self.win().scored().winner(), input).map(StepAnswer::Payment),
        }
    }

    fn grade(&self, _: usize, &answer: &StepAnswer, told: EnumSet<Hint>) -> Grade {
        match answer {
            StepAnswer::Yaku(picked) => self.yaku.grade(0, &picked, told),
            StepAnswer::Han(_) | StepAnswer::Fu(_) => match self.miscounts(answer, told) {
                Some((miscounts, said)) => Grade::of_count(&miscounts, said),
                None => Grade::new(true),
            },
            StepAnswer::Payment(said) => grade_payment(self.win(), said, ruled_out(EnumSet::all())),
        }
    }

    /// An exam does not tell the right han, so there the fu are asked or skipped by the han that were given.
    fn skips_next(&self, replies: &[Reply<StepAnswer>], exam: bool) -> bool {
        match replies {
            [_, Reply::Given(StepAnswer::Han(han))] if exam => *han >= Limit::Mangan.han(),
            [_, _] => !self.fu_count(),
            _ => false,
        }
    }

    fn working(&self, stage: usize) -> Vec<Step> {
        match Asked::at(stage) {
            Asked::Yaku | Asked::Fu => self.yaku.working(0),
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

    fn prompt(&self) -> YakuPrompt {
        self.yaku.prompt()
    }

    fn from_prompt(prompt: YakuPrompt, referee: Referee<'_>) -> Result<Self, BadPrompt> {
        Ok(Self { yaku: PickYaku::from_prompt(prompt, referee)? })
    }
}
