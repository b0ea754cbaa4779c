//! What an answer shows. It is all that the coach reads.

use std::fmt;

use enumset::{EnumSet, enum_set};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::Exercise;
use crate::hands::dealing::{Question, Topic};
use crate::hands::slips::{Miscounts, Slip, Stage};
use crate::named::Named;
use crate::scoring::{Cell, Payment};
use crate::trainer::settings::Hint;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Grade {
    pub right: bool,
    pub scope: Scope,
    /// The slips that give the answer, likeliest first.
    pub slips: Vec<Slip>,
    /// The skills that the question tested. Those that failed come first, likeliest first.
    pub evidence: Vec<(Topic, Mark)>,
    /// What the answer is counted under, right or wrong.
    pub topics: Vec<Topic>,
    pub confusion: Option<Confusion>,
}

/// How much of the scoring a question leaves to the player.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray, Serialize, Deserialize,
)]
#[strum(serialize_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub(crate) enum Scope {
    /// All of it, as at a table.
    WholeHand,
    OneStep,
    /// All of it, but with an answer on offer, so that a right one may be a guess.
    Prompted,
}

/// What an answer says of one skill.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Mark {
    Held,
    /// A failure of this skill gives the answer.
    Failed,
    /// The question was about it, but the player went wrong before getting that far.
    Unreached,
    /// It was suspected of the miss that this answer is about, and is now ruled out.
    Cleared,
}

/// One real payment said for another, both without honba. Written as `7700>8000`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(crate) struct Confusion {
    pub right: Payment,
    pub said: Payment,
}

/// What grading may know of whoever answers.
#[derive(Clone, Copy)]
pub(crate) struct Learner<'a> {
    /// What they were shown.
    pub hints: EnumSet<Hint>,
    /// How much of a habit each slip is for them, from 0 to 100.
    pub habit: &'a dyn Fn(Slip) -> u8,
}

impl Grade {
    /// A grade with no evidence yet.
    pub(super) fn new<E: Exercise>(exercise: &E, right: bool) -> Self {
        Self {
            right,
            scope: E::PROFILE.scope,
            slips: Vec::new(),
            evidence: Vec::new(),
            topics: exercise.topics(),
            confusion: None,
        }
    }

    /// Blames `slips`, likeliest first, and clears the others that were `tested`.
    pub(super) fn blaming(mut self, slips: Vec<Slip>, tested: EnumSet<Slip>) -> Self {
        for slip in slips.iter().copied().chain(tested) {
            self.note(Topic::Slip(slip), slips.contains(&slip));
        }
        self.slips = slips;
        self
    }

    /// Grades an answer that is one count alone, such as the fu.
    pub(super) fn of_count<E: Exercise>(
        exercise: &E,
        miscounts: &Miscounts,
        said: u8,
        learner: Learner<'_>,
    ) -> Self {
        let blamed = miscounts.giving(said, learner.habit).iter().map(|mistake| mistake.slip).collect();
        Self::new(exercise, said == miscounts.right()).blaming(blamed, miscounts.slips())
    }

    /// Adds evidence on a skill, unless there is some already.
    pub(super) fn note(&mut self, skill: Topic, failed: bool) {
        if self.evidence.iter().all(|&(known, _)| known != skill) {
            self.evidence.push((skill, if failed { Mark::Failed } else { Mark::Held }));
            self.evidence.sort_by_key(|&(_, mark)| (mark != Mark::Failed, mark));
        }
    }
}

/// The slips that cannot be made, because these hints did that step.
pub(crate) fn ruled_out(hints: EnumSet<Hint>) -> EnumSet<Slip> {
    let prevented_by = |slip: Slip| match slip.stage() {
        // The yaku list gives names, not what each is worth.
        Stage::Yaku if slip == Slip::OpenHanNotReduced => enum_set!(Hint::Han),
        Stage::Yaku => enum_set!(Hint::Yaku | Hint::Han),
        Stage::Dora => enum_set!(Hint::Dora | Hint::Han),
        Stage::Fu => enum_set!(Hint::Fu),
        Stage::Table | Stage::Sight | Stage::Gap => EnumSet::empty(),
    };
    Slip::ALL.iter().copied().filter(|&slip| !prevented_by(slip).is_disjoint(hints)).collect()
}

/// The topics of a win that need no tiles: who won and how, and the place in the table.
pub(super) fn table_topics(question: &Question) -> Vec<Topic> {
    let (hand, scored) = (question.hand(), question.scored());
    let mut topics =
        vec![Topic::Win(hand.win()), Topic::Dealer(hand.is_dealer()), Topic::Cell(Cell::of(scored))];
    topics.extend(scored.limit().is_none().then(|| Topic::Fu(scored.fu())));
    topics
}

/// The topics of a win that its tiles and situation show.
pub(super) fn tile_topics(question: &Question) -> Vec<Topic> {
    let mut topics = vec![Topic::Open(question.hand().is_open()), Topic::Source(question.source())];
    topics.extend(question.tags().iter().map(Topic::Tag));
    topics
}

impl fmt::Display for Confusion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let written = |payment| match payment {
            Payment::Ron(points) => format!("{points}"),
            Payment::All(each) => format!("{each}/all"),
            Payment::Split { child, dealer } => format!("{child}/{dealer}"),
        };
        write!(f, "{}>{}", written(self.right), written(self.said))
    }
}

impl From<Confusion> for String {
    fn from(confusion: Confusion) -> Self {
        confusion.to_string()
    }
}

impl TryFrom<String> for Confusion {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let payment = |text: &str| {
            Some(match text.split_once('/') {
                None => Payment::Ron(text.parse().ok()?),
                Some((each, "all")) => Payment::All(each.parse().ok()?),
                Some((child, dealer)) => {
                    Payment::Split { child: child.parse().ok()?, dealer: dealer.parse().ok()? }
                }
            })
        };
        let pair = |(right, said)| Some(Self { right: payment(right)?, said: payment(said)? });
        text.split_once('>').and_then(pair).ok_or("not a pair of payments")
    }
}
