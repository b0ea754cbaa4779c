//! Where a run came from, in format 2.

use serde::Deserialize;

use crate::trainer::coach::{Daily, Drill, Given, Practice, RunSource, Seeded};
use crate::trainer::exercises::ExerciseKind;
use crate::trainer::facts::Topic;
use crate::trainer::links::import::format2::open_hand;
use crate::trainer::packing::Packed;
use crate::trainer::run::FormatKind;
use crate::trainer::store::import::lessons;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum OldSource {
    Ordinary {
        exercise: ExerciseKind,
        format: FormatKind,
    },
    Themed(Practice),
    Mend(Topic),
    /// No run, but the follow-up to the miss that was marked at this time.
    FollowUp(u32),
    Seeded(Seeded),
    Daily(Daily),
    WeakPoints,
    Topic(Topic),
    Lesson(String),
    Like(String),
    Shared(String),
    Retry,
    Review,
    Placement,
}

impl OldSource {
    pub fn read(self) -> Option<RunSource> {
        Some(match self {
            Self::Ordinary { exercise, format } => RunSource::Practice(Practice::new(exercise, format)),
            Self::Themed(practice) => RunSource::Practice(practice),
            Self::Mend(topic) => RunSource::Drill(Drill::Step(topic)),
            Self::FollowUp(_) => return None,
            Self::Seeded(seeded) => RunSource::Seeded(seeded),
            Self::Daily(daily) => RunSource::Daily(daily),
            Self::WeakPoints => RunSource::Drill(Drill::WeakPoints),
            Self::Topic(topic) => RunSource::Drill(Drill::Hands(topic)),
            Self::Lesson(id) => lessons::source(&id),
            Self::Like(hand) => RunSource::Drill(Drill::Like(Packed(open_hand(&hand)?).into())),
            Self::Shared(code) => RunSource::Given(Given::Shared(code)),
            Self::Retry => RunSource::Given(Given::Retry),
            Self::Review => RunSource::Review,
            Self::Placement => RunSource::Placement,
        })
    }
}
