//! A winning hand in, every one of its yaku out, picked from among near misses.

use std::cmp::Reverse;

use enumset::EnumSet;

use super::grade::tile_topics;
use super::{Deal, Exercise, Grade, Input, Learner, Outline, Profile, Restoring, Scope, Step};
use crate::hands::dealing::{Dice, Question, QuestionSpec, Topic, Unmet};
use crate::hands::explain::{Flaw, NearMiss, equal_readings};
use crate::hands::slips::Slip;
use crate::mahjong::Win;
use crate::scoring::{Scored, Yaku};

/// As many for a hand of one yaku as for one of five.
const OPTIONS: usize = 9;
const FEWEST_WRONG: usize = 2;
/// Chance adds less than this to each nearness, so that a rare yaku on offer need not be right.
const JITTER: u32 = 4;
/// An outline names a yaku by the checksum of its name, which never changes.
const NAME_CODE: crc::Crc<u16> = crc::Crc::<u16>::new(&crc::CRC_16_XMODEM);

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PickYaku {
    pub question: Question,
    /// The yaku of each reading that pays most. Any one of these sets is right.
    accepted: Vec<EnumSet<Yaku>>,
    /// The wrong options, nearest first.
    near_misses: Vec<NearMiss>,
    /// Whether the options were held to some yaku, so that the hand alone does not give them.
    limited: bool,
}

impl PickYaku {
    pub fn new(question: Question) -> Self {
        Self::drawing_on(question, EnumSet::all())
    }

    /// Offers only yaku that are `taught`. `None` if the hand has another.
    pub fn among(question: Question, taught: EnumSet<Yaku>) -> Option<Self> {
        Some(Self::drawing_on(question, taught)).filter(|it| it.options().is_subset(taught))
    }

    fn drawing_on(question: Question, pool: EnumSet<Yaku>) -> Self {
        let accepted: Vec<_> = equal_readings(&question).iter().map(Scored::yaku_set).collect();
        let right: EnumSet<Yaku> = accepted.iter().copied().collect();
        let tiles = question.hand().tiles();
        let seed = tiles.iter().fold(0_u64, |seed, tile| seed.rotate_left(5) ^ tile.kind().index() as u64);
        let mut dice = Dice::new(seed);
        let mut near_misses = NearMiss::all(&question);
        dice.shuffle(&mut near_misses);
        near_misses.sort_by_cached_key(|miss| Reverse(u32::from(miss.nearness) + dice.below(JITTER)));
        near_misses.retain(|miss| pool.contains(miss.yaku));
        near_misses.truncate(OPTIONS.saturating_sub(right.len()));
        Self { question, accepted, near_misses, limited: pool != EnumSet::all() }
    }

    /// Whether the hand has one set of yaku, and leaves room for wrong options.
    pub(super) fn can_ask(question: &Question) -> bool {
        let key = question.scored().yaku_set();
        key.len() + FEWEST_WRONG <= OPTIONS && equal_readings(question).iter().all(|it| it.yaku_set() == key)
    }

    /// In the order of the list of yaku, which says nothing of this hand. [`Input::Choose`] takes a place in it.
    pub fn options(&self) -> EnumSet<Yaku> {
        self.accepted.iter().copied().flatten().chain(self.near_misses.iter().map(|miss| miss.yaku)).collect()
    }

    pub fn key(&self) -> EnumSet<Yaku> {
        self.question.scored().yaku_set()
    }

    pub fn accepts(&self, picked: EnumSet<Yaku>) -> bool {
        self.accepted.contains(&picked)
    }

    /// The yaku that an answer lacks.
    pub fn missed(&self, picked: EnumSet<Yaku>) -> EnumSet<Yaku> {
        if self.accepts(picked) { EnumSet::empty() } else { self.key() - picked }
    }

    /// The wrong options, with those that were picked first.
    pub fn near_misses(&self, picked: EnumSet<Yaku>) -> Vec<NearMiss> {
        let mut near_misses = self.near_misses.clone();
        near_misses.sort_by_key(|miss| !picked.contains(miss.yaku));
        near_misses
    }

