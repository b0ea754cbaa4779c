//! The last hand of a game: the cheapest win of one way that passes the player in front, and so takes their place.

mod game;
#[cfg(test)]
mod tests;

use enumset::EnumSet;

use super::{Deal, Entry, Exercise, Grade, Input, Learner, Outline, Profile, Restoring, Scope, Step};
use crate::hands::dealing::{Dice, Question, QuestionSpec, Tag, Topic, Unmet};
use crate::hands::overtake::{COMMON_FU, Gap, Goal, MOST_FU, Need, Price, Standings, Table, Way};
use crate::hands::slips::{Slip, Stage};
use crate::mahjong::{Ruleset, Switch, TableRules, Wind};
use crate::named::Named;
use crate::scoring::{Cell, Limit, Payment, Winner};

/// The rarest question that is asked for turns up in a few hundred games.
const MOST_GAMES: usize = 20_000;
/// How many payments "Show me" offers to choose among.
const NEAR_PRICES: usize = 4;
/// What each question of a batch is about, where the plan asks for nothing.
const LOTS: [(Option<Way>, Option<Slip>); 10] = [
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
    pub need: Need,
    pub rules: Ruleset,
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

    /// Plays games until one ends in a question that meets the spec and suits. Honba are dealt where the spec
    /// needs them, whatever the rules.
    pub fn deal_meeting(
        dice: &mut Dice,
        rules: TableRules,
        spec: QuestionSpec,
        suits: &dyn Fn(&Self) -> bool,
    ) -> Result<Self, Unmet> {
        let with_honba = rules.has(Switch::Honba) || needs_honba(spec);
        let candidate = |_| {
            let standings = game::before_last_hand(dice, rules.players(), rules.scoring(), with_honba)?;
            let asked =
                Self::new(standings, dice.pick(standings.seats()), dice.pick(Way::ALL), rules.scoring())?;
            (!asked.has_level_scores() && (!asked.is_extreme() || dice.one_in(5))).then_some(asked)
        };
        let games = if Self::admits(&spec) { MOST_GAMES } else { 0 };
        let fits = |asked: &Self| asked.meets(spec) && suits(asked) && asked.decides_the_place();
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
            && (spec.tag != Some(Tag::Honba) || self.standings.table().honba > 0)
            && spec.slip.is_none_or(|slip| self.tests(slip))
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

    fn tests(&self, slip: Slip) -> bool {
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
    type Draft = Entry;
    type Answer = [u32; 2];

    const PROFILE: Profile =
        Profile { scope: Scope::OneStep, hints: EnumSet::empty(), tiles: false, seconds: 15 };

    fn deal(deal: &mut Deal<'_, '_>) -> Result<Self, Unmet> {
        if let Some(spec) = deal.hands.take_spec() {
            return Self::deal_meeting(deal.dice, deal.rules, spec, &|_| true);
        }
        let (way, slip) = LOTS[deal.lot % LOTS.len()];
        let wish = Some(QuestionSpec { slip, ..QuestionSpec::default() });
        let spec =
            wish.filter(|&wish| deal.rules.has(Switch::Honba) || !needs_honba(wish)).unwrap_or_default();
        Self::deal_meeting(deal.dice, deal.rules, spec, &|asked| way.is_none_or(|way| way == asked.way))
    }

    /// There is no hand, so a spec may speak only of the winner, the honba and a slip of this exercise.
    fn admits(spec: &QuestionSpec) -> bool {
        let &QuestionSpec { dealer, win, tag, slip, .. } = spec;
        let (tag, slip) = (tag.filter(|&tag| tag == Tag::Honba), slip.filter(|it| it.stage() == Stage::Gap));
        *spec == QuestionSpec { dealer, win, tag, slip, ..QuestionSpec::default() }
    }

    fn input(&self, entry: &mut Entry, input: Input) -> Option<[u32; 2]> {
        entry.input(self.winner(), input)
    }

    fn grade(&self, &amounts: &[u32; 2], learner: Learner<'_>) -> Grade {
        let said = self.winner().says(amounts);
        let tested: EnumSet<Slip> = Slip::of_gaps().filter(|&slip| self.tests(slip)).collect();
        let is_right = |payment| matches!(self.find(payment), Finding::Right(_));
        let mut slips = match (self.find(said), said) {
            (Finding::Right(_), _) => return Grade::new(self, true).blaming(Vec::new(), tested),
            (Finding::NoHandPays, Payment::Split { child, dealer })
                if is_right(Payment::Split { child: dealer, dealer: child }) =>
            {
                vec![Slip::OrderSwapped]
            }
            (Finding::NoHandPays | Finding::HonbaAdded, _) => Vec::new(),
            _ => Slip::of_gaps().filter(|&slip| self.explains(slip, said)).collect(),
        };
        slips.sort_by_key(|&slip| std::cmp::Reverse(((learner.habit)(slip), slip.plausibility())));
        // A miss that no slip explains says nothing for any of them.
        let cleared = if slips.is_empty() { EnumSet::empty() } else { tested };
        Grade::new(self, false).blaming(slips, cleared)
    }

    fn working(&self, _: &Entry) -> Vec<Step> {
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

    /// The way, the seat, the honba, the sticks, and each score from East.
    fn outline(&self) -> Outline {
        let Table { honba, sticks, .. } = self.standings.table();
        let facts = [self.way as u32, self.gap.seat() as u32, honba.into(), sticks.into()];
        let scores = self.standings.scores().iter().map(|score| score.unsigned_abs());
        Outline { hands: Vec::new(), numbers: facts.into_iter().chain(scores).collect() }
    }

    fn restore(from: Restoring<'_>) -> Option<Self> {
        let ([], &[way, seat, honba, sticks, ref scores @ ..]) = (from.questions, from.numbers) else {
            return None;
        };
        let scores: Vec<i32> = scores.iter().map(|&score| score.try_into().ok()).collect::<Option<_>>()?;
        let standings = Standings::new(&scores, honba.try_into().ok()?, sticks.try_into().ok()?)?;
        let players = standings.table().players;
        let adds_up = standings.total() == game::starting_score(players) * i32::from(players.count());
        let (&seat, &way) = (standings.seats().get(seat as usize)?, Way::ALL.get(way as usize)?);
        Self::new(standings, seat, way, from.rules).filter(|asked| adds_up && !asked.has_level_scores())
    }
}
