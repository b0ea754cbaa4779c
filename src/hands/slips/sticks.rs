//! Slips in settling a hand with sticks.

use enumset::{EnumSet, enum_set};

use super::Slip;
use crate::hands::sticks::{Bundle, Debt, Fault, Settlement};
use crate::mahjong::Wind;
use crate::scoring::Payment;

impl Slip {
    /// The slips in working out what is owed.
    pub const OF_DEBTS: EnumSet<Self> =
        enum_set!(Self::WrongShare | Self::HonbaUnpaid | Self::HonbaMispaid | Self::DrawShare);

    /// What someone who makes this slip may take the debt to be, where that is wrong.
    fn mistaken_debts(self, settlement @ &Settlement { debt, honba, .. }: &Settlement) -> Vec<u32> {
        let mut debts = match (self, debt) {
            (Self::HonbaUnpaid, _) => vec![debt.points(0)],
            (Self::HonbaMispaid, Debt::Win { call, .. }) => {
                let each = if matches!(call, Payment::Ron(_)) { 100 } else { 300 };
                vec![debt.points(0) + each * u32::from(honba)]
            }
            (Self::WrongShare, Debt::Win { winner, payer, call }) => {
                let payer = if payer == Wind::East { winner } else { Wind::East };
                vec![Debt::Win { winner, payer, call }.points(honba)]
            }
            (Self::DrawShare, Debt::Draw { .. }) => (1..=3).map(Debt::share_of_draw).collect(),
            _ => Vec::new(),
        };
        debts.retain(|&points| points != settlement.owed());
        debts
    }

    /// The slips that can be made in this settlement.
    pub fn possible_in(settlement: &Settlement) -> EnumSet<Self> {
        let of_debt = Self::OF_DEBTS.iter().filter(|slip| !slip.mistaken_debts(settlement).is_empty());
        let of_sticks: EnumSet<Self> = match settlement.given {
            Some(_) => Self::ChangeMiscounted.into(),
            None => [Self::PaidShort, Self::StickComesBack].into(),
        };
        of_debt.chain(of_sticks).collect()
    }

    /// The slips of the debt under which these sticks would be right.
    pub fn excusing(settlement: &Settlement, laid: Bundle) -> EnumSet<Self> {
        let is_right = |owed| settlement.fault_if_owed(laid, owed).is_none();
        Self::OF_DEBTS
            .iter()
            .filter(|slip| slip.mistaken_debts(settlement).into_iter().any(is_right))
            .collect()
    }

    /// The slip of a player who knew the debt.
    pub fn of_fault(settlement: &Settlement, fault: Fault) -> Self {
        match fault {
            _ if settlement.given.is_some() => Self::ChangeMiscounted,
            Fault::Short(_) => Self::PaidShort,
            Fault::Over(_) | Fault::ComesBack(_) => Self::StickComesBack,
        }
    }
}
