//! A learner who knows only what the cards have shown, and works every answer out from that.
//!
//! It shares nothing with the filter that lessons are dealt under. The engine lends it eyes: how the tiles can be
//! grouped, and which patterns they make. It gives han only to the yaku that it has been shown, does its own
//! counting, and takes the worst reading until it is told to take the best.

use std::collections::BTreeMap;

use enumset::EnumSet;

use crate::hands::dealing::Question;
use crate::hands::overtake::Way;
use crate::hands::sticks::{Debt, Settlement};
use crate::mahjong::{Hand, Kind, Players, Ruleset, Suit, Tile, Win, Wind};
use crate::scoring::{Cell, Exposure, Group, Limit, Payment, Scored, Shape, Wait, Yaku, each_scored};
use crate::trainer::course::Card;
use crate::trainer::exercises::{FuPart, Input, Overtake, Task};
use crate::trainer::facts::{Fact, Idea};
use crate::trainer::run::testing::keys_for;

pub(crate) struct Learner {
    rules: Ruleset,
    prices: BTreeMap<(Cell, bool, Win), Payment>,
    /// Closed, and open.
    han: BTreeMap<Yaku, [u8; 2]>,
    ideas: EnumSet<Idea>,
    /// Whether it may work out a payment that no card has shown.
    pub reasons: bool,
}

impl Learner {
    pub fn new(rules: Ruleset) -> Self {
        Self { rules, prices: BTreeMap::new(), han: BTreeMap::new(), ideas: EnumSet::empty(), reasons: false }
    }

    /// One who holds these facts, and may reason from them.
    pub fn holding(facts: impl IntoIterator<Item = Fact>, rules: Ruleset) -> Self {
        let mut learner = Self { reasons: true, ..Self::new(rules) };
        facts.into_iter().for_each(|fact| learner.learn(fact));
        learner
    }

    pub fn read(&mut self, card: &Card) {
        card.facts().for_each(|fact| self.learn(fact));
    }

    fn learn(&mut self, fact: Fact) {
        match fact {
            Fact::Price(winner, cell) => {
                let payment = winner.is_paid(cell.value().base_points(self.rules));
                self.prices.insert((cell, winner.dealer, winner.win), payment);
            }
            Fact::Yaku(yaku) => {
                _ = self.han.insert(yaku, [false, true].map(|open| yaku.han(open, self.rules)))
            }
            Fact::Idea(idea) => self.ideas |= idea,
            Fact::Slip(_) => {}
        }
    }

    pub fn gets_right(&self, task: &Task) -> bool {
        let mut answered = task.afresh();
        self.answer(task).into_iter().flatten().for_each(|input| answered.input(input, false));
        answered.grade(EnumSet::empty()).right
    }

    /// The share of these wins that it prices rightly, in percent.
    pub fn percent_priced(&self, wins: &[Question]) -> f64 {
        let is_right = |win: &&Question| {
            let hand = win.hand();
            self.reading(hand).and_then(|reading| self.payment(hand, &reading))
                == Some(win.scored().payment())
        };
        100.0 * wins.iter().filter(is_right).count() as f64 / wins.len() as f64
    }

    /// The taps that answer a task. `None` where it takes something that has not been taught.
    pub fn answer(&self, task: &Task) -> Option<Vec<Input>> {
        if let Task::Overtake(attempt) = task {
            return self.overtake(&attempt.exercise).map(keys_for);
        }
        if let Task::Sticks(attempt) = task {
            return self.settle(&attempt.exercise.settlement);
        }
        let question = task.question()?;
        let hand = question.hand();
        let choose = |number: u8| vec![Input::Choose(number.into())];
        if let Task::Table(_) = task {
            let shown = question.scored();
            return Some(keys_for(
                self.with_honba(self.price(shown.han(), shown.fu(), shown.yakuman(), hand)?, hand)?,
            ));
        }
        if let Task::Dora(_) = task {
            return self.dora(hand).map(choose);
        }
        if let Task::FuPart(attempt) = task {
            let group = attempt.exercise.group;
            return match attempt.exercise.part {
                FuPart::Wait => self.wait_fu(question.scored().reading().wait()),
                FuPart::Pair | FuPart::Set(_) => self.group_fu(group, hand),
            }
            .map(choose);
        }
        let reading = self.reading(hand)?;
        let (han, _) = self.han(hand, &reading)?;
        let pick = |options: EnumSet<Yaku>| {
            options.iter().all(|yaku| self.han.contains_key(&yaku)).then(|| {
                let picks = (0..).zip(options).filter(|&(_, yaku)| reading.has(yaku));
                picks.map(|(place, _)| Input::Choose(place)).chain([Input::Confirm]).collect::<Vec<_>>()
            })
        };
        let fu = || if han < 5 { self.fu(hand, &reading) } else { Some(0) };
        let payment = || self.payment(hand, &reading).map(keys_for);
        match task {
            Task::Yaku(attempt) => pick(attempt.exercise.options()),
            Task::Han(_) => Some(choose(han.min(13))),
            Task::Fu(_) => fu().map(choose),
            Task::Steps(attempt) => {
                let fu = if han < 5 { choose(fu()?) } else { Vec::new() };
                Some([pick(attempt.exercise.yaku.options())?, choose(han.min(13)), fu, payment()?].concat())
            }
            Task::Payment(_) => payment(),
            Task::Call(_) => Some([vec![Input::Object], payment()?].concat()),
            _ => None,
        }
    }

