//! Players with one habit each. They score from the parts of a `Scored` with arithmetic of their own, and share
//! nothing with `slips` but its names. A habit is applied wherever it can be, as a person's would be.
//!
//! They make no other mistake, which is kinder than life.

use crate::hands::dealing::Question;
use crate::hands::slips::Slip;
use crate::mahjong::{Kind, Players, Suit, Tile, Win};
use crate::named::Named;
use crate::scoring::{Exposure, FuReason, Payment, Shape, Wait, Yaku};
use crate::trainer::learner::Fact;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    Always(Slip),
    Overlooks(Yaku),
    /// Terminals and honours are priced as simples.
    NoDoubleForTerminals,
    /// Concealed triplets are priced as open ones.
    NoDoubleForConcealed,
}

/// What a player has in mind on the way to the payment.
#[derive(Clone, Copy)]
pub struct Reckoning {
    pub dora: u8,
    pub han: u8,
    pub fu: u8,
    pub payment: Payment,
}

impl Habit {
    pub fn all() -> Vec<Self> {
        use Slip::*;
        // These are one-off errors of the eye or hand, or need a second reading, or are played in other ways here.
        let unplayed = [YakuMissed, TripletFu, PoorerReading, LimitMisjudged, NeighbourCell];
        let comes_up = |fact: Fact| {
            fact.topic().is_some_and(|it| it.shows_in_whole_hands() && it.spec().occurs_with(Players::Four))
        };
        let played = |slip: &Slip| !unplayed.contains(slip) && comes_up(Fact::Slip(*slip));
        let slips = Slip::ALL.iter().copied().filter(played).map(Self::Always);
        let yaku = [
            Yaku::MenzenTsumo,
            Yaku::Pinfu,
            Yaku::Tanyao,
            Yaku::Iipeikou,
            Yaku::SanshokuDoujun,
            Yaku::Bakaze,
        ];
        slips
            .chain(yaku.map(Self::Overlooks))
            .chain([Self::NoDoubleForTerminals, Self::NoDoubleForConcealed])
            .collect()
    }

    /// What the coach should call it.
    pub fn name(self) -> Fact {
        match self {
            Self::Always(slip) => Fact::Slip(slip),
            Self::Overlooks(yaku) => Fact::Yaku(yaku),
            Self::NoDoubleForTerminals | Self::NoDoubleForConcealed => Fact::Slip(Slip::TripletFu),
        }
    }
}

/// With no habit, this is a second scorer that must agree with the engine.
pub struct Player<'a> {
    pub habit: Option<Habit>,
    pub question: &'a Question,
}

