//! The stored form of where a run came from.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

use crate::hands::dealing::Topic;
use crate::mahjong::Preset;
use crate::trainer::coach::Practice;
use crate::trainer::course::Lesson;
use crate::trainer::exercises::ExerciseKind;
use crate::trainer::links::{Overflow, hand_code, open_hand};
use crate::trainer::run::FormatKind;
use crate::trainer::settings::{Level, Themes};
use crate::trainer::store::envelope::Unreadable;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum PracticeForm {
    Ordinary {
        exercise: ExerciseKind,
        format: FormatKind,
    },
    Themed {
        exercise: ExerciseKind,
        format: FormatKind,
        themes: Themes,
    },
    Mend(Topic),
    FollowUp(u32),
    /// A seed is a string, since JavaScript would round so large a number.
    Seeded {
        preset: Preset,
        level: Level,
        seed: String,
        exercise: ExerciseKind,
        format: FormatKind,
    },
    Daily(u32),
    WeakPoints,
    Topic(Topic),
    Lesson(String),
    Like(String),
    Shared(String),
    Retry,
    Review,
    Placement,
}

pub(in crate::trainer::store) fn serialize<S: Serializer>(
    practice: &Practice,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    PracticeForm::try_from(practice)
        .map_err(|_| ser::Error::custom("the hand cannot be packed"))?
        .serialize(serializer)
}

pub(in crate::trainer::store) fn deserialize<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Practice, D::Error> {
    PracticeForm::deserialize(deserializer)?.try_into().map_err(|_| de::Error::custom("not a known practice"))
}

impl TryFrom<&Practice> for PracticeForm {
    type Error = Overflow;

    fn try_from(practice: &Practice) -> Result<Self, Overflow> {
        Ok(match *practice {
            Practice::Ordinary { exercise, format } => Self::Ordinary { exercise, format },
            Practice::Themed { exercise, format, themes } => Self::Themed { exercise, format, themes },
            Practice::Mend(topic) => Self::Mend(topic),
            Practice::FollowUp(at) => Self::FollowUp(at),
            Practice::Seeded { preset, level, seed, exercise, format } => {
                Self::Seeded { preset, level, seed: seed.to_string(), exercise, format }
            }
            Practice::Daily(day) => Self::Daily(day),
            Practice::WeakPoints => Self::WeakPoints,
            Practice::Topic(topic) => Self::Topic(topic),
            Practice::Lesson(ref lesson) => Self::Lesson(lesson.id().to_owned()),
            Practice::Like(ref hand) => Self::Like(hand_code(hand)?),
            Practice::Shared(ref code) => Self::Shared(code.clone()),
            Practice::Retry => Self::Retry,
            Practice::Review => Self::Review,
            Practice::Placement => Self::Placement,
        })
    }
}

impl TryFrom<PracticeForm> for Practice {
    type Error = Unreadable;

    fn try_from(form: PracticeForm) -> Result<Self, Unreadable> {
        Ok(match form {
            PracticeForm::Ordinary { exercise, format } => Self::Ordinary { exercise, format },
            PracticeForm::Themed { exercise, format, themes } => Self::Themed { exercise, format, themes },
            PracticeForm::Mend(topic) => Self::Mend(topic),
            PracticeForm::FollowUp(at) => Self::FollowUp(at),
            PracticeForm::Seeded { preset, level, seed, exercise, format } => {
                let seed = seed.parse().map_err(|_| Unreadable::Damaged)?;
                Self::Seeded { preset, level, seed, exercise, format }
            }
            PracticeForm::Daily(day) => Self::Daily(day),
            PracticeForm::WeakPoints => Self::WeakPoints,
            PracticeForm::Topic(topic) => Self::Topic(topic),
            PracticeForm::Lesson(id) => Self::Lesson(Lesson::from_id(&id).ok_or(Unreadable::Newer)?),
            PracticeForm::Like(hand) => Self::Like(open_hand(&hand)?.into()),
            PracticeForm::Shared(code) => Self::Shared(code),
            PracticeForm::Retry => Self::Retry,
            PracticeForm::Review => Self::Review,
            PracticeForm::Placement => Self::Placement,
        })
    }
}
