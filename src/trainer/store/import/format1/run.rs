//! A run in format 1, which kept one in each of four places and gave it no identity.

use std::collections::BTreeSet;

use serde::Deserialize;

use super::LESSONS;
use super::answer::{Answer, Mode, declare, type_amounts};
use super::profile::{OldDifficulty, RuleBits};
use crate::hands::dealing::Mix;
use crate::hands::sticks::StickSet;
use crate::mahjong::Preset;
use crate::named::Named;
use crate::scoring::MahjongEngine;
use crate::trainer::coach::{Daily, Drill, FormerLesson, Given, Practice, RunSource, Seeded};
use crate::trainer::exercises::ExerciseKind;
use crate::trainer::id::{ProfileId, RunId, SegmentId, fingerprint};
use crate::trainer::links::import::format1::open_hand;
use crate::trainer::packing::Packed;
use crate::trainer::run::{Asking, Clock, Format, FormatKind, Phase, Run, RunConfig, RunState, Turn};
use crate::trainer::settings::{Answering, Level};
use crate::trainer::store::SavedRun;
use crate::trainer::store::archive::Archive;
use crate::trainer::store::import::lessons;
use crate::trainer::store::saved_run::Segment;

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
        });
        let latest = history.iter().map(|answer| answer.at).max().unwrap_or(0);
        let last_answered = run.markings().last().map(|marking| marking.at);
        let played_at = last_answered.unwrap_or(latest);
        Some(SavedRun {
            id: RunId::from_bits(fingerprint(&identity)),
            source: read_source(&practice)?,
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
            sticks: StickSet::default(),
            rules: self.rules.rules()?,
            exercise: self.mode.exercise(),
            format: Format::Fixed(self.hands.len().try_into().ok()?),
            difficulty: self.difficulty.into(),
            answering: Answering::Typed,
            mix: Mix::Composed,
            seed: 0,
            repeat: self.repeat,
        };
        let mut turns = Vec::new();
        for (hand, claim) in &self.hands {
            let mut turn = Turn::new(
                self.mode.task(hand, claim.as_deref(), config.rules, engine)?,
                config.difficulty.hints,
            );
            if let Some(old) = self.answers.get(turns.len()) {
                let dated = history.iter().find(|answer| answer.hand == *hand && answer.ms == old.time);
                let earlier = turns.last().and_then(|turn: &Turn| Some(turn.marking.as_ref()?.at));
                let at = dated.map(|answer| answer.at).or(earlier).unwrap_or(0);
                declare(&mut turn, &old.given, at, old.time, old.reaction)?;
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
                    waits: false,
                    clock,
                    reacted: self.objected.map(u64::from),
                    interrupted: self.interrupted,
                })
            }
        };
        Run::restore(RunState { config, turns, phase, last_advantage: None })
    }
}

/// Format 1 kept each answer of a run a second time, in its device's history, and that copy is the one that counts.
/// An archive that names the run's segment and holds nothing says so.
pub(in crate::trainer::store::import) fn counted_elsewhere(segment: &Segment) -> (ProfileId, Archive) {
    let archive = Archive { segments: [(segment.id, segment.answers)].into(), ..Archive::default() };
    (ProfileId::from_bits(fingerprint(&segment.id.to_string())), archive)
}

fn read_source(code: &str) -> Option<RunSource> {
    let (kind, detail) = code.split_once('/')?;
    Some(match kind {
        "ordinary" => RunSource::Practice(Practice::ten(Mode::from_name(detail)?.exercise())),
        "seeded" => {
            let [preset, level, seed] = detail.split('/').collect::<Vec<_>>()[..] else { return None };
            RunSource::Seeded(Seeded {
                preset: Preset::from_name(preset)?,
                level: Level::from_name(level)?,
                seed: seed.parse().ok()?,
                exercise: ExerciseKind::Payment,
                format: FormatKind::Ten,
                answering: Answering::Typed,
            })
        }
        "daily" => RunSource::Daily(Daily(detail.parse().ok()?)),
        "weak" => RunSource::Drill(Drill::WeakPoints),
        "topic" => RunSource::Drill(Drill::Hands(detail.parse().ok()?)),
        "lesson" => {
            let (_, covered) = LESSONS.iter().find(|lesson| lesson.0 == detail)?;
            let facts = covered.iter().flat_map(|id| lessons::facts_of(id)).collect();
            RunSource::FormerLesson(FormerLesson { facts, is_test: false })
        }
        "like" => RunSource::Drill(Drill::Like(Packed(open_hand(detail)?).into())),
        "shared" => RunSource::Given(Given::Shared(detail.to_owned())),
        "retry" => RunSource::Given(Given::Retry),
        _ => return None,
    })
}
