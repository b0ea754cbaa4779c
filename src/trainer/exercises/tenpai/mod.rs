//! Thirteen tiles in; the waits out, then the prices of the cheapest and the dearest win.
//!
//! What the player cannot know beforehand is left out: ura, the flags of the moment and a red winning tile.

#[cfg(test)]
mod tests;
mod waits;

use enumset::EnumSet;
use serde::{Deserialize, Serialize};

pub(crate) use waits::WaitingTile;

use super::grade::tile_topics;
use super::payment::grade_payment;
use super::{BadPrompt, Deal, Entry, Exercise, Grade, Input, Profile, Referee, Scope, Step};
use crate::hands::dealing::{Question, QuestionSpec, Unmet};
use crate::hands::slips::Slip;
use crate::mahjong::{Hand, Kind, Switch, TableRules, Win};
use crate::scoring::{MahjongEngine, Payment};
use crate::trainer::exercises::{Attempt, ruled_out};
use crate::trainer::facts::{Fact, Need, Topic};
use crate::trainer::packing::Packed;
use crate::trainer::settings::Hint;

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

/// One end of the range of prices. As a number it is the stage that asks for it, after the waits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Extreme {
    Cheapest = 1,
    Dearest = 2,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum TenpaiAnswer {
    /// In order.
    Waits(Vec<Kind>),
    Price(Payment),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct TenpaiDraft {
    /// In order.
    pub picked: Vec<Kind>,
    pub entry: Entry,
}

impl Extreme {
    pub const BOTH: [Self; 2] = [Self::Cheapest, Self::Dearest];

    /// `None` while the waits are being picked.
    pub fn at(stage: usize) -> Option<Self> {
        Self::BOTH.into_iter().rfind(|&extreme| extreme as usize <= stage)
    }
}

impl Attempt<Tenpai> {
    /// Empty if that stage was not answered.
    pub fn waits_said(&self) -> &[Kind] {
        if let Some(TenpaiAnswer::Waits(kinds)) = self.given(0) { kinds } else { &[] }
    }

    pub fn price_said(&self, extreme: Extreme) -> Option<Payment> {
        if let Some(&TenpaiAnswer::Price(payment)) = self.given(extreme as usize) {
            Some(payment)
        } else {
            None
        }
    }
}

impl Tenpai {
    /// The input that picks a tile, or puts it back.
    pub fn toggle(kind: Kind) -> Input {
        Input::Choose(kind.index() as u32)
    }

    /// The ready hand behind a win, if the win owes nothing to luck and is its cheapest or its dearest.
    fn dealable(won: &Question, engine: &dyn MahjongEngine, rules: TableRules) -> Option<Self> {
        let hand = won.hand();
        if !hand.flags().is_empty() || hand.win_tile().is_red() || won.scored().dora().ura > 0 {
            return None;
        }
        Self::behind(won, engine).filter(|it| {
            let needs_a_red_five = || it.waits.iter().any(|wait| wait.must_be_red(it.dealt.hand()));
            rank(&it.cheapest) < rank(&it.dearest)
                && (it.dealt == it.cheapest || it.dealt == it.dearest)
                && it.waits_by_price().len() <= MOST_PRICES
                && !(rules.has(Switch::RedFives) && needs_a_red_five())
        })
    }

    fn behind(won: &Question, engine: &dyn MahjongEngine) -> Option<Self> {
        let (hand, rules) = (won.hand(), won.scored().rules());
        let mut setup = hand.to_setup();
        setup.ura.clear();
        let dealt = Question::accept(engine, Hand::new(&setup).ok()?, rules).ok()?;
        let waits = WaitingTile::all(dealt.hand(), engine, rules)?;
        let wins = || waits.iter().flat_map(WaitingTile::wins);
        let cheapest = wins().min_by_key(|&win| (rank(win), *win != dealt))?.clone();
        let dearest = wins().max_by_key(|&win| (rank(win), *win == dealt))?.clone();
        Some(Self { dealt, waits, cheapest, dearest })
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

    /// A win of this hand that pays `payment`.
    pub fn win_paying(&self, payment: Payment) -> Option<&Question> {
        self.waits.iter().flat_map(WaitingTile::wins).find(|win| win.scored().payment() == payment)
    }
}

/// Orders wins by what they bring. Where a ron and a tsumo bring the same, the ron is the cheaper.
fn rank(win: &Question) -> (u32, bool) {
    (win.scored().payment().total_with(win.hand().players()), win.hand().win() == Win::Tsumo)
}

impl Exercise for Tenpai {
    type Prompt = Packed;
    type Draft = TenpaiDraft;
    type Answer = TenpaiAnswer;

    /// Every hint is about one win, and so would tell of the waits.
    const PROFILE: Profile =
        Profile { scope: Scope::WholeHand, hints: EnumSet::empty(), tiles: true, stages: 3, seconds: 30 };

    fn deal(deal: &mut Deal<'_, '_>) -> Result<Self, Unmet> {
        let ready = |won: &Question| {
            Self::dealable(won, deal.engine, deal.rules).filter(|tenpai| deal.taught.meets(&tenpai.needs()))
        };
        let favoured = |tenpai: Self| match deal.slot {
            0..3 => tenpai.waits.len() >= 3,
            3 => tenpai.waits.len() >= 2 && tenpai.waits.iter().any(|wait| wait.ron.is_none()),
            _ => tenpai.waits_by_price().len() >= 2,
        };
        let suits = |won: &Question| ready(won).is_some();
        let won = match deal.slot {
            0..7 => deal.hands.hand_favouring(&|won| ready(won).is_some_and(favoured), &suits),
            _ => deal.hands.hand(&suits),
        };
        ready(&won?).ok_or(Unmet)
    }

    /// Both ways of winning are priced whatever the theme.
    fn admits(spec: &QuestionSpec) -> bool {
        spec.win.is_none()
    }

    fn needs(&self) -> Vec<Need<'_>> {
        [Need::to_declare(&self.cheapest), Need::to_declare(&self.dearest)].concat()
    }

    fn tests(&self) -> Vec<Fact> {
        [Fact::behind_declaration(&self.cheapest), Fact::behind_declaration(&self.dearest)].concat()
    }

    fn input(&self, stage: usize, draft: &mut TenpaiDraft, input: Input) -> Option<TenpaiAnswer> {
        if let Some(extreme) = Extreme::at(stage) {
            return draft.entry.input(self.win(extreme).scored().winner(), input).map(TenpaiAnswer::Price);
        }
        let is_picked = |&kind: &Kind| draft.picked.contains(&kind) != (input == Self::toggle(kind));
        draft.picked = self.dealt.hand().players().kinds().iter().filter(is_picked).collect();
        (input == Input::Confirm && !draft.picked.is_empty())
            .then(|| TenpaiAnswer::Waits(draft.picked.clone()))
    }

    fn grade(&self, stage: usize, answer: &TenpaiAnswer, told: EnumSet<Hint>) -> Grade {
        match (answer, Extreme::at(stage)) {
            (TenpaiAnswer::Waits(picked), _) => {
                let waits = self.waits();
                let goes_beyond =
                    |these: &[Kind], those: &[Kind]| these.iter().any(|kind| !those.contains(kind));
                let overlooked = goes_beyond(&waits, picked).then_some(Slip::WaitOverlooked);
                let invented = goes_beyond(picked, &waits).then_some(Slip::WaitInvented);
                let slips = Vec::from_iter(overlooked.into_iter().chain(invented));
                Grade::of_slips(
                    slips.is_empty(),
                    &slips,
                    EnumSet::only(Slip::WaitOverlooked) | Slip::WaitInvented,
                )
            }
            // The right price of another wait says nothing of how the player scores.
            (&TenpaiAnswer::Price(said), Some(extreme))
                if said == self.price(extreme) || self.win_paying(said).is_none() =>
            {
                grade_payment(self.win(extreme), said, ruled_out(told))
            }
            (TenpaiAnswer::Price(_), _) => Grade::new(false),
        }
    }

    fn working(&self, stage: usize) -> Vec<Step> {
        Extreme::at(stage).map_or(vec![Step::WaitCount], |extreme| Step::to_payment(self.win(extreme)))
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

    fn prompt(&self) -> Packed {
        Packed::from(&self.dealt)
    }

    fn from_prompt(hand: Packed, referee: Referee<'_>) -> Result<Self, BadPrompt> {
        Self::behind(&referee.accept(hand)?, referee.engine).ok_or(BadPrompt::Malformed)
    }
}
