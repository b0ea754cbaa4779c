//! A prompt of any kind with the player's work on it. The run, the store and the coach hold these.

use serde::{Deserialize, Serialize};

use super::{Exercise, Grade, Input, Learner, Outline, Restoring};
use crate::hands::dealing::Question;
use crate::mahjong::TableRules;
use crate::scoring::MahjongEngine;

/// A prompt of one kind, and the player's work on it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Attempt<E: Exercise> {
    pub exercise: E,
    pub draft: E::Draft,
    /// `None` until it is given, and for good if the player gave up or ran out of time.
    pub answer: Option<E::Answer>,
}

/// Why a stored or linked prompt cannot be asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BadPrompt {
    /// It holds a hand that is incomplete or has no yaku.
    Chombo,
    Malformed,
}

#[derive(Serialize, Deserialize)]
struct Work<Draft, Answer> {
    #[serde(default)]
    draft: Draft,
    answer: Option<Answer>,
}

impl<E: Exercise> Attempt<E> {
    pub fn new(exercise: E) -> Self {
        Self { exercise, draft: E::Draft::default(), answer: None }
    }

    pub(super) fn restore(
        outline: &Outline,
        engine: &dyn MahjongEngine,
        rules: TableRules,
    ) -> Result<Self, BadPrompt> {
        let questions =
            outline.hands.iter().map(|hand| Question::accept(engine, hand.clone(), rules.scoring()));
        let questions = questions.collect::<Result<Vec<_>, _>>().map_err(|_| BadPrompt::Chombo)?;
        let from =
            Restoring { questions: &questions, numbers: &outline.numbers, rules: rules.scoring(), engine };
        E::restore(from).map(Self::new).ok_or(BadPrompt::Malformed)
    }

    pub(super) fn input(&mut self, input: Input, learner: Learner<'_>) -> Option<Grade> {
        let answer = self.exercise.input(&mut self.draft, input)?;
        Some(self.exercise.grade(self.answer.insert(answer), learner))
    }

    pub(super) fn is_untouched(&self) -> bool {
        self.draft == E::Draft::default()
    }

    pub(super) fn work(&self) -> serde_json::Value {
        serde_json::json!(Work { draft: &self.draft, answer: self.answer.as_ref() })
    }

    pub(super) fn set_work(&mut self, work: serde_json::Value) -> Result<(), BadPrompt> {
        let work: Work<E::Draft, E::Answer> =
            serde_json::from_value(work).map_err(|_| BadPrompt::Malformed)?;
        (self.draft, self.answer) = (work.draft, work.answer);
        Ok(())
    }
}

