//! The last hand of a game: the cheapest win of one way that passes the player in front, and so takes their place.

mod game;
#[cfg(test)]
mod tests;

use enumset::EnumSet;
use serde::{Deserialize, Serialize};

use super::{BadPrompt, Deal, Entry, Exercise, Grade, Input, Profile, Referee, Scope, Step};
use crate::hands::dealing::{Question, QuestionSpec, Tag, Unmet};
use crate::hands::overtake::{self, COMMON_FU, Gap, Goal, MOST_FU, Price, Standings, Table, Way};
use crate::hands::slips::{Slip, Stage};
use crate::mahjong::{Ruleset, Switch, Wind};
use crate::named::Named;
use crate::scoring::{Cell, Limit, Payment, Winner};
use crate::trainer::facts::{Fact, Idea, Need, Topic};
use crate::trainer::settings::Hint;

/// The rarest question that is asked for turns up in a few hundred games.
const MOST_GAMES: usize = 20_000;
/// How many payments "Show me" offers to choose among.
const NEAR_PRICES: usize = 4;
/// What each question of a batch is about, where the plan asks for nothing.
const SLOTS: [(Option<Way>, Option<Slip>); 10] = [
    (Some(Way::Direct), Some(Slip::DirectHitOnce)),
    (Some(Way::Direct), None),
    (Some(Way::Ron), None),
    (Some(Way::Ron), None),
    (Some(Way::Tsumo), Some(Slip::DealerShare)),
    (Some(Way::Tsumo), Some(Slip::RivalShareMissed)),
    (Some(Way::Tsumo), None),
    (None, Some(Slip::SticksMissed)),
    (None, Some(Slip::GapHonbaMissed)),
    (None, Some(Slip::TieAsEnough)),
];

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Overtake {
    pub standings: Standings,
    pub gap: Gap,
    pub way: Way,
    /// With at most [`COMMON_FU`].
    pub need: overtake::Need,
    pub rules: Ruleset,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct GapPrompt {
    /// From East.
    pub scores: Vec<i32>,
    pub honba: u8,
    pub sticks: u8,
    pub seat: Wind,
    pub way: Way,
}

/// What a payment is, as an answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Finding {
    Right(Price),
    /// The key with the honba on top, which no common hand pays by itself.
    HonbaAdded,
    NoHandPays,
    NotEnough,
    NotCheapest,
}

impl Overtake {
    /// `None` where nobody is ahead of the seat, or where no such win is enough.
    pub fn new(standings: Standings, seat: Wind, way: Way, rules: Ruleset) -> Option<Self> {
        let gap = Goal::all(standings, seat).first()?.gap()?;
        Some(Self { standings, gap, way, need: gap.need(way, rules, COMMON_FU).ok()?, rules })
    }

    /// Plays games until one ends in a question that meets the spec. Honba are dealt where the spec
    /// needs them, whatever the rules.
    fn deal_meeting(deal: &mut Deal<'_, '_>, spec: QuestionSpec) -> Result<Self, Unmet> {
        let (dice, rules) = (&mut *deal.dice, deal.rules);
        let with_honba = rules.has(Switch::Honba) || needs_honba(spec);
        let candidate = |_| {
            let standings = game::before_last_hand(dice, rules.players(), rules.scoring(), with_honba)?;
            let asked =
                Self::new(standings, dice.pick(standings.seats()), dice.pick(Way::ALL), rules.scoring())?;
            (!asked.has_level_scores() && (!asked.is_extreme() || dice.one_in(5))).then_some(asked)
        };
        let games = if Self::admits(&spec) { MOST_GAMES } else { 0 };
        let fits = |asked: &Self| {
            asked.meets(spec) && deal.taught.meets(&asked.needs()) && asked.decides_the_place()
        };
        (0..games).filter_map(candidate).find(fits).ok_or(Unmet)
    }

    fn has_level_scores(&self) -> bool {
        self.standings.seats().iter().any(|&seat| self.standings.is_tied(seat))
    }

    /// Whether the wins that pass the rival are just those that take their place, whoever deals in. A cheaper win
    /// can take it too, by pulling a third player down below the winner.
    pub fn decides_the_place(&self) -> bool {
        let Self { standings, gap, way, rules, .. } = *self;
        let is_this_way = |discarder: &Option<Wind>| Way::of(*discarder, gap.rival()) == way;
        Goal::new(standings, gap.seat(), standings.place(gap.rival())).is_some_and(|goal| {
            let passes = gap.need(way, rules, MOST_FU);
            goal.discarders().filter(is_this_way).all(|it| goal.need(it, rules, MOST_FU) == passes)
        })
    }

