//! All that has been entered, on the felt. Nothing that changes the price is out of sight.

use yew::prelude::*;

use super::EditorProps;
use crate::hands::typed::{Draft, Edit, Target};
use crate::mahjong::{Kind, Meld, Players, Riichi, Tile};
use crate::text::{Text, t};
use crate::ui::components::table::{MeldView, TileView};
use crate::ui::context::use_text;

/// Each tile or meld is a button that takes it back.
#[component]
pub(super) fn EnteredHand(EditorProps { editor, onedit }: &EditorProps) -> Html {
    let (text, draft) = (use_text(), &editor.draft);
    let is_choosing = editor.target == Target::WinningTile;
    let button = |label: String, edit: Edit, shown: Html| {
        html! { <button type="button" aria-label={label} onclick={onedit.reform(move |_| edit)}>{shown}</button> }
    };
    let removable = |target, index, name: String, shown| {
        button(t!(text, "remove", tile = name), Edit::Remove(target, index), shown)
    };
    let in_hand = |index: usize, winning: bool| {
        let tile = draft.tiles[index];
        let shown = html! { <TileView {tile} {winning} /> };
        if is_choosing {
            button(t!(text, "make-winning", tile = text.tile(tile)), Edit::MakeWinning(index), shown)
        } else {
            removable(Target::Hand, index, text.tile(tile), shown)
        }
    };
    let melds = draft.calls.iter().enumerate().filter_map(|(index, call)| {
        let meld = Meld::new(call)?;
        let name = text.list([text.meld(meld.kind()), text.kind(meld.first())]);
        Some(removable(Target::Meld(meld.kind()), index, name, html! { <MeldView {meld} /> }))
    });
    let indicators = |target, label: String, tiles: &[Tile]| {
        html! {
            if !tiles.is_empty() {
                <div class="entered-indicators" role="group" aria-label={label.clone()}>
                    <span aria-hidden="true">{label}</span>
                    for (index, &tile) in tiles.iter().enumerate() {
                        {removable(target, index, text.tile(tile), html! { <TileView {tile} /> })}
                    }
                </div>
            }
        }
    };
    let others = tiles_before_the_win(draft);
    html! {
        <>
            <div class="entered-others">
                {for melds}
                if draft.kita > 0 {
                    <div class="entered-indicators" role="group" aria-label={t!(text, "pulled-norths")}>
                        <span aria-hidden="true">{t!(text, "felt-kita")}</span>
                        for _ in 0..draft.kita {
                            {button(t!(text, "fewer-kita"), Edit::Kita(draft.kita - 1), html! { <TileView tile={Tile::from(Kind::NORTH)} /> })}
                        }
                    </div>
                }
                {indicators(Target::Dora, t!(text, "calculator-dora"), &draft.dora)}
                {indicators(Target::Ura, t!(text, "calculator-ura"), &draft.ura)}
            </div>
            <div class="entered-tiles" role="group" aria-label={t!(text, "hand")}>
                {for (0..others).map(|index| in_hand(index, false))}
                for _ in 0..draft.missing() {
                    <span class="empty-place" />
                }
                if draft.has_winning_tile() {
                    {in_hand(others, true)}
                }
            </div>
        </>
    }
}

/// The situation in a line, beside the buttons that mend the hand.
#[component]
pub(super) fn EnteredFacts(EditorProps { editor, onedit }: &EditorProps) -> Html {
    let (text, draft) = (use_text(), &editor.draft);
    let is_choosing = editor.target == Target::WinningTile;
    // Choosing the tile that has won already changes nothing.
    let toggle = if is_choosing {
        Edit::MakeWinning(tiles_before_the_win(draft))
    } else {
        Edit::Aim(Target::WinningTile)
    };
    html! {
        <div class="entered-facts">
            <p class="grow">{text.list(facts(&text, draft))}</p>
            if editor.undo.is_some() {
                <button type="button" class="undo" onclick={onedit.reform(|_| Edit::Undo)}>
                    <span>{t!(text, "calculator-undo")}</span>
                </button>
            }
            if draft.has_winning_tile() {
                <button type="button" aria-pressed={is_choosing.to_string()} onclick={onedit.reform(move |_| toggle)}>
                    <span>{t!(text, "change-winning-tile")}</span>
                </button>
            }
        </div>
    }
}

fn tiles_before_the_win(draft: &Draft) -> usize {
    draft.tiles.len() - usize::from(draft.has_winning_tile())
}

fn facts(text: &Text, draft: &Draft) -> Vec<String> {
    let mut facts = vec![text.round(draft.round), text.seat(draft.seat), text.win(draft.win)];
    facts.extend((draft.riichi != Riichi::None).then(|| text.riichi(draft.riichi)));
    facts.extend(draft.flags.iter().map(|flag| text.flag(flag)));
    facts.extend((draft.honba > 0).then(|| text.honba(draft.honba)));
    facts.extend((draft.players == Players::Three).then(|| t!(text, "three-players")));
    facts
}
