//! The score table of each winner, in the seconds that the player takes.

use yew::prelude::*;

use super::drill_action;
use crate::named::Named;
use crate::scoring::{Cell, Limit, Winner};
use crate::text::{Text, t};
use crate::trainer::coach::Drill;
use crate::trainer::facts::{Fact, Topic};
use crate::trainer::learner::{Manner, Mastery};
use crate::ui::components::{Button, ButtonKind, Card, Section, Segmented};
use crate::ui::context::{use_device, use_remembered, use_settings, use_text, use_watched_trainer};

/// The other rows, and the limits from sanbaiman, are folded away at first.
const COMMON_ROWS: [u8; 2] = [30, 40];

/// Draws nothing until some price has a time.
#[component]
pub(super) fn MasteryMap() -> Html {
    let (text, trainer, rules) = (use_text(), use_watched_trainer(), use_settings().rules.scoring());
    let now = use_device().time().now.timestamp;
    let (winner, choose_winner) = use_remembered("winner", || None::<Winner>);
    let (manner, choose_manner) = use_remembered("manner", || None::<Manner>);
    let (all_rows, show_all_rows) = use_remembered("all-rows", || false);
    let memory =
        |winner, cell| trainer.read(|store| store.learner().memory(Fact::Price(winner, cell)).clone());
    let cells_of = |winner: Winner| {
        Vec::from_iter(Cell::all(rules).into_iter().filter(|cell| cell.occurs(winner.win, rules)))
    };
    let first_timed = |manner| {
        Winner::ALL.into_iter().find(|&winner| {
            cells_of(winner).into_iter().any(|cell| memory(winner, cell).pace(manner).is_some())
        })
    };
    let mut manners =
        vec![(Manner::Hand, t!(text, "in-whole-hands")), (Manner::Step, t!(text, "from-han-and-fu"))];
    manners.retain(|&(manner, _)| first_timed(manner).is_some());
    let Some((manner, manner_name)) =
        manners.iter().find(|(other, _)| Some(*other) == manner).or(manners.first()).cloned()
    else {
        return Html::default();
    };
    let winner = winner.or_else(|| first_timed(manner)).unwrap_or(Winner::ALL[0]);
    let cells = cells_of(winner);
    let drill = if manner == Manner::Hand { Drill::Hands } else { Drill::Step };
    let button = |cell: Cell, name: Option<String>| {
        let memory = memory(winner, cell);
        let (mastery, pace) = (memory.mastery(manner, now), memory.pace(manner));
        let words = [
            Some(text.cell(cell)),
            pace.map(|time| text.seconds(time)),
            Some(text.named("mastery", mastery.name())),
        ];
        let (action, onclick) = drill_action(&trainer, drill(Topic::Price(winner, cell)));
        html! {
            <button type="button" class={classes!("mastery", mastery.name())} data-action={action} {onclick}>
                <span class="visually-hidden">{text.list(words.into_iter().flatten())}</span>
                if let Some(name) = name {
                    <span class="mastery-name" aria-hidden="true">{name}</span>
                }
                {mastery_mark(mastery)}
                <b aria-hidden="true">{pace.map_or_else(|| "–".to_owned(), Text::tenths)}</b>
            </button>
        }
    };
    let row = |fu| Cell::HAN.map(|han| Cell::Counted { han, fu });
    let has_cells = |fu| row(fu).iter().any(|cell| cells.contains(cell));
    let is_taught =
        |fu| trainer.read(|store| store.learner().taught().includes(Topic::Row(winner, fu).prerequisite()));
    let is_shown =
        |&fu: &u8| if all_rows { has_cells(fu) } else { COMMON_ROWS.contains(&fu) && is_taught(fu) };
    let rows = Vec::from_iter(Cell::FU.into_iter().filter(is_shown));
    let limits = Limit::ALL.iter().copied().filter(|&limit| all_rows || limit < Limit::Sanbaiman);
    let winners = Vec::from(
        Winner::ALL
            .map(|winner| (winner, if winner.dealer { text.winner(winner) } else { text.win(winner.win) })),
    );
    html! {
        <Section title={text.labels([t!(text, "seconds-for-each-price")].into_iter().chain((manners.len() == 1).then_some(manner_name)))}>
            <Card class="stack price-times">
                if manners.len() > 1 {
                    <Segmented<Manner> label={t!(text, "which-answers")} options={manners} value={Some(manner)} onchange={choose_manner.reform(Some)} />
                }
                <Segmented<Winner> label={t!(text, "whose-prices")} options={winners} value={Some(winner)} onchange={choose_winner.reform(Some)} />
                <table class="mastery-map" hidden={rows.is_empty()}>
                    <tr>
                        <td />
                        for han in Cell::HAN {
                            <th scope="col">{text.han(han)}</th>
                        }
                    </tr>
                    for fu in rows {
                        <tr>
                            <th scope="row">{text.fu(fu)}</th>
                            for cell in row(fu) {
                                <td>{cells.contains(&cell).then(|| button(cell, None))}</td>
                            }
                        </tr>
                    }
                </table>
                <div class="mastery-limits">
                    for limit in limits {
                        {button(Cell::Limit(limit), Some(text.limit(limit)))}
                    }
                </div>
                <div class="cluster mastery-legend">
                    <ul class="cluster grow">
                        <li>{mastery_mark(Mastery::Mastered)}{t!(text, "mastered-means", seconds = manner.fluent_time() / 1000)}</li>
                        for mastery in [Mastery::Fading, Mastery::Learning] {
                            <li>{mastery_mark(mastery)}{text.named("mastery", mastery.name())}</li>
                        }
                    </ul>
                    if !all_rows {
                        <Button kind={ButtonKind::Quiet} onclick={show_all_rows.reform(|_| true)}>{t!(text, "all-rows")}</Button>
                    }
                </div>
            </Card>
        </Section>
    }
}

/// A shape for each state, so that none rests on colour.
fn mastery_mark(mastery: Mastery) -> Html {
    let path = match mastery {
        Mastery::Unknown => return Html::default(),
        Mastery::Learning => "M12 6l7 12H5z",
        Mastery::Fading => "M12 5l7 7-7 7-7-7z",
        Mastery::Mastered => "M5 13l4.5 4.5L19 7",
    };
    html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={path} /></svg> }
}
