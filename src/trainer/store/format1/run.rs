//! A run in format 1, which kept one in each of four places and gave it no identity.

use std::collections::BTreeSet;

use serde::Deserialize;

use super::answer::{Answer, Mode, declare, type_amounts};
use super::profile::{OldDifficulty, RuleBits};
use crate::hands::dealing::Plan;
use crate::hands::slips::Slip;
use crate::mahjong::Preset;
use crate::named::Named;
use crate::scoring::MahjongEngine;
use crate::trainer::coach::Practice;
use crate::trainer::course::Lesson;
use crate::trainer::exercises::ExerciseKind;
use crate::trainer::links::format1::open_hand;
use crate::trainer::run::{
    Asking, Clock, Ending, Format, FormatKind, Marking, Phase, Run, RunConfig, RunState, Turn,
};
use crate::trainer::settings::Level;
use crate::trainer::store::id::{ProfileId, SegmentId, fingerprint};
use crate::trainer::store::saved_run::Segment;
use crate::trainer::store::{RunId, SavedRun};

#[derive(Deserialize)]
pub(super) struct OldRun {
    practice: String,
    run: OldState,
    on_screen: bool,
    best_before: Option<u32>,
}

#[derive(Deserialize)]
struct OldState {
    rules: RuleBits,
    mode: Mode,
    difficulty: OldDifficulty,
    /// Each with its claim.
    hands: Vec<(String, Option<String>)>,
    repeat: bool,
    answers: Vec<OldMarking>,
    feedback: bool,
    typed: [u32; 2],
    field: usize,
    elapsed: u32,
    objected: Option<u32>,
    interrupted: bool,
}

#[derive(Deserialize)]
struct OldMarking {
    given: String,
    time: u32,
    reaction: Option<u32>,
    slips: Vec<Slip>,
}

impl OldRun {
    /// `history` has the same answers, and with them their dates.
    pub fn restore(
        self,
        history: &[&Answer],
        profile: ProfileId,
        engine: &dyn MahjongEngine,
    ) -> Option<SavedRun> {
        let Self { practice, run: state, on_screen, best_before } = self;
        let run = state.restore(history, engine)?;
        // The same run must get the same ids wherever and whenever it is read.
        let hands: Vec<&str> = state.hands.iter().map(|(hand, _)| hand.as_str()).collect();
        let identity = format!("{practice} {} {}", state.repeat, hands.join(" "));
        let segments = state.answers.first().map(|first| Segment {
            id: SegmentId::from_bits(fingerprint(&format!("{identity} {} {}", first.given, first.time))),
            answers: run.answered() as u32,
            carried: true,
        });
        let latest = history.iter().map(|answer| answer.at).max().unwrap_or(0);
        let last_answered = run.markings().last().map(|marking| marking.at);
        let played_at = last_answered.unwrap_or(latest);
        Some(SavedRun {
            id: RunId::from_bits(fingerprint(&identity)),
            practice: read_practice(&practice)?,
            best_before,
            played_at,
            on_screen,
            // The run that the player was in is the newest.
            order: if on_screen { latest.saturating_add(1) } else { last_answered.unwrap_or(latest) },
            profile,
            segments: segments.into_iter().collect(),
            days: BTreeSet::new(),
            run,
        })
    }
}

impl OldState {
    fn restore(&self, history: &[&Answer], engine: &dyn MahjongEngine) -> Option<Run> {
        let config = RunConfig {
            rules: self.rules.rules()?,
            exercise: self.mode.exercise(),
            format: Format::Fixed(self.hands.len().try_into().ok()?),
            difficulty: self.difficulty.into(),
            plan: Plan::default(),
            seed: 0,
            repeat: self.repeat,
        };
        let mut turns = Vec::new();
        for (hand, claim) in &self.hands {
            let mut turn = config.turn(self.mode.task(hand, claim.as_deref(), config.rules, engine)?);
            if let Some(old) = self.answers.get(turns.len()) {
                let dated = history.iter().find(|answer| answer.hand == *hand && answer.ms == old.time);
                let earlier = turns.last().and_then(|turn: &Turn| Some(turn.marking.as_ref()?.at));
                turn.marking = Some(Marking {
                    grade: declare(&mut turn.task, &old.given, turn.hints, &old.slips)?,
                    ending: Ending::Answered,
                    at: dated.map(|answer| answer.at).or(earlier).unwrap_or(0),
                    time: old.time.into(),
                    reaction: old.reaction.map(u64::from),
                });
            }
            turns.push(turn);
        }
        let phase = match turns.get_mut(self.answers.len()..)?.first_mut() {
            _ if self.feedback => Phase::Feedback,
            None => Phase::Result,
            Some(turn) => {
                if self.objected.is_some() || self.typed != [0; 2] {
                    type_amounts(&mut turn.task, self.typed, self.field);
                }
                let clock = Clock::stopped_at(self.elapsed.into());
                Phase::Asking(Asking {
                    clock,
                    reacted: self.objected.map(u64::from),
                    interrupted: self.interrupted,
                })
            }
        };
        Run::restore(RunState { config, turns, phase, last_advantage: None })
    }
}

fn read_practice(code: &str) -> Option<Practice> {
    let (kind, detail) = code.split_once('/')?;
    Some(match kind {
        "ordinary" => Practice::ten(Mode::from_name(detail)?.exercise()),
        "seeded" => {
            let [preset, level, seed] = detail.split('/').collect::<Vec<_>>()[..] else { return None };
            Practice::Seeded {
                preset: Preset::from_name(preset)?,
                level: Level::from_name(level)?,
                seed: seed.parse().ok()?,
                exercise: ExerciseKind::Payment,
                format: FormatKind::Ten,
            }
        }
        "daily" => Practice::Daily(detail.parse().ok()?),
        "weak" => Practice::WeakPoints,
        "topic" => Practice::Topic(detail.parse().ok()?),
        "lesson" => Practice::Lesson(Lesson::from_id(detail)?),
        "like" => Practice::Like(open_hand(detail)?.into()),
        "shared" => Practice::Shared(detail.to_owned()),
        "retry" => Practice::Retry,
        _ => return None,
    })
}
