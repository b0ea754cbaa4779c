//! From han and fu to the declaration.

use enumset::EnumSetType;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::mahjong::{Hand, Players, Ruleset, Win};
use crate::named::public_names;

/// A fixed price for a big hand.
#[derive(Debug, Hash, PartialOrd, Ord, EnumSetType, IntoStaticStr, VariantArray, Serialize, Deserialize)]
#[enumset(no_ops)]
#[strum(serialize_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub enum Limit {
    /// Named `mangan`.
    Mangan,
    /// Named `haneman`.
    Haneman,
    /// Named `baiman`.
    Baiman,
    /// Named `sanbaiman`.
    Sanbaiman,
    /// Named `yakuman`.
    Yakuman,
}

public_names!(Limit);

impl Limit {
    pub(crate) fn base_points(self) -> u32 {
        [2000, 3000, 4000, 6000, 8000][self as usize]
    }

    /// The fewest han that reach this limit whatever the fu.
    pub(crate) fn han(self) -> u8 {
        [5, 6, 8, 11, 13][self as usize]
    }
}

/// What sets the size of a win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Value {
    pub han: u8,
    pub fu: u8,
    /// How many true yakuman are paid.
    pub yakuman: u8,
}

impl Value {
    pub const fn new(han: u8, fu: u8) -> Self {
        Self { han, fu, yakuman: 0 }
    }

    /// Fu, doubled once for each han and twice more, before any limit.
    pub fn raw_points(self) -> u32 {
        u32::from(self.fu) << (self.han.min(Limit::Yakuman.han()) + 2)
    }

    pub fn limit(self, rules: Ruleset) -> Option<Limit> {
        // 4 han 30 fu and 3 han 60 fu both come to 1920.
        let mangan_from = if rules.kiriage { 1920 } else { Limit::Mangan.base_points() };
        let reached = Limit::ALL[1..].iter().filter(|limit| self.han >= limit.han()).count();
        match Limit::ALL[reached] {
            _ if self.yakuman > 0 => Some(Limit::Yakuman),
            Limit::Yakuman if !rules.kazoe => Some(Limit::Sanbaiman),
            Limit::Mangan if self.raw_points() < mangan_from => None,
            limit => Some(limit),
        }
    }

    pub fn base_points(self, rules: Ruleset) -> u32 {
        match self.limit(rules) {
            Some(limit) => limit.base_points() * u32::from(self.yakuman.max(1)),
            None => self.raw_points(),
        }
    }
}

/// Who won and how, which decides who pays what share.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Winner {
    pub dealer: bool,
    pub win: Win,
}

impl Winner {
    #[cfg(feature = "app")]
    pub const ALL: [Self; 4] = [
        Self { dealer: false, win: Win::Ron },
        Self { dealer: false, win: Win::Tsumo },
        Self { dealer: true, win: Win::Ron },
        Self { dealer: true, win: Win::Tsumo },
    ];

    pub fn of(hand: &Hand) -> Self {
        Self { dealer: hand.is_dealer(), win: hand.win() }
    }

    /// The declaration that these amounts make. Only a non-dealer's tsumo uses the second.
    pub fn says(self, [first, second]: [u32; 2]) -> Payment {
        match self {
            Self { win: Win::Ron, .. } => Payment::Ron(first),
            Self { dealer: true, .. } => Payment::All(first),
            Self { dealer: false, .. } => Payment::Split { child: first, dealer: second },
        }
    }

    /// The payment without honba. Each share rounds up to 100 by itself.
    pub fn is_paid(self, base_points: u32) -> Payment {
        let share = |times: u32| (base_points * times).div_ceil(100) * 100;
        match (self.win, self.dealer) {
            (Win::Ron, dealer) => Payment::Ron(share(if dealer { 6 } else { 4 })),
            (Win::Tsumo, true) => Payment::All(share(2)),
            (Win::Tsumo, false) => Payment::Split { child: share(1), dealer: share(2) },
        }
    }
}

/// A declaration, as it is said at the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Payment {
    /// The discarder pays this.
    Ron(u32),
    /// The dealer's tsumo: everyone pays this.
    All(u32),
    /// A non-dealer's tsumo.
    Split {
        /// What each other non-dealer pays.
        child: u32,
        /// What the dealer pays.
        dealer: u32,
    },
}

impl Payment {
    /// What the winner receives in all. With three players a tsumo has the same shares from one payer fewer.
    ///
    /// ```
    /// use zanku::mahjong::Players;
    /// use zanku::scoring::Payment;
    ///
    /// let mangan = Payment::Split { child: 2000, dealer: 4000 };
    /// assert_eq!([Players::Four, Players::Three].map(|players| mangan.total_with(players)), [8000, 6000]);
    /// ```
    pub fn total_with(self, players: Players) -> u32 {
        let others = u32::from(players.count() - 1);
        match self {
            Self::Ron(points) => points,
            Self::All(each) => each.saturating_mul(others),
            Self::Split { child, dealer } => child.saturating_mul(others - 1).saturating_add(dealer),
        }
    }

