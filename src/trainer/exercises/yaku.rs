//! A winning hand in, every one of its yaku out, picked from among near misses.

use std::cmp::Reverse;

use enumset::EnumSet;
use serde::{Deserialize, Serialize};

use super::grade::tile_topics;
use super::{BadPrompt, CountHan, Deal, Exercise, Grade, Input, Profile, Referee, Scope, Step};
use crate::hands::dealing::{Dice, Question, QuestionSpec, Unmet};
use crate::hands::explain::{Flaw, NearMiss, equal_readings};
use crate::hands::slips::Slip;
use crate::mahjong::Win;
use crate::scoring::{Scored, Yaku};
use crate::trainer::facts::{Fact, Need, Topic};
use crate::trainer::packing::Packed;
use crate::trainer::settings::Hint;

/// As many for a hand of one yaku as for one of five.
const OPTIONS: usize = 9;
const FEWEST_WRONG: usize = 2;
/// Chance adds less than this to each nearness, so that a rare yaku on offer need not be right.
const JITTER: u32 = 4;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PickYaku {
    pub question: Question,
    /// The yaku of each reading that pays most. Any one of these sets is right.
    accepted: Vec<EnumSet<Yaku>>,
    /// The wrong options, nearest first.
    near_misses: Vec<NearMiss>,
    /// Whether the wrong options were held to some yaku, so that the hand alone does not give them.
    limited: bool,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct YakuPrompt {
    hand: Packed,
    /// The wrong options, unless the hand alone gives them.
    decoys: Option<EnumSet<Yaku>>,
}

impl PickYaku {
    /// Its wrong options are the nearest misses in the `pool`.
    pub fn new(question: Question, pool: EnumSet<Yaku>) -> Self {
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
        tiny_sort::stable::sort_by_key(&mut near_misses, |miss| !picked.contains(miss.yaku));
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

impl Exercise for PickYaku {
    type Prompt = YakuPrompt;
    type Draft = EnumSet<Yaku>;
    type Answer = EnumSet<Yaku>;

    /// The han would say how many to pick, and the fu whether one is pinfu.
    const PROFILE: Profile =
        Profile { scope: Scope::OneStep, hints: EnumSet::empty(), tiles: true, stages: 1, seconds: 8 };

    fn deal(deal: &mut Deal<'_, '_>) -> Result<Self, Unmet> {
        let question =
            deal.hands.hand(&|it| deal.taught.meets(&CountHan::needs_of(it)) && Self::can_ask(it))?;
        Ok(Self::new(question, deal.taught.yaku()))
    }

    fn admits(spec: &QuestionSpec) -> bool {
        spec.yaku.is_none()
    }

    fn answers_alike(one: &Question, other: &Question) -> bool {
        one.scored().yaku_set() == other.scored().yaku_set()
    }

    fn needs(&self) -> Vec<Need<'_>> {
        let options = self.options().iter().map(|yaku| Need::Fact(Fact::Yaku(yaku)));
        CountHan::needs_of(&self.question).into_iter().chain(options).collect()
    }

    fn tests(&self) -> Vec<Fact> {
        self.key().iter().map(Fact::Yaku).collect()
    }

    /// Every hand has a yaku, so none is no answer.
    fn input(&self, _: usize, picked: &mut EnumSet<Yaku>, input: Input) -> Option<EnumSet<Yaku>> {
        let options = self.options();
        if let Input::Choose(place) = input {
            *picked ^= options.iter().nth(place as usize)?;
        }
        Some(*picked & options).filter(|picked| input == Input::Confirm && !picked.is_empty())
    }

    fn grade(&self, _: usize, &picked: &EnumSet<Yaku>, _: EnumSet<Hint>) -> Grade {
        let (right, missed) = (self.accepts(picked), self.missed(picked));
        let held = if right { picked } else { self.key() };
        let added = || self.near_misses.iter().copied().filter(|miss| picked.contains(miss.yaku));
        let blamed: EnumSet<Slip> =
            added().map(|miss| self.slip_of(miss)).chain(missed.iter().map(slip_of_missing)).collect();
        let invited = self.near_misses.iter().map(|&miss| self.slip_of(miss));
        let tested = invited.chain(held.iter().map(slip_of_missing)).collect();
        let mut grade = Grade::of_slips(right, &Vec::from_iter(blamed), tested);
        for yaku in held {
            grade.note(Fact::Yaku(yaku), missed.contains(yaku));
        }
        for miss in added() {
            grade.note(Fact::Yaku(miss.yaku), true);
        }
        grade
    }

    fn right_answer(&self) -> Option<EnumSet<Yaku>> {
        Some(self.key())
    }

    fn working(&self, _: usize) -> Vec<Step> {
        // Thirteen orphans has no groups to show.
        Vec::from_iter(self.question.scored().reading().groups().next().map(|_| Step::Reading))
    }

    fn question(&self) -> Option<&Question> {
        Some(&self.question)
    }

    fn topics(&self) -> Vec<Topic> {
        tile_topics(&self.question)
    }

    fn prompt(&self) -> YakuPrompt {
        let decoys = self.limited.then(|| self.near_misses.iter().map(|miss| miss.yaku).collect());
        YakuPrompt { hand: Packed::from(&self.question), decoys }
    }

    fn from_prompt(YakuPrompt { hand, decoys }: YakuPrompt, referee: Referee<'_>) -> Result<Self, BadPrompt> {
        Ok(Self::new(referee.accept(hand)?, decoys.unwrap_or(EnumSet::all())))
    }
}
