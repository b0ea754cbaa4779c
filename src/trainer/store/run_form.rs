//! The stored form of a run: its questions and answers, not its seed. Reading one back scores every hand again.

use std::collections::BTreeSet;
use std::rc::Rc;

use enumset::EnumSet;
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use super::SavedRun;
use super::envelope::{self, Unreadable};
use super::saved_run::Segment;
use crate::scoring::MahjongEngine;
use crate::trainer::coach::RunSource;
use crate::trainer::exercises::{AttemptJson, ExerciseKind, Referee, Step};
use crate::trainer::id::{ProfileId, RunId};
use crate::trainer::run::{Advantage, Marking, Phase, Run, RunConfig, RunState, Teaching, Turn};
use crate::trainer::settings::Hint;

#[derive(Serialize, Deserialize)]
struct RunForm<Turns> {
    source: RunSource,
    config: RunConfig,
    turns: Turns,
    phase: Phase,
    last_advantage: Option<Advantage>,
    best_before: Option<u32>,
    played_at: u32,
    on_screen: bool,
    order: u32,
    profile: ProfileId,
    segments: Vec<Segment>,
    days: BTreeSet<u32>,
}

#[derive(Serialize, Deserialize)]
struct TurnForm {
    kind: ExerciseKind,
    task: AttemptJson,
    hints: EnumSet<Hint>,
    revealed: EnumSet<Step>,
    marking: Option<Marking>,
    #[serde(skip_serializing_if = "Option::is_none")]
    teaching: Option<Teaching>,
}

/// The turns of the run that was written last, each with its JSON. An answer changes one turn of many.
#[derive(Default)]
pub(super) struct WrittenTurns(Vec<(Rc<Turn>, Box<RawValue>)>);

impl WrittenTurns {
    fn of(&mut self, turns: &[Rc<Turn>]) -> serde_json::Result<Vec<&RawValue>> {
        let mut earlier = std::mem::take(&mut self.0).into_iter();
        self.0.reserve_exact(turns.len());
        for turn in turns {
            let Turn { ref task, hints, revealed, marking, ref teaching } = **turn;
            let json = match earlier.next() {
                Some((written, json)) if Rc::ptr_eq(&written, turn) => json,
                _ => to_raw_value(&TurnForm {
                    kind: task.kind(),
                    task: task.to_json()?,
                    hints,
                    revealed,
                    marking,
                    teaching: teaching.clone(),
                })?,
            };
            self.0.push((turn.clone(), json));
        }
        Ok(self.0.iter().map(|(_, json)| &**json).collect())
    }
}

pub(super) fn write_run(saved: &SavedRun, written: &mut WrittenTurns) -> serde_json::Result<String> {
    Ok(envelope::wrap(&RunForm {
        source: saved.source.clone(),
        config: saved.run.config().clone(),
        turns: written.of(saved.run.turns())?,
        phase: saved.run.phase_to_save(),
        last_advantage: saved.run.last_advantage(),
        best_before: saved.best_before,
        played_at: saved.played_at,
        on_screen: saved.on_screen,
        order: saved.order,
        profile: saved.profile,
        segments: saved.segments.clone(),
        days: saved.days.clone(),
    }))
}

pub(super) fn read_run(id: RunId, text: &str, engine: &dyn MahjongEngine) -> Result<SavedRun, Unreadable> {
    let form: RunForm<Vec<TurnForm>> = envelope::unwrap_or_newer(text)?;
    let RunForm { config, turns, phase, last_advantage, .. } = form;
    let referee = Referee { engine, rules: config.rules.scoring() };
    let turn = |TurnForm { kind, task, hints, revealed, marking, teaching }| {
        Some(Turn { task: kind.read_json(task, referee).ok()?, hints, revealed, marking, teaching })
    };
    let turns = turns.into_iter().map(turn).collect::<Option<_>>().ok_or(Unreadable::Damaged)?;
    let run = Run::restore(RunState { config, turns, phase, last_advantage }).ok_or(Unreadable::Damaged)?;
    let RunForm { source, best_before, played_at, on_screen, order, profile, segments, days, .. } = form;
    SavedRun { id, source, run, best_before, played_at, on_screen, order, profile, segments, days }.checked()
}
