//! Someone else's hand and declaration in; accept it or correct it.

use enumset::{EnumSet, enum_set};
use serde::{Deserialize, Serialize};

use super::grade::{table_topics, tile_topics};
use super::payment::grade_payment;
use super::{Deal, Entry, Exercise, Grade, Input, Key, Learner, Outline, Profile, Restoring, Scope, Step};
use crate::hands::dealing::{Dice, Question, Topic, Unmet};
use crate::hands::slips::{Diagnosis, Player, Slip, diagnose};
use crate::scoring::{Payment, round_fu};

/// Slips of the fingers or the tongue, which nobody at a table would let stand long enough to be paid.
const NEVER_ANNOUNCED: EnumSet<Slip> =
    enum_set!(Slip::Zeros | Slip::TotalForSplit | Slip::LimitMissed | Slip::OrderSwapped);

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct CheckCall {
    pub question: Question,
    /// What the winner announces.
    pub claim: Payment,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct CallDraft {
    /// The player's own declaration, once they have objected.
    pub correction: Option<Entry>,
}

impl Exercise for CheckCall {
    type Draft = CallDraft;
    type Answer = [u32; 2];

    const PROFILE: Profile =
        Profile { scope: Scope::Prompted, hints: EnumSet::all(), tiles: true, seconds: 8 };

    fn deal(deal: &mut Deal<'_, '_>) -> Result<Self, Unmet> {
        let question = deal.hands.hand(&|_| true)?;
        // Four to six in ten are wrong, so that counting does not give away the last ones.
        let errs = deal.lot < 4 || (deal.lot < 6 && deal.dice.one_in(2));
        let claim = errs.then(|| wrong_claim(&question, deal.dice)).flatten();
        Ok(Self { claim: claim.unwrap_or(question.scored().payment()), question })
    }

    fn input(&self, draft: &mut CallDraft, input: Input) -> Option<[u32; 2]> {
        let winner = self.question.scored().winner();
        match (&mut draft.correction, input) {
            (None, Input::Accept | Input::Confirm) => return Some(self.claim.amounts()),
            (None, Input::Object) => draft.correction = Some(Entry::default()),
            // On a keyboard, to start typing is to object.
            (None, Input::Key(Key::Digit(_))) => {
                return draft.correction.insert(Entry::default()).input(winner, input);
            }
            (Some(entry), Input::Key(Key::Back)) if entry.is_blank() => draft.correction = None,
            (Some(entry), _) => return entry.input(winner, input),
            (None, _) => {}
        }
        None
    }

    fn grade(&self, &amounts: &[u32; 2], learner: Learner<'_>) -> Grade {
        match self.declared(&amounts) {
            Some(said) => grade_payment(self, &self.question, said, learner),
            // A slip in the call is the caller's, and to accept it shows nothing of how the player counts.
            None => Grade::new(self, self.claim == self.question.scored().payment()),
        }
    }

    fn has_reacted(&self, draft: &CallDraft, answer: Option<&[u32; 2]>) -> bool {
        // An objection that ends in the very payment claimed was no reaction to anything.
        draft.correction.is_some() && answer != Some(&self.claim.amounts())
    }

    fn declared(&self, &amounts: &[u32; 2]) -> Option<Payment> {
        // Whoever accepts a call may have counted nothing.
        Some(self.question.scored().winner().says(amounts)).filter(|&said| said != self.claim)
    }

    fn working(&self, _: &CallDraft) -> Vec<Step> {
        Step::to_payment(&self.question)
    }

    fn question(&self) -> Option<&Question> {
        Some(&self.question)
    }

    fn topics(&self) -> Vec<Topic> {
        [table_topics(&self.question), tile_topics(&self.question)].concat()
    }

    fn outline(&self) -> Outline {
        Outline::of(&self.question, self.claim.amounts())
    }

    fn restore(from: Restoring<'_>) -> Option<Self> {
        let ([question], &[first, second]) = (from.questions, from.numbers) else { return None };
        Some(Self { question: question.clone(), claim: question.scored().winner().says([first, second]) })
    }
}

impl CheckCall {
    /// What the caller got wrong, if anything.
    pub fn diagnosis(&self) -> Diagnosis {
        diagnose(self.question.hand(), self.question.scored(), self.claim, Player::unknown())
    }
}

/// One of the slips that this hand invites, as likely as it is plausible.
fn wrong_claim(question: &Question, dice: &mut Dice) -> Option<Payment> {
    let (hand, scored) = (question.hand(), question.scored());
    let (mut chosen, mut total) = (None, 0);
    for slip in NEVER_ANNOUNCED.complement() {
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
