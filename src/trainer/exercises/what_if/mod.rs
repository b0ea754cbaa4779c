//! A priced win and one change to it in, the new declaration out.

mod change;
mod oversight;
#[cfg(test)]
mod tests;

use enumset::{EnumSet, enum_set};
use serde::{Deserialize, Serialize};

pub(crate) use change::{Change, Movement};
pub(crate) use oversight::Oversight;

use super::grade::table_topics;
use super::payment::{grade_payment, grade_suspecting};
use super::{BadPrompt, Deal, Entry, Exercise, Grade, Input, Profile, Referee, Scope, Step, ruled_out};
use crate::hands::dealing::{Question, Unmet};
use crate::hands::slips::{Blame, Culprit, Diagnosis, Mistake, Slip, Stage};
use crate::mahjong::{Kind, Riichi, Switch, Win};
use crate::named::Named;
use crate::scoring::{FuReason, Payment, Scored, Yaku};
use crate::trainer::facts::{Fact, Need, Topic};
use crate::trainer::packing::Packed;
use crate::trainer::settings::Hint;

/// The slips of whoever carries a count over from one way of winning to the other.
const OF_THE_WIN: EnumSet<Slip> = enum_set!(
    Slip::ClosedRonFuMissed
        | Slip::ClosedRonFuOnTsumo
        | Slip::PinfuTsumoFu
        | Slip::TsumoFuMissed
        | Slip::RonTripletConcealed
        | Slip::OpenTsumoHan
        | Slip::OpenRonTwenty
);

/// A change, and what makes a question of it worth favouring.
type Slot = (Change, fn(&WhatIf) -> bool);

