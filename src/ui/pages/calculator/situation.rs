//! All that the tiles do not say about a win.

use yew::prelude::*;

use super::EditorProps;
use crate::hands::typed::Edit;
use crate::mahjong::{Flag, Players, Riichi, Wind};
use crate::text::t;
use crate::ui::components::{Chip, Stepper, win_choice, wind_choice};
use crate::ui::context::use_text;

#[component]
pub(super) fn SituationChoices(EditorProps { editor, onedit }: &EditorProps) -> Html {
    let (text, draft) = (use_text(), &editor.draft);
    let edit = |edit: Edit| onedit.reform(move |_| edit);
    let riichi = [Riichi::Single, Riichi::Double].map(|riichi| {
        let pressed = riichi == draft.riichi;
        let onclick = edit(Edit::Riichi(if pressed { Riichi::None } else { riichi }));
        html! { <Chip {pressed} {onclick}>{text.riichi(riichi)}</Chip> }
    });
    html! {
        <>
            <div class="cluster how-won">
                {win_choice(&text, draft.win, onedit.reform(Edit::Win))}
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
            {wind_choice(&text, t!(text, "seat"), draft.players.seats(), draft.seat, onedit.reform(Edit::Seat))}
            {wind_choice(&text, t!(text, "round"), Wind::ALL, draft.round, onedit.reform(Edit::Round))}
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
