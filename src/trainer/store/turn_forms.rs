//! The stored form of a run's turns.
//!
//! A run with no set length puts its earlier turns away in pages, which are entries of their own and are written once.
//! So its thousandth answer is as quick to save as its first.

use std::rc::Rc;

use enumset::EnumSet;
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use super::name::EntryName;
use super::{Refused, SavedRun, envelope};
use crate::trainer::exercises::{AttemptJson, ExerciseKind, Referee, Step};
use crate::trainer::id::{PageId, fingerprint};
use crate::trainer::run::{Marking, Teaching, Turn};
use crate::trainer::settings::Hint;

const TURNS_IN_A_PAGE: usize = 20;

#[derive(Serialize, Deserialize)]
pub(super) struct TurnForm {
    pub kind: ExerciseKind,
    task: AttemptJson,
    hints: EnumSet<Hint>,
    revealed: EnumSet<Step>,
    marking: Option<Marking>,
    #[serde(skip_serializing_if = "Option::is_none")]
    teaching: Option<Teaching>,
}

impl TurnForm {
    fn json_of(turn: &Turn) -> serde_json::Result<Box<RawValue>> {
        let Turn { ref task, hints, revealed, marking, ref teaching } = *turn;
        let teaching = teaching.clone();
        to_raw_value(&Self { kind: task.kind(), task: task.to_json()?, hints, revealed, marking, teaching })
    }

    pub fn into_turn(self, referee: Referee<'_>) -> Option<Turn> {
        let Self { kind, task, hints, revealed, marking, teaching } = self;
        Some(Turn { task: kind.read_json(task, referee).ok()?, hints, revealed, marking, teaching })
    }
}

/// The turns of the run that was written last. An answer changes one turn of many, and copies of a run share the rest.
#[derive(Default)]
pub(super) struct WrittenTurns {
    /// Each page with its last turn.
    pages: Vec<(Rc<Turn>, PageId)>,
    /// The turns after those, each with its JSON.
    latest: Vec<(Rc<Turn>, Box<RawValue>)>,
}

impl WrittenTurns {
    /// Brings it up to date with this run. Where `write_page` refuses, the turns stay in the run's own entry.
    pub fn follow(
        &mut self,
        SavedRun { id, run, .. }: &SavedRun,
        write_page: &dyn Fn(EntryName, &str) -> Result<(), Refused>,
    ) -> serde_json::Result<()> {
        let pages = run.turns().chunks_exact(TURNS_IN_A_PAGE).zip(&self.pages);
        let unchanged = pages.take_while(|(page, (last, _))| Rc::ptr_eq(&page[TURNS_IN_A_PAGE - 1], last));
        self.pages.truncate(unchanged.count());

        let mut earlier = std::mem::take(&mut self.latest).into_iter();
        for turn in &run.turns()[self.pages.len() * TURNS_IN_A_PAGE..] {
            let json = match earlier.next() {
                Some((written, json)) if Rc::ptr_eq(&written, turn) => json,
                _ => TurnForm::json_of(turn)?,
            };
            self.latest.push((turn.clone(), json));
        }

        // The last answer may still get a follow-up.
        let settled =
            if run.config().format.length().is_none() { run.answered().saturating_sub(1) } else { 0 };
        while self.pages.len() < settled / TURNS_IN_A_PAGE {
            let text = envelope::wrap(&Vec::from_iter(self.latest().take(TURNS_IN_A_PAGE)));
            let page = PageId::from_bits(fingerprint(&text));
            if write_page(EntryName::Page(*id, page), &text).is_err() {
                break;
            }
            self.pages.extend(self.latest.drain(..TURNS_IN_A_PAGE).next_back().map(|(last, _)| (last, page)));
        }
        Ok(())
    }

    pub fn pages(&self) -> impl Iterator<Item = PageId> {
        self.pages.iter().map(|&(_, page)| page)
    }

    pub fn latest(&self) -> impl Iterator<Item = &RawValue> {
        self.latest.iter().map(|(_, json)| &**json)
    }
}
