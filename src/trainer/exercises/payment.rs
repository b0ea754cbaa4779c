//! A winning hand in, its declaration out.

use enumset::EnumSet;

use super::grade::{table_topics, tile_topics};
use super::{
    BadPrompt, Confusion, Deal, Entry, Exercise, Grade, Input, Profile, Referee, Scope, Step, ruled_out,
};
use crate::hands::dealing::{Question, Unmet};
use crate::hands::slips::{self, Culprit, Diagnosis, Slip};
use crate::scoring::Payment;
use crate::trainer::facts::{Fact, Need, Topic};
use crate::trainer::packing::Packed;
use crate::trainer::settings::Hint;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct FullHand {
    pub question: Question,
}

impl Exercise for FullHand {
    type Prompt = Packed;
    type Draft = Entry;
    type Answer = Payment;

    const PROFILE: Profile =
        Profile { scope: Scope::WholeHand, hints: EnumSet::all(), tiles: true, stages: 1, seconds: 10 };

    fn deal(deal: &mut Deal<'_, '_>) -> Result<Self, Unmet> {
        Ok(Self { question: deal.hands.hand(&|it| deal.taught.meets(&Need::to_declare(it)))? })
    }

    fn needs(&self) -> Vec<Need<'_>> {
        Need::to_declare(&self.question)
    }

    fn tests(&self) -> Vec<Fact> {
        Fact::behind_declaration(&self.question)
    }

    fn input(&self, _: usize, entry: &mut Entry, input: Input) -> Option<Payment> {
        entry.input(self.question.scored().winner(), input)
    }

    fn grade(&self, _: usize, &said: &Payment, told: EnumSet<Hint>) -> Grade {
        grade_payment(&self.question, said, ruled_out(told))
    }

    fn declared(&self, &said: &Payment) -> Option<Payment> {
        Some(said)
    }

    fn right_answer(&self) -> Option<Payment> {
        Some(self.question.scored().payment())
    }

    fn working(&self, _: usize) -> Vec<Step> {
        Step::to_payment(&self.question)
    }

    fn question(&self) -> Option<&Question> {
        Some(&self.question)
    }

    fn topics(&self) -> Vec<Topic> {
        [table_topics(&self.question), tile_topics(&self.question)].concat()
    }

    fn prompt(&self) -> Packed {
        Packed::from(&self.question)
    }

    fn from_prompt(hand: Packed, referee: Referee<'_>) -> Result<Self, BadPrompt> {
        Ok(Self { question: referee.accept(hand)? })
    }
}

/// Grades a declaration, for any exercise that ends in one. The slips `ruled_out` cannot have been made.
pub(super) fn grade_payment(question: &Question, said: Payment, ruled_out: EnumSet<Slip>) -> Grade {
    let diagnosis = slips::diagnose(question.hand(), question.scored(), said, ruled_out);
    let suspects = Vec::from_iter(diagnosis.mistakes().iter().map(|mistake| mistake.slip));
    grade_suspecting(question, said, &suspects, ruled_out.complement())
}

/// The same, where the exercise knows which slips give the answer. The others that were `possible` have held.
pub(super) fn grade_suspecting(
    question: &Question,
    said: Payment,
    suspects: &[Slip],
    possible: EnumSet<Slip>,
) -> Grade {
    let (hand, scored) = (question.hand(), question.scored());
    let tested = slips::slips_that_matter(hand, scored) & possible;
    let mut grade = Grade::of_slips(said == scored.payment(), suspects, tested);
    if tested.contains(Slip::YakuMissed) {
        for mistake in Slip::YakuMissed.mistakes(hand, scored) {
            if let Culprit::Yaku(yaku) = mistake.culprit {
                grade.note(Fact::Yaku(yaku), mistake.payment == said);
            }
        }
    }
    // A player who miscounted never looked at the right cell, so it did not fail them.
    if suspects.first().is_none_or(|slip| slip.is_vague()) {
        grade.note(Fact::price_of(question), !grade.right);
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
