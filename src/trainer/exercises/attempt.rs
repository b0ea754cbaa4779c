//! A question with the player's work on it, stage by stage.

use enumset::EnumSet;
use serde::{Deserialize, Serialize};
use serde_json::from_str;
use serde_json::value::{RawValue, to_raw_value};

use super::{BadPrompt, Exercise, Grade, Input, Referee, Scope, Step};
use crate::hands::dealing::Question;
use crate::scoring::Payment;
use crate::trainer::facts::{Fact, Need, Topic};
use crate::trainer::settings::Hint;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Attempt<E: Exercise> {
    pub exercise: E,
    /// Of the stage in hand.
    pub draft: E::Draft,
    /// One for each stage that is over. The last stages have none if the player gave up or ran out of time.
    pub replies: Vec<Reply<E::Answer>>,
}

/// What became of one stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Reply<A> {
    Given(A),
    /// The player asked to be shown its answer.
    Shown,
    /// It was not asked.
    Skipped,
}

/// An attempt of any kind, as it is stored.
#[derive(Serialize, Deserialize)]
pub(crate) struct AttemptJson {
    prompt: Box<RawValue>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    draft: Option<Box<RawValue>>,
    replies: Box<RawValue>,
}

impl<E: Exercise> Attempt<E> {
    pub fn new(exercise: E) -> Self {
        Self { exercise, draft: E::Draft::default(), replies: Vec::new() }
    }

    pub(super) fn from_json(json: AttemptJson, referee: Referee<'_>) -> Result<Self, BadPrompt> {
        let malformed = |_| BadPrompt::Malformed;
        let attempt = Self {
            exercise: E::from_prompt(from_str(json.prompt.get()).map_err(malformed)?, referee)?,
            draft: json
                .draft
                .map(|draft| from_str(draft.get()))
                .transpose()
                .map_err(malformed)?
                .unwrap_or_default(),
            replies: from_str(json.replies.get()).map_err(malformed)?,
        };
        if attempt.replies.len() <= E::PROFILE.stages { Ok(attempt) } else { Err(BadPrompt::Malformed) }
    }

    /// Reads a prompt off the front of these bytes.
    pub(super) fn from_bytes(bytes: &mut &[u8], referee: Referee<'_>) -> Result<Self, BadPrompt> {
        let (prompt, rest) = postcard::take_from_bytes(bytes).map_err(|_| BadPrompt::Malformed)?;
        *bytes = rest;
        E::from_prompt(prompt, referee).map(Self::new)
    }

    pub fn given(&self, stage: usize) -> Option<&E::Answer> {
        if let Some(Reply::Given(answer)) = self.replies.get(stage) { Some(answer) } else { None }
    }

    /// The answer to the last stage, which for most kinds is the only one.
    pub fn answer(&self) -> Option<&E::Answer> {
        self.given(E::PROFILE.stages - 1)
    }

    /// `None` for a stage that is still to come or was not asked. An answer that had to be shown is not right.
    pub fn is_right(&self, stage: usize) -> Option<bool> {
        match self.replies.get(stage)? {
            Reply::Given(answer) => Some(self.exercise.grade(stage, answer, EnumSet::empty()).right),
            Reply::Shown => Some(false),
            Reply::Skipped => None,
        }
    }

    fn end_stage(&mut self, reply: Reply<E::Answer>, exam: bool) {
        self.replies.push(reply);
        while !self.is_answered() && self.exercise.skips_next(&self.replies, exam) {
            self.replies.push(Reply::Skipped);
        }
        self.draft = E::Draft::default();
    }
}

/// What the run, the store and the coach can do with an attempt, whatever its kind.
pub(crate) trait AnyAttempt {
    /// How many stages are over.
    fn stage(&self) -> usize;
    fn is_answered(&self) -> bool;
    /// Whether nothing has been typed or picked for the stage in hand.
    fn is_untouched(&self) -> bool;
    fn input(&mut self, input: Input, exam: bool);
    /// Gives up on the stage in hand, unless it is the last. Returns whether the question goes on.
    fn show_stage(&mut self) -> bool;
    /// It is right once every stage is. The stages that were answered say what they say in any case.
    fn grade(&self, told: EnumSet<Hint>) -> Grade;
    /// The grade of an answer that the app did not hear. A miss is put down to all that was asked, and to no slip.
    fn grade_unheard(&self, right: bool, told: EnumSet<Hint>) -> Grade;
    fn could_be_bettered(&self) -> bool;
    fn has_reacted(&self) -> bool;
    fn declared(&self) -> Option<Payment>;
    fn working(&self) -> Vec<Step>;
    fn question(&self) -> Option<&Question>;
    fn hardness(&self) -> usize;
    fn needs(&self) -> Vec<Need<'_>>;
    fn tests(&self) -> Vec<Fact>;
    fn topics(&self) -> Vec<Topic>;
    fn to_json(&self) -> serde_json::Result<AttemptJson>;
    /// The prompt alone, for a link.
    fn to_bytes(&self) -> postcard::Result<Vec<u8>>;
    /// The replies alone, for the link of a result.
    fn replies_to_bytes(&self) -> postcard::Result<Vec<u8>>;
    /// The reverse of that.
    fn take_replies(&mut self, bytes: &[u8]) -> Result<(), BadPrompt>;
}

