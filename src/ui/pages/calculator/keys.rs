//! A key for each tile, under the choice of where it goes.

use yew::prelude::*;

use super::EditorProps;
use crate::hands::typed::{Edit, Target};
use crate::mahjong::{Kind, MeldKind, Players, Suit, Tile};
use crate::text::t;
use crate::ui::components::table::TileView;
use crate::ui::components::{Icon, IconName, Segmented};
use crate::ui::context::use_text;

#[component]
pub(super) fn TileKeys(EditorProps { editor, onedit }: &EditorProps) -> Html {
    let text = use_text();
    let edit = |edit: Edit| onedit.reform(move |_: MouseEvent| edit);
    let meld = |kind| (Target::Meld(kind), text.meld(kind));
    let mut targets = vec![
        (Target::Hand, t!(text, "hand")),
        meld(MeldKind::Chi),
        meld(MeldKind::Pon),
        meld(MeldKind::OpenKan),
        meld(MeldKind::ClosedKan),
        (Target::Dora, t!(text, "dora")),
        (Target::Ura, t!(text, "ura")),
    ];
    if editor.draft.players == Players::Three {
        targets.retain(|&(target, _)| target != Target::Meld(MeldKind::Chi));
    }
    let key = |kind| {
        let tile = editor.tile_of(kind);
        html! {
            <button type="button" data-add={tile.to_string()} disabled={!editor.can_add(kind)} onclick={edit(Edit::Add(kind))}>
                <TileView {tile} picture=true />
            </button>
        }
    };
    let no_room = editor.is_target_full().then(|| match editor.target {
        Target::Hand | Target::WinningTile => t!(text, "no-room-in-hand"),
        Target::Meld(_) => t!(text, "no-room-for-meld"),
        Target::Dora | Target::Ura => t!(text, "no-room-for-indicator"),
    });
    html! {
        <div class="tile-keys">
            <Segmented<Target>
                label={t!(text, "add-to")}
                options={targets}
                value={Some(editor.target)}
                onchange={onedit.reform(Edit::Aim)}
            />
            <div class="rack" role="group" aria-label={t!(text, "tiles")}>
                <p class="no-room" role="status">{no_room}</p>
                {for Kind::all().map(key)}
                if let Some(tile) = Tile::red_five(Suit::Pin) {
                    <button
                        type="button"
                        class="rack-key"
                        aria-label={t!(text, "next-five-red")}
                        aria-pressed={editor.red.to_string()}
                        onclick={edit(Edit::ToggleRed)}
                    >
                        <TileView {tile} picture=true />
                    </button>
                }
                <button type="button" class="rack-key" aria-label={t!(text, "calculator-backspace")} onclick={edit(Edit::Back)}>
                    <Icon name={IconName::Backspace} />
                </button>
            </div>
        </div>
    }
}
