//! Why a hand lacks a yaku, and how near it comes to having it.

#[cfg(test)]
mod tests;

use crate::hands::dealing::Question;
use crate::mahjong::{self, Hand, Kind, KindSet, Suit, Win};
use crate::scoring::{Exposure, FuReason, Group, Scored, Shape, Wait, Yaku, scored_readings};

/// One fact about the best reading of a hand that rules a yaku out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    Open,
    /// The table does not show the declaration or the circumstance.
    NotShown,
    WonBy(Win),
    /// The hand has this greater yaku in its place.
    Replaced(Yaku),
    BesideYakuman,
    /// Only a reading that pays less has it.
    PoorerReading,
    IsSevenPairs,
    NotSevenPairs,
    Wait(Wait),
    ValuePair(Kind),
    Holds(Kind),
    HasGroup(Group),
    /// This group has no terminal or honour.
    Inside(Group),
    SecondSuit,
    /// It has only so many pairs of identical runs.
    TwinRuns(u8),
    /// It has only so many of this kind.
    TooFew(Kind, u8),
    /// The wind that counts is `needed`, and the triplet is of another.
    OtherWind {
        held: Kind,
        needed: Kind,
    },
    NoRun(Kind),
    NoTriplet(Kind),
    RonTriplet(Kind),
    ConcealedTriplets(u8),
    Kans(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct NearMiss {
    pub yaku: Yaku,
    pub flaw: Flaw,
    /// From 0, nothing like it, to 9, easily taken for it. These are our judgement.
    pub nearness: u8,
}

impl NearMiss {
    /// One for each yaku that no best-paid reading has. It leaves out the rarest yakuman,
    /// and the yaku that this set of tiles cannot make.
    pub fn all(question: &Question) -> Vec<Self> {
        let (hand, scored) = (question.hand(), question.scored());
        let readings = scored_readings(hand, scored.rules());
        let best = BestReading { hand, scored, groups: scored.reading().groups().collect() };
        let near_miss = |yaku: Yaku| {
            if readings.iter().any(|reading| reading.has(yaku) && reading.payment() == scored.payment()) {
                return None;
            }
            let found = best.flaw(yaku);
            let otherwise_near = found.map_or(9, |(_, nearness)| nearness / 2);
            let (flaw, nearness) = match found {
                _ if readings.iter().any(|reading| reading.has(yaku)) => (Flaw::PoorerReading, 9),
                _ if scored.yakuman() > 0 && !yaku.is_yakuman() => (Flaw::BesideYakuman, otherwise_near / 2),
                _ if hand.is_open() && yaku.needs_closed_hand(scored.rules()) && !yaku.is_yakuman() => {
                    (Flaw::Open, otherwise_near)
                }
                found => found?,
            };
            Some(Self { yaku, flaw, nearness })
        };
        let possible = Yaku::ALL.iter().copied().filter(|yaku| yaku.occurs_with(hand.players()));
        possible.filter_map(near_miss).collect()
    }
}

/// The hand in the reading that counts.
struct BestReading<'a> {
    hand: &'a Hand,
    scored: &'a Scored,
    groups: Vec<Group>,
}

/// A flaw and its nearness.
type Found = Option<(Flaw, u8)>;

