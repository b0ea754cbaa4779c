//! Cells of the table, as rows, as steps, or as a table of limits.

use yew::prelude::*;

use super::parts::flow;
use crate::mahjong::TableRules;
use crate::scoring::{Cell, Value};
use crate::text::{Text, t};
use crate::trainer::course::{Card, Rise, ShownRow};
use crate::ui::components::table::{CssProperty, breakable};
use crate::ui::context::use_text;

pub(super) fn prices(text: &Text, card: &'static Card, rules: TableRules) -> Html {
    let (stepped, flat): (Vec<&ShownRow>, Vec<_>) = card.rows.iter().partition(|row| row.steps);
    let (limits, rows): (Vec<&ShownRow>, Vec<_>) = flat.into_iter().partition(|row| row.fu.is_none());
    let indents = match rows[..] {
        [first, second] if card.aligned => first.aligned_with(second, rules.scoring()).to_vec(),
        _ => vec![0; rows.len()],
    };
    let widths = rows.iter().zip(&indents).map(|(row, indent)| indent + row.cells().count());
    let columns = widths.max().unwrap_or_default();
    html! {
        <>
            for row in stepped {
                <figure class="figure on-felt">
                    <figcaption class="figure-title">{text.shown_row(row)}</figcaption>
                    <ol class="price-steps">
                        for cell in row.cells() {
                            <Step {row} {cell} {rules} />
                        }
                    </ol>
                </figure>
            }
            if !limits.is_empty() {
                {limit_table(text, &limits, rules)}
            }
            if !rows.is_empty() {
                <div class="figure on-felt price-rows">
                    {for rows.iter().zip(indents).map(|(row, indent)| flat_row(text, row, rules, indent, columns))}
                </div>
            }
        </>
    }
}

/// From the fu of the row's first cell to its price.
pub(super) fn formula(text: &Text, row: &ShownRow, rules: TableRules) -> Option<Html> {
    let cell = row.cells().next()?;
    let value @ Value { han, fu, .. } = cell.value();
    let steps = [
        (t!(text, "figure-sum-fu", fu = fu), Value::new(0, fu).raw_points().to_string()),
        (t!(text, "figure-sum-han", han = han), value.raw_points().to_string()),
        (t!(text, "figure-sum-ron"), (4 * value.raw_points()).to_string()),
        (t!(text, "figure-sum-round"), text.payment(row.payment(cell, rules.scoring()))),
    ];
    Some(flow(steps.map(|(name, sum)| (name, html! { <span class="figure-worth">{sum}</span> }))))
}

/// The han of a cell, and the limit that they reach.
fn heading(text: &Text, row: &ShownRow, cell: Cell, rules: TableRules) -> Html {
    let han = match cell {
        Cell::Counted { han, .. } => Some(text.han(han)),
        Cell::Limit(limit) => text.limit_span(limit, rules),
    };
    let scoring = row.rules(rules.scoring());
    html! {
        <span class="price-han">
            {han}
            if let Some(limit) = cell.value().limit(scoring) {
                {" "}<b>{text.limit_under(limit, scoring)}</b>
            }
        </span>
    }
}

fn price(text: &Text, row: &ShownRow, cell: Cell, rules: TableRules) -> Html {
    html! { <strong>{breakable(&text.payment(row.payment(cell, rules.scoring())))}</strong> }
}

/// Of its `columns`, the first `indent` are empty.
fn flat_row(text: &Text, row: &ShownRow, rules: TableRules, indent: usize, columns: usize) -> Html {
    let empty = |count: usize| (0..count).map(|_| html! { <li aria-hidden="true" /> });
    html! {
        <figure>
            <figcaption class="figure-title">{text.shown_row(row)}</figcaption>
            <ul class="price-row">
                {for empty(indent)}
                for cell in row.cells() {
                    <li class={classes!((!row.recalled).then_some("new"))}>
                        {heading(text, row, cell, rules)}{" "}{price(text, row, cell, rules)}
                    </li>
                }
                {for empty(columns - indent - row.cells().count())}
            </ul>
        </figure>
    }
}

#[derive(PartialEq, Properties)]
struct StepProps {
    row: &'static ShownRow,
    cell: Cell,
    rules: TableRules,
}

/// It is as high as its price.
#[component]
fn Step(&StepProps { row, cell, rules }: &StepProps) -> Html {
    let (text, node) = (use_text(), use_node_ref());
    let points = |cell| row.payment(cell, rules.scoring()).total_with(rules.players());
    let highest = row.cells().map(points).max().unwrap_or(1);
    let height = f64::from(points(cell)) / f64::from(highest);
    let times = row.rise_to(cell, rules.scoring()).map(|rise| match rise {
        Rise::Double => "×2",
        Rise::AboutDouble => "≈×2",
    });
    html! {
        <li ref={&node}>
            <CssProperty of={node.clone()} name="--height" value={format!("{height:.3}")} />
            if let Some(times) = times {
                <span class="times">{times}</span>{" "}
            }
            {heading(&text, row, cell, rules)}{" "}
            <span class="price-step">{price(&text, row, cell, rules)}</span>
        </li>
    }
}

/// A line for each limit, and a column for each winner.
fn limit_table(text: &Text, columns: &[&ShownRow], rules: TableRules) -> Html {
    html! {
        <div class="figure on-felt">
            <table class="limit-prices">
                <tr>
                    <td />
                    for column in columns {
                        <th scope="col">{text.shown_row(column)}</th>
                    }
                </tr>
                for (first, cell) in columns.iter().take(1).flat_map(|&first| first.cells().map(move |cell| (first, cell))) {
                    <tr>
                        <th scope="row">{heading(text, first, cell, rules)}</th>
                        for column in columns {
                            <td class={classes!((!column.recalled).then_some("new"))}>{price(text, column, cell, rules)}</td>
                        }
                    </tr>
                }
            </table>
        </div>
    }
}
