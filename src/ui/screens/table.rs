//! The score table, and the references beside it.

use crate::calculator::{fu_examples, yaku_example};
use crate::coach::{Lesson, Practice};
use crate::drill::Mode;
use crate::explain::{Focus, Shortcut};
use crate::links::{Reference, Route};
use crate::mahjong::Win;
use crate::scoring::{Cell, Limit, Payment, Winner, Yaku};
use crate::settings::Hint;
use crate::text::words;
use crate::ui::dom::{El, div, el, p, span};
use crate::ui::message::{Msg, Navigate};
use crate::ui::parts::Ui;

fn swap(route: Route) -> Msg {
    Msg::Navigate(Navigate::Swap(route))
}

/// The three pages are one screen, so that the focus stays on its tab.
fn framed(ui: &Ui<'_>, shown: Option<Reference>, body: El) -> El {
    let tabs = ui
        .choices(words::SCORE_TABLE)
        .child(ui.choice(ui.say(words::PAYMENT), shown.is_none(), swap(Route::TABLE)))
        .children([(Reference::Fu, Hint::Fu), (Reference::Yaku, Hint::Yaku)].map(|(reference, name)| {
            ui.choice(ui.text.hint(name), shown == Some(reference), swap(Route::Reference(reference)))
        }));
    let title = format!("{} · {}", ui.say(words::SCORE_TABLE), ui.text.rules(ui.settings.rules));
    let drill = ui
        .action("main", words::DRILL_THE_TABLE, Msg::start(Practice::Ordinary(Mode::Table)))
        .flag("data-drill", true);
    ui.page("table", &title, div("body").child(tabs).child(body))
        .maybe(shown.is_none().then(|| div("actions footer").child(drill)))
}

pub fn score_table(ui: &Ui<'_>, winner: Winner, current: Option<Cell>) -> El {
    let (text, rules) = (ui.text, ui.settings.rules.scoring());
    let option = |label, option: Winner| {
        ui.choice(label, option == winner, swap(Route::Table { winner: option, cell: current }))
    };
    let seats = ui
        .choices(words::DEALER_OR_NOT)
        .child(option(ui.say(words::NON_DEALER), Winner { dealer: false, ..winner }))
        .child(option(ui.say(words::DEALER), Winner { dealer: true, ..winner }));
    let wins = ui
        .choices(words::RON_OR_TSUMO)
        .children(Win::ALL.iter().map(|&win| option(text.win(win), Winner { win, ..winner })));
    let marked = |element: El, cell| {
        element
            .attr_if(current == Some(cell), "aria-current", "true")
            .flag("data-reveal", current == Some(cell))
    };
    let grid = ui.han_by_fu(ui.say(words::SCORE_TABLE), &|cell| {
        let td = marked(el("td", ""), cell);
        match (cell.value().limit(rules), ui.pays(winner, cell)) {
            _ if !cell.occurs(winner.win, rules) => td,
            (Some(limit), _) => td.child(span("dim", text.limit(limit))),
            // Two lines, since four such cells do not fit across a phone.
            (None, Payment::Split { child, dealer }) => {
                td.text(&format!("{child} /")).child(el("br", "")).text(&dealer.to_string())
            }
            (None, payment) => td.text(&text.payment(payment)),
        }
    });
    let limits = Limit::ALL.iter().map(|&limit| {
        let name =
            el("dt", "").text(text.limit(limit)).child(span("dim", &format!(" {}", ui.han_range(limit))));
        marked(div("line"), Cell::Limit(limit))
            .child(name)
            .child(el("dd", "").text(&text.payment(ui.pays(winner, Cell::Limit(limit)))))
    });
    let body = div("body")
        .child(div("pair").child(seats).child(wins))
        .child(grid)
        .child(ui.heading(words::LIMITS))
        .child(el("dl", "").children(limits));
    framed(ui, None, body)
}

pub fn reference(ui: &Ui<'_>, reference: Reference) -> El {
    let body = match reference {
        Reference::Fu => fu_reference(ui),
        Reference::Yaku => div("body").children(Yaku::ALL.iter().map(|&yaku| yaku_entry(ui, yaku))),
    };
    framed(ui, Some(reference), body)
}

pub(super) fn shortcuts(ui: &Ui<'_>) -> El {
    el("ol", "points")
        .children(Shortcut::ALL.iter().map(|&shortcut| el("li", "").text(ui.text.shortcut(shortcut))))
}

fn fu_reference(ui: &Ui<'_>) -> El {
    let examples = fu_examples(ui.settings.rules.scoring());
    let examples = examples.iter().map(|example| {
        let (hand, scored) = (example.hand(), example.scored());
        let sum = format!(
            "{} · {}",
            ui.text.list(&[ui.text.round(hand.round()), ui.text.seat(hand.seat())]),
            ui.text.fu_sum(scored)
        );
        div("").child(div("felt strip").child(ui.regrouped(hand, scored, None))).child(p("dim", &sum))
    });
    div("body")
        .child(ui.heading(words::SHORTCUT))
        .child(shortcuts(ui))
        .child(el("h2", "").text(ui.text.lesson(Lesson::FullFu)))
        .child(p("", ui.say(words::FU_RULES)))
        .child(ui.group_fu_table())
        .child(ui.heading(words::EXAMPLE))
        .children(examples)
}

fn yaku_entry(ui: &Ui<'_>, yaku: Yaku) -> El {
    let (text, rules) = (ui.text, ui.settings.rules.scoring());
    let [closed, open] = [false, true].map(|open| yaku.han(open, rules));
    let value = if yaku.is_yakuman() { text.yakuman(closed / Yaku::YAKUMAN_HAN) } else { text.han(closed) };
    let value = match () {
        () if yaku.needs_closed_hand(rules) => text.fill(words::CLOSED_ONLY, [&value]),
        () if open < closed => text.fill(words::OPEN_HAN, [&value, &text.han(open)]),
        () => value,
    };
    let alias = Some(text.yaku_alias(yaku))
        .filter(|&alias| alias != text.yaku(yaku))
        .map(|alias| span("dim", &format!(" {alias}")).attr("lang", "en"));
    let example = yaku_example(yaku, rules).map(|example| {
        div("felt strip brief").child(ui.regrouped(example.hand(), example.scored(), Some(Focus::Yaku(yaku))))
    });
    div("entry")
        .child(div("line").child(el("h2", "").text(text.yaku(yaku)).maybe(alias)).child(span("", &value)))
        .child(p("dim", text.yaku_meaning(yaku)))
        .maybe(example)
}
