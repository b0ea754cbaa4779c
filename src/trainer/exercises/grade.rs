//! What an answer shows. It follows from the question, the answer and the hints, so it is never stored.

use std::fmt;
use std::str::FromStr;

use enumset::{EnumSet, enum_set};
use serde_with::{DeserializeFromStr, SerializeDisplay};

use crate::hands::dealing::Question;
use crate::hands::slips::{Miscounts, Slip, Stage};
use crate::named::Named;
use crate::scoring::Payment;
use crate::trainer::facts::{Fact, Topic};
use crate::trainer::settings::Hint;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Grade {
    pub right: bool,
    /// The facts whose failure would give the answer. The slips among them come likeliest first.
    pub suspects: Vec<Fact>,
    /// The other facts that the question tested.
    pub held: Vec<Fact>,
    pub confusion: Option<Confusion>,
}

/// One real payment said for another, both without honba. Written as `7700>8000`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, SerializeDisplay, DeserializeFromStr)]
pub(crate) struct Confusion {
    pub right: Payment,
    pub said: Payment,
}

impl Grade {
    /// A grade with no evidence yet.
    pub(super) fn new(right: bool) -> Self {
        Self { right, suspects: Vec::new(), held: Vec::new(), confusion: None }
    }

    /// Suspects `slips`, likeliest first. The others that were `tested` have held.
    pub(super) fn of_slips(right: bool, slips: &[Slip], tested: EnumSet<Slip>) -> Self {
        let mut grade = Self::new(right);
        for slip in slips.iter().copied().chain(tested) {
            grade.note(Fact::Slip(slip), slips.contains(&slip));
        }
        grade
    }

    /// Grades an answer that is one count alone, such as the fu.
    pub(super) fn of_count(miscounts: &Miscounts, said: u8) -> Self {
        Self::of_slips(said == miscounts.right(), &miscounts.giving(said), miscounts.slips())
    }

    pub fn slips(&self) -> Vec<Slip> {
        self.suspects.iter().filter_map(|fact| fact.slip()).collect()
    }

    /// A fact that is tested twice has failed if either test says so.
    pub(super) fn note(&mut self, fact: Fact, failed: bool) {
        if !self.suspects.contains(&fact) {
            self.held.retain(|&other| other != fact);
            if failed { &mut self.suspects } else { &mut self.held }.push(fact);
        }
    }

    /// Adds the grade of another stage.
    pub(super) fn join(&mut self, stage: Self) {
        self.right &= stage.right;
        self.confusion = self.confusion.or(stage.confusion);
        stage.suspects.into_iter().for_each(|fact| self.note(fact, true));
        stage.held.into_iter().for_each(|fact| self.note(fact, false));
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
        // With sticks, this hint gives the amount.
        Stage::Sticks if Slip::OF_DEBTS.contains(slip) => enum_set!(Hint::Han),
        Stage::Table | Stage::Sight | Stage::Gap | Stage::Sticks => EnumSet::empty(),
    };
    Slip::ALL.iter().copied().filter(|&slip| !prevented_by(slip).is_disjoint(hints)).collect()
}

/// The topics of a win that need no tiles: who won and how, and the row of the table.
pub(super) fn table_topics(question: &Question) -> Vec<Topic> {
    let (hand, scored) = (question.hand(), question.scored());
    let mut topics = vec![Topic::Win(hand.win()), Topic::Dealer(hand.is_dealer())];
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

impl FromStr for Confusion {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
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
