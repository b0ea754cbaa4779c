//! All 34 tiles, to pick the waits from. They lie in the same places whatever the hand.

use yew::prelude::*;

use crate::mahjong::{Kind, Players, Suit, Tile};
use crate::text::t;
use crate::trainer::exercises::{Input, Tenpai};
use crate::ui::components::table::{Controls, Keystroke, TileView, keep_focus, use_keystrokes};
use crate::ui::context::use_text;

#[derive(PartialEq, Properties)]
pub(super) struct WaitPickerProps {
    pub picked: Vec<Kind>,
    pub players: Players,
    pub controls: Controls,
}

/// On a keyboard, tiles are typed as in mpsz notation: `25p` picks the 2 and the 5 pin.
#[component]
pub(super) fn WaitPicker(WaitPickerProps { picked, players, controls }: &WaitPickerProps) -> Html {
    let text = use_text();
    // Keystrokes can come faster than renders, so the typed ranks cannot wait in `use_state`.
    let (ranks, redraw) = (use_mut_ref(Vec::<u8>::new), use_force_update());
    use_keystrokes({
        let (ranks, input) = (ranks.clone(), controls.input.clone());
        move |stroke| {
            match stroke {
                Keystroke::Digit(rank) => ranks.borrow_mut().push(rank),
                Keystroke::Backspace => ranks.borrow_mut().clear(),
                Keystroke::Enter => input.emit(Input::Confirm),
                // With no rank before it, an S is left for "Show me".
                Keystroke::Letter(letter) if !ranks.borrow().is_empty() => {
                    let Some(suit) = Suit::from_name(&letter.to_string()) else { return false };
                    for kind in ranks.take().into_iter().filter_map(|rank| Kind::new(suit, rank)) {
                        input.emit(Tenpai::toggle(kind));
                    }
                }
                _ => return false,
            }
            redraw.force_update();
            true
        }
    });
    let option = |kind: Kind| {
        let (tile, begun) = (Tile::from(kind), ranks.borrow().contains(&kind.rank()));
        html! {
            <button
                type="button"
                class={classes!("wait-option", begun.then_some("begun"))}
                data-choice={tile.to_string()}
                disabled={!players.kinds().contains(kind)}
                aria-pressed={picked.contains(&kind).to_string()}
                onclick={controls.on(Tenpai::toggle(kind))}
            >
                <TileView {tile} picture=true />
            </button>
        }
    };
    html! {
        <div class="wait-picker" role="group" aria-labelledby="prompt" data-ask="waits" onmousedown={keep_focus}>
            <p class="wait-prompt" id="prompt">
                <b>{ t!(text, "which-waits") }</b>{ " " }<span>{ t!(text, "waits-yaku-or-not") }</span>
            </p>
            { for Kind::all().map(option) }
            <button
                type="button"
                class="key wordy main"
                data-key="ok"
                aria-disabled={picked.is_empty().to_string()}
                onclick={controls.on(Input::Confirm)}
            >
                <span>{ t!(text, "waits-picked") }</span>
            </button>
        </div>
    }
}
