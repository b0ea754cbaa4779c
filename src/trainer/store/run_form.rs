//! The stored form of a run: its questions and answers, not its seed. Reading one back scores every hand again.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::envelope::{self, Unreadable};
use super::name::EntryName;
use super::saved_run::Segment;
use super::turn_forms::{TurnForm, WrittenTurns};
use super::{Refused, SavedRun};
use crate::scoring::MahjongEngine;
use crate::split;
use crate::trainer::coach::RunSource;
use crate::trainer::exercises::{ExerciseKind, Referee};
use crate::trainer::id::{PageId, ProfileId, RunId};
use crate::trainer::run::{Advantage, Phase, Run, RunConfig, RunState};

#[derive(Serialize, Deserialize)]
struct RunForm<Turns> {
    source: RunSource,
    config: RunConfig,
    /// They hold the turns before `turns`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pages: Vec<PageId>,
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

/// `written` must have followed the run.
pub(super) fn write_run(saved: &SavedRun, written: &WrittenTurns) -> String {
    envelope::wrap(&RunForm {
        source: saved.source.clone(),
        config: saved.run.config().clone(),
        pages: written.pages().collect(),
        turns: Vec::from_iter(written.latest()),
        phase: saved.run.phase_to_save(),
        last_advantage: saved.run.last_advantage(),
        best_before: saved.best_before,
        played_at: saved.played_at,
        on_screen: saved.on_screen,
        order: saved.order,
        profile: saved.profile,
        segments: saved.segments.clone(),
        days: saved.days.clone(),
    })
}

/// The same with every turn in it, and so with no pages.
pub(super) fn write_whole_run(saved: &SavedRun) -> serde_json::Result<String> {
    let mut written = WrittenTurns::default();
    written.follow(saved, &|_, _| Err(Refused))?;
    Ok(write_run(saved, &written))
}

pub(super) fn read_run(
    id: RunId,
    text: &str,
    text_of: &dyn Fn(&str) -> Option<String>,
    engine: &dyn MahjongEngine,
) -> Result<SavedRun, Unreadable> {
    let form: RunForm<Vec<TurnForm>> = envelope::unwrap_or_newer(text)?;
    let RunForm { config, phase, last_advantage, .. } = form;
    let mut turns = Vec::new();
    for page in form.pages {
        let text = text_of(&EntryName::Page(id, page).to_string()).ok_or(Unreadable::Damaged)?;
        turns.append(&mut envelope::unwrap_or_newer(&text)?);
    }
    turns.extend(form.turns);
    let is_whole_hands = turns.iter().all(|turn| turn.kind == ExerciseKind::Payment);
    if !(split::has_arrived() || (is_whole_hands && form.source.is_in_first_module())) {
        return Err(Unreadable::NotYet);
    }
    let referee = Referee { engine, rules: config.rules.scoring() };
    let turns = turns
        .into_iter()
        .map(|turn| turn.into_turn(referee))
        .collect::<Option<_>>()
        .ok_or(Unreadable::Damaged)?;
    let run = Run::restore(RunState { config, turns, phase, last_advantage }).ok_or(Unreadable::Damaged)?;
    let RunForm { source, best_before, played_at, on_screen, order, profile, segments, days, .. } = form;
    SavedRun { id, source, run, best_before, played_at, on_screen, order, profile, segments, days }.checked()
}