    /// Any win will do, or only one that few hands reach. Either leaves little to work out.
    fn is_extreme(&self) -> bool {
        self.need.cheaper.is_none() || self.need.price.cells[0] > Cell::Limit(Limit::Haneman)
    }

    pub fn meets(&self, spec: QuestionSpec) -> bool {
        spec.dealer.is_none_or(|dealer| dealer == self.winner().dealer)
            && spec.win.is_none_or(|win| win == self.way.win())
            && spec.way.is_none_or(|way| way == self.way)
            && spec.rival_deals.is_none_or(|deals| deals == (self.gap.rival() == Wind::East))
            && (spec.tag != Some(Tag::Honba) || self.standings.table().honba > 0)
            && spec.slip.is_none_or(|slip| self.is_changed_by(slip))
    }

    pub fn winner(&self) -> Winner {
        self.gap.winner(self.way)
    }

    pub fn key(&self) -> Payment {
        self.need.price.payment
    }

    /// A few payments in a row, the key among them. Its place in the row says nothing.
    pub fn near_prices(&self) -> Vec<Price> {
        let ladder = Price::ladder(self.winner(), self.rules, COMMON_FU);
        let place = ladder.partition_point(|price| price.payment < self.key());
        let first = (place - place % NEAR_PRICES).min(ladder.len().saturating_sub(NEAR_PRICES));
        ladder.into_iter().skip(first).take(NEAR_PRICES).collect()
    }

    /// It is right if some hand pays it, it is enough, and no cheaper payment of a common row is.
    pub fn find(&self, said: Payment) -> Finding {
        let price = |most_fu| {
            Price::ladder(self.winner(), self.rules, most_fu).into_iter().find(|it| it.payment == said)
        };
        let Table { honba, players, .. } = self.standings.table();
        let with_honba = self.key().with_honba(honba, players);
        match price(MOST_FU) {
            _ if said == with_honba && price(COMMON_FU).is_none() => Finding::HonbaAdded,
            None => Finding::NoHandPays,
            Some(_) if self.gap.lead_after(self.way, said) <= 0 => Finding::NotEnough,
            Some(_) if said > self.key() => Finding::NotCheapest,
            Some(price) => Finding::Right(price),
        }
    }

    /// What someone who makes this slip takes to be the key.
    fn key_after(&self, slip: Slip) -> Option<Payment> {
        let mut payments =
            Price::ladder(self.winner(), self.rules, COMMON_FU).into_iter().map(|it| it.payment);
        payments.find(|&payment| slip.finds_enough(self.gap, self.way, payment))
    }

    fn is_changed_by(&self, slip: Slip) -> bool {
        self.key_after(slip).is_some_and(|payment| payment != self.key())
    }

    /// Whether someone who makes this slip would take a wrong payment for right.
    fn explains(&self, slip: Slip, said: Payment) -> bool {
        slip.finds_enough(self.gap, self.way, said) && self.key_after(slip).is_some_and(|key| said <= key)
    }
}

fn needs_honba(spec: QuestionSpec) -> bool {
    spec.tag == Some(Tag::Honba) || matches!(spec.slip, Some(Slip::GapHonbaMissed | Slip::GapHonbaOnce))
}

impl Exercise for Overtake {
    type Prompt = GapPrompt;
    type Draft = Entry;
    type Answer = Payment;

    const PROFILE: Profile =
        Profile { scope: Scope::OneStep, hints: EnumSet::empty(), tiles: false, stages: 1, seconds: 15 };

    fn deal(deal: &mut Deal<'_, '_>) -> Result<Self, Unmet> {
        if let Some(spec) = deal.hands.take_spec() {
            return Self::deal_meeting(deal, spec);
        }
        let (way, slip) = SLOTS[deal.slot];
        let spec = QuestionSpec { way, slip, ..QuestionSpec::default() };
        let slip = slip.filter(|_| deal.rules.has(Switch::Honba) || !needs_honba(spec));
        Self::deal_meeting(deal, QuestionSpec { slip, ..spec })
    }

