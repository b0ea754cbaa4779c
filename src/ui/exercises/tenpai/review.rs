//! Feedback on a ready hand: every wait by ron and by tsumo, and what went wrong first.

use yew::prelude::*;

use super::{name_of, wait_tiles};
use crate::hands::dealing::Question;
use crate::hands::explain::Term;
use crate::hands::slips::Diagnosis;
use crate::mahjong::{Kind, Win};
use crate::scoring::{Cell, FuReason, Payment};
use crate::text::{Text, t};
use crate::trainer::exercises::{Attempt, Extreme, Tenpai, WaitingTile};
use crate::ui::components::table::{explained_table, term_button};
use crate::ui::exercises::{Review, Scene, Summary};

/// More tiles than this are counted, not named.
const MOST_NAMED: usize = 3;

pub(super) fn review(scene: &Scene<'_>, attempt: &Attempt<Tenpai>) -> Review {
    let (text, tenpai) = (scene.text, &attempt.exercise);
    let mispriced = first_mispriced(attempt);
    let shown = shown_win(attempt);
    let mut notes = notes_on_waits(text, attempt);
    let mut diagnosis = Diagnosis::Right;
    if let Some((_, payment)) = mispriced {
        if let Some(other) = tenpai.win_paying(payment) {
            let tile = text.tile(other.hand().win_tile());
            notes.push(t!(text, "priced-another-wait", payment = text.payment(payment), tile = tile));
        } else {
            diagnosis = Diagnosis::recall(shown.hand(), shown.scored(), payment, scene.blame);
            notes.extend(text.diagnosis(&diagnosis, shown, payment));
        }
    }
    let headline = match mispriced {
        Some((Extreme::Cheapest, payment)) => t!(text, "said-cheapest", payment = text.payment(payment)),
        Some((Extreme::Dearest, payment)) => t!(text, "said-dearest", payment = text.payment(payment)),
        None if notes.is_empty() => t!(text, "part-was-shown"),
        None => t!(text, "waits-were-wrong"),
    };
    Review {
        felt: explained_table(shown, &diagnosis, FuReason::ALL),
        question: Some(shown.clone()),
        headline: Some(headline),
        aside: (shown.hand().honba() > 0).then(|| t!(text, "prices-with-honba")),
        working: wait_prices(text, tenpai),
        ends_in_answer: true,
        note: (!notes.is_empty()).then(|| text.sentences(notes)),
        spoken: Some(text.spoken(shown.hand(), shown.scored())),
        ..Review::default()
    }
}

pub(super) fn summary(text: &Text, attempt: &Attempt<Tenpai>) -> Summary {
    let tenpai = &attempt.exercise;
    let range =
        |[cheapest, dearest]: [String; 2]| t!(text, "price-range", cheapest = cheapest, dearest = dearest);
    let given = || {
        if missed_only_waits(text, attempt) {
            return names(text, attempt.waits_said());
        }
        let prices = Extreme::BOTH.map(|extreme| attempt.price_said(extreme));
        range(prices.map(|price| price.map_or_else(|| "?".to_owned(), |price| text.payment(price))))
    };
    Summary {
        prompt: Some(t!(text, "waits-on", tiles = names(text, &tenpai.waits()))),
        right: range(Extreme::BOTH.map(|extreme| text.payment(tenpai.price(extreme)))),
        said: attempt.answer().map(|_| given()),
    }
}

pub(super) fn listed(text: &Text, attempt: &Attempt<Tenpai>) -> Summary {
    let summary = summary(text, attempt);
    if summary.said.is_some() && missed_only_waits(text, attempt) {
        return Summary { prompt: None, right: names(text, &attempt.exercise.waits()), ..summary };
    }
    summary
}

fn missed_only_waits(text: &Text, attempt: &Attempt<Tenpai>) -> bool {
    first_mispriced(attempt).is_none() && !notes_on_waits(text, attempt).is_empty()
}

/// The win that the feedback lays on the felt.
pub(super) fn shown_win(attempt: &Attempt<Tenpai>) -> &Question {
    attempt.exercise.win(first_mispriced(attempt).map_or(Extreme::Dearest, |(extreme, _)| extreme))
}

fn first_mispriced(attempt: &Attempt<Tenpai>) -> Option<(Extreme, Payment)> {
    Extreme::BOTH.into_iter().find_map(|extreme| {
        let payment = attempt.price_said(extreme)?;
        (payment != attempt.exercise.price(extreme)).then_some((extreme, payment))
    })
}

fn names(text: &Text, kinds: &[Kind]) -> String {
    if kinds.len() > MOST_NAMED {
        return t!(text, "so-many-tiles", count = kinds.len());
    }
    text.list(kinds.iter().map(|&kind| text.kind(kind)))
}

fn notes_on_waits(text: &Text, attempt: &Attempt<Tenpai>) -> Vec<String> {
    let (waits, picked) = (attempt.exercise.waits(), attempt.waits_said());
    let only_in = |these: &[Kind], those: &[Kind]| {
        let kinds: Vec<Kind> = these.iter().copied().filter(|kind| !those.contains(kind)).collect();
        (!kinds.is_empty() && !picked.is_empty()).then(|| names(text, &kinds))
    };
    let missed = only_in(&waits, picked).map(|tiles| t!(text, "waits-missed", tiles = tiles));
    let invented = only_in(picked, &waits).map(|tiles| t!(text, "waits-invented", tiles = tiles));
    missed.into_iter().chain(invented).collect()
}

fn wait_prices(text: &Text, tenpai: &Tenpai) -> Html {
    let price = |win: &Option<Question>| {
        let Some(scored) = win.as_ref().map(Question::scored) else {
            return html! { <td class="no-yaku">{ t!(text, "wait-has-no-yaku") }</td> };
        };
        let extreme = Extreme::BOTH.into_iter().find(|&extreme| tenpai.price(extreme) == scored.payment());
        html! {
            <td class={classes!(extreme.map(|_| "extreme"))}>
                <b>{ text.payment(scored.payment()) }</b>{ " " }
                <small>
                    if let Some(extreme) = extreme {
                        <em>{ name_of(text, extreme) }</em>{ " " }
                    }
                    <span>{ text.cell_for(Cell::of(scored), scored) }</span>
                </small>
            </td>
        }
    };
    let row = |group: Vec<&WaitingTile>| {
        let kinds: Vec<Kind> = group.iter().map(|wait| wait.kind).collect();
        html! { <tr><th scope="row">{ wait_tiles(&kinds) }</th>{ price(&group[0].ron) }{ price(&group[0].tsumo) }</tr> }
    };
    html! {
        <table class="wait-prices">
            <thead>
                <tr>
                    <th scope="col">{ term_button(Term::AnyWait, t!(text, "tenpai-waits")) }</th>
                    for win in [Win::Ron, Win::Tsumo] {
                        <th scope="col">{ term_button(win.into(), text.win(win)) }</th>
                    }
                </tr>
            </thead>
            <tbody>{ for tenpai.waits_by_price().into_iter().map(row) }</tbody>
        </table>
    }
}
