//! One lit part of a winning hand in, its fu out, in one tap.

use enumset::EnumSet;

use super::{Deal, Exercise, Grade, Input, Learner, Outline, Profile, Restoring, Scope, Step};
use crate::hands::dealing::{Dice, Question, QuestionSpec, Tag, Topic, Unmet};
use crate::hands::explain::equal_readings;
use crate::hands::slips::Slip;
use crate::mahjong::{Kind, Switch};
use crate::scoring::{Exposure, FuReason, Group, Scored, Shape, Wait, Yaku};

/// A part of a hand that may earn fu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
pub(crate) struct PartFu {
    pub question: Question,
    pub part: FuPart,
    /// The group that is lit, or that the wait completed.
    pub group: Group,
    /// Its index among the groups of the reading.
    index: usize,
}

/// Says whether a part is the kind that is wanted.
type Wish = fn(&PartFu) -> bool;

/// One for each question of ten. Where the rules have kans, a kan takes the place of the last two.
const WISHES: [Wish; 10] = [
    |it| it.part == FuPart::Wait && it.key() == 0,
    |it| it.part == FuPart::Wait && it.key() > 0,
    |it| it.part == FuPart::Wait,
    |it| it.part == FuPart::Pair && it.group.first.is_honour() && it.key() == 0,
    |it| it.part == FuPart::Pair && it.group.first.is_honour(),
    |it| it.part == FuPart::Pair,
    PartFu::is_ron_triplet,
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

    /// Its numbers in an outline.
    fn code(self) -> Vec<u32> {
        match self {
            Self::Wait => vec![0],
            Self::Pair => vec![1],
            Self::Set(kind) => vec![2, kind.index() as u32],
        }
    }
}

impl PartFu {
    /// The same for every part, so that they say nothing of it.
    pub const OPTIONS: [u8; 6] = [0, 2, 4, 8, 16, 32];

    /// `None` unless every reading that pays most has this very part.
    pub fn new(question: Question, part: FuPart) -> Option<Self> {
        let (index, group) = part.find(question.scored()).filter(|_| question.scored().yakuman() == 0)?;
        let agrees = |reading: &Scored| part.find(reading).is_some_and(|(_, other)| other == group);
        equal_readings(&question).iter().all(agrees).then_some(Self { question, part, group, index })
    }

    /// Each part of a hand that can be asked.
    pub fn all(question: &Question) -> Vec<Self> {
        let sets = question.scored().reading().groups().filter(|group| group.is_triplet_or_kan());
        let parts =
            [FuPart::Wait, FuPart::Pair].into_iter().chain(sets.map(|group| FuPart::Set(group.first)));
        parts.filter_map(|part| Self::new(question.clone(), part)).collect()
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
        match (spec.slip, spec.tag) {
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
        }
    }

    fn has_part(question: &Question, wanted: &dyn Fn(&Self) -> bool) -> bool {
        Self::all(question).iter().any(wanted)
    }

    /// A part that is `wanted` if the hand has one, and otherwise any.
    fn draw(question: &Question, dice: &mut Dice, wanted: &dyn Fn(&Self) -> bool) -> Result<Self, Unmet> {
        let mut parts = Self::all(question);
        dice.shuffle(&mut parts);
        parts.into_iter().max_by_key(wanted).ok_or(Unmet)
    }
}

fn names_a_part(spec: &QuestionSpec) -> bool {
    spec.slip.is_some() || matches!(spec.tag, Some(Tag::ClosedKan | Tag::OpenKan | Tag::AddedKan))
}

impl Exercise for PartFu {
    type Draft = ();
    type Answer = u8;

    /// Pinfu among the yaku would say that every part is worth nothing.
    const PROFILE: Profile =
        Profile { scope: Scope::OneStep, hints: EnumSet::empty(), tiles: true, seconds: 3 };

    fn deal(deal: &mut Deal<'_, '_>) -> Result<Self, Unmet> {
        let wants_kan = deal.lot >= WISHES.len() - 2 && deal.rules.has(Switch::ClosedKans);
        let spec = deal.hands.next_spec().or(wants_kan.then(|| Topic::Slip(Slip::KanFu).spec()));
        // Most themes say nothing of the part, and their hands are lit like any others.
        if let Some(spec) = spec.filter(names_a_part) {
            let wanted = |part: &Self| part.suits(spec);
            let question = deal.hands.hand_preferring(spec, &|it| Self::has_part(it, &wanted))?;
            return Self::draw(&question, deal.dice, &wanted);
        }
        let wanted = WISHES[deal.lot % WISHES.len()];
        let favoured = |it: &Question| it.scored().needs_fu() && Self::has_part(it, &wanted);
        let question = deal.hands.hand_favouring(&favoured, &|it| Self::has_part(it, &|_| true))?;
        Self::draw(&question, deal.dice, &wanted)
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

    fn input(&self, (): &mut (), input: Input) -> Option<u8> {
        Self::OPTIONS.into_iter().find(|&fu| input == Input::Choose(fu.into()))
    }

    fn grade(&self, &said: &u8, _: Learner<'_>) -> Grade {
        let (key, tested) = (self.key(), self.tested());
        if said == key {
            return Grade::new(self, true).blaming(Vec::new(), tested.into_iter().collect());
        }
        let slip = match self.sort() {
            FuReason::Wait if said < key => Slip::WaitFuMissed,
            // They saw that the wait earns fu, so they neither missed it nor added it.
            FuReason::Wait if key > 0 => return Grade::new(self, false),
            FuReason::Wait => Slip::WaitFuAdded,
            FuReason::Pair => Slip::PairFu,
            FuReason::Kan => Slip::KanFu,
            _ if self.is_ron_triplet() && said == 2 * key => Slip::RonTripletConcealed,
            _ => Slip::TripletFu,
        };
        Grade::new(self, false).blaming(vec![slip], EnumSet::empty())
    }

    fn working(&self, (): &()) -> Vec<Step> {
        vec![Step::Reading]
    }

    fn question(&self) -> Option<&Question> {
        Some(&self.question)
    }

    /// The rest of the hand was not asked about.
    fn topics(&self) -> Vec<Topic> {
        Vec::new()
    }

    fn outline(&self) -> Outline {
        Outline::of(&self.question, self.part.code())
    }

    fn restore(from: Restoring<'_>) -> Option<Self> {
        let [question] = from.questions else { return None };
        Self::all(question).into_iter().find(|it| it.part.code() == from.numbers)
    }
}