    fn payment(&self, hand: &Hand, reading: &Scored) -> Option<Payment> {
        let (han, yakuman) = self.han(hand, reading)?;
        let fu = if han < 5 { self.fu(hand, reading)? } else { 0 };
        self.with_honba(self.price(han, fu, yakuman, hand)?, hand)
    }

    /// Takes the sticks and the honba off the gap, and then tries the prices that it knows from the cheapest.
    fn overtake(&self, &Overtake { standings, gap, way, .. }: &Overtake) -> Option<Payment> {
        let (table, [dealer, rival_deals]) =
            (standings.table(), [gap.seat(), gap.rival()].map(|it| it == Wind::East));
        let (idea, per_honba) = match way {
            Way::Ron => (Idea::Gap, 300),
            Way::Direct => (Idea::DirectHit, 600),
            Way::Tsumo if dealer || rival_deals => (Idea::DealerSwing, 400),
            Way::Tsumo => (Idea::TsumoSwing, 400),
        };
        let seen = [
            (Idea::Gap, true),
            (idea, true),
            (Idea::Sticks, table.sticks > 0),
            (Idea::GapHonba, table.honba > 0),
        ];
        seen.into_iter().filter(|it| it.1).try_for_each(|it| self.knows(it.0))?;
        let behind = standings.score(gap.rival()) - standings.score(gap.seat());
        let left = behind - 1000 * i32::from(table.sticks) - per_honba * i32::from(table.honba);
        let closes = |payment| match payment {
            Payment::Ron(points) if way == Way::Direct => 2 * points,
            Payment::Ron(points) => points,
            Payment::All(each) => 4 * each,
            Payment::Split { child, dealer } => 2 * child + dealer + if rival_deals { dealer } else { child },
        };
        let cells = Cell::all(self.rules).into_iter().filter(|cell| cell.occurs(way.win(), self.rules));
        let prices = cells.filter_map(|cell| self.look_up(cell, dealer, way.win()));
        prices.filter(|&payment| closes(payment).cast_signed() > left).min()
    }

    /// Lays down its largest sticks until they cover the amount, or for change while they fit.
    fn settle(
        &self,
        &Settlement { tray, debt, honba, riichi_sticks, given, .. }: &Settlement,
    ) -> Option<Vec<Input>> {
        let seen =
            [(Idea::Paying, true), (Idea::OwnShare, honba > 0), (Idea::RiichiSticks, riichi_sticks > 0)];
        seen.into_iter().filter(|it| it.1).try_for_each(|it| self.knows(it.0))?;
        let share = |points| self.knows(Idea::OwnShare).map(|()| points + 100 * u32::from(honba));
        let owed = match debt {
            Debt::Win { call: Payment::Ron(points), .. } => points + 300 * u32::from(honba),
            Debt::Win { call: Payment::Split { dealer, .. }, payer: Wind::East, .. } => share(dealer)?,
            Debt::Win { call: Payment::Split { child: points, .. } | Payment::All(points), .. } => {
                share(points)?
            }
            Debt::Draw { ready, .. } => {
                self.knows(Idea::DrawPayments)?;
                [0, 1000, 1500, 3000][ready.iter().filter(|&&ready| ready).count()]
            }
        };
        let goal = match given {
            Some(given) => self.knows(Idea::Change).map(|()| given.points() - owed)?,
            None => owed,
        };
        let mut laid = Vec::new();
        for points in tray.kinds().flat_map(|(stick, count)| vec![stick.points(); count.into()]) {
            let so_far: u32 = laid.iter().sum();
            if so_far < goal && (given.is_none() || so_far + points <= goal) {
                laid.push(points);
            }
        }
        Some(laid.into_iter().map(Input::Choose).chain([Input::Confirm]).collect())
    }

    fn knows(&self, idea: Idea) -> Option<()> {
        self.ideas.contains(idea).then_some(())
    }