/// Declares [`ExerciseKind`](super::ExerciseKind) and [`Task`](super::Task), which passes each call on to the
/// kind that it holds.
macro_rules! exercises {
    ($($kind:ident($exercise:ty),)+) => {
        /// A kind of question.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        #[derive(strum::IntoStaticStr, strum::VariantArray, serde::Serialize, serde::Deserialize)]
        #[strum(serialize_all = "kebab-case")]
        #[serde(rename_all = "kebab-case")]
        pub(crate) enum ExerciseKind { $($kind,)+ }

        /// An [`Attempt`] of any kind.
        #[derive(Clone, Debug, PartialEq)]
        pub(crate) enum Task { $($kind(Box<Attempt<$exercise>>),)+ }

        $(impl From<$exercise> for Task {
            fn from(exercise: $exercise) -> Self {
                Self::$kind(Box::new(Attempt::new(exercise)))
            }
        })+

        impl ExerciseKind {
            pub fn profile(self) -> Profile {
                match self { $(Self::$kind => <$exercise>::PROFILE,)+ }
            }

            pub fn admits(self, spec: &$crate::hands::dealing::QuestionSpec) -> bool {
                match self { $(Self::$kind => <$exercise>::admits(spec),)+ }
            }

            /// Deals up to a batch of tasks.
            pub fn deal(
                self,
                services: &$crate::hands::dealing::Services,
                rules: $crate::mahjong::TableRules,
                seed: u64,
                plan: &$crate::hands::dealing::Plan,
                count: usize,
            ) -> Result<Vec<Task>, $crate::hands::dealing::Unmet> {
                match self {
                    $(Self::$kind => exercise::deal_batch::<$exercise>(services, rules, seed, plan, count)
                        .map(|batch| batch.into_iter().map(Task::from).collect()),)+
                }
            }
        }

        impl Task {
            /// An untouched task from its [`outline`](Self::outline).
            pub fn restore(
                kind: ExerciseKind,
                outline: &Outline,
                engine: &dyn $crate::scoring::MahjongEngine,
                rules: $crate::mahjong::TableRules,
            ) -> Result<Self, BadPrompt> {
                Ok(match kind {
                    $(ExerciseKind::$kind => Self::$kind(Box::new(Attempt::restore(outline, engine, rules)?)),)+
                })
            }

            pub fn kind(&self) -> ExerciseKind {
                match self { $(Self::$kind(_) => ExerciseKind::$kind,)+ }
            }

            /// The same prompt, to be asked again.
            pub fn afresh(&self) -> Self {
                match self { $(Self::$kind(attempt) => attempt.exercise.clone().into(),)+ }
            }

            /// The same task, to be asked in a test.
            pub fn unmarked(mut self) -> Self {
                match &mut self { $(Self::$kind(attempt) => attempt.exercise.withhold_marks(&mut attempt.draft),)+ }
                self
            }

            /// Grades the answer, if this input gives one.
            pub fn input(&mut self, input: Input, learner: Learner<'_>) -> Option<Grade> {
                match self { $(Self::$kind(attempt) => attempt.input(input, learner),)+ }
            }

            pub fn is_untouched(&self) -> bool {
                match self { $(Self::$kind(attempt) => attempt.is_untouched(),)+ }
            }

            pub fn has_reacted(&self) -> bool {
                match self {
                    $(Self::$kind(attempt) => attempt.exercise.has_reacted(&attempt.draft, attempt.answer.as_ref()),)+
                }
            }

            pub fn stage(&self) -> usize {
                match self { $(Self::$kind(attempt) => attempt.exercise.stage(&attempt.draft),)+ }
            }

            pub fn skip_stage(&mut self) -> bool {
                match self { $(Self::$kind(attempt) => attempt.exercise.skip_stage(&mut attempt.draft),)+ }
            }

            pub fn unanswered(&self) -> Grade {
                match self { $(Self::$kind(attempt) => attempt.exercise.unanswered(&attempt.draft),)+ }
            }

            pub fn declared(&self) -> Option<$crate::scoring::Payment> {
                match self { $(Self::$kind(attempt) => attempt.exercise.declared(attempt.answer.as_ref()?),)+ }
            }

            pub fn working(&self) -> Vec<Step> {
                match self { $(Self::$kind(attempt) => attempt.exercise.working(&attempt.draft),)+ }
            }

            pub fn question(&self) -> Option<&$crate::hands::dealing::Question> {
                match self { $(Self::$kind(attempt) => attempt.exercise.question(),)+ }
            }

            pub fn hardness(&self) -> usize {
                match self { $(Self::$kind(attempt) => attempt.exercise.hardness(),)+ }
            }

            pub fn outline(&self) -> Outline {
                match self { $(Self::$kind(attempt) => attempt.exercise.outline(),)+ }
            }

            /// The draft and the answer, for storage.
            pub fn work(&self) -> serde_json::Value {
                match self { $(Self::$kind(attempt) => attempt.work(),)+ }
            }

            pub fn with_work(mut self, work: serde_json::Value) -> Result<Self, BadPrompt> {
                match &mut self { $(Self::$kind(attempt) => attempt.set_work(work)?,)+ }
                Ok(self)
            }
        }
    };
}
pub(super) use exercises;
