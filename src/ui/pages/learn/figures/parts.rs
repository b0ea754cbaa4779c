//! What the figures are drawn with.

use yew::prelude::*;

use crate::mahjong::{Pose, Tile};
use crate::text::Text;
use crate::ui::components::table::TileView;

/// A figure that lies on the table.
pub(super) fn on_felt(class: &'static str, content: Html) -> Html {
    html! { <div class={classes!("figure", "on-felt", class)}>{content}</div> }
}

/// The style sheet turns it.
pub(super) fn arrow() -> Html {
    html! { <i class="arrow" /> }
}

/// A tile over its name. A screen reader has that from the tile.
pub(crate) fn named_tile(text: &Text, tile: Tile, gold: bool) -> Html {
    html! {
        <span class="named-tile">
            <TileView {tile} {gold} picture=true />
            <small aria-hidden="true">{text.tile(tile)}</small>
        </span>
    }
}

/// As it lies on the table: a called tile sideways, and the ends of a closed kan face down.
pub(super) fn group(tiles: &[Tile], called: bool) -> Html {
    let draw = |(place, &tile): (usize, &Tile)| {
        let pose = match place {
            0 if called => Pose::Sideways,
            0 | 3 if tiles.len() == 4 && !called => Pose::FaceDown,
            _ => Pose::Upright,
        };
        html! { <TileView {tile} {pose} picture=true /> }
    };
    html! { <span class="tiles">{for tiles.iter().enumerate().map(draw)}</span> }
}

/// One line of a `.rungs` list.
pub(super) fn rung(lit: bool, picture: Html, name: Html, worth: Html) -> Html {
    html! {
        <li class={classes!(lit.then_some("new"))}>
            <b>{name}</b>{" "}
            <span class="rung-picture">{picture}</span>{" "}
            <span class="figure-worth">{worth}</span>
        </li>
    }
}

/// Numbered steps, each a name with something beside it.
pub(super) fn flow(steps: impl IntoIterator<Item = (String, Html)>) -> Html {
    html! {
        <ol class="rungs flow">
            for (name, aside) in steps {
                <li><b>{name}</b>{" "}{aside}{arrow()}</li>
            }
        </ol>
    }
}