    /// The reverse of [`Winner::says`].
    pub(crate) fn amounts(self) -> [u32; 2] {
        match self {
            Self::Ron(points) | Self::All(points) => [points, 0],
            Self::Split { child, dealer } => [child, dealer],
        }
    }

    /// A honba is 100 points from each other player. A discarder pays for them all.
    pub(crate) fn with_honba(self, honba: u8, players: Players) -> Self {
        let shares = if matches!(self, Self::Ron(_)) { players.count() - 1 } else { 1 };
        self.map(|points| points + 100 * u32::from(shares) * u32::from(honba))
    }

    /// With the honba of this hand's table.
    pub(crate) fn with_honba_of(self, hand: &Hand) -> Self {
        self.with_honba(hand.honba(), hand.players())
    }

    pub(crate) fn map(self, change: impl Fn(u32) -> u32) -> Self {
        match self {
            Self::Ron(points) => Self::Ron(change(points)),
            Self::All(each) => Self::All(change(each)),
            Self::Split { child, dealer } => Self::Split { child: change(child), dealer: change(dealer) },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Non-dealer ron, non-dealer tsumo (two shares), dealer ron, dealer tsumo.
    fn row(han: u8, fu: u8, rules: Ruleset) -> [u32; 5] {
        let base = Value::new(han, fu).base_points(rules);
        let paid = |dealer, win| Winner { dealer, win }.is_paid(base);
        match [paid(false, Win::Ron), paid(false, Win::Tsumo), paid(true, Win::Ron), paid(true, Win::Tsumo)] {
            [Payment::Ron(a), Payment::Split { child, dealer }, Payment::Ron(b), Payment::All(each)] => {
                [a, child, dealer, b, each]
            }
            forms => panic!("wrong forms: {forms:?}"),
        }
    }

    #[test]
    fn payments_match_the_printed_table() {
        let table = [
            (1, 30, [1000, 300, 500, 1500, 500]),
            (2, 30, [2000, 500, 1000, 2900, 1000]),
            (3, 30, [3900, 1000, 2000, 5800, 2000]),
            (4, 30, [7700, 2000, 3900, 11600, 3900]),
            (1, 40, [1300, 400, 700, 2000, 700]),
            (2, 40, [2600, 700, 1300, 3900, 1300]),
            (3, 40, [5200, 1300, 2600, 7700, 2600]),
            (3, 25, [3200, 800, 1600, 4800, 1600]),
            (4, 25, [6400, 1600, 3200, 9600, 3200]),
            (1, 50, [1600, 400, 800, 2400, 800]),
            (3, 60, [7700, 2000, 3900, 11600, 3900]),
            (1, 70, [2300, 600, 1200, 3400, 1200]),
            (2, 90, [5800, 1500, 2900, 8700, 2900]),
            (2, 110, [7100, 1800, 3600, 10600, 3600]),
            (3, 70, [8000, 2000, 4000, 12000, 4000]),
            (4, 40, [8000, 2000, 4000, 12000, 4000]),
            (5, 20, [8000, 2000, 4000, 12000, 4000]),
            (6, 30, [12000, 3000, 6000, 18000, 6000]),
            (7, 110, [12000, 3000, 6000, 18000, 6000]),
            (8, 30, [16000, 4000, 8000, 24000, 8000]),
            (10, 30, [16000, 4000, 8000, 24000, 8000]),
            (11, 30, [24000, 6000, 12000, 36000, 12000]),
            (12, 30, [24000, 6000, 12000, 36000, 12000]),
            (13, 30, [32000, 8000, 16000, 48000, 16000]),
            (36, 170, [32000, 8000, 16000, 48000, 16000]),
        ];
        for (han, fu, expected) in table {
            assert_eq!(row(han, fu, Ruleset::default()), expected, "{han} han {fu} fu");
        }
    }

    #[test]
    fn kiriage_lifts_only_the_two_cells_below_mangan() {
        let kiriage = Ruleset { kiriage: true, ..Ruleset::default() };
        assert_eq!(
            [(4, 30), (3, 60), (4, 25), (2, 110)].map(|(h, f)| row(h, f, kiriage)[0]),
            [8000, 8000, 6400, 7100]
        );
    }

    #[test]
    fn a_honba_adds_300_in_all() {
        assert_eq!(Payment::Ron(1000).with_honba(2, Players::Four), Payment::Ron(1600));
        assert_eq!(Payment::All(500).with_honba(2, Players::Four), Payment::All(700));
        let split = |child, dealer| Payment::Split { child, dealer };
        assert_eq!(split(300, 500).with_honba(1, Players::Four), split(400, 600));
    }

    #[test]
    fn with_three_players_a_honba_adds_200_in_all() {
        assert_eq!(Payment::Ron(1000).with_honba(2, Players::Three), Payment::Ron(1400));
        assert_eq!(Payment::All(500).with_honba(2, Players::Three).total_with(Players::Three), 1400);
    }
}
