//! Every way in which a run comes about, and what each is played under.

use super::{Progress, drills};
use crate::hands::dealing::{Question, Services, Topic};
use crate::mahjong::{Hand, Preset};
use crate::trainer::course::{Lesson, Placement};
use crate::trainer::exercises::ExerciseKind;
use crate::trainer::run::{Format, FormatKind, Run, RunConfig};
use crate::trainer::settings::{Level, Settings, Themes};

/// The high bits keep the daily seeds apart from those that people type.
const DAILY_SEEDS: u64 = 0xda11 << 48;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Practice {
    /// New questions under the player's settings.
    Ordinary {
        exercise: ExerciseKind,
        format: FormatKind,
    },
    /// The same, with hands that all have these themes.
    Themed {
        exercise: ExerciseKind,
        format: FormatKind,
        themes: Themes,
    },
    /// A weakness, in the smallest exercise that mends it.
    Mend(Topic),
    /// What the player says they had counted, in the miss that was marked at this time.
    FollowUp(u32),
    /// The questions that an address names.
    Seeded {
        preset: Preset,
        level: Level,
        seed: u64,
        exercise: ExerciseKind,
        format: FormatKind,
    },
    /// By the days from 1970 to the local date.
    Daily(u32),
    WeakPoints,
    Topic(Topic),
    Lesson(Lesson),
    /// Hands that are scored as this one is.
    Like(Box<Hand>),
    /// The questions in a link, by its code.
    Shared(String),
    /// Questions from an earlier run.
    Retry,
    /// What was missed and what is fading, of what the course has taught.
    Review,
    /// Find my level.
    Placement,
}

impl Practice {
    /// The run that Home starts.
    pub const TEN_HANDS: Self = Self::ten(ExerciseKind::Payment);

    pub const fn ten(exercise: ExerciseKind) -> Self {
        Self::Ordinary { exercise, format: FormatKind::Ten }
    }

    /// What the Practice tab starts.
    pub fn chosen(exercise: ExerciseKind, format: FormatKind, themes: Themes) -> Self {
        if themes.is_empty() {
            Self::Ordinary { exercise, format }
        } else {
            Self::Themed { exercise, format, themes }
        }
    }

    /// Where to start on a weakness. Some show only in whole hands.
    pub fn mend(topic: Topic) -> Self {
        if drills::smallest_exercise(topic).is_some() { Self::Mend(topic) } else { Self::Topic(topic) }
    }

    /// A new run, unless no hand fits or the questions come from elsewhere. `now` is in seconds since 1970.
    pub fn deal(
        &self,
        services: &Services,
        settings: Settings,
        progress: &Progress,
        now: u32,
        seed: u64,
    ) -> Option<Run> {
        let chosen = |exercise: ExerciseKind, format: FormatKind, settings, seed| {
            RunConfig::new(exercise, format.paced(exercise.profile()), settings, seed)
        };
        let standing =
            |preset: Preset, level| Settings::default().with_rules(preset.rules()).with_level(level);
        let ten_hands = RunConfig::new(ExerciseKind::Payment, Format::TEN, settings, seed);
        let config = match *self {
            Self::Ordinary { exercise, format } => chosen(exercise, format, settings, seed),
            Self::Themed { exercise, themes, .. } if !themes.suit(exercise, settings.rules) => return None,
            Self::Themed { exercise, format, themes } => {
                RunConfig { plan: themes.plan(), ..chosen(exercise, format, settings, seed) }
            }
            Self::Mend(topic) => drills::on_topic(
                chosen(drills::smallest_exercise(topic)?, FormatKind::Ten, settings, seed),
                topic,
            ),
            Self::FollowUp(_) => return None,
            Self::Seeded { preset, level, seed, exercise, format } => {
                chosen(exercise, format, standing(preset, level), seed)
            }
            Self::Daily(day) => {
                let settings = standing(Preset::Basic, Level::Standard);
                chosen(ExerciseKind::Payment, FormatKind::Ten, settings, DAILY_SEEDS | u64::from(day))
            }
            Self::WeakPoints => drills::on_weak_points(ten_hands, progress, now),
            Self::Topic(topic) if !topic.shows_in_whole_hands() => {
                return Self::Mend(topic).deal(services, settings, progress, now, seed);
            }
            Self::Topic(topic) => drills::on_topic(ten_hands, topic),
            Self::Lesson(lesson) => return lesson.deal(services, settings.rules, seed),
            Self::Like(ref hand) => {
                let question =
                    Question::accept(&*services.engine, Hand::clone(hand), settings.rules.scoring());
                drills::like(ten_hands, &question.ok()?)
            }
            Self::Placement => return Placement::start(services, settings, seed),
            Self::Shared(_) | Self::Retry | Self::Review => return None,
        };
        Run::deal(services, RunConfig { rules: config.plan.seated(config.rules), ..config }).ok()
    }

    /// Whether this run's score can be a best: it was fair, and its questions were not picked.
    pub fn ranks(&self, run: &Run) -> bool {
        self.has_bests() && run.is_fair()
    }

    /// Whether the results of the two may be set side by side. A review and a placement pick their questions.
    pub fn compares_with(&self, other: &Self) -> bool {
        self == other
            || [self, other].iter().all(|practice| !matches!(practice, Self::Review | Self::Placement))
    }

    pub fn has_bests(&self) -> bool {
        matches!(self, Self::Ordinary { .. } | Self::Seeded { .. })
    }

    /// Whether this is a note on another run, and so no run to list or to come back to.
    pub fn is_follow_up(&self) -> bool {
        matches!(self, Self::FollowUp(_))
    }
}
