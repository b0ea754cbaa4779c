//! A run in format 2. It also stored each follow-up as a run, with a copy of the turn that it was about.

use std::collections::BTreeSet;

use enumset::EnumSet;
use serde::Deserialize;
use serde_json::Value;
use serde_with::{As, DisplayFromStr};

use super::source::OldSource;
use super::turn::OldTurn;
use crate::hands::dealing::Mix;
use crate::hands::slips::Slip;
use crate::hands::sticks::StickSet;
use crate::mahjong::TableRules;
use crate::scoring::MahjongEngine;
use crate::trainer::exercises::{ExerciseKind, Referee, Task};
use crate::trainer::facts::Fact;
use crate::trainer::id::{ProfileId, RunId, SegmentId};
use crate::trainer::run::{Advantage, Asking, Clock, Counted, Format, Phase, Run, RunConfig, RunState, Turn};
use crate::trainer::settings::{Answering, Difficulty, Hint, Twist};
use crate::trainer::store::SavedRun;
use crate::trainer::store::import::format1::counted_elsewhere;
use crate::trainer::store::import::lessons;
use crate::trainer::store::merge::Contents;
use crate::trainer::store::saved_run::Segment;

#[derive(Deserialize)]
pub(super) struct OldRun {
    practice: OldSource,
    rules: TableRules,
    exercise: ExerciseKind,
    format: Format,
    hints: EnumSet<Hint>,
    twists: EnumSet<Twist>,
    plan: Value,
    #[serde(with = "As::<DisplayFromStr>")]
    seed: u64,
    repeat: bool,
    turns: Vec<OldTurn>,
    phase: OldPhase,
    last_advantage: Option<Advantage>,
    best_before: Option<u32>,
    played_at: u32,
    on_screen: bool,
    order: u32,
    profile: ProfileId,
    segments: Vec<OldSegment>,
    days: BTreeSet<u32>,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum OldPhase {
    Asking { elapsed: u32, reacted: Option<u64>, interrupted: bool },
    Feedback,
    Result,
}

#[derive(Deserialize)]
struct OldSegment {
    id: SegmentId,
    answers: u32,
    /// Whether its answers were given in format 1.
    #[serde(default)]
    carried: bool,
}

pub(super) struct FollowUp {
    /// When the miss was marked.
    at: u32,
    task: Task,
    /// The suspects that the player's answer left.
    left: Vec<Slip>,
}

impl OldRun {
    /// Adds it to the contents, or to the follow-ups. `None` if it is damaged.
    pub fn read(
        self,
        id: RunId,
        engine: &dyn MahjongEngine,
        contents: &mut Contents,
        follow_ups: &mut Vec<FollowUp>,
    ) -> Option<()> {
        let Self { rules, exercise, format, hints, twists, seed, repeat, last_advantage, .. } = self;
        let Self { best_before, played_at, on_screen, order, profile, days, .. } = self;
        let left = self.turns.first().map(OldTurn::slips).unwrap_or_default();
        let referee = Referee { engine, rules: rules.scoring() };
        let mut turns: Vec<_> =
            self.turns.into_iter().map(|turn| turn.read(referee)).collect::<Option<_>>()?;
        if let OldSource::FollowUp(at) = self.practice {
            follow_ups.push(FollowUp { at, task: turns.pop()?.task, left });
            return Some(());
        }
        if let OldSource::Lesson(lesson) = &self.practice
            && turns.iter().any(|turn| turn.marking.is_none())
        {
            let read = lessons::remove_cards(lesson, &mut turns);
            contents.achievements.facts.extend(read.iter().map(Fact::to_string));
        }
        let mix = if self.plan["mixed"]["mix"] == "table" { Mix::Table } else { Mix::Composed };
        let config = RunConfig {
            sticks: StickSet::default(),
            rules,
            exercise,
            format,
            difficulty: Difficulty { hints, twists },
            answering: Answering::Typed,
            mix,
            seed,
            repeat,
        };
        let phase = match self.phase {
            OldPhase::Asking { elapsed, reacted, interrupted } => Phase::Asking(Asking {
                clock: Clock::stopped_at(elapsed.into()),
                reacted,
                interrupted,
                waits: false,
            }),
            OldPhase::Feedback => Phase::Feedback,
            OldPhase::Result => Phase::Result,
        };
        let (source, run) =
            (self.practice.read()?, Run::restore(RunState { config, turns, phase, last_advantage })?);
        let segments = self.segments.iter().map(|old| Segment { id: old.id, answers: old.answers }).collect();
        let saved =
            SavedRun { id, source, run, best_before, played_at, on_screen, order, profile, segments, days }
                .checked()
                .ok()?;
        let carried = saved.segments.iter().zip(&self.segments).filter(|(_, old)| old.carried);
        contents.archives.extend(carried.map(|(segment, _)| counted_elsewhere(segment)));
        contents.runs.push(saved);
        Some(())
    }
}

impl FollowUp {
    /// Gives the miss that this was about, if the run has it, the answer that leaves the same suspects.
    pub fn attach(&self, run: &mut Run) {
        let is_it = |turn: &std::rc::Rc<Turn>| {
            turn.marking.is_some_and(|it| it.at == self.at) && turn.task == self.task
        };
        let Some(place) = run.turns().iter().position(is_it) else { return };
        let leaves_them = |&counted: &Counted| {
            let mut tried = run.clone();
            tried.settle(place, Some(counted));
            self.left.iter().all(|&slip| !tried.turns()[place].cleared().contains(&Fact::Slip(slip)))
        };
        let counted =
            run.turns()[place].guess().and_then(|guess| guess.options.into_iter().find(leaves_them));
        run.settle(place, counted);
    }
}
