//! A hand as it is laid down. What the answer adds to it moves nothing.

use std::ops::Range;

use yew::prelude::*;

use super::layout::{Layout, Place};
use super::marks::{Mark, groups_of, marks};
use super::tile::meld_group;
use super::{CssProperty, MeldView, Presence, TermButton, TileView, use_open_term, use_presence};
use crate::hands::explain::{Block, Focus, Part, Piece, Regrouped, Term};
use crate::mahjong::{Hand, Kind, Tile, Win};
use crate::scoring::Scored;
use crate::text::{Text, t};
use crate::trainer::exercises::LitTiles;
use crate::ui::context::use_text;

/// What a hand may show once its question is over.
#[derive(Clone, PartialEq)]
pub(crate) struct Solution {
    pub scored: Scored,
    /// Whether the groups that earned fu are marked. The dora are lit in any case.
    pub marks_fu: bool,
}

#[derive(Clone, PartialEq, Properties)]
pub(crate) struct DealtHandProps {
    pub hand: Hand,
    /// The closed tiles in the order to draw them.
    pub order: Vec<Tile>,
    pub one_row: bool,
    pub lit: LitTiles,
    /// What stands in the place of the winning tile and its label, while that is still to come.
    pub awaited: Option<Html>,
    pub solution: Option<Solution>,
}

/// There is no gap between the closed tiles. They, the melds and the marks are layers over the same rows.
#[component]
pub(super) fn DealtHand(props: &DealtHandProps) -> Html {
    let DealtHandProps { hand, order, one_row, awaited, solution, .. } = props;
    let (text, open, node, presence) = (use_text(), use_open_term(), use_node_ref(), use_presence());
    let layout = Layout::new(hand, order, *one_row);
    let solved = solution.as_ref().map(|it| (it, Regrouped::new(hand, &it.scored)));
    let Tiles { closed, win, aside } = match &solved {
        Some((solution, regrouped)) => {
            Tiles::solved(&text, order, regrouped, open_focus(&solution.scored, open))
        }
        None => Tiles::asked(&text, presence, props),
    };

    let (mut lines, mut captions) = (Vec::new(), Vec::new());
    if let Some((Solution { scored, marks_fu: true }, regrouped)) = &solved {
        for mark in marks(&layout, order, regrouped) {
            captions.extend(caption(&text, &mark, scored).map(|caption| (mark.place.clone(), caption)));
            lines.push((mark.place, html! { <i class="mark-line" /> }));
        }
    }
    if let Some(place) = layout.aside.first().filter(|_| hand.kita() > 0) {
        captions.push((place.clone(), kita_label(&text)));
        tiny_sort::stable::sort_by(&mut captions, |(a, _), (b, _)| a.span.start.total_cmp(&b.span.start));
    }

    let rows = |places: &[Place], pieces: &[Html]| -> Html {
        let row = |row| {
            let pieces = places.iter().zip(pieces).filter(|(place, _)| place.row == row);
            html! { <span class="hand-row">{ for pieces.map(|(_, piece)| piece.clone()) }</span> }
        };
        (0..layout.rows).map(row).collect()
    };
    let under_rows = |class: &'static str, cells: &[(Place, Html)]| {
        let strip = |row| {
            let cells = cells.iter().filter(|(place, _)| place.row == row);
            let cells = Vec::from_iter(cells.map(|(place, cell)| (place.span.clone(), cell.clone())));
            html! { <Strip width={layout.width} {cells} /> }
        };
        (!cells.is_empty()).then(|| html! { <div {class}>{ for (0..layout.rows).map(strip) }</div> })
    };
    let is_partly_lit = solution.is_none() && props.lit != LitTiles::default();
    let lengths = [
        ("--across", layout.width),
        ("--scale", layout.scale),
        ("--meld-scale", layout.meld_scale),
        ("--win-room", layout.win_room),
    ];
    html! {
        <div class={classes!("hand-room", one_row.then_some("one-row"))} ref={&node}>
            for (name, length) in lengths {
                <CssProperty of={node.clone()} {name} value={length.to_string()} />
            }
            <div class={classes!("hand", "dealt", is_partly_lit.then_some("partly-lit"))}>
                <div role="group" aria-label={t!(text, "felt-closed-tiles")} data-part={presence.tag("concealed")}>
                    { rows(&layout.closed, &closed) }
                </div>
                <div class="win">
                    if let Some(awaited) = awaited {
                        { awaited.clone() }
                    } else {
                        <span class="tiles" data-part={presence.tag("win")}>{ win }</span>
                        { win_label(&text, presence, hand) }
                    }
                </div>
                <div class="melds">{ rows(&layout.aside, &aside) }</div>
                { under_rows("mark-lines", &lines) }
                { under_rows("mark-captions", &captions) }
            </div>
        </div>
    }
}

/// What is drawn at each place of a [`Layout`].
struct Tiles {
    closed: Vec<Html>,
    win: Html,
    aside: Vec<Html>,
}

