//! What each han and fu pays.

use yew::prelude::*;

use crate::mahjong::Players;
use crate::scoring::{Cell, Limit, Payment, Winner};
use crate::text::{Text, t};
use crate::trainer::links::Route;
use crate::ui::components::{Card, Note, Section, WinnerChoice};
use crate::ui::context::{use_navigator, use_settings, use_text};

#[derive(PartialEq, Properties)]
pub(super) struct PaymentSheetProps {
    pub winner: Winner,
    /// The cell that the address points at.
    pub marked: Option<Cell>,
}

#[component]
pub(super) fn PaymentSheet(&PaymentSheetProps { winner, marked }: &PaymentSheetProps) -> Html {
    let (text, settings, navigator) = (use_text(), use_settings(), use_navigator());
    let (rules, players) = (settings.rules.scoring(), settings.rules.players());
    let show = Callback::from(move |winner| navigator.replace(Route::Table { winner, cell: marked }));
    let han_range =
        |limit| text.limit_span(limit, settings.rules).unwrap_or_else(|| t!(text, "only-true-yakuman"));
    let pays = |cell: Cell| winner.is_paid(cell.value().base_points(rules));

    let table_cell = |cell: Cell, class: Option<&'static str>, content: Html| {
        let is_marked = marked == Some(cell);
        html! { <td {class} aria-current={is_marked.then_some("true")} data-reveal={is_marked.then_some("")}>{content}</td> }
    };
    let counted = |cell: Cell| match (cell.value().limit(rules), pays(cell)) {
        _ if !cell.occurs(winner.win, rules) => table_cell(cell, None, Html::default()),
        (Some(limit), _) => table_cell(cell, Some("capped"), text.limit(limit).into()),
        // Four of these do not fit across a phone, so each has two parts to wrap between.
        (None, payment @ Payment::Split { dealer, .. }) => {
            let written = text.payment(payment);
            let (start, second) = written.split_at(written.rfind(&dealer.to_string()).unwrap_or(0));
            let (first, space) = start.split_at(start.trim_end().len());
            table_cell(cell, Some("split"), html! { <><span>{first}</span>{space}<span>{second}</span></> })
        }
        (None, payment) => table_cell(cell, None, text.payment(payment).into()),
    };

    html! {
        <>
            <WinnerChoice {winner} onchange={show} />
            if players == Players::Three {
                <Note>{text.three_player_payments(winner)}</Note>
            }
            <div class="payment-tables">
                <Card class="table-card">
                    <table class="data-table han-by-fu" aria-label={t!(text, "score-table")}>
                        <thead>
                            <tr>
                                <td />
                                {han_headings(&text)}
                            </tr>
                        </thead>
                        <tbody>
                            for fu in Cell::FU {
                                <tr data-fu={fu.to_string()}>
                                    <th scope="row">{text.fu(fu)}</th>
                                    {for Cell::HAN.map(|han| counted(Cell::Counted { han, fu }))}
                                </tr>
                            }
                        </tbody>
                    </table>
                </Card>
                <Section title={t!(text, "limits")}>
                    <Card class="table-card">
                        <table class="data-table limits" aria-label={t!(text, "limits")}>
                            <tbody>
                                for &limit in Limit::ALL {
                                    <tr>
                                        <th scope="row">
                                            {text.limit_under(limit, rules)}{" "}
                                            <span class="row-detail">{han_range(limit)}</span>
                                        </th>
                                        {table_cell(Cell::Limit(limit), None, text.payment(pays(Cell::Limit(limit))).into())}
                                    </tr>
                                }
                            </tbody>
                        </table>
                    </Card>
                </Section>
            </div>
        </>
    }
}

pub(super) fn han_headings(text: &Text) -> Html {
    Cell::HAN.into_iter().map(|han| html! { <th scope="col">{text.han(han)}</th> }).collect()
}
