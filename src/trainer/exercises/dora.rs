//! A winning hand in, its dora out: those indicated, the red fives, the ura and the pulled Norths together.

use std::ops::RangeInclusive;

use enumset::{EnumSet, enum_set};

use super::{BadPrompt, Deal, Exercise, Grade, Input, Profile, Referee, Scope, Step};
use crate::hands::dealing::{Question, Tag, Unmet};
use crate::hands::slips::{Blame, Diagnosis, Miscounts, Slip, Stage};
use crate::trainer::facts::{Fact, Need, Topic};
use crate::trainer::packing::Packed;
use crate::trainer::settings::Hint;

/// In play few indicators wrap, and most hands have one dora or none. These get a hand each in every ten.
const FAVOURED: [fn(&Question) -> bool; 7] = [
    wraps,
    |question| wraps(question) && question.scored().dora().indicated > 0,
    |question| wraps(question) && question.scored().dora().indicated > 0,
    |question| wraps(question) && question.scored().dora().total() > 1,
    |question| question.scored().dora().total() > 1,
    |question| question.scored().dora().total() > 2,
    |question| Slip::IndicatorAsDora.matters(question.hand(), question.scored()),
];
const TAGS: EnumSet<Tag> =
    enum_set!(Tag::Dora | Tag::RedFive | Tag::Ura | Tag::KanDora | Tag::KanUra | Tag::Kita);
const MISREADINGS: EnumSet<Slip> =
    enum_set!(Slip::IndicatorAsDora | Slip::IndicatorWrap | Slip::IndicatorBackwards | Slip::OneManIndicator);

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct CountDora {
    pub question: Question,
}

impl CountDora {
    pub const OPTIONS: RangeInclusive<u8> = 0..=9;

    /// A yakuman holds dora but counts none, so it has no one answer.
    pub(super) fn can_ask(question: &Question) -> bool {
        question.scored().yakuman() == 0 && Self::OPTIONS.contains(&question.scored().dora().total())
    }

    pub fn key(&self) -> u8 {
        self.question.scored().dora().total()
    }

    pub fn diagnosis(&self, said: u8, blame: &Blame) -> Option<Diagnosis> {
        self.miscounts(EnumSet::empty()).recall(self.as_han(said), blame)
    }

    /// A slip in the dora shows in the han, so that is the count that slips are found by.
    fn as_han(&self, dora: u8) -> u8 {
        (self.question.scored().han() - self.key()).saturating_add(dora)
    }

    fn miscounts(&self, ruled_out: EnumSet<Slip>) -> Miscounts {
        let slips = ruled_out.complement().iter().filter(|slip| slip.stage() == Stage::Dora);
        Miscounts::new(self.question.hand(), self.question.scored(), |value| value.han, slips)
    }
}

/// Whether a dora indicator is the last of its cycle, and so points back to the first, or skips from 1 man to 9.
fn wraps(question: &Question) -> bool {
    let hand = question.hand();
    hand.dora_indicators().iter().any(|tile| hand.dora_of(tile.kind()) != tile.kind().plus(1))
}

impl Exercise for CountDora {
    type Prompt = Packed;
    type Draft = ();
    type Answer = u8;

    const PROFILE: Profile =
        Profile { scope: Scope::OneStep, hints: EnumSet::empty(), tiles: true, stages: 1, seconds: 4 };

    fn deal(deal: &mut Deal<'_, '_>) -> Result<Self, Unmet> {
        let suits = |it: &Question| Self::can_ask(it) && deal.taught.meets(&[Need::Table(it)]);
        let question = match FAVOURED.get(deal.slot).filter(|_| deal.hands.next_spec().is_none()) {
            Some(favoured) => deal.hands.hand_favouring(&|it| suits(it) && favoured(it), &suits),
            None => deal.hands.hand(&suits),
        };
        Ok(Self { question: question? })
    }

    fn answers_alike(one: &Question, other: &Question) -> bool {
        one.scored().dora().total() == other.scored().dora().total()
    }

    fn needs(&self) -> Vec<Need<'_>> {
        vec![Need::Table(&self.question)]
    }

    fn tests(&self) -> Vec<Fact> {
        Fact::dora_of(&self.question)
    }

    fn input(&self, _: usize, (): &mut (), input: Input) -> Option<u8> {
        Self::OPTIONS.into_iter().find(|&dora| input == Input::Choose(dora.into()))
    }

    fn grade(&self, _: usize, &said: &u8, told: EnumSet<Hint>) -> Grade {
        let ruled_out = if told.contains(Hint::Dora) { MISREADINGS } else { EnumSet::empty() };
        Grade::of_count(&self.miscounts(ruled_out), self.as_han(said))
    }

    fn right_answer(&self) -> Option<u8> {
        Some(self.key())
    }

    fn working(&self, _: usize) -> Vec<Step> {
        vec![Step::Indicators]
    }

    fn question(&self) -> Option<&Question> {
        Some(&self.question)
    }

    fn topics(&self) -> Vec<Topic> {
        (self.question.tags() & TAGS).iter().map(Topic::Tag).collect()
    }

    fn prompt(&self) -> Packed {
        Packed::from(&self.question)
    }

    fn from_prompt(hand: Packed, referee: Referee<'_>) -> Result<Self, BadPrompt> {
        Ok(Self { question: referee.accept(hand)? })
    }
}
