//! Tiles and melds. Each is as wide as the style sheet's `--tile`.

use yew::prelude::*;

use super::{CssProperty, Presence, use_presence};
use crate::mahjong::{Hand, Meld, MeldKind, Pose, Tile};
use crate::text::{Text, t};
use crate::ui::context::use_text;

#[derive(Clone, PartialEq, Properties)]
pub(crate) struct TileProps {
    pub tile: Tile,
    #[prop_or(Pose::Upright)]
    pub pose: Pose,
    #[prop_or_default]
    pub winning: bool,
    /// Marks it as a dora.
    #[prop_or_default]
    pub gold: bool,
    #[prop_or_default]
    pub dimmed: bool,
    /// Marks it as what the question is about.
    #[prop_or_default]
    pub lit: bool,
    /// A picture of a tile that is not on the table, such as a key's.
    #[prop_or_default]
    pub picture: bool,
}

impl TileProps {
    fn name(&self, text: &Text) -> String {
        let mut name = text.tile(self.tile);
        match self.pose {
            Pose::Upright => {}
            Pose::Sideways | Pose::Stacked => name = t!(text, "felt-tile-sideways", tile = name),
            Pose::FaceDown => name = t!(text, "felt-tile-face-down", tile = name),
        }
        if self.winning {
            name = t!(text, "felt-tile-winning", tile = name);
        }
        if self.gold { t!(text, "felt-tile-dora", tile = name) } else { name }
    }
}

fn pose_class(pose: Pose) -> Option<&'static str> {
    match pose {
        Pose::Upright => None,
        Pose::Sideways => Some("sideways"),
        Pose::Stacked => Some("sideways stacked"),
        Pose::FaceDown => Some("face-down"),
    }
}

/// The figure or letter in the corner, for a player who cannot read the faces yet.
fn corner_mark(tile: Tile) -> String {
    const HONOURS: [&str; 7] = ["E", "S", "W", "N", "Wh", "G", "R"];
    let kind = tile.kind();
    if kind.is_honour() { HONOURS[usize::from(kind.rank() - 1)].to_owned() } else { kind.rank().to_string() }
}

#[component]
pub(crate) fn TileView(props: &TileProps) -> Html {
    let (text, presence) = (use_text(), use_presence());
    let &TileProps { tile, pose, winning, gold, dimmed, lit, picture } = props;
    let marks = [(winning, "winning"), (gold, "gold"), (dimmed, "dimmed"), (lit, "lit")];
    let marks: Classes = marks.into_iter().filter_map(|(on, class)| on.then_some(class)).collect();
    let code = AttrValue::from(tile.to_string());
    html! {
        <span
            class={classes!("tile", pose_class(pose), marks)}
            role="img"
            aria-label={props.name(&text)}
            data-tile={presence.tag(code.clone()).filter(|_| !picture)}
            data-face={(pose == Pose::Upright).then(|| code.clone())}
            data-mark={(pose != Pose::FaceDown).then(|| corner_mark(tile))}
        >
            if matches!(pose, Pose::Sideways | Pose::Stacked) {
                <i data-face={code} />
            }
        </span>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct TileRowProps {
    pub tiles: Vec<Tile>,
}

/// A picture of tiles side by side.
#[component]
pub(crate) fn TileRow(props: &TileRowProps) -> Html {
    html! {
        <span class="tiles">
            for &tile in &props.tiles {
                <TileView {tile} picture=true />
            }
        </span>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct MeldProps {
    pub meld: Meld,
    #[prop_or_default]
    pub lit: bool,
}

#[component]
pub(crate) fn MeldView(&MeldProps { ref meld, lit }: &MeldProps) -> Html {
    let text = use_text();
    let tiles = meld.laid_out().into_iter().map(|(tile, pose)| html! { <TileView {tile} {pose} {lit} /> });
    meld_group(&text, use_presence(), meld.kind(), tiles.collect())
}

pub(super) fn meld_group(text: &Text, presence: Presence, kind: MeldKind, tiles: Html) -> Html {
    html! { <span class="tiles meld" role="group" aria-label={text.meld(kind)} data-meld={presence.tag(kind.name())}>{ tiles }</span> }
}

#[derive(PartialEq, Properties)]
pub(crate) struct HandStripProps {
    pub hand: Hand,
}

/// A picture of a hand on one line, as wide as its parent allows.
#[component]
pub(crate) fn HandStrip(HandStripProps { hand }: &HandStripProps) -> Html {
    let text = use_text();
    let tiles = hand.tiles();
    // The winning tile and each meld stand a third of a tile apart.
    let width = tiles.len() as f32 + (hand.melds().len() + 1) as f32 / 3.0;
    let node = use_node_ref();
    let names = tiles.iter().map(|&tile| text.tile(tile));
    let group = |tiles: &[Tile], class: Option<&'static str>| {
        html! {
            <span class="tiles">
                for &tile in tiles {
                    <span class={classes!("tile", class)} data-face={tile.to_string()} />
                }
            </span>
        }
    };
    html! {
        <span class="hand-strip" role="img" aria-label={text.list(names)} ref={&node}>
            <CssProperty of={node.clone()} name="--across" value={format!("{width:.2}")} />
            <span class="hand-strip-row">
                { group(hand.concealed(), None) }
                { group(&[hand.win_tile()], Some("winning")) }
                { for hand.melds().iter().map(|meld| group(meld.tiles(), None)) }
            </span>
        </span>
    }
}