    /// The slip that picking this wrong option is.
    fn slip_of(&self, miss: NearMiss) -> Slip {
        match (miss.yaku, miss.flaw) {
            (_, Flaw::PoorerReading) => Slip::PoorerReading,
            (Yaku::Pinfu, _) => Slip::PinfuGranted,
            (Yaku::MenzenTsumo, Flaw::Open) if self.question.hand().win() == Win::Tsumo => Slip::OpenTsumoHan,
            (_, Flaw::RonTriplet(_)) => Slip::RonTripletConcealed,
            _ => Slip::YakuGranted,
        }
    }
}

fn slip_of_missing(yaku: Yaku) -> Slip {
    if yaku == Yaku::Pinfu { Slip::PinfuDenied } else { Slip::YakuMissed }
}

pub(super) fn code(yaku: Yaku) -> u32 {
    NAME_CODE.checksum(yaku.name().as_bytes()).into()
}

impl Exercise for PickYaku {
    type Draft = EnumSet<Yaku>;
    type Answer = EnumSet<Yaku>;

    /// The han would say how many to pick, and the fu whether one is pinfu.
    const PROFILE: Profile =
        Profile { scope: Scope::OneStep, hints: EnumSet::empty(), tiles: true, seconds: 8 };

    fn deal(deal: &mut Deal<'_, '_>) -> Result<Self, Unmet> {
        deal.hands.hand(&Self::can_ask).map(Self::new)
    }

    fn admits(spec: &QuestionSpec) -> bool {
        spec.yaku.is_none()
    }

    fn answers_alike(one: &Question, other: &Question) -> bool {
        one.scored().yaku_set() == other.scored().yaku_set()
    }

    /// Every hand has a yaku, so none is no answer.
    fn input(&self, picked: &mut EnumSet<Yaku>, input: Input) -> Option<EnumSet<Yaku>> {
        let options = self.options();
        if let Input::Choose(place) = input {
            *picked ^= options.iter().nth(place as usize)?;
        }
        Some(*picked & options).filter(|picked| input == Input::Confirm && !picked.is_empty())
    }

    fn grade(&self, &picked: &EnumSet<Yaku>, _: Learner<'_>) -> Grade {
        let (right, missed) = (self.accepts(picked), self.missed(picked));
        let held = if right { picked } else { self.key() };
        let added = || self.near_misses.iter().copied().filter(|miss| picked.contains(miss.yaku));
        let blamed: EnumSet<Slip> =
            added().map(|miss| self.slip_of(miss)).chain(missed.iter().map(slip_of_missing)).collect();
        let invited = self.near_misses.iter().map(|&miss| self.slip_of(miss));
        let tested = invited.chain(held.iter().map(slip_of_missing)).collect();
        let mut grade = Grade::new(self, right).blaming(blamed.iter().collect(), tested);
        for yaku in held {
            grade.note(Topic::Yaku(yaku), missed.contains(yaku));
        }
        for miss in added() {
            grade.note(Topic::Yaku(miss.yaku), true);
        }
        grade
    }

    fn working(&self, _: &EnumSet<Yaku>) -> Vec<Step> {
        // Thirteen orphans has no groups to show.
        Vec::from_iter(self.question.scored().reading().groups().next().map(|_| Step::Reading))
    }

    fn question(&self) -> Option<&Question> {
        Some(&self.question)
    }

    fn topics(&self) -> Vec<Topic> {
        tile_topics(&self.question)
    }

    fn outline(&self) -> Outline {
        Outline::of(&self.question, self.options().iter().filter(|_| self.limited).map(code))
    }

    fn restore(from: Restoring<'_>) -> Option<Self> {
        let [question] = from.questions else { return None };
        if from.numbers.is_empty() {
            return Some(Self::new(question.clone()));
        }
        let named = |&number: &u32| Yaku::ALL.iter().copied().find(|&yaku| code(yaku) == number);
        Self::among(question.clone(), from.numbers.iter().map(named).collect::<Option<_>>()?)
    }
}
