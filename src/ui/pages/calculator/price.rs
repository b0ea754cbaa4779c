//! What the hand pays, or what it still needs.

use std::rc::Rc;

use yew::prelude::*;

use crate::hands::dealing::Question;
use crate::hands::typed::{Editor, Target, Wait, Worth};
use crate::mahjong::Win;
use crate::text::{Text, t};
use crate::trainer::links::Route;
use crate::ui::components::table::TileView;
use crate::ui::components::{Button, ButtonKind};
use crate::ui::context::{Navigator, use_navigator, use_text};

#[derive(PartialEq, Properties)]
pub(super) struct PriceProps {
    pub editor: Rc<Editor>,
    pub worth: Rc<Worth>,
}

#[component]
pub(super) fn Price(PriceProps { editor, worth }: &PriceProps) -> Html {
    let (text, navigator) = (use_text(), use_navigator());
    let say = |sentence: String| html! { <p>{sentence}</p> };
    let has_room = !editor.is_target_full();
    let content = match (&**worth, editor.target) {
        (_, Target::WinningTile) => say(t!(text, "tap-winning-tile")),
        (Worth::Unfinished(_), Target::Meld(_)) if has_room => say(t!(text, "tap-lowest")),
        (Worth::Unfinished(_), Target::Dora | Target::Ura) if has_room => say(t!(text, "tap-indicator")),
        (&Worth::Unfinished(missing), _) if editor.draft.has_winning_tile() => {
            say(t!(text, "tiles-to-go-winning-set", count = missing))
        }
        (&Worth::Unfinished(missing), _) => say(t!(text, "tiles-to-go", count = missing)),
        (Worth::Waits(waits), _) if waits.is_empty() => say(t!(text, "not-ready")),
        (Worth::Waits(waits), _) => html! {
            <ul class="waits" aria-label={t!(text, "waits")}>{for waits.iter().map(|wait| waiting(&text, wait))}</ul>
        },
        (&Worth::Chombo(chombo), _) => say(text.chombo(chombo)),
        (Worth::Impossible(impossible), _) => {
            say(text.sentences([t!(text, "impossible")].into_iter().chain(text.faults(impossible))))
        }
        (Worth::Win(won), _) => payment(&text, &navigator, won),
    };
    html! {
        <div class="worth" aria-live="polite">
            {content}
            for misfit in editor.draft.misfits() {
                <p class="misfit">{text.misfit(misfit)}</p>
            }
        </div>
    }
}

fn payment(text: &Text, navigator: &Navigator, won: &Question) -> Html {
    let (hand, scored) = (won.hand(), won.scored());
    html! {
        <>
            <button type="button" class="worth-paid" onclick={navigator.to(Route::cell_of(scored))}>
                <strong>{text.payment(scored.payment())}</strong>
                <span class="worth-value">{text.value(scored)}</span>
                if hand.honba() > 0 {
                    <span class="dim">{text.with_honba(hand, scored)}</span>
                }
                <span class="visually-hidden">{t!(text, "calculator-see-in-table")}</span>
            </button>
            <Button kind={ButtonKind::Solid} action="details" onclick={navigator.to_hand(0)}>{t!(text, "calculator-details")}</Button>
        </>
    }
}

fn waiting(text: &Text, wait: &Wait) -> Html {
    let pays = |(&win, won): (&Win, &Option<Question>)| {
        let paid = won.as_ref().map(|won| text.payment(won.scored().payment()));
        html! { <p>{text.win(win)}{" "}<b>{paid.unwrap_or_else(|| t!(text, "calculator-no-yaku"))}</b></p> }
    };
    html! {
        <li>
            <TileView tile={wait.tile} picture=true />
            <div>{for Win::ALL.iter().zip(&wait.wins).map(pays)}</div>
        </li>
    }
}
