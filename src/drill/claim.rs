//! What another seat announces, for the player to check.

use super::Turn;
use crate::questions::{Dice, Question};
use crate::scoring::{Payment, round_fu};
use crate::slips::Slip;

/// Slips of the fingers or the tongue, which nobody at a table would let stand long enough to be paid.
const NEVER_ANNOUNCED: [Slip; 4] = [Slip::Zeros, Slip::TotalForSplit, Slip::LimitMissed, Slip::OrderSwapped];

/// Four to six in ten are wrong, so that counting does not give away the last ones.
pub(super) fn with_claims(questions: Vec<Question>, dice: &mut Dice) -> Vec<Turn> {
    let wrong = 4 + dice.below(3) as usize;
    let mut errs: Vec<bool> = (0..questions.len()).map(|place| place < wrong).collect();
    dice.shuffle(&mut errs);
    let turn = |(question, errs): (Question, bool)| {
        let claim = errs.then(|| wrong_claim(&question, dice)).flatten();
        Turn { claim: claim.or(Some(question.scored().payment())), question }
    };
    questions.into_iter().zip(errs).map(turn).collect()
}

/// One of the slips that this hand invites, as likely as it is plausible.
fn wrong_claim(question: &Question, dice: &mut Dice) -> Option<Payment> {
    let (hand, scored) = (question.hand(), question.scored());
    let (mut chosen, mut total) = (None, 0);
    for slip in Slip::ALL.iter().filter(|slip| !NEVER_ANNOUNCED.contains(slip)) {
        let mut claims: Vec<Payment> = (slip.mistakes(hand, scored).iter())
            // Whoever fails to round the fu still reads from a row of the table.
            .filter(|mistake| mistake.value.fu == round_fu(mistake.value.fu))
            .map(|mistake| mistake.payment)
            .collect();
        claims.retain(|&claim| {
            let [first, second] = claim.amounts();
            first != second && scored.winner().says([first, second]) == claim
        });
        if !claims.is_empty() {
            total += u32::from(slip.plausibility());
            if dice.below(total) < slip.plausibility().into() {
                chosen = Some(dice.pick(&claims));
            }
        }
    }
    chosen
}
