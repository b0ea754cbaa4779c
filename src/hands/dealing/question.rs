//! A hand that is fit to be a question. [`Question::accept`] is the only way to get one.

use enumset::{EnumSet, enum_set};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::Tag;
use super::candidate::VALUE_TRIPLETS;
use crate::mahjong::{Flag, Hand, MeldKind, Riichi, Ruleset};
use crate::named::Named;
use crate::scoring::{MahjongEngine, Outcome, Scored, Yaku};

/// A winning hand with a yaku, and its answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Question {
    hand: Hand,
    scored: Scored,
}

/// Why declaring a hand would be chombo.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Chombo {
    NoYaku,
    NotWinning,
}

/// Where a hand's yaku comes from: the first variant that applies, or `Situational` if no other does.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray, Serialize, Deserialize,
)]
#[strum(serialize_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub(crate) enum YakuSource {
    Riichi,
    /// A closed tsumo without riichi.
    MenzenTsumo,
    Pattern,
    /// Only haitei, houtei, rinshan or chankan.
    Situational,
}

impl YakuSource {
    /// The yaku of circumstance that can be a hand's only one.
    pub(super) const SITUATIONAL: EnumSet<Yaku> =
        enum_set!(Yaku::Haitei | Yaku::Houtei | Yaku::Rinshan | Yaku::Chankan);
}

impl Question {
    /// The one place where the engine decides whether a hand may be asked, be it dealt, saved or linked.
    pub fn accept(engine: &dyn MahjongEngine, hand: Hand, rules: Ruleset) -> Result<Self, Chombo> {
        match engine.score(&hand, rules) {
            Outcome::Scored(scored) => Ok(Self { hand, scored }),
            Outcome::NoYaku => Err(Chombo::NoYaku),
            Outcome::NotWinning => Err(Chombo::NotWinning),
        }
    }

    pub fn hand(&self) -> &Hand {
        &self.hand
    }

    pub fn scored(&self) -> &Scored {
        &self.scored
    }

    pub fn source(&self) -> YakuSource {
        if self.hand.riichi() != Riichi::None {
            YakuSource::Riichi
        } else if self.scored.has(Yaku::MenzenTsumo) {
            YakuSource::MenzenTsumo
        } else if self.scored.yaku_set().is_subset(YakuSource::SITUATIONAL) {
            YakuSource::Situational
        } else {
            YakuSource::Pattern
        }
    }

    pub fn tags(&self) -> EnumSet<Tag> {
        Tag::ALL.iter().copied().filter(|&tag| self.has_tag(tag)).collect()
    }

    pub fn has_tag(&self, tag: Tag) -> bool {
        let (hand, scored) = (&self.hand, &self.scored);
        let melded = |kind| hand.melds().iter().any(|meld| meld.kind() == kind);
        match tag {
            Tag::Pinfu => scored.has(Yaku::Pinfu),
            Tag::SevenPairs => scored.has(Yaku::Chiitoitsu),
            Tag::AllTriplets => scored.has(Yaku::Toitoi),
            Tag::Flush => scored.has(Yaku::Honitsu) || scored.has(Yaku::Chinitsu),
            Tag::ValueTiles => VALUE_TRIPLETS.iter().any(|&yaku| scored.has(yaku)),
            Tag::HighFu => scored.fu() >= 50 && scored.needs_fu(),
            Tag::Limit => scored.limit().is_some(),
            Tag::Yakuman => scored.yakuman() > 0,
            Tag::Dora => scored.dora().indicated > 0,
            Tag::RedFive => hand.inventory().red_fives > 0,
            Tag::Ura => !hand.ura_indicators().is_empty(),
            Tag::Ippatsu => hand.has(Flag::Ippatsu),
            Tag::DoubleRiichi => hand.riichi() == Riichi::Double,
            Tag::Haitei => hand.has(Flag::Haitei),
            Tag::Houtei => hand.has(Flag::Houtei),
            Tag::ClosedKan => melded(MeldKind::ClosedKan),
            Tag::OpenKan => melded(MeldKind::OpenKan),
            Tag::AddedKan => melded(MeldKind::AddedKan),
            Tag::KanDora => hand.dora_indicators().len() > 1,
            Tag::KanUra => hand.ura_indicators().len() > 1,
            Tag::Rinshan => hand.has(Flag::Rinshan),
            Tag::Chankan => hand.has(Flag::Chankan),
            Tag::Honba => hand.honba() > 0,
            Tag::Kita => hand.kita() > 0,
        }
    }
}
