use zanku::scoring::{Payment, Yaku};

/// As much of an answer as all three engines give.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// A win.
    Scored(Score),
    /// Complete, but without a yaku.
    NoYaku,
    /// Not complete.
    NotWinning,
}

/// What a win is worth, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Score {
    /// With honba.
    pub payment: Payment,
    /// With dora.
    pub han: u32,
    /// None for a true yakuman, whose fu the other engines do not count.
    pub fu: Option<u32>,
    /// In a fixed order.
    pub yaku: Vec<Yaku>,
}

impl Verdict {
    pub(crate) fn scored(payment: Payment, han: u32, fu: u32, mut yaku: Vec<Yaku>) -> Self {
        yaku.sort();
        let fu = (!yaku.iter().any(|yaku| yaku.is_yakuman())).then_some(fu);
        Self::Scored(Score { payment, han, fu, yaku })
    }

    /// The score, if this is a win.
    pub fn score(&self) -> Option<&Score> {
        match self {
            Self::Scored(score) => Some(score),
            Self::NoYaku | Self::NotWinning => None,
        }
    }
}
