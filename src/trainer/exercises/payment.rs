//! A winning hand in, its declaration out.

use enumset::EnumSet;

use super::grade::{table_topics, tile_topics};
use super::{
    Confusion, Deal, Entry, Exercise, Grade, Input, Learner, Mark, Outline, Profile, Restoring, Scope, Step,
    ruled_out,
};
use crate::hands::dealing::{Question, Topic, Unmet};
use crate::hands::slips::{self, Culprit, Diagnosis, Player, Slip};
use crate::scoring::{Cell, Payment};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct FullHand {
    pub question: Question,
}

impl Exercise for FullHand {
    type Draft = Entry;
    type Answer = [u32; 2];

    const PROFILE: Profile =
        Profile { scope: Scope::WholeHand, hints: EnumSet::all(), tiles: true, seconds: 10 };

    fn deal(deal: &mut Deal<'_, '_>) -> Result<Self, Unmet> {
        Ok(Self { question: deal.hands.hand(&|_| true)? })
    }

    fn input(&self, entry: &mut Entry, input: Input) -> Option<[u32; 2]> {
        entry.input(self.question.scored().winner(), input)
    }

    fn grade(&self, &amounts: &[u32; 2], learner: Learner<'_>) -> Grade {
        grade_payment(self, &self.question, self.question.scored().winner().says(amounts), learner)
    }

    fn declared(&self, &amounts: &[u32; 2]) -> Option<Payment> {
        Some(self.question.scored().winner().says(amounts))
    }

    fn working(&self, _: &Entry) -> Vec<Step> {
        Step::to_payment(&self.question)
    }

    fn question(&self) -> Option<&Question> {
        Some(&self.question)
    }

    fn topics(&self) -> Vec<Topic> {
        [table_topics(&self.question), tile_topics(&self.question)].concat()
    }

    fn outline(&self) -> Outline {
        Outline::of(&self.question, [])
    }

    fn restore(from: Restoring<'_>) -> Option<Self> {
        Some(Self { question: from.lone_question()? })
    }
}

/// Grades a declaration, for any exercise that ends in one.
pub(super) fn grade_payment(
    exercise: &impl Exercise,
    question: &Question,
    said: Payment,
    learner: Learner<'_>,
) -> Grade {
    grade_payment_without(exercise, question, said, learner, ruled_out(learner.hints))
}

/// The same, where the exercise knows which slips cannot have been made.
pub(super) fn grade_payment_without(
    exercise: &impl Exercise,
    question: &Question,
    said: Payment,
    learner: Learner<'_>,
    ruled_out: EnumSet<Slip>,
) -> Grade {
    let (hand, scored) = (question.hand(), question.scored());
    let diagnosis = slips::diagnose(hand, scored, said, Player { ruled_out, habit: learner.habit });
    let blamed = diagnosis.mistakes().iter().map(|mistake| mistake.slip).collect();
    grade_blaming(exercise, question, said, blamed, ruled_out.complement())
}

/// The same, where it knows what to blame. Of the other slips, those that were `possible` are cleared.
pub(super) fn grade_blaming(
    exercise: &impl Exercise,
    question: &Question,
    said: Payment,
    blamed: Vec<Slip>,
    possible: EnumSet<Slip>,
) -> Grade {
    let (hand, scored) = (question.hand(), question.scored());
    let tested = slips::mattering(hand, scored) & possible;
    let mut grade = Grade::new(exercise, said == scored.payment()).blaming(blamed, tested);
    if tested.contains(Slip::YakuMissed) {
        for mistake in Slip::YakuMissed.mistakes(hand, scored) {
            if let Culprit::Yaku(yaku) = mistake.culprit {
                grade.note(Topic::Yaku(yaku), mistake.payment == said);
            }
        }
    }
    // A player who miscounted never looked at the right cell, so it did not fail them.
    let reached_table = grade.slips.first().is_none_or(|slip| slip.is_vague());
    let cell = Topic::Cell(Cell::of(scored));
    if reached_table {
        grade.note(cell, !grade.right);
    } else {
        grade.evidence.push((cell, Mark::Unreached));
    }
    grade.confusion = confusion(question, said).filter(|_| !grade.right);
    grade
}

/// Only real payments count, and without honba, which keeps the pairs few and comparable.
fn confusion(question: &Question, said: Payment) -> Option<Confusion> {
    let scored = question.scored();
    let Diagnosis::Pays(cell) = slips::unexplained(said, question.hand(), scored) else { return None };
    let said = scored.winner().is_paid(cell.value().base_points(scored.rules()));
    Some(Confusion { right: scored.payment_before_honba(), said })
}
