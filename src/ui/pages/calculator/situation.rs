//! All that the tiles do not say about a win.

use yew::prelude::*;

use super::EditorProps;
use crate::hands::typed::Edit;
use crate::mahjong::{Flag, Players, Riichi, Win, Wind};
use crate::text::t;
use crate::ui::components::{Chip, Segmented, Stepper};
use crate::ui::context::use_text;

#[component]
pub(super) fn SituationChoices(EditorProps { editor, onedit }: &EditorProps) -> Html {
    let (text, draft) = (use_text(), &editor.draft);
    let edit = |edit: Edit| onedit.reform(move |_| edit);
    let winds = |label: String, winds: &[Wind], chosen: Wind, choose: fn(Wind) -> Edit| {
        let options: Vec<_> = winds.iter().map(|&wind| (wind, text.wind(wind))).collect();
        html! {
            <div class="labelled">
                <span aria-hidden="true">{label.clone()}</span>
                <Segmented<Wind> {label} {options} value={Some(chosen)} onchange={onedit.reform(choose)} />
            </div>
        }
    };
    let riichi = [Riichi::Single, Riichi::Double].map(|riichi| {
        let pressed = riichi == draft.riichi;
        let onclick = edit(Edit::Riichi(if pressed { Riichi::None } else { riichi }));
        html! { <Chip {pressed} {onclick}>{text.riichi(riichi)}</Chip> }
    });
    let wins: Vec<_> = Win::ALL.iter().map(|&win| (win, text.win(win))).collect();
    html! {
        <>
            <div class="cluster how-won">
                <Segmented<Win>
                    label={t!(text, "ron-or-tsumo")}
                    options={wins}
                    value={Some(draft.win)}
                    onchange={onedit.reform(Edit::Win)}
                />
                {for riichi}
            </div>
            if draft.players == Players::Three {
                <Stepper
                    label={t!(text, "felt-kita")}
                    fewer={t!(text, "fewer-kita")}
                    more={t!(text, "more-kita")}
                    value={draft.kita}
                    onchange={onedit.reform(Edit::Kita)}
                />
            }
            {winds(t!(text, "seat"), draft.players.seats(), draft.seat, Edit::Seat)}
            {winds(t!(text, "round"), Wind::ALL, draft.round, Edit::Round)}
            <Stepper
                label={t!(text, "honba")}
                fewer={t!(text, "fewer-honba")}
                more={t!(text, "more-honba")}
                value={draft.honba}
                onchange={onedit.reform(Edit::Honba)}
            />
            <div class="cluster" role="group" aria-label={t!(text, "situation")}>
                for &flag in Flag::ALL {
                    <Chip pressed={draft.flags.contains(flag)} onclick={edit(Edit::Flag(flag))}>{text.flag(flag)}</Chip>
                }
            </div>
        </>
    }
}
