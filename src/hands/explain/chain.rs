//! The working of a score as three lines, or links: han, fu and payment. It marks where an answer went wrong.

use enumset::EnumSetType;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{Focus, Shortcut};
use crate::hands::dealing::Question;
use crate::hands::slips::{Culprit, Diagnosis, Mistake, Slip, Stage};
use crate::named::Named;
use crate::scoring::{FuItem, FuReason, Payment, Yaku};

#[derive(Debug, PartialOrd, Ord, EnumSetType, IntoStaticStr, VariantArray, Serialize, Deserialize)]
#[enumset(no_ops, serialize_repr = "list")]
#[strum(serialize_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub(crate) enum Link {
    Han,
    Fu,
    Pays,
}

/// One term of a link's sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    Han(Focus, u8),
    Fu(FuItem),
    /// The sum of the fu before rounding, if rounding changes it.
    Unrounded(u8),
    /// What the table gives, before honba.
    Price(Payment),
    /// What the honba add to each payment.
    Honba(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Chain<'a> {
    pub question: &'a Question,
    /// The first link that a wrong answer got wrong.
    pub broken: Option<Link>,
    /// Whether the fu are given by their pattern, where that holds, and not as a sum.
    pub by_pattern: bool,
    mistake: Option<Mistake>,
}

impl<'a> Chain<'a> {
    /// Follows the likeliest slip. With no slip to go by, all that is known to be wrong is the payment.
    pub fn new(question: &'a Question, diagnosis: &Diagnosis) -> Self {
        let right = question.scored().value();
        let mistake = diagnosis.mistakes().first().copied();
        let link = match mistake {
            Some(Mistake { slip, value, .. }) if slip.stage() != Stage::Table && value != right => {
                if (value.han, value.yakuman) == (right.han, right.yakuman) { Link::Fu } else { Link::Han }
            }
            _ => Link::Pays,
        };
        let broken = (*diagnosis != Diagnosis::Right).then_some(link);
        Self { question, broken, by_pattern: false, mistake }
    }

    /// The pattern that stands in for the sum of the fu.
    pub fn pattern(&self) -> Option<Shortcut> {
        let scored = self.question.scored();
        let pattern = self.by_pattern.then(|| Shortcut::of(self.question.hand(), scored));
        pattern.filter(|pattern| scored.needs_fu() && pattern.holds(scored))
    }

    /// From five han the fu are skipped.
    pub fn links(&self) -> impl Iterator<Item = Link> {
        Link::ALL.iter().copied().filter(|&link| link != Link::Fu || self.question.scored().needs_fu())
    }

    pub fn parts(&self, link: Link) -> Vec<Part> {
        let scored = self.question.scored();
        match link {
            Link::Han => Focus::all(scored).into_iter().map(|(focus, han)| Part::Han(focus, han)).collect(),
            Link::Fu => {
                let sum = scored.fu_before_rounding();
                let items = scored.fu_items().iter().copied().map(Part::Fu);
                items.chain((sum != scored.fu()).then_some(Part::Unrounded(sum))).collect()
            }
            Link::Pays => {
                let plain = scored.payment_before_honba();
                let added = scored.payment().amounts()[0] - plain.amounts()[0];
                [Part::Price(plain)].into_iter().chain((added > 0).then_some(Part::Honba(added))).collect()
            }
        }
    }

    /// Whether the slip was about this part. A slip that counts something the hand lacks blames no part.
    pub fn blames(&self, part: Part) -> bool {
        let Some(mistake @ Mistake { slip, .. }) = self.mistake else { return false };
        let on_honba = matches!(slip, Slip::HonbaMissed | Slip::HonbaShare | Slip::HonbaOfFour);
        match part {
            Part::Han(focus, _) => self.blames_han(mistake, focus),
            Part::Fu(item) => self.broken == Some(Link::Fu) && self.blames_fu(mistake, item),
            Part::Unrounded(_) => slip == Slip::FuNotRounded,
            Part::Price(_) => slip.stage() == Stage::Table && !on_honba,
            Part::Honba(_) => on_honba,
        }
    }

    fn blames_han(&self, Mistake { slip, culprit, .. }: Mistake, focus: Focus) -> bool {
        match (slip, culprit, focus) {
            (Slip::DoraMissed, _, Focus::Dora)
            | (Slip::UraMissed, _, Focus::Ura)
            | (Slip::KitaMissed, _, Focus::Kita)
            | (Slip::RedFiveMissed, _, Focus::RedFives) => true,
            (_, Culprit::Indicator(shown), _) => {
                let on_top = self.question.hand().dora_indicators().iter().any(|tile| tile.kind() == shown);
                focus == if on_top { Focus::Dora } else { Focus::Ura }
            }
            (_, Culprit::Yaku(yaku), _) => focus == Focus::Yaku(yaku),
            (Slip::OpenHanNotReduced, _, Focus::Yaku(yaku)) => Yaku::ONE_LESS_WHEN_OPEN.contains(yaku),
            _ => false,
        }
    }

    fn blames_fu(&self, Mistake { slip, culprit, .. }: Mistake, item: FuItem) -> bool {
        let reason = match slip {
            Slip::ClosedRonFuMissed => FuReason::ClosedRon,
            Slip::ClosedRonFuOnTsumo | Slip::TsumoFuMissed => FuReason::Tsumo,
            Slip::WaitFuMissed => FuReason::Wait,
            Slip::TripletFu | Slip::RonTripletConcealed => FuReason::Triplet,
            Slip::KanFu => FuReason::Kan,
            Slip::PairFu => FuReason::Pair,
            Slip::OpenRonTwenty => FuReason::OpenPinfu,
            Slip::SevenPairsFu => FuReason::SevenPairs,
            _ => return false,
        };
        let group = item.group.and_then(|index| self.question.scored().reading().groups().nth(index.into()));
        item.reason == reason && (culprit == Culprit::None || Some(culprit) == group.map(Culprit::Group))
    }
}
