//! Thirteen tiles in; the waits out, then the prices of the cheapest and the dearest win.
//!
//! What the player cannot know beforehand is left out: ura, the flags of the moment and a red winning tile.

#[cfg(test)]
mod tests;
mod waits;

use std::collections::BTreeSet;

use enumset::EnumSet;
use serde::{Deserialize, Serialize};

pub(crate) use waits::WaitingTile;

use super::grade::tile_topics;
use super::payment::grade_payment;
use super::{Deal, Entry, Exercise, Grade, Input, Learner, Mark, Outline, Profile, Restoring, Scope, Step};
use crate::hands::dealing::{Question, QuestionSpec, Topic, Unmet};
use crate::hands::slips::Slip;
use crate::mahjong::{Hand, Kind, Switch, TableRules, Win};
use crate::scoring::{MahjongEngine, Payment};

/// Feedback has room for this many differently priced waits.
const MOST_PRICES: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Tenpai {
    /// The win that was dealt to the plan. It is one of the two that are priced.
    dealt: Question,
    waits: Vec<WaitingTile>,
    cheapest: Question,
    dearest: Question,
}

/// One end of the range of prices.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Extreme {
    Cheapest,
    Dearest,
}

/// What the player has said so far. A stage that was skipped stays empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct TenpaiAnswer {
    /// Places in [`Kind::all`].
    picked: BTreeSet<usize>,
    prices: [Option<[u32; 2]>; 2],
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct TenpaiDraft {
    pub said: TenpaiAnswer,
    /// `None` while the waits are being picked.
    pub pricing: Option<Extreme>,
    pub entry: Entry,
}

impl Extreme {
    pub const BOTH: [Self; 2] = [Self::Cheapest, Self::Dearest];
}

impl TenpaiAnswer {
    pub fn picked(&self) -> Vec<Kind> {
        Kind::all().filter(|kind| self.picked.contains(&kind.index())).collect()
    }
}

impl Tenpai {
    /// The input that picks a tile, or puts it back.
    pub fn toggle(kind: Kind) -> Input {
        Input::Choose(kind.index() as u32)
    }

    /// The ready hand behind a win, if that win is its cheapest or its dearest and owes nothing to luck.
    fn behind(won: &Question, engine: &dyn MahjongEngine) -> Option<Self> {
        let (hand, rules) = (won.hand(), won.scored().rules());
        if !hand.flags().is_empty() || hand.win_tile().is_red() || won.scored().dora().ura > 0 {
            return None;
        }
        let mut setup = hand.to_setup();
        setup.ura.clear();
        let dealt = Question::accept(engine, Hand::new(&setup).ok()?, rules).ok()?;
        let waits = WaitingTile::all(dealt.hand(), engine, rules)?;

        // Where a ron and a tsumo bring the same, the ron is the cheaper.
        let rank = |win: &Question| {
            (win.scored().payment().total_with(hand.players()), win.hand().win() == Win::Tsumo)
        };
        let wins = || waits.iter().flat_map(WaitingTile::wins);
        let cheapest = wins().min_by_key(|&win| (rank(win), *win != dealt))?.clone();
        let dearest = wins().max_by_key(|&win| (rank(win), *win == dealt))?.clone();
        let can_ask = rank(&cheapest) < rank(&dearest) && (dealt == cheapest || dealt == dearest);
        Some(Self { dealt, waits, cheapest, dearest })
            .filter(|tenpai| can_ask && tenpai.waits_by_price().len() <= MOST_PRICES)
    }

    fn could_happen(&self, rules: TableRules) -> bool {
        !rules.has(Switch::RedFives) || !self.waits.iter().any(|wait| wait.must_be_red(self.dealt.hand()))
    }

    pub fn waits(&self) -> Vec<Kind> {
        self.waits.iter().map(|wait| wait.kind).collect()
    }

    /// The waits, with those that pay alike together.
    pub fn waits_by_price(&self) -> Vec<Vec<&WaitingTile>> {
        let mut groups: Vec<Vec<&WaitingTile>> = Vec::new();
        for wait in &self.waits {
            match groups.iter_mut().find(|group| group[0].cells() == wait.cells()) {
                Some(group) => group.push(wait),
                None => groups.push(vec![wait]),
            }
        }
        groups
    }

    pub fn win(&self, extreme: Extreme) -> &Question {
        match extreme {
            Extreme::Cheapest => &self.cheapest,
            Extreme::Dearest => &self.dearest,
        }
    }

    pub fn price(&self, extreme: Extreme) -> Payment {
        self.win(extreme).scored().payment()
    }

    pub fn price_said(&self, said: &TenpaiAnswer, extreme: Extreme) -> Option<Payment> {
        said.prices[extreme as usize].map(|amounts| self.win(extreme).scored().winner().says(amounts))
    }

    /// A win of this hand that pays `payment`.
    pub fn win_paying(&self, payment: Payment) -> Option<&Question> {
        self.waits.iter().flat_map(WaitingTile::wins).find(|win| win.scored().payment() == payment)
    }

    /// `None` where the stage says nothing of any skill: it was skipped, or another win was rightly priced.
    fn grade_price(&self, said: &TenpaiAnswer, extreme: Extreme, learner: Learner<'_>) -> Option<Grade> {
        let payment = self.price_said(said, extreme)?;
        (payment == self.price(extreme) || self.win_paying(payment).is_none())
            .then(|| grade_payment(self, self.win(extreme), payment, learner))
    }
}

impl Exercise for Tenpai {
    type Draft = TenpaiDraft;
    type Answer = TenpaiAnswer;

