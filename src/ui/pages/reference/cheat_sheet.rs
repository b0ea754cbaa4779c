//! All that most hands need, on one screen. On paper it has every row, and the common yaku.

use yew::prelude::*;

use super::fu::group_table;
use super::payments::han_headings;
use crate::hands::explain::Shortcut;
use crate::mahjong::{Players, TableRules, Win};
use crate::scoring::{Cell, Limit, Payment, Winner, Yaku};
use crate::text::{Text, t};
use crate::ui::components::Card;
use crate::ui::context::{use_settings, use_text};

const COMMON_FU: [u8; 5] = [20, 25, 30, 40, 50];
const COMMON_YAKU: [Yaku; 18] = {
    use Yaku::*;
    [
        Riichi,
        Ippatsu,
        MenzenTsumo,
        Pinfu,
        Tanyao,
        Iipeikou,
        Jikaze,
        Bakaze,
        Haku,
        Hatsu,
        Chun,
        SanshokuDoujun,
        Ittsu,
        Chanta,
        Chiitoitsu,
        Toitoi,
        Honitsu,
        Chinitsu,
    ]
};

#[component]
pub(super) fn CheatSheet() -> Html {
    let (text, rules) = (use_text(), use_settings().rules);
    let tsumo = Winner { dealer: false, win: Win::Tsumo };
    html! {
        <div class="cheat-sheet">
            {all_prices(&text, rules)}
            <Card class="cheat-notes">
                {patterns(&text)}
                <p><b>{t!(text, "honba")}</b>{" "}{text.honba_rule(rules.players())}</p>
                if rules.players() == Players::Three {
                    <p>{text.three_player_payments(tsumo)}</p>
                }
            </Card>
            <div class="on-paper cheat-extras">
                <div>{group_table(&text)}<p>{t!(text, "sheet-other-fu", double_wind = rules.scoring().double_wind_fu())}</p></div>
                <ul class="cheat-yaku">
                    for yaku in COMMON_YAKU.into_iter().filter(|yaku| yaku.occurs_with(rules.players())) {
                        <li><b>{text.yaku(yaku)}</b>{" "}{text.yaku_worth(yaku, rules.scoring())}</li>
                    }
                </ul>
            </div>
        </div>
    }
}

/// The table for all four winners. The rarer rows show only on paper.
pub(super) fn all_prices(text: &Text, rules: TableRules) -> Html {
    let role = |dealer| if dealer { t!(text, "dealer") } else { t!(text, "non-dealer") };
    let rows = |dealer: bool| {
        html! {
            <table class="cheat-table" aria-label={role(dealer)}>
                <thead>
                    <tr>
                        <th scope="col">{role(dealer)}</th>
                        {han_headings(text)}
                    </tr>
                </thead>
                <tbody>
                    for fu in Cell::FU {
                        <tr class={classes!((!COMMON_FU.contains(&fu)).then_some("on-paper"))}>
                            <th scope="row">{text.fu(fu)}</th>
                            {for Cell::HAN.map(|han| prices(text, rules, dealer, Cell::Counted { han, fu }))}
                        </tr>
                    }
                </tbody>
            </table>
        }
    };
    html! {
        <>
            <div class="cheat-tables">{rows(false)}{rows(true)}</div>
            <table class="cheat-table cheat-limits" aria-label={t!(text, "limits")}>
                <thead>
                    <tr>
                        <th scope="col">{t!(text, "sheet-ron-and-tsumo")}</th>
                        <th scope="col">{role(false)}</th>
                        <th scope="col">{role(true)}</th>
                    </tr>
                </thead>
                <tbody>
                    for &limit in Limit::ALL {
                        <tr>
                            <th scope="row"><b>{text.limit_under(limit, rules.scoring())}</b>{" "}<span class="amount">{text.limit_span(limit, rules)}</span></th>
                            {for [false, true].map(|dealer| prices(text, rules, dealer, Cell::Limit(limit)))}
                        </tr>
                    }
                </tbody>
            </table>
        </>
    }
}

/// The ron, and then the tsumo.
fn prices(text: &Text, rules: TableRules, dealer: bool, cell: Cell) -> Html {
    let rules = rules.scoring();
    let price = |win| {
        let payment = Winner { dealer, win }.is_paid(cell.value().base_points(rules));
        cell.occurs(win, rules).then(|| match payment {
            // Four of these fit across a phone only without their spaces.
            Payment::Split { .. } => text.payment(payment).replace(' ', ""),
            _ => text.payment(payment),
        })
    };
    let is_capped = matches!(cell, Cell::Counted { .. }) && cell.value().limit(rules).is_some();
    html! {
        <td class={classes!(is_capped.then_some("at-limit"))}><b>{price(Win::Ron)}</b>{" "}<span>{price(Win::Tsumo)}</span></td>
    }
}

fn patterns(text: &Text) -> Html {
    let pattern = |pattern: Shortcut| {
        let name = match pattern {
            Shortcut::SkipFu => return None,
            Shortcut::SevenPairs => t!(text, "pattern-seven-pairs"),
            Shortcut::Pinfu => text.yaku(Yaku::Pinfu),
            Shortcut::Closed => t!(text, "figure-other-closed"),
            Shortcut::AllTriplets => t!(text, "pattern-all-triplets"),
            Shortcut::Open => t!(text, "figure-other-open"),
        };
        let [ron, tsumo] = [pattern.fu(Win::Ron)?, pattern.fu(Win::Tsumo)?];
        let fu =
            if ron == tsumo { text.fu(ron) } else { t!(text, "sheet-fu-by-win", ron = ron, tsumo = tsumo) };
        Some(html! { <li>{name}{" "}<b>{fu}</b></li> })
    };
    html! {
        <>
            <ul class="cheat-patterns">{for Shortcut::ALL.into_iter().filter_map(pattern)}</ul>
            <p>{t!(text, "sheet-count-fu")}</p>
        </>
    }
}
