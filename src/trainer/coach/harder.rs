//! The next harder thing, after a run that went well.

use super::{Practice, RunSource, Seeded};
use crate::trainer::exercises::{ExerciseKind, Scope};
use crate::trainer::learner::Goal;
use crate::trainer::run::{FormatKind, Run};
use crate::trainer::settings::{Level, Settings, Themes};

/// A shorter run shows too little.
const FEWEST_ANSWERS: usize = 5;

/// What is harder about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Harder {
    Level(Level),
    WholeHands,
    Format(FormatKind),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Challenge {
    pub harder: Harder,
    pub source: RunSource,
    /// The player's settings from then on. A run from an address leaves them as they were.
    pub settings: Settings,
}

impl Challenge {
    /// `None` unless the player chose the run, and had nine in ten right without help.
    pub fn after(source: &RunSource, run: &Run, settings: Settings) -> Option<Self> {
        let config = run.config();
        let right = run
            .first_tries()
            .filter(|turn| turn.is_right() == Some(true) && turn.revealed.is_empty())
            .count();
        let is_good =
            run.answered() >= FEWEST_ANSWERS && 100 * right >= Goal::PERCENT_RIGHT as usize * run.answered();
        if config.repeat || !is_good {
            return None;
        }
        let (harder, source) = match *source {
            RunSource::Seeded(seeded) => {
                let harder = Harder::than(seeded.practice(), run)?;
                let Practice { exercise, format, answering, .. } = harder.of(seeded.practice());
                let level = if let Harder::Level(level) = harder { level } else { seeded.level };
                let source = RunSource::Seeded(Seeded {
                    exercise,
                    format,
                    answering,
                    level,
                    seed: seeded.seed.wrapping_add(1),
                    ..seeded
                });
                return Some(Self { harder, source, settings });
            }
            // The daily has no hints, so it shows that the player can do without their own.
            RunSource::Daily(_) if !settings.difficulty.hints.is_empty() => {
                (Harder::Level(Level::Standard), Practice::ten(config.exercise))
            }
            RunSource::Daily(_) => (Harder::Format(FormatKind::Sprint), Practice::ten(config.exercise)),
            RunSource::Practice(practice) => (Harder::than(practice, run)?, practice),
            _ => return None,
        };
        let settings = match harder {
            // The player has changed their level since this run.
            Harder::Level(level) if settings.difficulty.level() >= Some(level) => return None,
            Harder::Level(level) => settings.with_level(level),
            Harder::WholeHands | Harder::Format(_) => settings,
        };
        Some(Self { harder, source: RunSource::Practice(harder.of(source)), settings })
    }
}

impl Harder {
    /// Fewer hints come first, then the whole hand, then a clock, and last the twists of Expert.
    fn than(practice: Practice, run: &Run) -> Option<Self> {
        let (profile, difficulty) = (practice.exercise.profile(), run.config().difficulty);
        let hints =
            if practice.format == FormatKind::Test { 0 } else { (difficulty.hints & profile.hints).len() };
        let is_part_of_a_hand = profile.scope != Scope::WholeHand && run.current().task.question().is_some();
        let can_be_tested = practice.answering.suits(practice.exercise, FormatKind::Test);
        Some(match practice.format {
            _ if hints > 1 => Self::Level(Level::Intermediate),
            _ if hints == 1 => Self::Level(Level::Standard),
            FormatKind::Ten if is_part_of_a_hand => Self::WholeHands,
            FormatKind::Ten => Self::Format(FormatKind::Sprint),
            FormatKind::Sprint | FormatKind::Survival if can_be_tested => Self::Format(FormatKind::Test),
            _ if profile.tiles && difficulty.twists.is_empty() => Self::Level(Level::Expert),
            _ if is_part_of_a_hand => Self::WholeHands,
            _ => return None,
        })
    }

    fn of(self, practice: Practice) -> Practice {
        match self {
            Self::Level(_) => practice,
            Self::WholeHands => {
                Practice { exercise: ExerciseKind::Payment, themes: Themes::default(), ..practice }
            }
            Self::Format(format) => Practice { format, ..practice },
        }
    }
}