    /// Every hint is about one win, and so would tell of the waits.
    const PROFILE: Profile =
        Profile { scope: Scope::WholeHand, hints: EnumSet::empty(), tiles: true, seconds: 30 };

    fn deal(deal: &mut Deal<'_, '_>) -> Result<Self, Unmet> {
        let (engine, rules, lot) = (deal.engine, deal.rules, deal.lot);
        let ready = |won: &Question| Self::behind(won, engine).filter(|tenpai| tenpai.could_happen(rules));
        let favoured = |tenpai: Self| match lot {
            0..3 => tenpai.waits.len() >= 3,
            3 => tenpai.waits.len() >= 2 && tenpai.waits.iter().any(|wait| wait.ron.is_none()),
            _ => tenpai.waits_by_price().len() >= 2,
        };
        let suits = |won: &Question| ready(won).is_some();
        let won = match lot {
            0..7 => deal.hands.hand_favouring(&|won| ready(won).is_some_and(favoured), &suits),
            _ => deal.hands.hand(&suits),
        };
        ready(&won?).ok_or(Unmet)
    }

    /// Both ways of winning are priced whatever the theme.
    fn admits(spec: &QuestionSpec) -> bool {
        spec.win.is_none()
    }

    fn input(&self, draft: &mut TenpaiDraft, input: Input) -> Option<TenpaiAnswer> {
        match (draft.pricing, input) {
            (None, Input::Confirm) if !draft.said.picked.is_empty() => {
                draft.pricing = Some(Extreme::Cheapest)
            }
            (None, _) => {
                let place = self
                    .dealt
                    .hand()
                    .players()
                    .kinds()
                    .iter()
                    .find(|&kind| input == Self::toggle(kind))?
                    .index();
                if !draft.said.picked.remove(&place) {
                    draft.said.picked.insert(place);
                }
            }
            (Some(extreme), _) => {
                let amounts = draft.entry.input(self.win(extreme).scored().winner(), input)?;
                draft.said.prices[extreme as usize] = Some(amounts);
                if extreme == Extreme::Dearest {
                    return Some(draft.said.clone());
                }
                (draft.pricing, draft.entry) = (Some(Extreme::Dearest), Entry::default());
            }
        }
        None
    }

    fn grade(&self, said: &TenpaiAnswer, learner: Learner<'_>) -> Grade {
        let priced = |extreme| self.price_said(said, extreme) == Some(self.price(extreme));
        let mut grade =
            Grade::new(self, said.picked() == self.waits() && Extreme::BOTH.into_iter().all(priced));
        let (waits, picked) = (self.waits(), said.picked());
        if !picked.is_empty() {
            let goes_beyond = |these: &[Kind], those: &[Kind]| these.iter().any(|kind| !those.contains(kind));
            let overlooked = goes_beyond(&waits, &picked).then_some(Slip::WaitOverlooked);
            let invented = goes_beyond(&picked, &waits).then_some(Slip::WaitInvented);
            let slips = overlooked.into_iter().chain(invented).collect();
            grade = grade.blaming(slips, EnumSet::only(Slip::WaitOverlooked) | Slip::WaitInvented);
        }
        let mut evidence = Vec::new();
        for stage in Extreme::BOTH.into_iter().filter_map(|extreme| self.grade_price(said, extreme, learner))
        {
            for slip in stage.slips {
                if !grade.slips.contains(&slip) {
                    grade.slips.push(slip);
                }
            }
            grade.confusion = grade.confusion.or(stage.confusion);
            evidence.extend(stage.evidence);
        }
        // A skill that failed in either price has failed.
        evidence.retain(|&(_, mark)| mark != Mark::Unreached);
        evidence.sort_by_key(|&(_, mark)| mark == Mark::Held);
        for (skill, mark) in evidence {
            grade.note(skill, mark == Mark::Failed);
        }
        grade
    }

    /// The stages that were answered still say what they said.
    fn unanswered(&self, draft: &TenpaiDraft) -> Grade {
        self.grade(&draft.said, Learner { hints: EnumSet::empty(), habit: &|_| 0 })
    }

    fn stage(&self, draft: &TenpaiDraft) -> usize {
        draft.pricing.map_or(0, |extreme| 1 + extreme as usize)
    }

    fn skip_stage(&self, draft: &mut TenpaiDraft) -> bool {
        match draft.pricing {
            None => *draft = TenpaiDraft { pricing: Some(Extreme::Cheapest), ..TenpaiDraft::default() },
            Some(Extreme::Cheapest) => {
                (draft.pricing, draft.entry) = (Some(Extreme::Dearest), Entry::default())
            }
            Some(Extreme::Dearest) => return false,
        }
        true
    }

    fn working(&self, draft: &TenpaiDraft) -> Vec<Step> {
        draft.pricing.map_or(vec![Step::WaitCount], |extreme| Step::to_payment(self.win(extreme)))
    }

    fn question(&self) -> Option<&Question> {
        Some(&self.dealt)
    }

    /// A miss may be in the waits or in either price, so it counts under no row and no way of winning.
    fn topics(&self) -> Vec<Topic> {
        let mut topics = tile_topics(&self.dealt);
        topics.push(Topic::Dealer(self.dealt.hand().is_dealer()));
        topics
    }

    fn outline(&self) -> Outline {
        Outline::of(&self.dealt, [])
    }

    fn restore(from: Restoring<'_>) -> Option<Self> {
        Self::behind(&from.lone_question()?, from.engine)
    }
}
