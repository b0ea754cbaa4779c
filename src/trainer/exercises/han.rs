//! A winning hand in, its han out, in one tap.

use std::ops::RangeInclusive;

use enumset::EnumSet;

use super::grade::tile_topics;
use super::{BadPrompt, Deal, Exercise, Grade, Input, Profile, Referee, Scope, Step, ruled_out};
use crate::hands::dealing::{Question, Unmet};
use crate::hands::explain::equal_readings;
use crate::hands::slips::{Culprit, Miscounts, Slip, Stage};
use crate::scoring::{Value, Yaku};
use crate::trainer::facts::{Fact, Need, Topic};
use crate::trainer::packing::Packed;
use crate::trainer::settings::Hint;

/// These get a hand each in every ten.
const FAVOURED: [Slip; 2] = [Slip::OpenHanNotReduced, Slip::DoraMissed];

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct CountHan {
    pub question: Question,
}

impl CountHan {
    /// The last stands for that many or more, and for any yakuman.
    pub const OPTIONS: RangeInclusive<u8> = 1..=Yaku::YAKUMAN_HAN;

    pub(super) fn needs_of(question: &Question) -> [Need<'_>; 2] {
        [Need::Table(question), Need::Yaku(question)]
    }

    /// Whether every reading that pays most has the same han.
    pub fn can_ask(question: &Question) -> bool {
        let key = Self::option_for(question.scored().value());
        equal_readings(question).iter().all(|reading| Self::option_for(reading.value()) == key)
    }

    pub(super) fn option_for(value: Value) -> u8 {
        value.han.min(Yaku::YAKUMAN_HAN)
    }

    pub fn key(&self) -> u8 {
        Self::option_for(self.question.scored().value())
    }

    /// The ways to miscount the han of a hand, for a player who was told this much.
    pub fn miscounts(question: &Question, told: EnumSet<Hint>) -> Miscounts {
        let possible = ruled_out(told).complement().iter();
        let slips = possible.filter(|slip| matches!(slip.stage(), Stage::Yaku | Stage::Dora));
        Miscounts::new(question.hand(), question.scored(), Self::option_for, slips)
    }
}

impl Exercise for CountHan {
    type Prompt = Packed;
    type Draft = ();
    type Answer = u8;

    /// A list of yaku would often be the answer.
    const PROFILE: Profile =
        Profile { scope: Scope::OneStep, hints: EnumSet::empty(), tiles: true, stages: 1, seconds: 6 };

    fn deal(deal: &mut Deal<'_, '_>) -> Result<Self, Unmet> {
        let suits = |it: &Question| deal.taught.meets(&Self::needs_of(it)) && Self::can_ask(it);
        Ok(Self { question: deal.hand_inviting(&FAVOURED, &suits)? })
    }

    fn answers_alike(one: &Question, other: &Question) -> bool {
        one.scored().han() == other.scored().han()
    }

    fn needs(&self) -> Vec<Need<'_>> {
        Self::needs_of(&self.question).into()
    }

    fn tests(&self) -> Vec<Fact> {
        self.question
            .scored()
            .yaku_set()
            .iter()
            .map(Fact::Yaku)
            .chain(Fact::dora_of(&self.question))
            .collect()
    }

    fn input(&self, _: usize, (): &mut (), input: Input) -> Option<u8> {
        Self::OPTIONS.into_iter().find(|&han| input == Input::Choose(han.into()))
    }

    fn grade(&self, _: usize, &said: &u8, told: EnumSet<Hint>) -> Grade {
        let miscounts = Self::miscounts(&self.question, told);
        let mut grade = Grade::of_count(&miscounts, said);
        for (culprit, count) in miscounts.ways_of(Slip::YakuMissed) {
            if let Culprit::Yaku(yaku) = culprit {
                grade.note(Fact::Yaku(yaku), count == said);
            }
        }
        grade
    }

    fn right_answer(&self) -> Option<u8> {
        Some(self.key())
    }

    fn working(&self, _: usize) -> Vec<Step> {
        vec![Step::Yaku, Step::Indicators]
    }

    fn question(&self) -> Option<&Question> {
        Some(&self.question)
    }

    fn topics(&self) -> Vec<Topic> {
        tile_topics(&self.question)
    }

    fn prompt(&self) -> Packed {
        Packed::from(&self.question)
    }

    fn from_prompt(hand: Packed, referee: Referee<'_>) -> Result<Self, BadPrompt> {
        Ok(Self { question: referee.accept(hand)? })
    }
}