/// One for each slot of a batch. The slots past the end take whatever the plan deals.
const SLOTS: [Slot; 9] = [
    (Change::Win, |it| it.after.scored().has(Yaku::Pinfu) && it.is_tsumo() && it.moves_several()),
    (Change::Win, |it| it.is_tsumo() && it.moves_several()),
    (Change::Win, |it| !it.is_tsumo() && it.moves_several()),
    (Change::Win, |it| it.after.hand().is_open() && !it.movements().is_empty()),
    (Change::Seat, WhatIf::moves_several),
    (Change::Seat, |it| it.after.hand().is_dealer()),
    (Change::Riichi, |it| it.after.hand().riichi() != Riichi::None && it.moves_several()),
    (Change::Ura, WhatIf::moves_several),
    (Change::Ura, |_| true),
];

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct WhatIf {
    /// The win whose han, fu and price are shown.
    pub before: Question,
    /// The win to price. It is the one that meets the plan.
    pub after: Question,
    pub change: Change,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct ChangePrompt {
    before: Packed,
    after: Packed,
}

impl WhatIf {
    /// `None` unless one change leads from the one to the other.
    pub fn new(before: Question, after: Question) -> Option<Self> {
        Some(Self { change: Change::between(before.hand(), after.hand())?, before, after })
    }

    /// Whether the price changes, and the change can be told in one sentence.
    fn is_worth_asking(&self) -> bool {
        let (before, after) = (self.before.scored(), self.after.scored());
        before.payment() != after.payment() && (self.change != Change::Ura || before.dora().ura == 0)
    }

    pub fn movements(&self) -> Vec<Movement> {
        Movement::all(self.before.scored(), self.after.scored())
    }

    fn moves_several(&self) -> bool {
        self.movements().len() > 1
    }

    fn is_tsumo(&self) -> bool {
        self.after.hand().win() == Win::Tsumo
    }

    fn gained(&self) -> EnumSet<Yaku> {
        self.after.scored().yaku_set() - self.before.scored().yaku_set()
    }

    /// Missing a yaku that the change has brought, if that gives `said`.
    fn new_yaku_missed(&self, said: Payment) -> Option<Mistake> {
        Slip::YakuMissed.mistakes(self.after.hand(), self.after.scored()).iter().copied().find(|mistake| {
            mistake.payment == said
                && matches!(mistake.culprit, Culprit::Yaku(yaku) if self.gained().contains(yaku))
        })
    }

    /// The old han and fu are on screen, so only what the change touches can be miscounted.
    fn slips_in_play(&self) -> EnumSet<Slip> {
        let (before, after) = (self.before.scored(), self.after.scored());
        let pair_fu = |scored: &Scored| {
            scored.fu_items().iter().find(|item| item.reason == FuReason::Pair).map(|item| item.fu)
        };
        let touched = |slip: &Slip| match slip {
            Slip::YakuMissed => !self.gained().is_empty(),
            Slip::UraMissed => after.dora().ura > before.dora().ura,
            Slip::PairFu => pair_fu(before) != pair_fu(after),
            Slip::PinfuGranted | Slip::PinfuDenied => before.has(Yaku::Pinfu) != after.has(Yaku::Pinfu),
            // Here that is to ignore the change.
            Slip::DealerSwapped if self.change == Change::Seat => false,
            _ => slip.stage() == Stage::Table || self.change == Change::Win && OF_THE_WIN.contains(*slip),
        };
        Slip::ALL.iter().copied().filter(touched).collect()
    }

    /// What to blame for an answer that an oversight gives: the slips that name that very count, if any do.
    /// Others fit only by chance, as kiriage does wherever a han too many makes a mangan.
    fn slips_behind(&self, oversight: Oversight, said: Payment, in_play: EnumSet<Slip>) -> Vec<Slip> {
        let (hand, scored) = (self.after.hand(), self.after.scored());
        let names_it = |slip: &Slip| {
            let is_it = |mistake: &Mistake| mistake.payment == said && mistake.value == oversight.value;
            slip.stage() != Stage::Table && slip.mistakes(hand, scored).iter().any(is_it)
        };
        let slips = Slip::likeliest_first(in_play.iter().filter(names_it).collect());
        if slips.is_empty() { vec![Slip::ChangeIgnored] } else { slips }
    }

    /// What to say of an answer, once its blame is settled.
    pub fn recall(&self, said: Payment, blame: &Blame) -> Diagnosis {
        match (&blame.slips[..], self.oversight(said)) {
            (&[slip @ Slip::ChangeIgnored], Some(Oversight { value, .. })) => {
                Diagnosis::Slips(vec![Mistake { slip, culprit: Culprit::None, value, payment: said }])
            }
            _ => Diagnosis::recall(self.after.hand(), self.after.scored(), said, blame),
        }
    }
}

impl Exercise for WhatIf {
    type Prompt = ChangePrompt;
    type Draft = Entry;
    type Answer = Payment;

    /// Any hint would say what has moved.
    const PROFILE: Profile =
        Profile { scope: Scope::OneStep, hints: EnumSet::empty(), tiles: true, stages: 1, seconds: 8 };

    fn deal(deal: &mut Deal<'_, '_>) -> Result<Self, Unmet> {
        let (engine, rules) = (deal.engine, deal.rules);
        let roll = deal.dice.below(Kind::COUNT as u32) as usize;
        let ask = |after: &Question, change: Change| {
            let before = Question::accept(engine, change.undo(after.hand(), rules, roll)?, rules.scoring());
            Self::new(before.ok()?, after.clone())
                .filter(|it| it.is_worth_asking() && deal.taught.meets(&it.needs()))
        };
        let slot = SLOTS.get(deal.slot).map(|&(change, wanted)| match change {
            Change::Ura if !rules.has(Switch::Ura) => (Change::Riichi, wanted),
            _ => (change, wanted),
        });
        let favoured = |after: &Question| slot.and_then(|(change, wanted)| ask(after, change).filter(wanted));
        let richest = |after: &Question| {
            Change::ALL
                .into_iter()
                .filter_map(|change| ask(after, change))
                .max_by_key(|it| it.movements().len())
        };
        let suits = |after: &Question| richest(after).is_some();
        let after = match slot {
            Some(_) => deal.hands.hand_favouring(&|after| favoured(after).is_some(), &suits)?,
            None => deal.hands.hand(&suits)?,
        };
        favoured(&after).or_else(|| richest(&after)).ok_or(Unmet)
    }

    fn needs(&self) -> Vec<Need<'_>> {
        Need::to_declare(&self.after)
    }

    fn tests(&self) -> Vec<Fact> {
        vec![Fact::price_of(&self.after)]
    }

    fn input(&self, _: usize, entry: &mut Entry, input: Input) -> Option<Payment> {
        entry.input(self.after.scored().winner(), input)
    }

    fn grade(&self, _: usize, &said: &Payment, told: EnumSet<Hint>) -> Grade {
        let scored = self.after.scored();
        let mut in_play = self.slips_in_play() - ruled_out(told);
        if said != scored.payment() && self.new_yaku_missed(said).is_none() {
            in_play.remove(Slip::YakuMissed);
        }
        let mut grade = match self.oversight(said) {
            Some(oversight) => {
                // Whoever kept an old count never came to the steps of the table.
                let tested = in_play.iter().filter(|slip| slip.stage() != Stage::Table).collect();
                grade_suspecting(&self.after, said, &self.slips_behind(oversight, said, in_play), tested)
            }
            None => grade_payment(&self.after, said, in_play.complement()),
        };
        if grade.right {
            grade.note(Fact::Slip(Slip::ChangeIgnored), false);
        }
        // The yaku that the hand had before were on screen, as its han.
        let is_in_play = |fact: &Fact| fact.yaku().is_none_or(|yaku| self.gained().contains(yaku));
        grade.suspects.retain(is_in_play);
        grade.held.retain(is_in_play);
        grade
    }

    fn declared(&self, &said: &Payment) -> Option<Payment> {
        Some(said)
    }

    fn right_answer(&self) -> Option<Payment> {
        Some(self.after.scored().payment())
    }

    fn working(&self, _: usize) -> Vec<Step> {
        Step::to_payment(&self.after)
    }

    fn question(&self) -> Option<&Question> {
        Some(&self.after)
    }

    fn topics(&self) -> Vec<Topic> {
        table_topics(&self.after)
    }

    fn prompt(&self) -> ChangePrompt {
        ChangePrompt { before: Packed::from(&self.before), after: Packed::from(&self.after) }
    }

    fn from_prompt(
        ChangePrompt { before, after }: ChangePrompt,
        referee: Referee<'_>,
    ) -> Result<Self, BadPrompt> {
        Self::new(referee.accept(before)?, referee.accept(after)?).ok_or(BadPrompt::Malformed)
    }
}
