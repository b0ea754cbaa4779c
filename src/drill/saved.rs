//! The saved form of a run: its hands, not its seed. Reading one back checks all of it.

use serde::{Deserialize, Serialize};

use super::{Answer, Asking, Clock, Entry, Millis, Mode, Phase, Run, Terms, Turn};
use crate::coded::Coded;
use crate::mahjong::{Hand, TableRules};
use crate::questions::Question;
use crate::scoring::Payment;
use crate::settings::Difficulty;
use crate::slips::Slip;

/// The payment given, the time, the reaction time and the slips.
type SavedAnswer = (Coded<Payment>, Millis, Option<Millis>, Vec<Slip>);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedRun {
    rules: TableRules,
    mode: Mode,
    difficulty: Difficulty,
    /// Each with its claim.
    hands: Vec<(Coded<Hand>, Option<Coded<Payment>>)>,
    answers: Vec<SavedAnswer>,
    /// Whether the last answer's feedback is still on screen.
    feedback: bool,
    typed: [u32; 2],
    field: usize,
    elapsed: Millis,
    objected: Option<Millis>,
    /// Whether `elapsed` may fall short of the truth, because the clock was left running.
    interrupted: bool,
}

impl From<Run> for SavedRun {
    fn from(Run { terms, turns, answers, phase, .. }: Run) -> Self {
        let asking = if let Phase::Question(asking) = phase { Some(asking) } else { None };
        let (typed, field) = asking.map(|asking| asking.entry.saved()).unwrap_or_default();
        Self {
            rules: terms.rules,
            mode: terms.mode,
            difficulty: terms.difficulty,
            hands: turns
                .iter()
                .map(|turn| (Coded(turn.question.hand().clone()), turn.claim.map(Coded)))
                .collect(),
            answers: answers.into_iter().map(|a| (Coded(a.given), a.time, a.reaction, a.slips)).collect(),
            feedback: phase == Phase::Answered,
            typed,
            field,
            elapsed: asking.map_or(0, |asking| asking.clock.spent),
            objected: asking.and_then(|asking| asking.objected),
            interrupted: asking
                .is_some_and(|asking| asking.interrupted || asking.clock.running_since.is_some()),
        }
    }
}

impl TryFrom<SavedRun> for Run {
    type Error = &'static str;

    fn try_from(saved: SavedRun) -> Result<Self, Self::Error> {
        restore(saved).ok_or("not a run that can be played")
    }
}

fn restore(saved: SavedRun) -> Option<Run> {
    let SavedRun { rules, mode, difficulty, objected, interrupted, .. } = saved;
    let mut turns = Vec::new();
    for (Coded(hand), claim) in saved.hands {
        let question = Question::accept(hand, rules.scoring()).ok()?;
        turns.push(Turn { question, claim: claim.map(|Coded(claim)| claim) });
    }
    let mut run = Run::new(Terms { rules, mode, difficulty }, turns)?;
    for (Coded(given), time, reaction, slips) in saved.answers {
        run.answers.push(Answer { given, time, reaction, slips });
    }
    run.phase = match (run.turns.get(run.answers.len()..)?, saved.feedback) {
        (_, true) => run.answers.last().map(|_| Phase::Answered)?,
        ([], false) => Phase::Result,
        ([turn, ..], false) => Phase::Question(Asking {
            entry: Entry::restored(turn.question.scored().winner(), saved.typed, saved.field)?,
            clock: Clock { spent: saved.elapsed, running_since: None },
            objected,
            interrupted,
        }),
    };
    Some(run)
}