impl Player<'_> {
    pub fn reckon(&self) -> Reckoning {
        let (dora, fu) = (self.dora(), self.fu());
        // Whoever finds no yaku in a hand that has won looks again.
        let han = self.yaku_han().max(1) + dora;
        Reckoning { dora, han, fu, payment: self.payment(self.base(han, fu)) }
    }

    fn does(&self, slip: Slip) -> bool {
        self.habit == Some(Habit::Always(slip))
    }

    fn is_tsumo(&self) -> bool {
        self.question.hand().win() == Win::Tsumo
    }

    fn dora(&self) -> u8 {
        let hand = self.question.hand();
        let tiles = hand.tiles();
        let held = |shown: &Tile| {
            tiles.iter().filter(|tile| Some(tile.kind()) == self.dora_for(shown.kind())).count()
        };
        let counts = [
            (Slip::DoraMissed, hand.dora_indicators().iter().map(held).sum()),
            (Slip::UraMissed, hand.ura_indicators().iter().map(held).sum()),
            (Slip::RedFiveMissed, tiles.iter().filter(|tile| tile.is_red()).count()),
        ];
        counts.into_iter().filter(|&(slip, _)| !self.does(slip)).map(|(_, count)| count as u8).sum()
    }

    fn dora_for(&self, shown: Kind) -> Option<Kind> {
        let rank = shown.rank();
        let (first, last) = match (shown.suit(), rank) {
            (Suit::Honour, ..=4) => (1, 4),
            (Suit::Honour, _) => (5, 7),
            _ => (1, 9),
        };
        let rank = match self.habit {
            Some(Habit::Always(Slip::IndicatorAsDora)) => rank,
            Some(Habit::Always(Slip::IndicatorBackwards)) if rank == first => last,
            Some(Habit::Always(Slip::IndicatorBackwards)) => rank - 1,
            Some(Habit::Always(Slip::IndicatorWrap)) if rank == last => return None,
            _ if rank == last => first,
            _ => rank + 1,
        };
        Kind::new(shown.suit(), rank)
    }

    fn sees_pinfu(&self) -> bool {
        let scored = self.question.scored();
        let runs = scored.reading().groups().filter(|group| group.shape == Shape::Run).count();
        let granted = self.does(Slip::PinfuGranted) && runs == 4 && !self.question.hand().is_open();
        let blind = self.does(Slip::PinfuDenied) || self.habit == Some(Habit::Overlooks(Yaku::Pinfu));
        granted || (scored.has(Yaku::Pinfu) && !blind)
    }

    fn yaku_han(&self) -> u8 {
        use Yaku::*;
        let open = self.question.hand().is_open();
        let seen = |&(yaku, _): &(Yaku, u8)| yaku != Pinfu && self.habit != Some(Habit::Overlooks(yaku));
        let worth = |(yaku, han)| {
            let reduced =
                open && matches!(yaku, SanshokuDoujun | Ittsu | Chanta | Junchan | Honitsu | Chinitsu);
            han + u8::from(reduced && self.does(Slip::OpenHanNotReduced))
        };
        let han: u8 = self.question.scored().yaku().filter(seen).map(worth).sum();
        han + u8::from(self.sees_pinfu()) + u8::from(open && self.is_tsumo() && self.does(Slip::OpenTsumoHan))
    }

    fn fu(&self) -> u8 {
        let (scored, open, tsumo) = (self.question.scored(), self.question.hand().is_open(), self.is_tsumo());
        if scored.has(Yaku::Chiitoitsu) {
            return if self.does(Slip::SevenPairsFu) { 30 } else { 25 };
        }
        if self.sees_pinfu() {
            let ten = if tsumo {
                self.does(Slip::PinfuTsumoFu) || self.does(Slip::ClosedRonFuOnTsumo)
            } else {
                !self.does(Slip::ClosedRonFuMissed)
            };
            return if ten { 30 } else { 20 };
        }
        let closed_win =
            if tsumo { self.does(Slip::ClosedRonFuOnTsumo) } else { !self.does(Slip::ClosedRonFuMissed) };
        let narrow_wait = match scored.reading().wait() {
            // Whoever denies pinfu takes its wait for a narrow one.
            Wait::TwoSided => self.does(Slip::PinfuDenied) && scored.has(Yaku::Pinfu),
            Wait::TwoPairs => self.does(Slip::WaitFuAdded),
            Wait::Closed | Wait::Edge | Wait::Single => !self.does(Slip::WaitFuMissed),
        };
        let pair =
            scored.fu_items().iter().filter(|item| item.reason == FuReason::Pair && !self.does(Slip::PairFu));
        let sum = 20
            + 10 * u8::from(closed_win && !open)
            + 2 * u8::from(tsumo && !self.does(Slip::TsumoFuMissed))
            + 2 * u8::from(narrow_wait)
            + pair.map(|item| item.fu).sum::<u8>()
            + self.set_fu();
        match sum {
            20 if open && (tsumo || !self.does(Slip::OpenRonTwenty)) => 30,
            _ if self.does(Slip::FuNotRounded) => sum / 10 * 10,
            _ => sum.div_ceil(10) * 10,
        }
    }

    fn set_fu(&self) -> u8 {
        let sets = self.question.scored().reading().groups().filter(|group| group.is_triplet_or_kan());
        let fu = sets.map(|set| {
            let kan = set.shape == Shape::Kan;
            let forgets = |habit| !kan && self.habit == Some(habit);
            let concealed = match set.exposure {
                Exposure::Concealed => !forgets(Habit::NoDoubleForConcealed),
                Exposure::Ron => self.does(Slip::RonTripletConcealed),
                Exposure::Called => false,
            };
            let terminal = set.first.is_terminal_or_honour() && !forgets(Habit::NoDoubleForTerminals);
            (if kan && !self.does(Slip::KanFu) { 8 } else { 2 }) << (u8::from(concealed) + u8::from(terminal))
        });
        fu.sum()
    }

    fn base(&self, han: u8, fu: u8) -> u32 {
        let scored = self.question.scored();
        let rounds_up = scored.rules().kiriage != self.does(Slip::Kiriage);
        match han {
            _ if scored.yakuman() > 0 => 8000 * u32::from(scored.yakuman()),
            13.. if scored.rules().kazoe => 8000,
            11.. => 6000,
            8.. => 4000,
            6.. => 3000,
            5 => 2000,
            _ => match u32::from(fu) << (han + 2) {
                1920 if rounds_up => 2000,
                base if self.does(Slip::LimitMissed) => base,
                base => base.min(2000),
            },
        }
    }

    fn payment(&self, base: u32) -> Payment {
        let hand = self.question.hand();
        let honba = if self.does(Slip::HonbaMissed) { 0 } else { u32::from(hand.honba()) };
        let a_honba = if self.is_tsumo() && !self.does(Slip::HonbaShare) { 100 } else { 300 };
        let share = |times: u32| {
            let points = (times * base).div_ceil(100) * 100 + a_honba * honba;
            if self.does(Slip::Zeros) { points * 10 } else { points }
        };
        let as_dealer = hand.is_dealer() && !self.does(Slip::DealerSwapped);
        match (self.is_tsumo(), hand.is_dealer()) {
            (false, _) => Payment::Ron(share(if as_dealer { 6 } else { 4 })),
            (true, true) if self.does(Slip::TotalForSplit) => Payment::All(3 * share(2)),
            (true, true) => Payment::All(share(if as_dealer { 2 } else { 1 })),
            (true, false) if self.does(Slip::OrderSwapped) => {
                Payment::Split { child: share(2), dealer: share(1) }
            }
            (true, false) => Payment::Split { child: share(1), dealer: share(2) },
        }
    }
}
