//! The stored form of a run: its prompts, not its seed. Reading one back checks every hand again.

use std::collections::BTreeSet;
use std::rc::Rc;

use enumset::EnumSet;
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use super::practice::PracticeForm;
use super::turn::TurnForm;
use super::{Open, span};
use crate::hands::dealing::Plan;
use crate::mahjong::{Switch, TableRules};
use crate::scoring::MahjongEngine;
use crate::trainer::exercises::ExerciseKind;
use crate::trainer::links::Overflow;
use crate::trainer::run::{Advantage, Asking, Clock, Format, Phase, Run, RunConfig, RunState, Turn};
use crate::trainer::settings::{Difficulty, Hint, Twist};
use crate::trainer::store::envelope::{self, Unreadable};
use crate::trainer::store::id::ProfileId;
use crate::trainer::store::saved_run::Segment;
use crate::trainer::store::{RunId, SavedRun};

#[derive(Serialize, Deserialize)]
struct RunForm<Turns> {
    practice: Open<PracticeForm>,
    rules: Open<EnumSet<Switch>>,
    exercise: Open<ExerciseKind>,
    format: Open<Format>,
    hints: Open<EnumSet<Hint>>,
    twists: Open<EnumSet<Twist>>,
    /// With the seed, it deals the questions that are still to come.
    plan: Open<Plan>,
    /// A string, since JavaScript would round so large a number.
    seed: String,
    repeat: bool,
    turns: Turns,
    phase: PhaseForm,
    #[serde(skip_serializing_if = "Option::is_none")]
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
#[serde(rename_all = "snake_case")]
enum PhaseForm {
    Asking { elapsed: u32, reacted: Option<u32>, interrupted: bool },
    Feedback,
    Result,
}

/// The turns of the run that was written last, each with its JSON. An answer changes one turn of many.
#[derive(Default)]
pub(in crate::trainer::store) struct WrittenTurns(Vec<(Rc<Turn>, Box<RawValue>)>);

impl WrittenTurns {
    fn of(&mut self, turns: &[Rc<Turn>]) -> Result<Vec<&RawValue>, Overflow> {
        let mut earlier = std::mem::take(&mut self.0).into_iter();
        self.0.reserve_exact(turns.len());
        for turn in turns {
            let json = match earlier.next() {
                Some((written, json)) if Rc::ptr_eq(&written, turn) => json,
                _ => to_raw_value(&TurnForm::try_from(Turn::clone(turn))?)
                    .expect("stored forms have only strings as keys"),
            };
            self.0.push((turn.clone(), json));
        }
        Ok(self.0.iter().map(|(_, json)| &**json).collect())
    }
}

pub(in crate::trainer::store) fn write_run(
    saved: &SavedRun,
    written: &mut WrittenTurns,
) -> Result<String, Overflow> {
    let RunConfig { rules, exercise, format, difficulty, plan, seed, repeat } = saved.run.config().clone();
    Ok(envelope::wrap(&RunForm {
        practice: Open::Known((&saved.practice).try_into()?),
        rules: Open::Known(rules.0),
        exercise: Open::Known(exercise),
        format: Open::Known(format),
        hints: Open::Known(difficulty.hints),
        twists: Open::Known(difficulty.twists),
        plan: Open::Known(plan),
        seed: seed.to_string(),
        repeat,
        turns: written.of(saved.run.turns())?,
        phase: saved.run.phase_to_save().into(),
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

pub(in crate::trainer::store) fn read_run(
    id: RunId,
    text: &str,
    engine: &dyn MahjongEngine,
) -> Result<SavedRun, Unreadable> {
    let form: RunForm<Vec<TurnForm>> = envelope::unwrap(text)?;
    let config = RunConfig {
        rules: TableRules(form.rules.known()?),
        exercise: form.exercise.known()?,
        format: form.format.known()?,
        difficulty: Difficulty { hints: form.hints.known()?, twists: form.twists.known()? },
        plan: form.plan.known()?,
        seed: form.seed.parse().map_err(|_| Unreadable::Damaged)?,
        repeat: form.repeat,
    };
    let turns =
        form.turns.into_iter().map(|turn| turn.restore(engine, config.rules)).collect::<Result<_, _>>()?;
    let in_segments: u64 = form.segments.iter().map(|segment| u64::from(segment.answers)).sum();
    let state = RunState { config, turns, phase: form.phase.into(), last_advantage: form.last_advantage };
    let run =
        Run::restore(state).filter(|run| run.answered() as u64 == in_segments).ok_or(Unreadable::Damaged)?;
    let RunForm { best_before, played_at, on_screen, order, profile, segments, days, .. } = form;
    let practice = form.practice.known()?.try_into()?;
    Ok(SavedRun { id, practice, run, best_before, played_at, on_screen, order, profile, segments, days })
}

impl From<Phase> for PhaseForm {
    fn from(phase: Phase) -> Self {
        match phase {
            Phase::Asking(Asking { clock, reacted, interrupted }) => {
                Self::Asking { elapsed: span(clock.elapsed(0)), reacted: reacted.map(span), interrupted }
            }
            Phase::Feedback => Self::Feedback,
            Phase::Result => Self::Result,
        }
    }
}

impl From<PhaseForm> for Phase {
    fn from(form: PhaseForm) -> Self {
        match form {
            PhaseForm::Asking { elapsed, reacted, interrupted } => Self::Asking(Asking {
                clock: Clock::stopped_at(elapsed.into()),
                reacted: reacted.map(u64::from),
                interrupted,
            }),
            PhaseForm::Feedback => Self::Feedback,
            PhaseForm::Result => Self::Result,
        }
    }
}
