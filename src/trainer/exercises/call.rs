//! Someone else's hand and declaration in; accept it or correct it.

use enumset::{EnumSet, enum_set};
use serde::{Deserialize, Serialize};

use super::grade::{table_topics, tile_topics};
use super::payment::grade_payment;
use super::{BadPrompt, Deal, Entry, Exercise, Grade, Input, Key, Profile, Referee, Scope, Step, ruled_out};
use crate::hands::dealing::{Dice, Question, Unmet};
use crate::hands::slips::{Diagnosis, Slip, diagnose};
use crate::scoring::{Payment, round_fu};
use crate::trainer::facts::{Fact, Need, Topic};
use crate::trainer::packing::Packed;
use crate::trainer::settings::Hint;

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

#[derive(Serialize, Deserialize)]
pub(crate) struct CallPrompt {
    hand: Packed,
    claim: Payment,
}

impl Exercise for CheckCall {
    type Prompt = CallPrompt;
    type Draft = CallDraft;
    type Answer = Payment;

    const PROFILE: Profile =
        Profile { scope: Scope::Prompted, hints: EnumSet::all(), tiles: true, stages: 1, seconds: 8 };

    fn deal(deal: &mut Deal<'_, '_>) -> Result<Self, Unmet> {
        let question = deal.hands.hand(&|it| deal.taught.meets(&Need::to_declare(it)))?;
        // Four to six in ten are wrong, so that counting does not give away the last ones.
        let errs = deal.slot < 4 || (deal.slot < 6 && deal.dice.one_in(2));
        let claim = errs.then(|| wrong_claim(&question, deal.dice)).flatten();
        Ok(Self { claim: claim.unwrap_or(question.scored().payment()), question })
    }

    fn needs(&self) -> Vec<Need<'_>> {
        Need::to_declare(&self.question)
    }

    fn tests(&self) -> Vec<Fact> {
        Fact::behind_declaration(&self.question)
    }

    fn input(&self, _: usize, draft: &mut CallDraft, input: Input) -> Option<Payment> {
        let winner = self.question.scored().winner();
        match (&mut draft.correction, input) {
            (None, Input::Accept | Input::Confirm) => return Some(self.claim),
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

    fn grade(&self, _: usize, &said: &Payment, told: EnumSet<Hint>) -> Grade {
        match self.declared(&said) {
            Some(said) => grade_payment(&self.question, said, ruled_out(told)),
            // A slip in the call is the caller's, and to accept it shows nothing of how the player counts.
            None => Grade::new(self.claim == self.question.scored().payment()),
        }
    }

    fn has_reacted(&self, draft: &CallDraft, answer: Option<&Payment>) -> bool {
        // An objection that ends in the very payment claimed was no reaction to anything.
        answer.map_or(draft.correction.is_some(), |&said| said != self.claim)
    }

    fn declared(&self, &said: &Payment) -> Option<Payment> {
        // Whoever accepts a call may have counted nothing.
        (said != self.claim).then_some(said)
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

    fn prompt(&self) -> CallPrompt {
        CallPrompt { hand: Packed::from(&self.question), claim: self.claim }
    }

    fn from_prompt(CallPrompt { hand, claim }: CallPrompt, referee: Referee<'_>) -> Result<Self, BadPrompt> {
        let question = referee.accept(hand)?;
        Ok(Self { claim: question.scored().winner().says(claim.amounts()), question })
    }
}

impl CheckCall {
    /// What the caller got wrong, if anything.
    pub fn diagnosis(&self) -> Diagnosis {
        diagnose(self.question.hand(), self.question.scored(), self.claim, EnumSet::empty())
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
