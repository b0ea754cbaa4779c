//! A few cells of the score table around the one that a hand is paid by.

use crate::hands::slips::{Diagnosis, Mistake, Slip};
use crate::mahjong::Players;
use crate::scoring::{Cell, Limit, Payment, Scored, Value, Winner};

/// As many as fit across a phone.
const MOST_CELLS: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct TableRow {
    pub winner: Winner,
    /// The row's fu, or `None` for the row of limits.
    pub fu: Option<u8>,
    /// Cheapest first.
    pub cells: Vec<RowCell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RowCell {
    pub heading: Heading,
    /// Before honba.
    pub payment: Payment,
    pub right: bool,
    pub said: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Heading {
    /// A column of the row's own fu.
    Han(u8),
    /// A limit, or a cell of another row.
    Cell(Cell),
    /// The highest limit, where counted han reach it under that name.
    Yonbaiman,
    /// Two or more of them.
    Yakuman(u8),
}

impl TableRow {
    pub fn new(scored: &Scored) -> Self {
        Self::with_said(scored, None)
    }

    /// The row with both cells marked, if the answer looks like another cell of the table misread.
    pub fn of_miss(scored: &Scored, diagnosis: &Diagnosis) -> Option<Self> {
        let said = match *diagnosis {
            Diagnosis::Pays(cell) | Diagnosis::PaysBeforeHonba(cell) => cell.value(),
            Diagnosis::PaysYakuman(yakuman) => Value { yakuman, ..Cell::Limit(Limit::Yakuman).value() },
            _ => match *diagnosis.mistakes().first()? {
                Mistake { slip: Slip::NeighbourCell | Slip::LimitMisjudged, value, .. } => value,
                Mistake { slip: Slip::Kiriage, .. } if scored.limit().is_none() => {
                    Cell::Limit(Limit::Mangan).value()
                }
                _ => return None,
            },
        };
        Some(Self::with_said(scored, Some(said)))
    }

    fn with_said(scored: &Scored, said: Option<Value>) -> Self {
        let (rules, winner) = (scored.rules(), scored.winner());
        let fu = Some(scored.fu()).filter(|fu| scored.needs_fu() && Cell::FU.contains(fu));
        let heading_of = |value: Value| match Cell::at(value, rules) {
            _ if fu == Some(value.fu) && Cell::HAN.contains(&value.han) => Heading::Han(value.han),
            _ if value.yakuman > 1 => Heading::Yakuman(value.yakuman),
            Cell::Limit(limit) if scored.names_yonbaiman(limit) => Heading::Yonbaiman,
            cell => Heading::Cell(cell),
        };
        let row: Vec<Value> = match fu {
            Some(fu) => {
                let occurs = |&han: &u8| Cell::Counted { han, fu }.occurs(winner.win, rules);
                Cell::HAN.into_iter().filter(occurs).map(|han| Value::new(han, fu)).collect()
            }
            None => Limit::ALL.iter().map(|&limit| Cell::Limit(limit).value()).collect(),
        };
        let mut cells: Vec<RowCell> = Vec::new();
        for value in row.into_iter().chain([scored.value()]).chain(said) {
            let heading = heading_of(value);
            if cells.iter().all(|cell| cell.heading != heading) {
                cells.push(RowCell {
                    heading,
                    payment: winner.is_paid(value.base_points(rules)),
                    right: heading == heading_of(scored.value()),
                    said: Some(heading) == said.map(heading_of),
                });
            }
        }

        // The marked cells stay, then those nearest to the right one.
        let total = scored.payment_before_honba().total_with(Players::Four);
        let ratio = |other: u32| other.max(total) * 100 / other.min(total);
        tiny_sort::stable::sort_by_key(&mut cells, |cell| {
            (!(cell.right || cell.said), ratio(cell.payment.total_with(Players::Four)))
        });
        cells.truncate(MOST_CELLS);
        tiny_sort::stable::sort_by_key(&mut cells, |cell| {
            let han = if let Heading::Han(han) = cell.heading { han } else { u8::MAX };
            (cell.payment.total_with(Players::Four), han)
        });
        Self { winner, fu, cells }
    }
}
