//! The sticks, an exchange of them, and the payments at a draw.

use yew::prelude::*;

use super::parts::{on_felt, rung};
use crate::hands::sticks::{Debt, Settlement, Stick};
use crate::text::{Text, t};
use crate::ui::components::table::{Felt, exchange_view, settlement_plate, stick_picture};

pub(super) fn kinds(text: &Text) -> Html {
    let kind = |stick: Stick| {
        html! {
            <p>
                {stick_picture(stick)}
                <b>{stick.points()}</b>{" "}
                <small>{(stick == Stick::FiveHundred).then(|| t!(text, "figure-some-sets"))}</small>
            </p>
        }
    };
    on_felt("stick-kinds", Stick::ALL.into_iter().map(kind).collect())
}

pub(super) fn settlement(text: &Text, settlement: &Settlement) -> Html {
    html! {
        <Felt class="figure shown-settlement">
            {settlement_plate(text, settlement)}
            <div class="debt"><p>{text.hands_end(settlement)}</p><strong>{text.call(settlement)}</strong></div>
            {settlement.neatest().map(|laid| exchange_view(text, settlement, laid, Html::default()))}
        </Felt>
    }
}

pub(super) fn draws(text: &Text) -> Html {
    let draw = |ready: usize| {
        let seats = (0..4)
            .map(|seat| html! { <i class={classes!("draw-seat", (seat < ready).then_some("is-ready"))} /> });
        let words = html! {
            <>{t!(text, "figure-ready", count = ready)}{" "}<small>{t!(text, "figure-each-pays", payers = 4 - ready)}</small></>
        };
        rung(false, seats.collect(), words, Debt::share_of_draw(ready).into())
    };
    html! { <ul class="rungs draws">{for (1..=3).map(draw)}</ul> }
}
