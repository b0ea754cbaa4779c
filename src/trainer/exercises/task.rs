//! The one enum over all kinds of question.

/// Declares [`ExerciseKind`](super::ExerciseKind), and [`Task`](super::Task) with a variant for each.
///
/// The code of every kind but whole hands is in the [second module](crate::split). The trainer neither deals nor reads
/// a task of such a kind before that has arrived.
macro_rules! exercises {
    ($($kind:ident($exercise:ty),)+) => {
        /// A kind of question.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        #[derive(strum::IntoStaticStr, strum::VariantArray, serde::Serialize, serde::Deserialize)]
        #[strum(serialize_all = "kebab-case")]
        #[serde(rename_all = "kebab-case")]
        pub(crate) enum ExerciseKind { $($kind,)+ }

        /// An [`Attempt`] of any kind. It dereferences to [`AnyAttempt`].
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

            /// Whether it has one answer, which can be called aloud.
            pub fn can_be_said(self) -> bool {
                self.profile().stages == 1
            }

            pub fn seated(self, rules: TableRules) -> TableRules {
                match self { $(Self::$kind => <$exercise>::seated(rules),)+ }
            }

            pub fn admits(self, spec: &QuestionSpec) -> bool {
                match self { $(Self::$kind => <$exercise>::admits(spec),)+ }
            }

            pub fn deal(self, order: Order<'_>) -> Result<Vec<Task>, Unmet> {
                match self {
                    Self::Payment => deal::tasks::<FullHand>(order),
                    _ => split::call(deal_any(self, order)),
                }
            }

            pub fn read_json(self, json: AttemptJson, referee: Referee<'_>) -> Result<Task, BadPrompt> {
                match self {
                    Self::Payment => Ok(Task::Payment(Box::new(Attempt::from_json(json, referee)?))),
                    _ => split::call(read_any(self, json, referee)),
                }
            }

            /// Reads a prompt off the front of these bytes.
            pub fn read_bytes(self, bytes: &mut &[u8], referee: Referee<'_>) -> Result<Task, BadPrompt> {
                Ok(match self { $(Self::$kind => Task::$kind(Box::new(Attempt::from_bytes(bytes, referee)?)),)+ })
            }
        }

        impl Task {
            pub fn kind(&self) -> ExerciseKind {
                match self { $(Self::$kind(_) => ExerciseKind::$kind,)+ }
            }

            /// The same question, to be asked again.
            pub fn afresh(&self) -> Self {
                match self { $(Self::$kind(attempt) => attempt.exercise.clone().into(),)+ }
            }
        }

        impl std::ops::Deref for Task {
            type Target = dyn AnyAttempt;

            fn deref(&self) -> &Self::Target {
                match self {
                    Self::Payment(attempt) => &**attempt,
                    _ => split::call(any_attempt(self)),
                }
            }
        }

        impl std::ops::DerefMut for Task {
            fn deref_mut(&mut self) -> &mut Self::Target {
                match self {
                    Self::Payment(attempt) => &mut **attempt,
                    _ => split::call(any_attempt_mut(self)),
                }
            }
        }

        #[wasm_split(second)]
        fn deal_any(kind: ExerciseKind, order: Order<'_>) -> Result<Vec<Task>, Unmet> {
            match kind { $(ExerciseKind::$kind => deal::tasks::<$exercise>(order),)+ }
        }

        #[wasm_split(second)]
        fn read_any(kind: ExerciseKind, json: AttemptJson, referee: Referee<'_>) -> Result<Task, BadPrompt> {
            Ok(match kind { $(ExerciseKind::$kind => Task::$kind(Box::new(Attempt::from_json(json, referee)?)),)+ })
        }

        #[wasm_split(second)]
        fn any_attempt(task: &Task) -> &(dyn AnyAttempt + 'static) {
            match task { $(Task::$kind(attempt) => &**attempt,)+ }
        }

        #[wasm_split(second)]
        fn any_attempt_mut(task: &mut Task) -> &mut (dyn AnyAttempt + 'static) {
            match task { $(Task::$kind(attempt) => &mut **attempt,)+ }
        }
    };
}
pub(super) use exercises;