    fn reading(&self, hand: &Hand) -> Option<Scored> {
        let mut readings = Vec::new();
        each_scored(hand, self.rules, &mut |reading| readings.extend(reading));
        readings.sort_by_key(Scored::rank);
        if self.ideas.contains(Idea::BestReading) { readings.pop() } else { readings.into_iter().next() }
    }

    fn dora(&self, hand: &Hand) -> Option<u8> {
        self.knows(Idea::Dora)?;
        let seen = [
            (Idea::Ura, !hand.ura_indicators().is_empty()),
            (Idea::KanDora, hand.dora_indicators().len() > 1),
            (Idea::RedFives, hand.tiles().iter().any(|tile| tile.is_red())),
            (Idea::Honba, hand.honba() > 0),
            (Idea::ThreePlayers, hand.players() == Players::Three),
            (Idea::Kita, hand.kita() > 0),
        ];
        seen.into_iter().filter(|it| it.1).try_for_each(|it| self.knows(it.0))?;
        let count =
            |wanted: &dyn Fn(&Tile) -> bool| hand.tiles().iter().filter(|tile| wanted(tile)).count() as u8;
        let mut dora = count(&|tile| tile.is_red()) + hand.kita();
        for indicator in hand.dora_indicators().iter().chain(hand.ura_indicators()) {
            let (suit, rank) = (indicator.kind().suit(), indicator.kind().rank());
            let next = match (suit, rank) {
                (Suit::Honour, _) => {
                    self.knows(Idea::DoraWraps).map(|()| [2, 3, 4, 1, 6, 7, 5][usize::from(rank - 1)])?
                }
                (Suit::Man, 1) if hand.players() == Players::Three => 9,
                (_, 9) => self.knows(Idea::DoraWraps).map(|()| 1)?,
                _ => rank + 1,
            };
            dora += count(&|tile| Some(tile.kind()) == Kind::new(suit, next));
            dora += if (suit, next) == (Suit::Honour, 4) { hand.kita() } else { 0 };
        }
        Some(dora)
    }

    /// The han, and how many yakuman they are.
    fn han(&self, hand: &Hand, reading: &Scored) -> Option<(u8, u8)> {
        let worth = reading.yaku().map(|(yaku, _)| Some(self.han.get(&yaku)?[usize::from(hand.is_open())]));
        let worth: Vec<u8> = worth.collect::<Option<_>>()?;
        let (sum, most): (u8, u8) = (worth.iter().sum(), *worth.iter().max()?);
        if most < 13 {
            return Some((sum + self.dora(hand)?, 0));
        }
        if sum > 13 {
            self.knows(Idea::ManyYakuman)?;
        }
        Some((sum, if self.rules.stack_yakuman { sum } else { most } / 13))
    }

    fn wait_fu(&self, wait: Wait) -> Option<u8> {
        self.knows(Idea::WaitFu)
            .map(|()| if matches!(wait, Wait::Closed | Wait::Edge | Wait::Single) { 2 } else { 0 })
    }

    fn group_fu(&self, group: Group, hand: &Hand) -> Option<u8> {
        let kind = group.first;
        let times = match group.shape {
            Shape::Run => return Some(0),
            Shape::Pair => {
                let winds = [hand.seat(), hand.round()].iter().filter(|wind| wind.kind() == kind).count();
                return self.knows(Idea::PairFu).map(|()| match winds {
                    2 if self.rules.double_wind_four_fu => 4,
                    0 if !kind.is_dragon() => 0,
                    _ => 2,
                });
            }
            Shape::Triplet => self.knows(Idea::TripletFu).map(|()| 1)?,
            Shape::Kan => self.knows(Idea::KanFu).map(|()| 4)?,
        };
        let concealed = match group.exposure {
            Exposure::Concealed => true,
            Exposure::Called => false,
            Exposure::Ron => !self.ideas.contains(Idea::RonTriplet),
        };
        Some(2 * times * if concealed { 2 } else { 1 } * if kind.is_terminal_or_honour() { 2 } else { 1 })
    }

    /// In full if it knows how to count all that the hand has, and otherwise by pattern.
    fn fu(&self, hand: &Hand, reading: &Scored) -> Option<u8> {
        let (ron, open) = (hand.win() == Win::Ron, hand.is_open());
        let (pattern, fu) = match () {
            () if reading.has(Yaku::Chiitoitsu) => (Idea::SevenPairsPattern, 25),
            () if reading.has(Yaku::Pinfu) => (Idea::PinfuPattern, if ron { 30 } else { 20 }),
            () if let Some(fu) = self.count_fu(hand, reading) => return Some(fu),
            () if !open => (Idea::ClosedPattern, if ron { 40 } else { 30 }),
            () if reading.has(Yaku::Toitoi) => (Idea::AllTripletsPattern, 40),
            () => (Idea::OpenPattern, 30),
        };
        self.knows(pattern).map(|()| fu)
    }

