//! How the player's own runs of whole hands have gone of late.

use enumset::EnumSet;
use serde::{Deserialize, Serialize};

use super::Learner;
use super::latest::Latest;
use crate::hands::dealing::BATCH;
use crate::trainer::exercises::Scope;
use crate::trainer::run::{Observation, Occasion};
use crate::trainer::settings::{Hint, Level};

const HANDS_KEPT: usize = 30;
/// The share of those that must be right to do without the course, in percent.
const SCORES_WELL_FROM: usize = 80;
/// A level is outgrown with so many right, of so many hands.
const OUTGROWN_AT: (usize, usize) = (18, 20);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Form {
    /// The order of the latest answer of any kind.
    pub latest: u32,
    /// The order of the latest answer in a lesson or a placement.
    latest_lesson: Option<u32>,
    hands: Latest<Hand, HANDS_KEPT>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Hand {
    order: u32,
    hints: EnumSet<Hint>,
    /// And without further help.
    right: bool,
}

impl Form {
    pub fn add(&mut self, answer: &Observation) {
        let order = answer.marking.order;
        self.latest = self.latest.max(order);
        match answer.occasion {
            Occasion::Course => self.latest_lesson = self.latest_lesson.max(Some(order)),
            Occasion::FreePlay if answer.scope == Scope::WholeHand && answer.stages == 1 => {
                self.hands.add(Hand {
                    order,
                    hints: answer.hints,
                    right: answer.marking.right && !answer.helped,
                });
            }
            Occasion::FreePlay | Occasion::Other => {}
        }
    }

    pub fn merge(&mut self, other: &Self) {
        self.latest = self.latest.max(other.latest);
        self.latest_lesson = self.latest_lesson.max(other.latest_lesson);
        self.hands.merge(&other.hands);
    }

    pub fn has_tried_the_course(&self) -> bool {
        self.latest_lesson.is_some()
    }
}

impl Learner {
    /// Judges the hands since the last lesson. Once a lesson is passed, only those without hints count.
    pub fn scores_well(&self) -> bool {
        let counts = |hand: &&Hand| {
            Some(hand.order) > self.form.latest_lesson && (self.lessons.is_none() || hand.hints.is_empty())
        };
        let judged = || self.form.hands.0.iter().filter(counts);
        judged().count() >= BATCH
            && 100 * judged().filter(|hand| hand.right).count() >= SCORES_WELL_FROM * judged().count()
    }

    /// The level to move up to, for a player who has outgrown these hints.
    pub fn level_earned(&self, hints: EnumSet<Hint>) -> Option<Level> {
        let (needed, of) = OUTGROWN_AT;
        let with_these = self.form.hands.0.iter().rev().take(of).take_while(|hand| hand.hints == hints);
        let outgrown = !hints.is_empty() && with_these.filter(|hand| hand.right).count() >= needed;
        outgrown.then_some(if hints.len() > 1 { Level::Intermediate } else { Level::Standard })
    }
}
