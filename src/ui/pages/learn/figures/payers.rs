//! The seats that pay for a win, each with an arrow to the winner.

use yew::prelude::*;

use super::parts::{arrow, on_felt};
use crate::mahjong::{TableRules, Tile, Win, Wind};
use crate::scoring::Payment;
use crate::text::{Text, t};
use crate::trainer::course::{Share, ShownPayers};
use crate::ui::components::table::TileView;

pub(super) fn payers(text: &Text, shown: ShownPayers, rules: TableRules) -> Html {
    let value = shown.fu.map_or_else(|| text.han(shown.han), |fu| text.han_fu(shown.han, fu));
    // A plain ron is the first thing taught, before han and fu have a meaning.
    let is_plain_ron = shown.winner().win == Win::Ron && shown.honba == 0;
    let title =
        text.labels([text.winner(shown.winner())].into_iter().chain((!is_plain_ron).then_some(value)));
    let split_from = matches!(shown.plain(rules), Payment::Split { .. }).then(|| shown.ron(rules));
    let payer = |Share { seat: wind, plain, honba }: Share| {
        let role = match shown.winner().win {
            Win::Ron if plain > 0 => t!(text, "figure-discarder"),
            _ => text.role(wind == Wind::East),
        };
        html! {
            <li class={classes!((plain == 0).then_some("spared"))}>
                if let Some(ron) = split_from {
                    <span class="fraction">{fraction(ron, plain, wind)}</span>
                }
                {seat(wind, role)}
                if plain > 0 {
                    <p class="pays">
                        <b>
                            {plain}
                            if honba > 0 {
                                {" "}<span>{format!("+{honba}")}</span>
                            }
                        </b>
                        {arrow()}
                    </p>
                }
            </li>
        }
    };
    let drawn = html! {
        <>
            <p class="figure-title">
                {title}
                if shown.honba > 0 {
                    {" "}
                    <b class="tag" data-fact="honba" data-value={shown.honba.to_string()}>
                        {for (0..shown.honba).map(|_| html! { <i class="honba-marker" /> })}
                        {text.honba(shown.honba)}
                    </b>
                }
            </p>
            if let Some(ron) = split_from {
                <p class="split-from">{t!(text, "figure-ron-price")}{" "}<b>{text.payment(ron)}</b></p>
            }
            <ul>{for shown.shares(rules).map(payer)}</ul>
            <p class="paid">
                {seat(shown.seat(), t!(text, "figure-winner"))}{" "}
                <strong>{text.payment(shown.payment(rules))}</strong>
            </p>
        </>
    };
    on_felt("payers", drawn)
}

fn seat(wind: Wind, role: String) -> Html {
    html! { <span class="seat"><TileView tile={Tile::from(wind.kind())} picture=true /><span>{role}</span></span> }
}

/// What part of the ron price a share of a non-dealer's tsumo is.
fn fraction(ron: Payment, share: u32, payer: Wind) -> String {
    let (parts, sign) = if payer == Wind::East { (2, "½") } else { (4, "¼") };
    format!("{}{sign}", if ron == Payment::Ron(share * parts) { "" } else { "≈" })
}
