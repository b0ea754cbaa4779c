//! One lit part of a winning hand in, its fu out, in one tap.

use enumset::EnumSet;
use serde::{Deserialize, Serialize};

use super::{BadPrompt, Deal, Exercise, Grade, Input, Profile, Referee, Scope, Step};
use crate::hands::dealing::{Question, QuestionSpec, Tag, Unmet};
use crate::hands::explain::equal_readings;
use crate::hands::slips::Slip;
use crate::mahjong::{Kind, Switch};
use crate::scoring::{Exposure, FuReason, Group, Scored, Shape, Wait, Yaku};
use crate::trainer::facts::{Fact, Need, Topic};
use crate::trainer::packing::Packed;
use crate::trainer::settings::Hint;

/// A part of a hand that may earn fu.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum FuPart {
    Wait,
    Pair,
    /// The triplet or kan of this kind.
    Set(Kind),
}

/// The tiles of a hand that a question is about.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct LitTiles {
    /// One entry for each closed tile.
    pub concealed: Vec<Kind>,
    pub win_tile: bool,
    /// An index among the melds.
    pub meld: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct CountPartFu {
    pub question: Question,
    pub part: FuPart,
    /// The group that is lit, or that the wait completed.
    pub group: Group,
    /// Its index among the groups of the reading.
    index: usize,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct PartPrompt {
    hand: Packed,
    part: FuPart,
}

/// The sort of part that each slot of a batch asks about. Where the rules have kans, a kan takes the place of the last two.
const SLOTS: [fn(&CountPartFu) -> bool; 10] = [
    |it| it.part == FuPart::Wait && it.key() == 0,
    |it| it.part == FuPart::Wait && it.key() > 0,
    |it| it.part == FuPart::Wait,
    |it| it.part == FuPart::Pair && it.group.first.is_honour() && it.key() == 0,
    |it| it.part == FuPart::Pair && it.group.first.is_honour(),
    |it| it.part == FuPart::Pair,
    CountPartFu::is_ron_triplet,
    |it| it.sort() == FuReason::Triplet && it.group.exposure == Exposure::Concealed,
    |it| it.sort() == FuReason::Triplet,
    |it| matches!(it.part, FuPart::Set(_)),
];

impl FuPart {
    /// The part's group in a reading, and its index. A pair that was waited on is asked only as a wait.
    fn find(self, scored: &Scored) -> Option<(usize, Group)> {
        let reading = scored.reading();
        let wanted = |&(index, group): &(usize, Group)| match self {
            Self::Wait => reading.winning_group() == Some(index),
            Self::Pair => group.shape == Shape::Pair && reading.wait() != Wait::Single,
            Self::Set(kind) => group.is_triplet_or_kan() && group.first == kind,
        };
        reading.groups().enumerate().find(wanted).filter(|_| !scored.has(Yaku::Chiitoitsu))
    }
}

impl CountPartFu {
    /// The same for every part, so that they say nothing of it.
    pub const OPTIONS: [u8; 6] = [0, 2, 4, 8, 16, 32];

    /// `None` if the hand has no such part.
    pub fn new(question: Question, part: FuPart) -> Option<Self> {
        let (index, group) = part.find(question.scored()).filter(|_| question.scored().yakuman() == 0)?;
        Some(Self { question, part, group, index })
    }

    /// Each part that every reading which pays most has.
    pub fn all(question: &Question) -> Vec<Self> {
        let sets = question.scored().reading().groups().filter(|group| group.is_triplet_or_kan());
        let parts =
            [FuPart::Wait, FuPart::Pair].into_iter().chain(sets.map(|group| FuPart::Set(group.first)));
        let readings = equal_readings(question);
        let is_in_all = |asked: &Self| {
            readings
                .iter()
                .all(|reading| asked.part.find(reading).is_some_and(|(_, group)| group == asked.group))
        };
        parts.filter_map(|part| Self::new(question.clone(), part)).filter(is_in_all).collect()
    }

    pub fn sort(&self) -> FuReason {
        match (self.part, self.group.shape) {
            (FuPart::Wait, _) => FuReason::Wait,
            (FuPart::Pair, _) => FuReason::Pair,
            (FuPart::Set(_), Shape::Kan) => FuReason::Kan,
            (FuPart::Set(_), _) => FuReason::Triplet,
        }
    }

    pub fn key(&self) -> u8 {
        let items = self.question.scored().fu_items().iter();
        let own = items
            .filter(|item| item.reason == self.sort() && item.group.map(usize::from) == Some(self.index));
        own.map(|item| item.fu).sum()
    }

    pub fn lit(&self) -> LitTiles {
        let (hand, reading) = (self.question.hand(), self.question.scored().reading());
        if let Some(meld) = self.index.checked_sub(reading.groups().count() - hand.melds().len()) {
            return LitTiles { meld: Some(meld), ..LitTiles::default() };
        }
        let mut concealed: Vec<Kind> = self.group.kinds().collect();
        let win_tile = reading.winning_group() == Some(self.index);
        if let Some(won) = concealed.iter().position(|&kind| win_tile && kind == hand.win_tile().kind()) {
            concealed.remove(won);
        }
        if self.part == FuPart::Wait && reading.wait() == Wait::TwoPairs {
            concealed.extend(reading.groups().take(1).flat_map(Group::kinds));
        }
        LitTiles { concealed, win_tile, meld: None }
    }

    fn is_ron_triplet(&self) -> bool {
        self.sort() == FuReason::Triplet && self.group.exposure == Exposure::Ron
    }

    /// The slips that can be made on this part.
    fn tested(&self) -> Vec<Slip> {
        match self.sort() {
            FuReason::Wait if self.key() == 0 => vec![Slip::WaitFuAdded],
            FuReason::Wait => vec![Slip::WaitFuMissed],
            FuReason::Pair => vec![Slip::PairFu],
            FuReason::Kan => vec![Slip::KanFu],
            _ if self.is_ron_triplet() => vec![Slip::RonTripletConcealed, Slip::TripletFu],
            _ => vec![Slip::TripletFu],
        }
    }

    /// Whether this is the part that a spec is about. Most specs are about none, and any part suits them.
    pub fn suits(&self, spec: QuestionSpec) -> bool {
        use Slip::*;
        let by_slip_or_tag = match (spec.slip, spec.tag) {
            (
                Some(slip @ (WaitFuAdded | WaitFuMissed | PairFu | TripletFu | KanFu | RonTripletConcealed)),
                _,
            ) => self.tested().contains(&slip),
            (_, Some(Tag::ClosedKan)) => {
                self.sort() == FuReason::Kan && self.group.exposure == Exposure::Concealed
            }
            (_, Some(Tag::OpenKan | Tag::AddedKan)) => {
                self.sort() == FuReason::Kan && self.group.exposure == Exposure::Called
            }
            _ => true,
        };
        // Where a spec names a wait too, the triplet is the one that the winning tile completes.
        let is_won = self.part == FuPart::Set(self.question.hand().win_tile().kind());
        by_slip_or_tag
            && spec.part.is_none_or(|sort| sort == self.sort())
            && spec.earns.is_none_or(|fu| fu == self.key())
            && (spec.wait.is_none() || self.sort() != FuReason::Triplet || is_won)
    }
}

fn names_a_part(spec: &QuestionSpec) -> bool {
    spec.part.is_some()
        || spec.slip.is_some()
        || matches!(spec.tag, Some(Tag::ClosedKan | Tag::OpenKan | Tag::AddedKan))
}

impl Exercise for CountPartFu {
    type Prompt = PartPrompt;
    type Draft = ();
    type Answer = u8;

    /// Pinfu among the yaku would say that every part is worth nothing.
    const PROFILE: Profile =
        Profile { scope: Scope::OneStep, hints: EnumSet::empty(), tiles: true, stages: 1, seconds: 3 };

    fn deal(deal: &mut Deal<'_, '_>) -> Result<Self, Unmet> {
        let wants_kan = deal.slot >= SLOTS.len() - 2 && deal.rules.has(Switch::ClosedKans);
        let spec = deal.hands.next_spec().or(wants_kan.then(|| Topic::Slip(Slip::KanFu).spec()));
        let parts_of = |question: &Question| {
            let mut parts = Self::all(question);
            parts.retain(|part| deal.taught.meets(&part.needs()));
            parts
        };
        // Most themes say nothing of the part, and their hands are lit like any others.
        let spec = spec.filter(names_a_part);
        let wanted = |part: &Self| spec.map_or_else(|| SLOTS[deal.slot](part), |spec| part.suits(spec));
        let has_wanted = |it: &Question| parts_of(it).iter().any(wanted);
        let question = match spec {
            Some(spec) => deal.hands.hand_preferring(spec, &has_wanted)?,
            None => {
                let favoured = |it: &Question| it.scored().needs_fu() && has_wanted(it);
                deal.hands.hand_favouring(&favoured, &|it| !parts_of(it).is_empty())?
            }
        };
        let mut parts = parts_of(&question);
        deal.dice.shuffle(&mut parts);
        parts.into_iter().max_by_key(wanted).ok_or(Unmet)
    }

    fn admits(spec: &QuestionSpec) -> bool {
        // In pinfu and seven pairs no part is worth anything, ryanpeikou has no triplet, and a full flush is
        // past caring.
        !matches!(spec.fu, Some(20 | 25))
            && !matches!(spec.yaku, Some(Yaku::Pinfu | Yaku::Chiitoitsu | Yaku::Ryanpeikou | Yaku::Chinitsu))
    }

    /// The answer depends on the part that is lit.
    fn answers_alike(_: &Question, _: &Question) -> bool {
        false
    }

    fn needs(&self) -> Vec<Need<'_>> {
        let question = &self.question;
        vec![Need::PartFu(self.sort(), question), Need::Table(question), Need::Reading(question)]
    }

    fn tests(&self) -> Vec<Fact> {
        self.tested().into_iter().map(Fact::Slip).collect()
    }

    fn input(&self, _: usize, (): &mut (), input: Input) -> Option<u8> {
        Self::OPTIONS.into_iter().find(|&fu| input == Input::Choose(fu.into()))
    }

    fn grade(&self, _: usize, &said: &u8, _: EnumSet<Hint>) -> Grade {
        let (key, tested) = (self.key(), self.tested());
        if said == key {
            return Grade::of_slips(true, &[], tested.into_iter().collect());
        }
        let slip = match self.sort() {
            FuReason::Wait if said < key => Slip::WaitFuMissed,
            // They saw that the wait earns fu, so they neither missed it nor added it.
            FuReason::Wait if key > 0 => return Grade::new(false),
            FuReason::Wait => Slip::WaitFuAdded,
            FuReason::Pair => Slip::PairFu,
            FuReason::Kan => Slip::KanFu,
            _ if self.is_ron_triplet() && said == 2 * key => Slip::RonTripletConcealed,
            _ => Slip::TripletFu,
        };
        Grade::of_slips(false, &[slip], EnumSet::empty())
    }

    fn right_answer(&self) -> Option<u8> {
        Some(self.key())
    }

    fn working(&self, _: usize) -> Vec<Step> {
        vec![Step::Reading]
    }

    fn question(&self) -> Option<&Question> {
        Some(&self.question)
    }

    /// The rest of the hand was not asked about.
    fn topics(&self) -> Vec<Topic> {
        Vec::new()
    }

    fn prompt(&self) -> PartPrompt {
        PartPrompt { hand: Packed::from(&self.question), part: self.part }
    }

    fn from_prompt(PartPrompt { hand, part }: PartPrompt, referee: Referee<'_>) -> Result<Self, BadPrompt> {
        Self::new(referee.accept(hand)?, part).ok_or(BadPrompt::Malformed)
    }
}
