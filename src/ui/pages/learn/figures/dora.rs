//! Indicators, what they point to, and where they lie.

use yew::prelude::*;

use super::parts::{arrow, named_tile, on_felt};
use crate::hands::explain::Term;
use crate::mahjong::{Kind, KindSet, Players, Tile};
use crate::text::{Text, t};
use crate::trainer::course::{ShownWall, WallPlace};
use crate::ui::components::table::TileView;

/// The stacks of the dead wall. The first two are drawn from after a kan, and the indicators follow.
const DEAD_STACKS: usize = 7;
const FIRST_INDICATOR: usize = 2;

fn dora_of(indicator: Tile, players: Players) -> Tile {
    indicator.kind().dora_with(players).into()
}

pub(super) fn pointing(text: &Text, indicators: impl Iterator<Item = Tile>, players: Players) -> Html {
    let pairs = indicators.map(|indicator| {
        html! {
            <p class="points-at">
                <b>{text.term(Term::Indicator)}</b>
                {named_tile(text, indicator, false)}
                {arrow()}
                <b>{text.term(Term::Dora)}</b>
                {named_tile(text, dora_of(indicator, players), true)}
            </p>
        }
    });
    on_felt("side-by-side", pairs.collect())
}

pub(super) fn circles(text: &Text) -> Html {
    let circle = |title: String, belongs: fn(&Kind) -> bool| {
        let kinds = Vec::from_iter(Kind::all().filter(belongs));
        let names = kinds.iter().chain(kinds.first()).map(|&kind| text.kind(kind));
        html! {
            <ol class="cycle" role="img" aria-label={t!(text, "figure-cycle", title = title, names = text.list(names))}>
                for &kind in &kinds {
                    <li>{named_tile(text, kind.into(), false)}{arrow()}</li>
                }
            </ol>
        }
    };
    let winds = circle(t!(text, "figure-winds"), |&kind| KindSet::WINDS.contains(kind));
    let dragons = circle(t!(text, "figure-dragons"), |kind| kind.is_dragon());
    on_felt("side-by-side", html! { <>{winds}{dragons}</> })
}

pub(super) fn wall(text: &Text, ShownWall { dora, ura, lit }: &ShownWall, players: Players) -> Html {
    let pointed = |indicators: &[Tile], label: String, term: Term, is_lit: bool| {
        html! {
            <>
                <p class="wall-note">
                    if is_lit {
                        <span class="tiles">{for indicators.iter().map(|_| arrow())}</span>
                    }
                    {label}
                </p>
                if is_lit {
                    <p class="wall-note">
                        <span class="tiles">
                            for &indicator in indicators {
                                <TileView tile={dora_of(indicator, players)} gold=true picture=true />
                            }
                        </span>
                        <b>{text.term(term)}</b>
                    </p>
                }
            </>
        }
    };
    let dora_label = t!(text, "felt-dora-indicators", count = dora.len());
    let ura_label = t!(text, "felt-ura-indicators", count = ura.len());
    let drawn = html! {
        <>
            <div class="wall-tier upper">
                {tier(dora, *lit == WallPlace::Replacement, None)}
                if *lit == WallPlace::Replacement {
                    <p class="wall-note at-start">{arrow()}<b>{t!(text, "figure-replacement")}</b></p>
                } else {
                    {pointed(dora, dora_label, Term::Dora, *lit == WallPlace::Dora)}
                }
            </div>
            <div class="wall-tier">
                {tier(ura, false, (*lit == WallPlace::Last).then(|| face_down(true)))}
                if *lit == WallPlace::Last {
                    <p class="wall-note at-end"><b>{t!(text, "figure-last-tile")}</b>{arrow()}</p>
                } else if !ura.is_empty() {
                    {pointed(ura, ura_label, Term::Ura, *lit == WallPlace::Ura)}
                }
            </div>
        </>
    };
    let class = classes!("dead-wall", (*lit == WallPlace::Last).then_some("with-last"));
    on_felt("", html! { <div {class}>{drawn}</div> })
}

/// One tier of the dead wall, and then what is left of the `live` one.
fn tier(indicators: &[Tile], lights_first: bool, live: Option<Html>) -> Html {
    let tile = |stack: usize| match stack.checked_sub(FIRST_INDICATOR).and_then(|at| indicators.get(at)) {
        Some(&tile) => html! { <TileView {tile} picture=true /> },
        None => face_down(lights_first && stack == 0),
    };
    html! { <p class="wall-tiles"><span class="tiles">{for (0..DEAD_STACKS).map(tile)}</span>{live}</p> }
}

fn face_down(lit: bool) -> Html {
    html! { <span class={classes!("tile", "face-down", lit.then_some("winning drawn-next"))} /> }
}