    /// There is no hand, so a spec may speak only of the gap, the winner, the honba and a slip of this exercise.
    fn admits(spec: &QuestionSpec) -> bool {
        let &QuestionSpec { dealer, win, tag, slip, way, rival_deals, .. } = spec;
        let (tag, slip) = (tag.filter(|&tag| tag == Tag::Honba), slip.filter(|it| it.stage() == Stage::Gap));
        *spec == QuestionSpec { dealer, win, tag, slip, way, rival_deals, ..QuestionSpec::default() }
    }

    fn needs(&self) -> Vec<Need<'_>> {
        let (table, by_tsumo) = (self.standings.table(), self.way == Way::Tsumo);
        let ideas = [
            (Idea::Gap, true),
            (Idea::DirectHit, self.way == Way::Direct),
            (Idea::TsumoSwing, by_tsumo),
            (Idea::DealerSwing, by_tsumo && (self.winner().dealer || self.gap.rival() == Wind::East)),
            (Idea::Sticks, table.sticks > 0),
            (Idea::GapHonba, table.honba > 0),
        ];
        let ideas = ideas.into_iter().filter_map(|(idea, used)| used.then_some(Need::Fact(Fact::Idea(idea))));
        // The player must also see that the next payment down falls short.
        let mut prices = Price::ladder(self.winner(), self.rules, COMMON_FU);
        prices.retain(|price| price.payment == self.key() || Some(price.payment) == self.need.cheaper);
        ideas.chain(prices.into_iter().map(|price| Need::AnyPrice(self.winner(), price.cells))).collect()
    }

    fn tests(&self) -> Vec<Fact> {
        // The slips that a gap tests are all that its answer shows.
        Vec::new()
    }

    fn input(&self, _: usize, entry: &mut Entry, input: Input) -> Option<Payment> {
        entry.input(self.winner(), input)
    }

    fn grade(&self, _: usize, &said: &Payment, _: EnumSet<Hint>) -> Grade {
        let tested: EnumSet<Slip> = Slip::of_gaps().filter(|&slip| self.is_changed_by(slip)).collect();
        let is_right = |payment| matches!(self.find(payment), Finding::Right(_));
        let slips = match (self.find(said), said) {
            (Finding::Right(_), _) => return Grade::of_slips(true, &[], tested),
            (Finding::NoHandPays, Payment::Split { child, dealer })
                if is_right(Payment::Split { child: dealer, dealer: child }) =>
            {
                Slip::OrderSwapped.into()
            }
            (Finding::NoHandPays | Finding::HonbaAdded, _) => EnumSet::empty(),
            _ => Slip::of_gaps().filter(|&slip| self.explains(slip, said)).collect(),
        };
        // A miss that no slip explains says nothing for any of them.
        let cleared = if slips.is_empty() { EnumSet::empty() } else { tested };
        Grade::of_slips(false, &Slip::likeliest_first(slips), cleared)
    }

    fn right_answer(&self) -> Option<Payment> {
        Some(self.key())
    }

    fn working(&self, _: usize) -> Vec<Step> {
        vec![Step::Swing, Step::Row]
    }

    fn question(&self) -> Option<&Question> {
        None
    }

    /// How many things there are to add up.
    fn hardness(&self) -> usize {
        let Table { honba, sticks, .. } = self.standings.table();
        let ways = usize::from(self.way != Way::Ron) + usize::from(self.way == Way::Tsumo);
        ways + usize::from(honba > 0) + usize::from(sticks > 0)
    }

    /// The accuracy of a kind of win is about scoring it.
    fn topics(&self) -> Vec<Topic> {
        Vec::new()
    }

    fn prompt(&self) -> GapPrompt {
        let Table { honba, sticks, .. } = self.standings.table();
        GapPrompt {
            scores: self.standings.scores().to_vec(),
            honba,
            sticks,
            seat: self.gap.seat(),
            way: self.way,
        }
    }

    fn from_prompt(
        GapPrompt { scores, honba, sticks, seat, way }: GapPrompt,
        referee: Referee<'_>,
    ) -> Result<Self, BadPrompt> {
        let standings = Standings::new(&scores, honba, sticks).filter(|it| it.seats().contains(&seat));
        standings.and_then(|it| Self::new(it, seat, way, referee.rules)).ok_or(BadPrompt::Malformed)
    }
}
