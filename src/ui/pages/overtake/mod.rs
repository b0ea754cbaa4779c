//! What do I need? The scores go in, and the cheapest wins for each place above come out.

mod needs;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::rules::RulesLink;
use crate::hands::overtake::{Goal, ScoreSheet, SheetEdit};
use crate::mahjong::Wind;
use crate::text::t;
use crate::ui::components::{Button, ButtonKind, Note, Page, Stepper, wind_choice};
use crate::ui::context::{use_device, use_settings, use_text};
use crate::ui::platform::storage;
use needs::Needs;

/// The sheet's name in the tab's storage.
const KEPT_AS: &str = "overtake";

impl Reducible for ScoreSheet {
    type Action = SheetEdit;

    fn reduce(mut self: Rc<Self>, edit: SheetEdit) -> Rc<Self> {
        Rc::make_mut(&mut self).edit(edit);
        self
    }
}

#[component]
pub(crate) fn OvertakePage() -> Html {
    let (text, rules, device) = (use_text(), use_settings().rules, use_device());
    let sheet = use_reducer(|| {
        device.kept_in_tab(KEPT_AS).and_then(|json| ScoreSheet::from_json(&json)).unwrap_or_default()
    });
    use_effect_with((*sheet).clone(), |sheet| storage::keep_in_tab(KEPT_AS, &sheet.to_json()));
    let onedit = use_callback(sheet.dispatcher(), |edit, to| to.dispatch(edit));

    let players = rules.players();
    let aside = html! {
        <>
            <RulesLink />
            <Button kind={ButtonKind::Quiet} onclick={onedit.reform(|_| SheetEdit::Clear)}>{t!(text, "clear")}</Button>
        </>
    };
    html! {
        <Page screen="overtake" title={t!(text, "tools-overtake")} {aside}>
            <div class="score-fields">
                for &seat in players.seats() {
                    <ScoreField {seat} sheet={(*sheet).clone()} onedit={&onedit} />
                }
                {wind_choice(&text, t!(text, "overtake-seat"), players.seats(), sheet.seat(players), onedit.reform(SheetEdit::Seat))}
                <Stepper
                    label={t!(text, "honba")}
                    fewer={t!(text, "fewer-honba")}
                    more={t!(text, "more-honba")}
                    value={sheet.honba()}
                    onchange={onedit.reform(SheetEdit::Honba)}
                />
                <Stepper
                    label={t!(text, "sticks")}
                    fewer={t!(text, "fewer-sticks")}
                    more={t!(text, "more-sticks")}
                    value={sheet.sticks()}
                    onchange={onedit.reform(SheetEdit::Sticks)}
                />
            </div>
            <p class="note" role="status">
                if let Some(standings) = sheet.standings(players) {
                    {text.standing(&standings, sheet.seat(players))}
                    if let Some(total) = sheet.odd_total(players) {
                        {" "}<span class="wrong">{t!(text, "overtake-odd-total", total = total)}</span>
                    }
                } else {
                    {t!(text, "overtake-enter-scores")}
                }
            </p>
            if let Some(standings) = sheet.standings(players) {
                for goal in Goal::all(standings, sheet.seat(players)) {
                    <Needs {goal} rules={rules.scoring()} />
                }
                <Note>{t!(text, "overtake-tool-terms")}</Note>
            }
        </Page>
    }
}

#[derive(PartialEq, Properties)]
struct ScoreFieldProps {
    seat: Wind,
    sheet: ScoreSheet,
    onedit: Callback<SheetEdit>,
}

#[component]
fn ScoreField(&ScoreFieldProps { seat, ref sheet, ref onedit }: &ScoreFieldProps) -> Html {
    let text = use_text();
    // Half a score is no mistake, so nothing is said of it until the field is left.
    let typing = use_state_eq(|| false);
    let oninput = onedit.reform({
        let typing = typing.setter();
        move |event: InputEvent| {
            typing.set(true);
            SheetEdit::Write(seat, event.target_unchecked_into::<HtmlInputElement>().value())
        }
    });
    let (id, written) = (format!("score-{}", seat.name()), sheet.written(seat));
    let problem = sheet.problem(seat).filter(|_| !*typing).map(|bad| text.bad_score(bad, written));
    html! {
        <div>
            <div class="score-field">
                <label for={id.clone()}>
                    {text.player(seat)}
                    if seat == Wind::East {
                        {" "}<small>{text.role(true)}</small>
                    }
                </label>
                <div class="text-field">
                    <input
                        {id}
                        value={written.to_owned()}
                        aria-invalid={problem.is_some().to_string()}
                        inputmode="numeric"
                        maxlength="10"
                        autocomplete="off"
                        enterkeyhint="next"
                        {oninput}
                        onchange={move |_| typing.set(false)}
                    />
                    <button
                        type="button"
                        aria-label={t!(text, "negate-score", player = text.player(seat))}
                        onclick={onedit.reform(move |_| SheetEdit::Negate(seat))}
                    >
                        {"±"}
                    </button>
                </div>
            </div>
            <div class="text-problem wrong" role="alert">{problem}</div>
        </div>
    }
}
