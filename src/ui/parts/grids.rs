//! Tables of han, fu and payments. Every figure in them comes from the engine.

use super::Ui;
use crate::mahjong::{Kind, MeldKind, Win};
use crate::scoring::{Cell, Exposure, Group, Limit, Payment, Shape, Value, Winner, group_fu};
use crate::text::words;
use crate::ui::dom::{El, div, el, span};

fn header(scope: &str, text: &str) -> El {
    el("th", "").attr("scope", scope).text(text)
}

/// Has an empty corner.
fn table(class: &'static str, label: &str, columns: &mut dyn Iterator<Item = String>, rows: Vec<El>) -> El {
    let head = el("tr", "").child(el("td", "")).children(columns.map(|column| header("col", &column)));
    el("table", class)
        .named("", label)
        .child(el("thead", "").child(head))
        .child(el("tbody", "").children(rows))
}

impl Ui<'_> {
    pub fn pays(&self, winner: Winner, cell: Cell) -> Payment {
        winner.is_paid(cell.value().base_points(self.settings.rules.scoring()))
    }

    /// Fu down and han across. `cell` draws each `<td>`.
    pub fn han_by_fu(&self, label: &str, cell: &dyn Fn(Cell) -> El) -> El {
        let row = |fu| {
            el("tr", "")
                .child(header("row", &self.text.fu(fu)))
                .children(Cell::HAN.iter().map(|&han| cell(Cell::Counted { han, fu })))
        };
        table(
            "grid",
            label,
            &mut Cell::HAN.iter().map(|&han| self.text.han(han)),
            Cell::FU.iter().map(|&fu| row(fu)).collect(),
        )
    }

    /// The han at which the engine gives this limit.
    pub fn han_range(&self, limit: Limit) -> String {
        let reaches = |han: &u8| Value::new(*han, 30).limit(self.settings.rules.scoring()) == Some(limit);
        let beyond = Limit::Yakuman.han() + 1;
        let mut range = (Limit::Mangan.han()..=beyond).filter(reaches);
        match (range.next(), range.next_back()) {
            (None, _) => self.say(words::ONLY_TRUE_YAKUMAN).to_owned(),
            (Some(from), None) => self.text.han(from),
            (Some(from), Some(to)) if to == beyond => self.text.fill(words::HAN_FROM, [&from]),
            (Some(from), Some(to)) => self.text.fill(words::HAN_RANGE, [&from, &to]),
        }
    }

    /// What these cells pay to a non-dealer and to the dealer: by ron, and under it by tsumo.
    pub fn payments(&self, label: &str, cells: &[Cell]) -> El {
        let paid = |cell, dealer| {
            let by = |win| self.text.payment(self.pays(Winner { dealer, win }, cell));
            el("td", "").child(el("b", "").text(&by(Win::Ron))).child(span("under", &by(Win::Tsumo)))
        };
        let row = |&cell: &Cell| {
            let range = if let Cell::Limit(limit) = cell {
                Some(span("under", &self.han_range(limit)))
            } else {
                None
            };
            el("tr", "")
                .child(header("row", &self.text.cell(cell)).maybe(range))
                .child(paid(cell, false))
                .child(paid(cell, true))
        };
        let mut columns =
            [words::NON_DEALER, words::DEALER].into_iter().map(|column| self.say(column).to_owned());
        div("")
            .child(table("grid wide", label, &mut columns, cells.iter().map(row).collect()))
            .child(self.note(words::RON_OVER_TSUMO))
    }

    pub fn group_fu_table(&self) -> El {
        let rows = [
            (self.say(words::OPEN_TRIPLET), Shape::Triplet, Exposure::Called),
            (self.say(words::CONCEALED_TRIPLET), Shape::Triplet, Exposure::Concealed),
            (self.text.meld(MeldKind::OpenKan), Shape::Kan, Exposure::Called),
            (self.text.meld(MeldKind::ClosedKan), Shape::Kan, Exposure::Concealed),
        ];
        let row = |&(name, shape, exposure): &(&str, Shape, Exposure)| {
            let fu = |first| el("td", "").text(&self.text.fu(group_fu(Group { shape, first, exposure })));
            el("tr", "").child(header("row", name)).child(fu(Kind::MAN_ONE.plus(1))).child(fu(Kind::MAN_ONE))
        };
        let mut columns =
            [words::SIMPLES, words::TERMINALS].into_iter().map(|column| self.say(column).to_owned());
        table("grid wide", self.say(words::GROUPS), &mut columns, rows.iter().map(row).collect())
    }
}
