//! The working of a price: the chain of han, fu and payment, and a row of the score table.

use yew::prelude::*;

use super::TermButton;
use crate::hands::explain::{Link, TableRow, Term};
use crate::named::Named;
use crate::text::{ChainLine, ChainPart, Text, t};
use crate::ui::components::{Icon, IconName, prose};
use crate::ui::context::use_text;

#[derive(PartialEq, Properties)]
pub(crate) struct ChainProps {
    pub lines: Vec<ChainLine>,
    /// Whether each yaku has its other name beside it.
    #[prop_or_default]
    pub glossed: bool,
    /// Whether the lines are help with a question that is still open.
    #[prop_or_default]
    pub hinting: bool,
}

#[component]
pub(crate) fn ChainView(props: &ChainProps) -> Html {
    let text = use_text();
    html! {
        <dl class={classes!("chain", (props.lines.len() >= 3).then_some("three-lines"))}>
            for line in &props.lines {
                <div class={classes!(line.broken.then_some("broken"))}>
                    <dt>{ label(line) }</dt>
                    <dd class="chain-sum" data-hint={(props.hinting && line.link == Link::Han).then_some("yaku")}>
                        { for line.parts.iter().map(|part| addend(&text, part, props.glossed)) }
                    </dd>
                    <dd class="chain-result" data-hint={props.hinting.then(|| line.link.name())}>
                        if line.broken && line.parts.iter().all(|part| !part.broken) {
                            <span class="visually-hidden">{ t!(text, "chain-broken") }</span>
                        }
                        { &line.result }
                    </dd>
                </div>
            }
        </dl>
    }
}

fn label(line: &ChainLine) -> Html {
    match line.link {
        Link::Han => html! { <TermButton term={Term::Han}>{ &line.label }</TermButton> },
        Link::Fu => html! { <TermButton term={Term::Fu}>{ &line.label }</TermButton> },
        Link::Pays => html! { &line.label },
    }
}

fn addend(text: &Text, part: &ChainPart, glossed: bool) -> Html {
    let class = classes!(part.broken.then_some("blamed"));
    let gloss = part.term.filter(|term| glossed && matches!(term, Term::Yaku(_)));
    html! {
        <>
            if let Some(sign) = part.sign {
                { format!(" {sign}\u{a0}") }
            }
            if let Some(term) = part.term {
                <TermButton {term} {class}>{ prose(&part.text) }</TermButton>
            } else {
                <span {class}>{ prose(&part.text) }</span>
            }
            if part.broken {
                <span class="visually-hidden">{ " " }{ t!(text, "chain-broken") }</span>
            }
            if let Some(gloss) = gloss.and_then(|term| text.term_alias(term)) {
                { " " }<span class="gloss">{ gloss }</span>
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct TableRowProps {
    pub row: TableRow,
    /// Whether to mark the right cell and the one that was said.
    #[prop_or_default]
    pub marked: bool,
}

#[component]
pub(crate) fn TableRowView(TableRowProps { row, marked }: &TableRowProps) -> Html {
    let text = use_text();
    let cells = row.cells.iter().map(|cell| {
        let mark = match (*marked && cell.right, *marked && cell.said) {
            (true, _) => Some(("hit", IconName::Tick, t!(text, "row-right"))),
            (false, true) => Some(("miss", IconName::Cross, t!(text, "row-said"))),
            (false, false) => None,
        };
        let heading = html! {
            <>
                if let Some((_, name, words)) = mark.clone() {
                    <Icon {name} /><span class="visually-hidden">{ words }{ " " }</span>
                }
                { text.heading(cell.heading) }
            </>
        };
        price_cell(mark.map(|(class, ..)| class), heading, text.payment(cell.payment))
    });
    html! { <ul class="table-row" aria-label={text.row_title(row)}>{ for cells }</ul> }
}

/// One item of a `.table-row`.
pub(crate) fn price_cell(class: Option<&'static str>, heading: Html, payment: String) -> Html {
    html! { <li {class}><span class="table-row-heading">{ heading }</span>{ " " }<b>{ breakable(&payment) }</b></li> }
}

/// A narrow cell breaks after the first amount, also in a language that has no space there.
pub(crate) fn breakable(payment: &str) -> Html {
    let (first, rest) =
        payment.split_at(payment.find(|it: char| !it.is_ascii_digit()).unwrap_or(payment.len()));
    html! { <>{ first }<wbr />{ rest }</> }
}
