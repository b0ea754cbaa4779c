//! The JSON form of what the engine says: a verdict.

use std::collections::BTreeMap;

use enumset::EnumSet;
use serde::{Deserialize, Serialize};

use super::lenient::Whole;
use crate::hands::slips::{Slip, diagnose};
use crate::mahjong::{Hand, Players};
use crate::scoring::{FuReason, Payment, Scored, Yaku};

const SLIPS_OFFERED: usize = 3;

#[derive(Debug, Serialize)]
#[serde(tag = "result", rename_all = "snake_case")]
pub(super) enum Verdict {
    Scored(Score),
    NoYaku,
    NotWinning,
    Invalid { errors: Vec<String> },
}

#[derive(Debug, Serialize)]
pub(super) struct Score {
    yaku: BTreeMap<Yaku, u8>,
    dora: u8,
    aka: u8,
    ura: u8,
    /// With three players only.
    #[serde(skip_serializing_if = "Option::is_none")]
    kita: Option<u8>,
    han: u8,
    fu: u8,
    yakuman: u8,
    pay: Pay,
    fu_items: Vec<FuLine>,
    #[serde(flatten)]
    grade: Option<Grade>,
}

#[derive(Debug, Serialize)]
struct FuLine {
    reason: FuReason,
    fu: u8,
}

#[derive(Debug, Serialize)]
struct Grade {
    correct: bool,
    slips: Vec<Slip>,
}

#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
#[serde(untagged, expecting = r#"an answer is {"ron"}, {"each"} or {"child", "dealer"}, in whole points"#)]
pub(super) enum Pay {
    Ron { ron: Whole<u32> },
    Each { each: Whole<u32> },
    Split { child: Whole<u32>, dealer: Whole<u32> },
}

impl Verdict {
    /// With an `answer`, a win is also graded.
    pub fn scored(hand: &Hand, scored: &Scored, answer: Option<Pay>) -> Self {
        let grade = answer.map(Payment::from).map(|answer| {
            let diagnosis = diagnose(hand, scored, answer, EnumSet::empty());
            let slips = diagnosis.mistakes().iter().take(SLIPS_OFFERED).map(|mistake| mistake.slip).collect();
            Grade { correct: answer == scored.payment(), slips }
        });
        let fu_items = scored.fu_items().iter().map(|item| FuLine { reason: item.reason, fu: item.fu });
        Self::Scored(Score {
            yaku: scored.yaku().collect(),
            dora: scored.dora().indicated,
            aka: scored.dora().red,
            ura: scored.dora().ura,
            kita: (hand.players() == Players::Three).then_some(scored.dora().kita),
            han: scored.han(),
            fu: scored.fu(),
            yakuman: scored.yakuman(),
            pay: scored.payment().into(),
            fu_items: fu_items.collect(),
            grade,
        })
    }
}

impl From<Payment> for Pay {
    fn from(payment: Payment) -> Self {
        match payment {
            Payment::Ron(ron) => Self::Ron { ron: Whole(ron) },
            Payment::All(each) => Self::Each { each: Whole(each) },
            Payment::Split { child, dealer } => Self::Split { child: Whole(child), dealer: Whole(dealer) },
        }
    }
}

impl From<Pay> for Payment {
    fn from(pay: Pay) -> Self {
        match pay {
            Pay::Ron { ron } => Self::Ron(ron.0),
            Pay::Each { each } => Self::All(each.0),
            Pay::Split { child, dealer } => Self::Split { child: child.0, dealer: dealer.0 },
        }
    }
}