    fn count_fu(&self, hand: &Hand, reading: &Scored) -> Option<u8> {
        self.knows(Idea::FuSum)?;
        let groups = reading.reading().groups().map(|group| self.group_fu(group, hand));
        let win = match hand.win() {
            Win::Tsumo => 2,
            Win::Ron if hand.is_open() => 0,
            Win::Ron => 10,
        };
        let sum = 20 + win + groups.sum::<Option<u8>>()? + self.wait_fu(reading.reading().wait())?;
        Some(sum.next_multiple_of(10).max(30))
    }

    fn price(&self, han: u8, fu: u8, yakuman: u8, hand: &Hand) -> Option<Payment> {
        let limit = match han {
            _ if yakuman > 1 => self.knows(Idea::ManyYakuman).map(|()| Limit::Yakuman)?,
            _ if yakuman > 0 => Limit::Yakuman,
            ..=4 => return self.look_up(Cell::Counted { han, fu }, hand.is_dealer(), hand.win()),
            5 => Limit::Mangan,
            6 | 7 => Limit::Haneman,
            8..=10 => Limit::Baiman,
            11 | 12 => Limit::Sanbaiman,
            _ => self
                .knows(Idea::ThirteenHan)
                .map(|()| if self.rules.kazoe { Limit::Yakuman } else { Limit::Sanbaiman })?,
        };
        let one = self.look_up(Cell::Limit(limit), hand.is_dealer(), hand.win())?;
        Some(one.map(|points| points * u32::from(yakuman.max(1))))
    }

    fn look_up(&self, cell: Cell, dealer: bool, win: Win) -> Option<Payment> {
        let shown = |cell| self.prices.get(&(cell, dealer, win)).copied();
        let counted = if let Cell::Counted { han, fu } = cell { Some((han, fu)) } else { None };
        let mangan = || self.look_up(Cell::Limit(Limit::Mangan), dealer, win);
        let capped = || {
            counted
                .filter(|&(han, fu)| han == 4 && fu >= 40)
                .and(self.knows(Idea::Cap))
                .and_then(|()| mangan())
        };
        let by_doubling = || {
            let (han, fu) = self.knows(Idea::Doubling).and(counted)?;
            let twins = [(han + 1, fu / 2), (han + 2, fu / 4), (han - 1, fu.saturating_mul(2))];
            let exact =
                |&(other_han, other_fu): &(u8, u8)| u32::from(other_fu) << other_han == u32::from(fu) << han;
            twins.into_iter().filter(exact).find_map(|(han, fu)| shown(Cell::Counted { han, fu }))
        };
        let by_formula = || {
            let (han, fu) = self.knows(Idea::Formula).and(counted).filter(|_| win == Win::Ron)?;
            let points = (u32::from(fu) * 4 * 2_u32.pow(han.into()) * if dealer { 6 } else { 4 })
                .next_multiple_of(100);
            Some(Payment::Ron(points).min(mangan()?))
        };
        let from_the_ron = || {
            let half = |points: u32| (points / 2).next_multiple_of(100);
            match (win, dealer) {
                (Win::Ron, _) => None,
                (Win::Tsumo, false) => {
                    let ron = self
                        .knows(Idea::Halving)
                        .and_then(|()| self.look_up(cell, false, Win::Ron))?
                        .total_with(Players::Four);
                    Some(Payment::Split { child: half(half(ron)), dealer: half(ron) })
                }
                (Win::Tsumo, true) => {
                    let split =
                        self.knows(Idea::DealerShare).and_then(|()| self.look_up(cell, false, win))?;
                    Some(Payment::All(split.amounts()[1]))
                }
            }
        };
        let reasoned = || capped().or_else(by_doubling).or_else(by_formula).or_else(from_the_ron);
        shown(cell).or_else(|| self.reasons.then(reasoned).flatten())
    }

    fn with_honba(&self, payment: Payment, hand: &Hand) -> Option<Payment> {
        if hand.honba() > 0 {
            self.knows(Idea::Honba)?;
        }
        let of_three = hand.players() == Players::Three && self.ideas.contains(Idea::ThreePlayerPayments);
        let each = match hand.win() {
            Win::Ron if of_three => 200,
            Win::Ron => 300,
            Win::Tsumo => 100,
        };
        Some(payment.map(|points| points + each * u32::from(hand.honba())))
    }
}
