//! What a card shows beside its words.

use yew::prelude::*;

use crate::hands::dealing::Question;
use crate::hands::explain::{Chain, Term};
use crate::hands::slips::Diagnosis;
use crate::mahjong::{Pose, Ruleset, TableRules, Tile, Win};
use crate::scoring::{Cell, Winner, Yaku, wait_fu};
use crate::text::{Text, t};
use crate::trainer::course::{Card, ShownRow, ShownSet};
use crate::trainer::exercises::Overtake;
use crate::trainer::facts::Idea;
use crate::ui::components::table::{
    ChainView, Felt, GroupedHand, Scoreboard, Situation, SituationProps, TermExample, TileView, price_cell,
};
use crate::ui::context::use_text;

#[derive(PartialEq, Properties)]
pub(super) struct FiguresProps {
    pub card: &'static Card,
    pub rules: TableRules,
    pub example: Option<Question>,
}

#[component]
pub(super) fn Figures(&FiguresProps { card, rules, ref example }: &FiguresProps) -> Html {
    let text = use_text();
    let (limits, rows): (Vec<&ShownRow>, Vec<&ShownRow>) = card.rows.iter().partition(|row| row.fu.is_none());
    html! {
        <>
            if !card.yaku.is_empty() {
                <ul class="figure-list card">{for card.yaku.iter().map(|&shown| yaku(&text, shown, rules.scoring()))}</ul>
            }
            if !card.pictures.is_empty() {
                <ul class="figure-list card">{for card.pictures.iter().map(|&term| picture(&text, card, term))}</ul>
            }
            if let Some(ladder) = &card.ladder {
                <ol class="figure-list card">
                    for &pattern in &ladder.rungs {
                        <li>{text.shortcut(pattern)}</li>
                    }
                </ol>
            }
            if !card.sets.is_empty() {
                <ul class="figure-sets felt on-felt">{for card.sets.iter().filter_map(|shown| set(&text, shown))}</ul>
            }
            if let Some(question) = example {
                {hand(&text, card, question)}
            }
            if let Some(asked) = card.overtake(rules.scoring()) {
                {overtake(&text, &asked)}
            }
            if !limits.is_empty() {
                {limit_table(&text, &limits, rules)}
            }
            {for rows.into_iter().map(|shown| row(&text, shown, rules.scoring()))}
        </>
    }
}

fn hand(text: &Text, card: &Card, question: &Question) -> Html {
    let hand = question.hand();
    let mut lines = text.chain(&Chain::new(question, &Diagnosis::Right));
    lines.retain(|line| card.working.contains(line.link));
    let fu = card.captions();
    let class = classes!(
        "figure-hand",
        fu.is_empty().then_some("uncaptioned"),
        hand.dora_indicators().is_empty().then_some("winds-only"),
    );
    html! {
        <>
            <Felt {class}>
                <Situation hand={hand.clone()} most_pointed={SituationProps::POINTED_AT_MOST} />
                <GroupedHand hand={hand.clone()} scored={question.scored().clone()} {fu} />
            </Felt>
            if !lines.is_empty() {
                <ChainView {lines} />
            }
        </>
    }
}

fn overtake(text: &Text, asked @ &Overtake { standings, gap, way, .. }: &Overtake) -> Html {
    html! {
        <Felt class="figure-gap">
            <Scoreboard {standings} seat={gap.seat()} rival={gap.rival()} />
            <p>{text.after_win(&standings, gap, way, asked.key())}</p>
            <Scoreboard standings={standings.after(gap, way, asked.key())} seat={gap.seat()} rival={gap.rival()} before={standings} />
        </Felt>
    }
}

fn row(text: &Text, row: &ShownRow, rules: Ruleset) -> Html {
    let is_split = row.winner() == Winner { dealer: false, win: Win::Tsumo };
    let heading = |cell: Cell| {
        let han = text.han(cell.value().han);
        match cell.value().limit(row.rules(rules)) {
            Some(limit) => {
                html! { <>{han}{" "}<small>{text.limit_under(limit, row.rules(rules))}</small></> }
            }
            None => html! { {han} },
        }
    };
    html! {
        <figure class={classes!("figure-row", (!row.recalled).then_some("new"), is_split.then_some("split"))}>
            <figcaption>{text.shown_row(row)}</figcaption>
            <ul class="table-row">
                for cell in row.cells() {
                    {price_cell(None, heading(cell), text.payment(row.payment(cell, rules)))}
                }
            </ul>
        </figure>
    }
}

/// A line for each limit, and a column for each winner.
fn limit_table(text: &Text, columns: &[&ShownRow], rules: TableRules) -> Html {
    let class = |column: &ShownRow| (!column.recalled).then_some("new");
    html! {
        <div class="card">
            <table class="data-table figure-limits">
                <tr>
                    <td />
                    for column in columns {
                        <th scope="col">{text.shown_row(column)}</th>
                    }
                </tr>
                for &limit in columns.iter().take(1).flat_map(|column| &column.limits) {
                    <tr>
                        <th scope="row">{text.limit_under(limit, rules.scoring())}{" "}<small>{text.limit_span(limit, rules)}</small></th>
                        for column in columns {
                            <td class={class(column)}>{text.payment(column.payment(Cell::Limit(limit), rules.scoring()))}</td>
                        }
                    </tr>
                }
            </table>
        </div>
    }
}

fn yaku(text: &Text, yaku: Yaku, rules: Ruleset) -> Html {
    let [closed, open] = [false, true].map(|open| yaku.han(open, rules));
    let worth = match closed {
        // The card's words say that it is a yakuman, and a long name leaves no room to repeat it.
        Yaku::YAKUMAN_HAN => String::new(),
        _ if yaku.is_yakuman() => text.yakuman(closed / Yaku::YAKUMAN_HAN),
        _ if yaku.needs_closed_hand(rules) => t!(text, "worth-closed-only", han = closed),
        _ if open < closed => t!(text, "worth-less-open", closed = closed, open = open),
        _ => text.han(closed),
    };
    let term = Term::Yaku(yaku);
    html! {
        <li>
            <p class="figure-name">
                <b>{text.yaku(yaku)}</b>{" "}
                <span class="gloss">{text.term_alias(term)}</span>{" "}
                <span class="figure-worth">{worth}</span>
            </p>
            <p class="small">{text.yaku_meaning(yaku)}</p>
            <TermExample {term} />
        </li>
    }
}

fn picture(text: &Text, card: &Card, term: Term) -> Html {
    let priced = card.teaches.contains(Idea::WaitFu).then_some(term);
    html! {
        <li class="figure-picture">
            <b>{text.term(term)}</b>
            <TermExample {term} />
            if let Some(Term::Wait(wait)) = priced {
                <span class="figure-worth">{text.fu(wait_fu(wait))}</span>
            }
        </li>
    }
}

/// As it lies on the table: a called tile sideways, and the ends of a closed kan face down.
fn set(text: &Text, set: &ShownSet) -> Option<Html> {
    let (tiles, fu) = (&set.tiles, set.fu()?);
    let is_kan = tiles.len() == 4;
    let draw = |(place, &tile): (usize, &Tile)| {
        let pose = match place {
            0 if set.open => Pose::Sideways,
            0 | 3 if is_kan && !set.open => Pose::FaceDown,
            _ => Pose::Upright,
        };
        html! { <TileView {tile} {pose} picture=true /> }
    };
    let caption =
        if set.open { t!(text, "open-set-earns", fu = fu) } else { t!(text, "concealed-set-earns", fu = fu) };
    Some(html! { <li><span class="tiles">{for tiles.iter().enumerate().map(draw)}</span>{caption}</li> })
}
