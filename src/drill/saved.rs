//! The saved form of a run: its hands, not its seed. Reading one back checks all of it.

use super::{Answer, Asking, Clock, Entry, Millis, Mode, Phase, Run, Terms, Turn};
use crate::mahjong::{Hand, TableRules};
use crate::questions::Question;
use crate::saved::{Json, Saved, saved_fields};
use crate::scoring::Payment;
use crate::settings::Difficulty;

struct SavedRun {
    rules: TableRules,
    mode: Mode,
    difficulty: Difficulty,
    /// Each with its claim.
    hands: Vec<(Hand, Option<Payment>)>,
    repeat: bool,
    answers: Vec<Answer>,
    /// Whether the last answer's feedback is still on screen.
    feedback: bool,
    typed: [u32; 2],
    field: u8,
    elapsed: Millis,
    objected: Option<Millis>,
    /// Whether `elapsed` may fall short of the truth, because the clock was left running.
    interrupted: bool,
}
saved_fields!(SavedRun {
    rules,
    mode,
    difficulty,
    hands,
    repeat,
    answers,
    feedback,
    typed,
    field,
    elapsed,
    objected,
    interrupted,
});

impl Saved for Run {
    fn save(&self) -> Json {
        let Self { terms, turns, answers, phase, .. } = self;
        let asking = if let Phase::Question(asking) = *phase { Some(asking) } else { None };
        let (typed, field) = asking.map(|asking| asking.entry.saved()).unwrap_or_default();
        let saved = SavedRun {
            rules: terms.rules,
            mode: terms.mode,
            difficulty: terms.difficulty,
            hands: turns.iter().map(|turn| (turn.question.hand().clone(), turn.claim)).collect(),
            repeat: self.repeat,
            answers: answers.clone(),
            feedback: *phase == Phase::Answered,
            typed,
            field: field as u8,
            elapsed: asking.map_or(0, |asking| asking.clock.spent),
            objected: asking.and_then(|asking| asking.objected),
            interrupted: asking
                .is_some_and(|asking| asking.interrupted || asking.clock.running_since.is_some()),
        };
        saved.save()
    }

    fn load(json: &Json) -> Option<Self> {
        restore(SavedRun::load(json)?)
    }
}

fn restore(saved: SavedRun) -> Option<Run> {
    let SavedRun { rules, mode, difficulty, objected, interrupted, .. } = saved;
    let mut turns = Vec::new();
    for (hand, claim) in saved.hands {
        let question = Question::accept(hand, rules.scoring()).ok()?;
        turns.push(Turn { question, claim });
    }
    let mut run = Run::new(Terms { rules, mode, difficulty }, turns)?;
    (run.answers, run.repeat) = (saved.answers, saved.repeat);
    run.phase = match (run.turns.get(run.answers.len()..)?, saved.feedback) {
        (_, true) => run.answers.last().map(|_| Phase::Answered)?,
        ([], false) => Phase::Result,
        ([turn, ..], false) => Phase::Question(Asking {
            entry: Entry::restored(turn.question.scored().winner(), saved.typed, saved.field.into())?,
            clock: Clock { spent: saved.elapsed, running_since: None },
            objected,
            interrupted,
        }),
    };
    Some(run)
}
