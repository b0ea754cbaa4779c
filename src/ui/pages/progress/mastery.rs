//! The score table as a map of what the player knows.

use yew::prelude::*;

use super::drill_action;
use crate::mahjong::Win;
use crate::named::Named;
use crate::scoring::{Cell, Limit, Winner};
use crate::text::t;
use crate::trainer::facts::{Fact, Topic};
use crate::trainer::learner::Mastery;
use crate::ui::components::{Button, ButtonKind, Card, Note, Section, WinnerChoice};
use crate::ui::context::{use_device, use_remembered, use_settings, use_text, use_watched_trainer};

/// The rows above this one are folded away at first.
const LAST_COMMON_ROW: u8 = 50;

#[component]
pub(super) fn MasteryMap() -> Html {
    let (text, trainer, rules) = (use_text(), use_watched_trainer(), use_settings().rules.scoring());
    let now = use_device().time().now.timestamp;
    let (winner, choose) = use_remembered("winner", || Winner { dealer: false, win: Win::Ron });
    let (all_rows, show_all_rows) = use_remembered("all-rows", || false);
    let cells = Vec::from_iter(Cell::all(rules).into_iter().filter(|cell| cell.occurs(winner.win, rules)));
    let mastery = |cell| {
        trainer.read(|store| {
            let memory = store.learner().memory(Fact::Price(winner, cell));
            (memory.mastery(now), memory.unaided_answers())
        })
    };
    let button = |cell: Cell, name: Option<String>| {
        let (mastery, answers) = mastery(cell);
        let state = text.named("mastery", mastery.name());
        let label = text.list([text.cell(cell), state, t!(text, "answer-count", count = answers)]);
        let (action, onclick) = drill_action(&trainer, Topic::Price(winner, cell));
        html! {
            <button type="button" class={classes!("mastery", mastery.name())} data-action={action} {onclick}>
                <span class="visually-hidden">{label}</span>
                if let Some(name) = name {
                    <span class="mastery-name" aria-hidden="true">{name}</span>
                }
                {mastery_mark(mastery)}
                if answers > 0 {
                    <span aria-hidden="true">{answers}</span>
                }
            </button>
        }
    };
    let mastered = cells.iter().filter(|&&cell| mastery(cell).0 == Mastery::Mastered).count();
    html! {
        <Section title={t!(text, "cells-mastered", winner = text.winner(winner), mastered = mastered, total = cells.len())}>
            <Card class="stack">
                <WinnerChoice {winner} onchange={choose} />
                <table class="mastery-map">
                    <tr>
                        <td />
                        for han in Cell::HAN {
                            <th scope="col">{text.han(han)}</th>
                        }
                    </tr>
                    for fu in Cell::FU.into_iter().filter(|&fu| all_rows || fu <= LAST_COMMON_ROW) {
                        <tr>
                            <th scope="row">{text.fu(fu)}</th>
                            for cell in Cell::HAN.map(|han| Cell::Counted { han, fu }) {
                                <td>{cells.contains(&cell).then(|| button(cell, None))}</td>
                            }
                        </tr>
                    }
                </table>
                if !all_rows {
                    <Button kind={ButtonKind::Quiet} onclick={show_all_rows.reform(|_| true)}>{t!(text, "rarer-rows")}</Button>
                }
                <div class="mastery-limits">
                    for &limit in Limit::ALL {
                        {button(Cell::Limit(limit), Some(text.limit(limit)))}
                    }
                </div>
                <ul class="cluster mastery-legend">
                    for &mastery in Mastery::ALL.iter().rev() {
                        <li>{mastery_mark(mastery)}{text.named("mastery", mastery.name())}</li>
                    }
                </ul>
            </Card>
            <Note>{t!(text, "map-means")}</Note>
        </Section>
    }
}

/// A shape for each state, so that none rests on colour.
fn mastery_mark(mastery: Mastery) -> Html {
    let path = match mastery {
        Mastery::Unknown => "M12 10a2 2 0 1 0 .01 0",
        Mastery::Learning => "M12 6l7 12H5z",
        Mastery::Fading => "M12 5l7 7-7 7-7-7z",
        Mastery::Mastered => "M5 13l4.5 4.5L19 7",
    };
    html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={path} /></svg> }
}
