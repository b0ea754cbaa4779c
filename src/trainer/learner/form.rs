//! How the player's own runs of whole hands have gone of late.

use enumset::EnumSet;
use serde::{Deserialize, Serialize};

use super::Learner;
use super::latest::Latest;
use crate::hands::dealing::BATCH;
use crate::trainer::run::{Observation, Occasion};
use crate::trainer::settings::Hint;

const HANDS_KEPT: usize = 30;
/// The share of those that must be right to do without the course, in percent.
const SCORES_WELL_FROM: usize = 80;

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
            Occasion::Ordinary | Occasion::Picked if answer.is_whole_hand() => {
                self.hands.add(Hand {
                    order,
                    hints: answer.hints,
                    right: answer.marking.right && !answer.helped,
                });
            }
            Occasion::Ordinary | Occasion::Picked | Occasion::Other => {}
        }
    }

    pub fn merge(&mut self, other: &Self) {
        self.latest = self.latest.max(other.latest);
        self.latest_lesson = self.latest_lesson.max(other.latest_lesson);
        self.hands.merge(&other.hands);
    }
}

impl Learner {
    pub fn has_tried_the_course(&self) -> bool {
        self.form.latest_lesson.is_some()
    }

    /// About when a lesson or a placement was last answered, in seconds since 1970.
    pub(super) fn latest_lesson(&self) -> Option<u32> {
        self.form.latest_lesson
    }

    /// Judges the last ten hands, or all that are kept. Those with hints count only for a player who has passed no
    /// lesson, and has not turned to one since.
    pub fn scores_well(&self) -> bool {
        let counts = |hand: &&Hand| {
            hand.hints.is_empty() || (self.lessons.is_none() && Some(hand.order) > self.form.latest_lesson)
        };
        let judged = || self.form.hands.0.iter().rev().filter(counts);
        let is_good = |hands: usize, percent: usize| {
            100 * judged().take(hands).filter(|hand| hand.right).count() >= percent * hands
        };
        judged().count() >= BATCH && (is_good(judged().count(), SCORES_WELL_FROM) || is_good(BATCH, 100))
    }
}
