//! A priced win and one change to it in, the new declaration out.

mod change;
mod oversight;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use enumset::{EnumSet, enum_set};

pub(crate) use change::{Change, Movement};
pub(crate) use oversight::Oversight;

use super::grade::table_topics;
use super::payment::{grade_blaming, grade_payment_without};
use super::{
    Deal, Entry, Exercise, Grade, Input, Learner, Outline, Profile, Restoring, Scope, Step, ruled_out,
};
use crate::hands::dealing::{Question, Topic, Unmet};
use crate::hands::slips::{Culprit, Diagnosis, Mistake, Slip, Stage};
use crate::mahjong::{Kind, Riichi, Switch, Win};
use crate::named::Named;
use crate::scoring::{FuReason, Payment, Scored, Yaku};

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
type Wish = (Change, fn(&WhatIf) -> bool);

/// One for each lot. The lots past the end take whatever the plan deals.
const WISHES: [Wish; 9] = [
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

impl WhatIf {
    /// `None` unless one change leads from the one to the other, and to another price.
    fn new(before: Question, after: Question) -> Option<Self> {
        let change = Change::between(before.hand(), after.hand())?;
        let fair = change != Change::Ura || before.scored().dora().ura == 0;
        (fair && before.scored().payment() != after.scored().payment()).then_some(Self {
            before,
            after,
            change,
        })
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
        let mut slips = Vec::from_iter(in_play.iter().filter(names_it));
        slips.sort_by_key(|slip| Reverse(slip.plausibility()));
        if slips.is_empty() { vec![Slip::ChangeIgnored] } else { slips }
    }

    /// The diagnosis of an answer that was graded earlier. Of several yaku with the same han, it blames the new one.
    pub fn recall(&self, said: Payment, slips: &[Slip]) -> Diagnosis {
        if let (&[slip @ Slip::ChangeIgnored], Some(Oversight { value, .. })) = (slips, self.oversight(said))
        {
            return Diagnosis::Slips(vec![Mistake { slip, culprit: Culprit::None, value, payment: said }]);
        }
        let mut diagnosis = Diagnosis::recall(self.after.hand(), self.after.scored(), said, slips);
        if let Diagnosis::Slips(mistakes) = &mut diagnosis {
            for mistake in mistakes.iter_mut().filter(|mistake| mistake.slip == Slip::YakuMissed) {
                *mistake = self.new_yaku_missed(said).unwrap_or(*mistake);
            }
        }
        diagnosis
    }
}

impl Exercise for WhatIf {
    type Draft = Entry;
    type Answer = [u32; 2];

    /// Any hint would say what has moved.
    const PROFILE: Profile =
        Profile { scope: Scope::OneStep, hints: EnumSet::empty(), tiles: true, seconds: 8 };

    fn deal(deal: &mut Deal<'_, '_>) -> Result<Self, Unmet> {
        let (engine, rules) = (deal.engine, deal.rules);
        let roll = deal.dice.below(Kind::COUNT as u32) as usize;
        let ask = |after: &Question, change: Change| {
            let before = Question::accept(engine, change.undo(after.hand(), rules, roll)?, rules.scoring());
            Self::new(before.ok()?, after.clone())
        };
        let wish = WISHES.get(deal.lot).map(|&(change, wanted)| match change {
            Change::Ura if !rules.has(Switch::Ura) => (Change::Riichi, wanted),
            _ => (change, wanted),
        });
        let wished = |after: &Question| wish.and_then(|(change, wanted)| ask(after, change).filter(wanted));
        let richest = |after: &Question| {
            Change::ALL
                .into_iter()
                .filter_map(|change| ask(after, change))
                .max_by_key(|it| it.movements().len())
        };
        let suits = |after: &Question| richest(after).is_some();
        let after = match wish {
            Some(_) => deal.hands.hand_favouring(&|after| wished(after).is_some(), &suits)?,
            None => deal.hands.hand(&suits)?,
        };
        wished(&after).or_else(|| richest(&after)).ok_or(Unmet)
    }

    fn input(&self, entry: &mut Entry, input: Input) -> Option<[u32; 2]> {
        entry.input(self.after.scored().winner(), input)
    }

    fn grade(&self, &amounts: &[u32; 2], learner: Learner<'_>) -> Grade {
        let scored = self.after.scored();
        let said = scored.winner().says(amounts);
        let mut in_play = self.slips_in_play() - ruled_out(learner.hints);
        if said != scored.payment() && self.new_yaku_missed(said).is_none() {
            in_play.remove(Slip::YakuMissed);
        }
        let mut grade = match self.oversight(said) {
            Some(oversight) => {
                // Whoever kept an old count never came to the steps of the table.
                let tested = in_play.iter().filter(|slip| slip.stage() != Stage::Table).collect();
                grade_blaming(self, &self.after, said, self.slips_behind(oversight, said, in_play), tested)
            }
            None => grade_payment_without(self, &self.after, said, learner, in_play.complement()),
        };
        if grade.right {
            grade.note(Topic::Slip(Slip::ChangeIgnored), false);
        }
        grade
            .evidence
            .retain(|&(skill, _)| !matches!(skill, Topic::Yaku(yaku) if !self.gained().contains(yaku)));
        grade
    }

    fn declared(&self, &amounts: &[u32; 2]) -> Option<Payment> {
        Some(self.after.scored().winner().says(amounts))
    }

    fn working(&self, _: &Entry) -> Vec<Step> {
        Step::to_payment(&self.after)
    }

    fn question(&self) -> Option<&Question> {
        Some(&self.after)
    }

    fn topics(&self) -> Vec<Topic> {
        table_topics(&self.after)
    }

    fn outline(&self) -> Outline {
        Outline { hands: vec![self.before.hand().clone(), self.after.hand().clone()], numbers: Vec::new() }
    }

    fn restore(from: Restoring<'_>) -> Option<Self> {
        let ([before, after], []) = (from.questions, from.numbers) else { return None };
        Self::new(before.clone(), after.clone())
    }
}