impl BestReading<'_> {
    /// `None` if the tiles have no flaw. The caller checks whether an open hand or a yakuman rules the yaku out.
    fn flaw(&self, yaku: Yaku) -> Found {
        use Yaku::*;
        let (hand, scored) = (self.hand, self.scored);
        let greater: &[Yaku] = match yaku {
            Riichi => &[DoubleRiichi],
            Iipeikou | Chiitoitsu => &[Ryanpeikou],
            Chanta => &[Junchan, Honroutou],
            Honitsu => &[Chinitsu],
            _ => &[],
        };
        if let Some(&greater) = greater.iter().find(|&&greater| scored.has(greater)) {
            return Some((Flaw::Replaced(greater), 9));
        }
        let declared = u8::from(hand.riichi() != mahjong::Riichi::None);
        match yaku {
            Riichi => (declared == 0).then_some((Flaw::NotShown, 6)),
            DoubleRiichi => Some((Flaw::NotShown, 2 * declared)),
            Ippatsu => Some((Flaw::NotShown, 4 * declared)),
            MenzenTsumo => self.won_by(Win::Tsumo).map(|flaw| (flaw, 5)),
            Haitei | Rinshan => Some(self.won_by(Win::Tsumo).map_or((Flaw::NotShown, 2), |flaw| (flaw, 0))),
            Houtei | Chankan => Some(self.won_by(Win::Ron).map_or((Flaw::NotShown, 1), |flaw| (flaw, 0))),
            Pinfu | Iipeikou | Ryanpeikou | Toitoi if scored.has(Chiitoitsu) => Some((Flaw::IsSevenPairs, 5)),
            Pinfu => self.pinfu(),
            Tanyao => self.only(KindSet::SIMPLES),
            Iipeikou => self.twin_runs(1),
            Ryanpeikou => self.twin_runs(2),
            Jikaze => self.wind(hand.seat().kind()),
            Bakaze => self.wind(hand.round().kind()),
            Haku => self.value_triplet(Kind::WHITE),
            Hatsu => self.value_triplet(Kind::GREEN),
            Chun => self.value_triplet(Kind::RED),
            Chiitoitsu => Some((Flaw::NotSevenPairs, (2 * self.kinds_held_twice()).saturating_sub(2).min(8))),
            SanshokuDoujun => {
                self.three_runs((1..=7).map(|rank| Suit::NUMBERED.map(|suit| Kind::new(suit, rank))))
            }
            Ittsu => self.three_runs(Suit::NUMBERED.map(|suit| [1, 4, 7].map(|rank| Kind::new(suit, rank)))),
            SanshokuDoukou => self.triplets_in_three_suits(),
            Chanta => self.outside(),
            Junchan => match self.outside() {
                Some((flaw, nearness)) => Some((flaw, nearness * 2 / 3)),
                None => self.an_honour(8),
            },
            Toitoi => {
                let runs = self.matching(|group| group.shape == Shape::Run);
                Some((Flaw::HasGroup(*runs.first()?), nearness(runs.len(), 3)))
            }
            Sanankou => self.concealed_triplets(3),
            Suuankou => self.concealed_triplets(4),
            Sankantsu => {
                let kans = count(self.matching(|group| group.shape == Shape::Kan));
                (kans < 3).then_some((Flaw::Kans(kans), 4 * kans))
            }
            Honroutou => self.only(KindSet::TERMINALS_AND_HONOURS),
            Shousangen => self.honour_set(KindSet::DRAGONS, 2),
            Daisangen => self.honour_set(KindSet::DRAGONS, 3),
            Shousuushii => self.honour_set(KindSet::WINDS, 2),
            Daisuushii => self.honour_set(KindSet::WINDS, 3),
            Honitsu => self.one_suit(KindSet::HONOURS),
            Chinitsu => self.one_suit(KindSet::EMPTY).or_else(|| self.an_honour(7)),
            Tsuuiisou => self.only(KindSet::HONOURS),
            Chinroutou => self.only(KindSet::TERMINALS),
            Ryuuiisou => self.only(KindSet::GREENS),
            Kokushi | KokushiJuusanmen | SuuankouTanki | Chuuren | JunseiChuuren | Suukantsu | Tenhou
            | Chiihou => None,
        }
    }

    fn held(&self, kind: Kind) -> u8 {
        self.hand.inventory().all.get(kind)
    }

    fn kinds_held_twice(&self) -> u8 {
        count(Kind::all().filter(|&kind| self.held(kind) >= 2))
    }

    fn matching(&self, wanted: impl Fn(Group) -> bool) -> Vec<Group> {
        self.groups.iter().copied().filter(|&group| wanted(group)).collect()
    }

    fn has_triplet(&self, kind: Kind) -> bool {
        self.groups.iter().any(|group| group.is_triplet_or_kan() && group.first == kind)
    }

    fn runs_from(&self, kind: Kind) -> u8 {
        count(self.matching(|group| group.shape == Shape::Run && group.first == kind))
    }

    fn won_by(&self, needed: Win) -> Option<Flaw> {
        (self.hand.win() != needed).then_some(Flaw::WonBy(self.hand.win()))
    }

    fn pinfu(&self) -> Found {
        let earns = |reason| self.scored.fu_items().iter().any(|item| item.reason == reason);
        let mut flaws =
            Vec::from_iter(self.matching(Group::is_triplet_or_kan).into_iter().map(Flaw::HasGroup));
        flaws.extend(
            self.groups.first().filter(|_| earns(FuReason::Pair)).map(|pair| Flaw::ValuePair(pair.first)),
        );
        flaws.extend(earns(FuReason::Wait).then_some(Flaw::Wait(self.scored.reading().wait())));
        Some((*flaws.first()?, nearness(flaws.len(), 3)))
    }

    /// For a yaku that allows only these kinds.
    fn only(&self, allowed: KindSet) -> Found {
        let spoilers = self.matching(|group| group.kinds().any(|kind| !allowed.contains(kind)));
        let kind = self.hand.inventory().kinds.without(allowed).iter().next()?;
        Some((Flaw::Holds(kind), nearness(spoilers.len(), 3)))
    }

    /// For a yaku that allows no honours, where the hand has no other flaw.
    fn an_honour(&self, nearness: u8) -> Found {
        let honour = (self.hand.inventory().kinds & KindSet::HONOURS).iter().next()?;
        Some((Flaw::Holds(honour), nearness))
    }

    fn one_suit(&self, beside: KindSet) -> Found {
        let kinds = self.hand.inventory().kinds;
        let suits = Suit::NUMBERED.map(KindSet::suit);
        let strays = |suit: KindSet| self.matching(|group| !(suit | beside).contains(group.first)).len();
        let several = suits.iter().filter(|&&suit| kinds.meets(suit)).count() > 1;
        several.then_some((Flaw::SecondSuit, nearness(suits.map(strays).into_iter().min()?, 4)))
    }

    fn twin_runs(&self, needed: u8) -> Found {
        let twins: u8 = Kind::all().map(|kind| self.runs_from(kind) / 2).sum();
        let runs = self.matching(|group| group.shape == Shape::Run);
        let overlap = runs.iter().any(|run| self.runs_from(run.first.plus(1)) > 0);
        let nearness = match needed.checked_sub(twins).filter(|&short| short > 0)? {
            1 if overlap => 8,
            1 => 3 + twins,
            _ => 0,
        };
        Some((Flaw::TwinRuns(twins), nearness))
    }

    fn value_triplet(&self, kind: Kind) -> Found {
        let held = self.held(kind);
        (held < 3).then_some((Flaw::TooFew(kind, held), if held == 2 { 8 } else { 1 }))
    }

    fn wind(&self, needed: Kind) -> Found {
        match KindSet::WINDS.iter().find(|&wind| self.has_triplet(wind)) {
            Some(held) if self.held(needed) == 0 => Some((Flaw::OtherWind { held, needed }, 9)),
            _ => self.value_triplet(needed),
        }
    }

    /// Judges by the pattern that the hand comes nearest to.
    fn three_runs(&self, patterns: impl IntoIterator<Item = [Option<Kind>; 3]>) -> Found {
        let gaps = patterns.into_iter().map(|pattern| {
            let missing =
                Vec::from_iter(pattern.into_iter().flatten().filter(|&kind| self.runs_from(kind) == 0));
            let tiles = missing.iter().flat_map(|first| (0..3).map(|step| first.plus(step)));
            (missing.len(), tiles.filter(|&kind| self.held(kind) == 0).count(), missing.first().copied())
        });
        let (runs, tiles, first) = gaps.min()?;
        Some((Flaw::NoRun(first?), nearness(runs + tiles.saturating_sub(1), 2)))
    }

    fn triplets_in_three_suits(&self) -> Found {
        let lacking = |rank| {
            let kinds = Suit::NUMBERED.into_iter().filter_map(move |suit| Kind::new(suit, rank));
            Vec::from_iter(kinds.filter(|&kind| !self.has_triplet(kind)))
        };
        let in_set = |&rank: &u8| {
            Kind::new(Suit::Man, rank).is_some_and(|man| self.hand.players().kinds().contains(man))
        };
        let missing = (1..=9).filter(in_set).map(lacking).min_by_key(Vec::len)?;
        Some((Flaw::NoTriplet(*missing.first()?), nearness(missing.len(), 8)))
    }

    fn outside(&self) -> Found {
        let inside = self.matching(|group| !group.kinds().any(Kind::is_terminal_or_honour));
        Some((Flaw::Inside(*inside.first()?), nearness(inside.len(), 4)))
    }

    fn concealed_triplets(&self, needed: u8) -> Found {
        let triplets = self.matching(Group::is_triplet_or_kan);
        let concealed = count(triplets.iter().filter(|group| group.exposure == Exposure::Concealed));
        let short = needed.checked_sub(concealed).filter(|&short| short > 0)?;
        Some(match triplets.iter().find(|group| group.exposure == Exposure::Ron) {
            Some(group) if short == 1 => (Flaw::RonTriplet(group.first), 9),
            _ if count(&triplets) >= needed => {
                (Flaw::ConcealedTriplets(concealed), 7_u8.saturating_sub(short))
            }
            _ => (Flaw::ConcealedTriplets(concealed), if short == 1 { 5 } else { 0 }),
        })
    }

    /// For a yaku of triplets of all these kinds, of which one needs only `least` tiles.
    fn honour_set(&self, kinds: KindSet, least: u8) -> Found {
        let short = Vec::from_iter(kinds.iter().filter(|&kind| self.held(kind) < 3));
        let kind = short.iter().copied().min_by_key(|&kind| self.held(kind))?;
        let absent = kinds.iter().filter(|&kind| self.held(kind) == 0).count();
        let nearness = [8, 5, 0][absent.min(2)];
        match short[..] {
            _ if self.held(kind) < least => Some((Flaw::TooFew(kind, self.held(kind)), nearness)),
            [_] => None,
            _ => Some((Flaw::NoTriplet(kind), nearness)),
        }
    }
}

/// 9 for a single fault, and `step` less for each further one.
fn nearness(faults: usize, step: u8) -> u8 {
    (1..faults).fold(9, |nearness, _| nearness.saturating_sub(step))
}

fn count<T>(items: impl IntoIterator<Item = T>) -> u8 {
    items.into_iter().map(|_| 1).sum()
}
