//! What a question must be like.

use serde::Deserialize;

use super::{Question, Tag, YakuSource};
use crate::hands::overtake::Way;
use crate::hands::slips::{self, Slip};
use crate::hands::sticks::Errand;
use crate::mahjong::{Players, TableRules, Win};
use crate::scoring::{FuReason, Limit, Wait, Yaku};

/// The default asks for nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct QuestionSpec {
    pub dealer: Option<bool>,
    pub win: Option<Win>,
    pub open: Option<bool>,
    /// Dora included.
    pub han: Option<u8>,
    pub fu: Option<u8>,
    pub limit: Option<Limit>,
    /// The hand is paid from a row of the table.
    pub below_limit: bool,
    pub yaku: Option<Yaku>,
    pub source: Option<YakuSource>,
    pub tag: Option<Tag>,
    /// A slip that must change the answer. With `yaku`, [`Slip::YakuMissed`] means missing that one.
    pub slip: Option<Slip>,
    pub wait: Option<Wait>,
    /// For a question on one part of a hand: which sort of part, and the fu that it earns.
    pub part: Option<FuReason>,
    pub earns: Option<u8>,
    /// For a question on a gap: who pays, and whether the rival is the dealer.
    pub way: Option<Way>,
    pub rival_deals: Option<bool>,
    /// For a question on sticks: what the player does, and whether riichi sticks lie on the table.
    pub errand: Option<Errand>,
    pub riichi_sticks: Option<bool>,
}

impl QuestionSpec {
    /// Whether these rules deal every situation that the spec names. It may still contradict itself.
    pub fn is_switched_on(&self, rules: TableRules) -> bool {
        let of_slip = match self.slip {
            Some(Slip::RedFiveMissed) => Some(Tag::RedFive),
            Some(Slip::UraMissed) => Some(Tag::Ura),
            Some(Slip::HonbaMissed | Slip::HonbaShare | Slip::HonbaOfFour) => Some(Tag::Honba),
            _ => None,
        };
        let needs_kan =
            self.slip == Some(Slip::KanFu) || matches!(self.yaku, Some(Yaku::Sankantsu | Yaku::Suukantsu));
        let tags = [self.tag, of_slip, self.yaku.and_then(Tag::of_situation)];
        let mut situations = YakuSource::SITUATIONAL.iter().filter_map(Tag::of_situation);
        tags.iter().flatten().all(|tag| tag.is_dealt(rules))
            && (self.source != Some(YakuSource::Situational) || situations.any(|tag| tag.is_dealt(rules)))
            && (!needs_kan || rules.has_kans())
            && self.occurs_with(rules.players())
            && !matches!(self.yaku, Some(Yaku::Tenhou | Yaku::Chiihou))
    }

    /// Whether a table of so many players can show such a hand.
    pub fn occurs_with(&self, players: Players) -> bool {
        let of_three = self.tag == Some(Tag::Kita)
            || matches!(self.slip, Some(Slip::KitaMissed | Slip::OneManIndicator | Slip::HonbaOfFour));
        // An open hand with no fu has four runs, and so a chi.
        let of_four = self.slip == Some(Slip::OpenRonTwenty);
        !(if players == Players::Three { of_four } else { of_three })
            && self.yaku.is_none_or(|yaku| yaku.occurs_with(players))
    }

    pub fn is_met_by(&self, question: &Question) -> bool {
        let (hand, scored) = (question.hand(), question.scored());
        self.dealer.is_none_or(|dealer| dealer == hand.is_dealer())
            && self.win.is_none_or(|win| win == hand.win())
            && self.open.is_none_or(|open| open == hand.is_open())
            && self.han.is_none_or(|han| han == scored.han())
            && self.fu.is_none_or(|fu| fu == scored.fu())
            && self.limit.is_none_or(|limit| Some(limit) == scored.limit())
            && !(self.below_limit && scored.limit().is_some())
            && self.yaku.is_none_or(|yaku| scored.has(yaku))
            && self.wait.is_none_or(|wait| wait == scored.reading().wait())
            && self.source.is_none_or(|source| source == question.source())
            && self.tag.is_none_or(|tag| question.has_tag(tag))
            && self.slip.is_none_or(|slip| match (slip, self.yaku) {
                // Whoever misses a hand's only yakuman prices some lesser hand instead.
                (Slip::YakuMissed, Some(yaku)) if yaku.is_yakuman() && scored.yaku_set() == yaku => true,
                (Slip::YakuMissed, Some(yaku)) => slips::yaku_that_matter(hand, scored).contains(yaku),
                _ => slip.matters(hand, scored),
            })
    }
}
