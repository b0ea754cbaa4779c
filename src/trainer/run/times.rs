//! How long the answers of a run took, and which times can be set side by side.

use enumset::EnumSet;
use serde::{Deserialize, Serialize};

use super::{Format, Millis, Run, RunConfig, Turn, median};
use crate::hands::dealing::Mix;
use crate::mahjong::TableRules;
use crate::trainer::exercises::ExerciseKind;
use crate::trainer::facts::{Features, Topic};
use crate::trainer::settings::{Answering, Settings, Twist};

/// No answer within this time is slow, however quick the others were.
const NEVER_SLOW: Millis = 4000;

/// All that makes the hands of one run take longer than another's, apart from hints.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Terms {
    pub answering: Answering,
    pub rules: TableRules,
    pub twists: EnumSet<Twist>,
    pub mix: Mix,
}

pub(crate) fn is_slow(time: Millis, usual: Millis) -> bool {
    time > NEVER_SLOW.max(usual.saturating_mul(2))
}

impl Terms {
    /// Those of the ordinary run under these settings, unless it has hints and so no pace.
    pub fn of(settings: Settings) -> Option<Self> {
        let config = RunConfig::new(ExerciseKind::Payment, Format::TEN, settings, 0);
        config.difficulty.hints.is_empty().then(|| config.terms())
    }
}

impl RunConfig {
    pub fn terms(&self) -> Terms {
        Terms { answering: self.answering, rules: self.rules, twists: self.difficulty.twists, mix: self.mix }
    }
}

impl Turn {
    /// The time of a right answer, unless it had help, or the player left and may have thought on.
    pub fn counted_time(&self) -> Option<Millis> {
        let counts =
            |marking: &super::Marking| marking.right && marking.reaction.is_some() && !self.had_help();
        self.marking.filter(counts).map(|marking| marking.time)
    }

    /// Those of its win, as far as the question shows them.
    pub fn features(&self) -> Option<Features> {
        let features = Features::of(self.task.question()?);
        Some(if self.task.kind().profile().tiles { features } else { features.without_tiles() })
    }
}

impl Run {
    /// The median of the times that count.
    pub fn pace(&self) -> Option<Millis> {
        median(self.first_tries().filter_map(Turn::counted_time))
    }

    /// How many right answers have no time that counts.
    pub fn untimed_count(&self) -> usize {
        self.first_tries()
            .filter(|turn| turn.is_right() == Some(true) && turn.counted_time().is_none())
            .count()
    }

    /// The pace on a timed topic, and on the rest of the run.
    pub fn pace_on_and_off(&self, topic: Topic) -> Option<(Millis, Millis)> {
        let pace = |has| {
            let turns =
                self.first_tries().filter(|turn| turn.features().is_some_and(|it| it.has(topic) == has));
            median(turns.filter_map(Turn::counted_time))
        };
        pace(true).zip(pace(false))
    }

    /// The places of the right answers that were slow beside the others of their exercise.
    pub fn slow_places(&self) -> Vec<usize> {
        let mut kinds = Vec::from_iter(self.turns.iter().map(|turn| turn.task.kind()));
        tiny_sort::unstable::sort(&mut kinds);
        kinds.dedup();
        let paces = Vec::from_iter(kinds.into_iter().filter_map(|kind| {
            let alike = self.first_tries().filter(|turn| turn.task.kind() == kind);
            Some((kind, median(alike.filter_map(Turn::counted_time))?))
        }));
        let was_slow = |&place: &usize| {
            let turn = &self.turns[place];
            let time = turn.counted_time().filter(|_| !turn.is_second_try());
            let usual = paces.iter().find(|&&(kind, _)| kind == turn.task.kind());
            time.zip(usual).is_some_and(|(time, &(_, usual))| is_slow(time, usual))
        };
        (0..self.answered()).filter(was_slow).collect()
    }

    /// The places of the missed and the slow, in the run's order, without those of a question that came back.
    pub fn to_review(&self) -> Vec<usize> {
        let mut places = [self.first_misses(), self.slow_places()].concat();
        tiny_sort::unstable::sort(&mut places);
        places
    }

    /// What a retry would ask. A lesson or a review has asked its misses again already, so only a slow answer calls for one.
    pub fn to_retry(&self) -> Vec<usize> {
        let came_back = self.turns.iter().any(|turn| turn.is_second_try());
        if came_back && self.slow_places().is_empty() { Vec::new() } else { self.to_review() }
    }
}
