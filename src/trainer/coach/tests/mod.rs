//! The players here are simulated.

mod drills;
mod habits;
mod players;
mod reviews;
mod skills;
mod themes;

use crate::hands::dealing::Question;
use crate::hands::slips::Slip;
use crate::scoring::Payment;
use crate::trainer::run::Run;
use crate::trainer::run::testing::questions;

/// What a player who always makes this slip would type, if it changes the answer.
fn slipped(slip: Slip, question: &Question) -> Option<Payment> {
    let mistakes = slip.mistakes(question.hand(), question.scored());
    let typeable = |payment: &Payment| question.scored().winner().says(payment.amounts()) == *payment;
    mistakes.iter().map(|mistake| mistake.payment).find(typeable)
}

fn count(run: &Run, is: impl Fn(&Question) -> bool) -> usize {
    questions(run).filter(|question| is(question)).count()
}
