//! Where several slips give one wrong answer, the one count that tells them apart.
//!
//! The feedback has shown the right count by then. So the player is asked what they had counted, not what is right.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::Turn;
use crate::hands::dealing::Question;
use crate::hands::slips::{Mistake, Slip, Stage};
use crate::named::Named;
use crate::trainer::exercises::Scope;
use crate::trainer::facts::Fact;

/// Something counted on the way to a payment.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray, Serialize, Deserialize,
)]
#[strum(serialize_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub(crate) enum Count {
    Dora,
    Han,
    Fu,
}

/// What the player says they had counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Counted {
    pub count: Count,
    pub said: u8,
}

/// A miss that has more than one likely cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Guess {
    /// The answers to "How many did you count?", in rising order. There are none where the causes agree on every count.
    pub options: Vec<Counted>,
}

impl Turn {
    /// `None` unless at least two slips compete to explain the answer.
    pub fn guess(&self) -> Option<Guess> {
        let rivals = self.rivals();
        let options_for = |&count: &Count| {
            let mut said = Vec::from_iter(self.leads(&rivals, count).into_iter().map(|(_, said)| said));
            tiny_sort::unstable::sort(&mut said);
            said.dedup();
            Vec::from_iter(said.into_iter().map(|said| Counted { count, said }))
        };
        // The count on which they differ most, and of equals the one that comes first in scoring.
        let options = Count::ALL.iter().rev().map(options_for).filter(|it| it.len() > 1).max_by_key(Vec::len);
        (rivals.len() > 1).then(|| Guess { options: options.unwrap_or_default() })
    }

    /// The suspects that the answer to the follow-up rules out.
    pub fn cleared(&self) -> Vec<Fact> {
        let Some(Counted { count, said }) = self.marking.and_then(|marking| marking.counted) else {
            return Vec::new();
        };
        let mut left = self.leads(&self.rivals(), count);
        left.retain(|&(_, lead)| lead == said);
        let is_ruled_out = |slip| !left.is_empty() && left.iter().all(|&(other, _)| other != slip);
        let mut suspects = self.grade().suspects;
        suspects.retain(|suspect| match *suspect {
            Fact::Slip(slip) => is_ruled_out(slip),
            Fact::Yaku(_) => is_ruled_out(Slip::YakuMissed),
            Fact::Price(..) | Fact::Idea(_) => false,
        });
        suspects
    }

    /// Only specific slips compete, and only those that are inferred from a number.
    fn rivals(&self) -> Vec<Slip> {
        // An answer in stages has a slip for each, and an accepted call has none of its own.
        let is_inferred =
            self.task.kind().profile().scope != Scope::Prompted || self.task.declared().is_some();
        let mut slips =
            if is_inferred && self.is_right() == Some(false) { self.grade().slips() } else { Vec::new() };
        slips.retain(|slip| !slip.is_vague() && slip.stage() != Stage::Sight);
        slips
    }

    /// Each of these slips with the count that it leads to. Empty if that cannot be said of all.
    fn leads(&self, slips: &[Slip], count: Count) -> Vec<(Slip, u8)> {
        let lead = |&slip: &Slip| {
            let question = self.task.question()?;
            let mistake = slip.mistake_giving(self.task.declared()?, question.hand(), question.scored())?;
            // From five han nobody counts the fu.
            (count != Count::Fu || mistake.value.han < 5).then(|| (slip, count.after(&mistake, question)))
        };
        slips.iter().map(lead).collect::<Option<_>>().unwrap_or_default()
    }
}

impl Count {
    /// What the player has in mind after this mistake.
    fn after(self, mistake: &Mistake, question: &Question) -> u8 {
        let scored = question.scored();
        match self {
            Self::Dora if mistake.slip.stage() == Stage::Dora => {
                (scored.dora().total() + mistake.value.han).saturating_sub(scored.han())
            }
            Self::Dora => scored.dora().total(),
            Self::Han => mistake.value.han,
            Self::Fu => mistake.value.fu,
        }
    }
}