impl Tiles {
    fn asked(
        text: &Text,
        presence: Presence,
        DealtHandProps { hand, order, lit, .. }: &DealtHandProps,
    ) -> Self {
        let mut to_light = lit.concealed.clone();
        let closed = order.iter().map(|&tile| {
            let at = to_light.iter().position(|&kind| kind == tile.kind());
            html! { <TileView {tile} lit={at.map(|at| to_light.remove(at)).is_some()} /> }
        });
        let melds = hand.melds().iter().enumerate();
        let melds =
            melds.map(|(at, meld)| html! { <MeldView meld={meld.clone()} lit={lit.meld == Some(at)} /> });
        let norths = (0..hand.kita()).map(|_| html! { <TileView tile={Tile::from(Kind::NORTH)} /> });
        Self {
            closed: closed.collect(),
            win: html! { <TileView tile={hand.win_tile()} winning=true lit={lit.win_tile} /> },
            aside: (hand.kita() > 0)
                .then(|| pulled_norths(text, presence, norths.collect()))
                .into_iter()
                .chain(melds)
                .collect(),
        }
    }

    fn solved(text: &Text, order: &[Tile], regrouped: &Regrouped<'_>, focus: Option<Focus>) -> Self {
        let blocks = &regrouped.blocks;
        let tile = |block: &Block, piece: Piece| solved_tile(regrouped, focus, block, piece);
        let closed =
            groups_of(order, regrouped).into_iter().map(|(block, piece)| tile(&blocks[block], piece));
        let win =
            blocks.iter().find_map(|block| Some(tile(block, *block.pieces.iter().find(|it| it.winning)?)));
        let melds = blocks.iter().filter_map(|block| {
            Some(meld_group(
                text,
                Presence::Shown,
                block.meld?,
                block.pieces.iter().map(|&piece| tile(block, piece)).collect(),
            ))
        });
        Self {
            closed: closed.collect(),
            win: win.unwrap_or_default(),
            aside: solved_norths(text, regrouped, focus).into_iter().chain(melds).collect(),
        }
    }
}

/// The yaku or kind of dora whose card is open. The tiles that have no part in it are dimmed.
pub(super) fn open_focus(scored: &Scored, open: Option<Term>) -> Option<Focus> {
    Focus::all(scored).into_iter().map(|(focus, _)| focus).find(|&focus| open == Some(Term::from(focus)))
}

pub(super) fn solved_tile(
    regrouped: &Regrouped<'_>,
    focus: Option<Focus>,
    block: &Block,
    piece: Piece,
) -> Html {
    let dimmed = focus.is_some_and(|focus| !regrouped.lights(focus, block, piece));
    html! { <TileView tile={piece.tile} pose={piece.pose} winning={piece.winning} gold={piece.dora} {dimmed} /> }
}

pub(super) fn solved_norths(text: &Text, regrouped: &Regrouped<'_>, focus: Option<Focus>) -> Option<Html> {
    let dimmed = focus.is_some_and(|focus| !regrouped.lights_kita(focus));
    let norths = regrouped.kita.as_ref()?.pieces.iter();
    Some(pulled_norths(
        text,
        Presence::Shown,
        norths.map(|it| html! { <TileView tile={it.tile} gold={it.dora} {dimmed} /> }).collect(),
    ))
}

fn pulled_norths(text: &Text, presence: Presence, tiles: Html) -> Html {
    html! { <span class="tiles meld norths" role="group" aria-label={t!(text, "pulled-norths")} data-part={presence.tag("kita")}>{ tiles }</span> }
}

/// It keeps the pulled Norths from being taken for a pon.
pub(super) fn kita_label(text: &Text) -> Html {
    html! { <span class="kita-label"><TermButton term={Term::Kita}>{ t!(text, "felt-kita") }</TermButton></span> }
}

pub(super) fn win_label(text: &Text, presence: Presence, hand: &Hand) -> Html {
    let win = hand.win();
    html! {
        <span class="win-label" data-fact={presence.tag("win")} data-value={presence.tag(win.name())}>
            <TermButton term={if win == Win::Ron { Term::Ron } else { Term::Tsumo }}>{ text.win(win) }</TermButton>
        </span>
    }
}

/// A tap on it opens the term of its last fu, which are the wait's if it has any.
fn caption(text: &Text, mark: &Mark, scored: &Scored) -> Option<Html> {
    let term = Term::of_fu(mark.fu.last()?.reason, scored);
    let words = text.list(mark.fu.iter().map(|&item| text.caption(Part::Fu(item), scored)));
    Some(html! {
        <span class="caption">
            if let Some(term) = term {
                <TermButton {term}>{ words }</TermButton>
            } else {
                { words }
            }
        </span>
    })
}

#[derive(PartialEq, Properties)]
struct StripProps {
    width: f32,
    /// Each with the stretch of that width that it lies under, from the left.
    cells: Vec<(Range<f32>, Html)>,
}

/// What lies under a row. A cell that is wider than its stretch takes from the gaps, so no two overlap.
#[component]
fn Strip(StripProps { width, cells }: &StripProps) -> Html {
    let node = use_node_ref();
    let percent = |length: f32| (100.0 * length / width).max(0.0);
    let (mut columns, mut reached) = (Vec::new(), 0.0);
    for (Range { start, end }, _) in cells {
        let (gap, stretch) = (percent(start - reached), percent(end - start));
        columns.push(format!("minmax(0, {gap:.2}fr) minmax({stretch:.2}%, max-content)"));
        reached = *end;
    }
    columns.push(format!("minmax(var(--kept-clear), {:.2}fr)", percent(width - reached)));
    html! {
        <div class="under-row" ref={&node}>
            <CssProperty of={node.clone()} name="--columns" value={columns.join(" ")} />
            for (_, cell) in cells {
                <i />
                { cell.clone() }
            }
        </div>
    }
}
