//! Where several slips give one wrong answer, the one count that tells them apart.
//!
//! The feedback has shown the right count by then. So the player is asked what they had counted, not what is right.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::hands::dealing::{Question, Topic};
use crate::hands::slips::{Mistake, Slip, Stage};
use crate::named::Named;
use crate::trainer::exercises::{Grade, Mark, Scope};
use crate::trainer::run::{Format, Marking, Phase, Run, RunConfig, RunState, Turn};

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

/// A miss that has more than one likely cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Guess {
    /// Likeliest first.
    pub suspects: Vec<Slip>,
    /// `None` where the suspects agree on every count.
    pub follow_up: Option<FollowUp>,
}

/// "How many did you count?"
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FollowUp {
    pub count: Count,
    /// Each suspect, with the count that it leads to.
    leads: Vec<(Slip, u8)>,
}

impl Guess {
    /// `None` unless at least two slips fit the answer. A vague one is no rival, nor one that was seen.
    pub fn about(turn: &Turn) -> Option<Self> {
        let grade = &turn.marking.as_ref()?.grade;
        // An answer that is led through stages has a slip for each, and an accepted call has none of its own.
        if grade.scope == Scope::Prompted && turn.task.declared().is_none() {
            return None;
        }
        let is_rival = |slip: &Slip| !slip.is_vague() && slip.stage() != Stage::Sight;
        let suspects: Vec<Slip> = grade.slips.iter().copied().filter(is_rival).collect();
        (suspects.len() > 1).then(|| Self { follow_up: FollowUp::parting(&suspects, turn), suspects })
    }
}

impl FollowUp {
    /// The count on which the suspects differ most. Of equals, the one that comes first in scoring.
    fn parting(suspects: &[Slip], turn: &Turn) -> Option<Self> {
        let (question, said) = (turn.task.question()?, turn.task.declared()?);
        let made = |slip: &Slip| slip.mistake_giving(said, question.hand(), question.scored());
        let mistakes: Vec<Mistake> = suspects.iter().map(made).collect::<Option<_>>()?;
        // From five han nobody counts the fu.
        let counted_fu = mistakes.iter().all(|mistake| mistake.value.han < 5);
        let counts = Count::ALL.iter().rev().filter(|&&count| count != Count::Fu || counted_fu);
        let follow_ups = counts.map(|&count| {
            let leads = mistakes.iter().map(|mistake| (mistake.slip, count.after(mistake, question)));
            Self { count, leads: leads.collect() }
        });
        follow_ups.max_by_key(|it| it.answers().len()).filter(|it| it.answers().len() > 1)
    }

    /// The counts to choose from, in rising order.
    pub fn answers(&self) -> Vec<u8> {
        let mut answers: Vec<u8> = self.leads.iter().map(|&(_, count)| count).collect();
        answers.sort_unstable();
        answers.dedup();
        answers
    }

    /// The answer as a finished run of one turn, which is the form in which evidence is saved and merged. It
    /// clears the suspects that lead to another count, and adds no second miss for the rest.
    pub fn answered(&self, run: &Run, place: usize, said: u8, at: u32) -> Option<Run> {
        let left: Vec<Slip> =
            self.leads.iter().filter(|&&(_, count)| count == said).map(|&(slip, _)| slip).collect();
        let turn = run.turns().get(place).filter(|_| !left.is_empty())?;
        let marking = turn.marking.clone()?;
        let is_left = |topic: Topic| match topic {
            Topic::Slip(slip) => left.contains(&slip),
            Topic::Yaku(_) => left.contains(&Slip::YakuMissed),
            _ => true,
        };
        let failed = marking.grade.evidence.iter().filter(|&&(_, mark)| mark == Mark::Failed);
        let evidence = failed
            .map(|&(topic, _)| (topic, if is_left(topic) { Mark::Failed } else { Mark::Cleared }))
            .collect();
        let grade = Grade { slips: left.clone(), evidence, ..marking.grade.clone() };
        Run::restore(RunState {
            config: RunConfig { format: Format::Fixed(1), repeat: true, ..run.config().clone() },
            turns: vec![Turn { marking: Some(Marking { grade, at, ..marking }), ..Turn::clone(turn) }],
            phase: Phase::Result,
            last_advantage: None,
        })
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