impl<E: Exercise> AnyAttempt for Attempt<E> {
    fn stage(&self) -> usize {
        self.replies.len()
    }

    fn is_answered(&self) -> bool {
        self.stage() >= E::PROFILE.stages
    }

    fn is_untouched(&self) -> bool {
        self.draft == E::Draft::default()
    }

    fn input(&mut self, input: Input, exam: bool) {
        if !self.is_answered()
            && let Some(answer) = self.exercise.input(self.stage(), &mut self.draft, input)
        {
            self.end_stage(Reply::Given(answer), exam);
        }
    }

    fn show_stage(&mut self) -> bool {
        let goes_on = self.stage() + 1 < E::PROFILE.stages;
        if goes_on {
            self.end_stage(Reply::Shown, false);
        }
        goes_on
    }

    fn grade(&self, told: EnumSet<Hint>) -> Grade {
        let mut grade = Grade::new(self.is_answered());
        for (stage, reply) in self.replies.iter().enumerate() {
            match reply {
                Reply::Given(answer) => grade.join(self.exercise.grade(stage, answer, told)),
                Reply::Shown => grade.right = false,
                Reply::Skipped => {}
            }
        }
        if grade.right && E::PROFILE.scope != Scope::Prompted {
            self.tests()
                .into_iter()
                .filter(|&fact| !is_told(fact, told))
                .for_each(|fact| grade.note(fact, false));
        } else if !grade.right && !E::PROFILE.tiles {
            // With no tiles to miscount, any miss is a miss of the fact that was asked.
            self.tests().into_iter().for_each(|fact| grade.note(fact, true));
        }
        grade
    }

    fn grade_unheard(&self, right: bool, told: EnumSet<Hint>) -> Grade {
        if let Some(answer) = self.exercise.right_answer().filter(|_| right) {
            return Self { replies: vec![Reply::Given(answer)], ..self.clone() }.grade(told);
        }
        let mut grade = Grade::new(right);
        let asked = self.tests().into_iter().filter(|&fact| fact.slip().is_none() && !is_told(fact, told));
        asked.for_each(|fact| grade.note(fact, !right));
        grade
    }

    fn could_be_bettered(&self) -> bool {
        self.answer().is_some_and(|answer| self.exercise.could_be_bettered(answer))
    }

    fn has_reacted(&self) -> bool {
        self.exercise.has_reacted(&self.draft, self.answer())
    }

    fn declared(&self) -> Option<Payment> {
        self.exercise.declared(self.answer()?)
    }

    fn working(&self) -> Vec<Step> {
        self.exercise.working(self.stage())
    }

    fn question(&self) -> Option<&Question> {
        self.exercise.question()
    }

    fn hardness(&self) -> usize {
        self.exercise.hardness()
    }

    fn needs(&self) -> Vec<Need<'_>> {
        self.exercise.needs()
    }

    fn tests(&self) -> Vec<Fact> {
        self.exercise.tests()
    }

    fn topics(&self) -> Vec<Topic> {
        self.exercise.topics()
    }

    fn to_json(&self) -> serde_json::Result<AttemptJson> {
        let draft = (!self.is_untouched()).then(|| to_raw_value(&self.draft)).transpose()?;
        Ok(AttemptJson {
            prompt: to_raw_value(&self.exercise.prompt())?,
            draft,
            replies: to_raw_value(&self.replies)?,
        })
    }

    fn to_bytes(&self) -> postcard::Result<Vec<u8>> {
        postcard::to_allocvec(&self.exercise.prompt())
    }

    fn replies_to_bytes(&self) -> postcard::Result<Vec<u8>> {
        postcard::to_allocvec(&self.replies)
    }

    fn take_replies(&mut self, bytes: &[u8]) -> Result<(), BadPrompt> {
        let replies = postcard::from_bytes(bytes).ok().filter(|it: &Vec<_>| it.len() <= E::PROFILE.stages);
        self.replies = replies.ok_or(BadPrompt::Malformed)?;
        Ok(())
    }
}

/// Whether a hint may have supplied it. No hint gives a price.
fn is_told(fact: Fact, told: EnumSet<Hint>) -> bool {
    !told.is_empty() && !matches!(fact, Fact::Price(..))
}
