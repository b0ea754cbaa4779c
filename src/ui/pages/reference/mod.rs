//! The score table, and the references beside it. Every figure in them comes from the engine.

mod cheat_sheet;
mod fu;
mod payments;
#[cfg(test)]
mod tests;
mod yaku;

use yew::prelude::*;

use super::rules::RulesLink;
use crate::mahjong::Players;
use crate::scoring::{Cell, Winner};
use crate::text::t;
use crate::trainer::coach::{Practice, RunSource};
use crate::trainer::exercises::ExerciseKind;
use crate::trainer::links::{Reference, Route};
use crate::ui::components::{Button, ButtonKind, Note, Page, PrintButton, Segmented};
use crate::ui::context::{use_navigator, use_settings, use_text, use_trainer};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Sheet {
    Cheat,
    Payments { winner: Winner, cell: Option<Cell> },
    Other(Reference),
}

#[derive(PartialEq, Properties)]
pub(crate) struct ReferencePageProps {
    pub shown: Sheet,
}

/// The four sheets are one page, so that the focus stays on the tab that was chosen.
#[component]
pub(crate) fn ReferencePage(&ReferencePageProps { shown }: &ReferencePageProps) -> Html {
    let (text, navigator, trainer, rules) =
        (use_text(), use_navigator(), use_trainer(), use_settings().rules);
    let (tab, title, sheet) = match shown {
        Sheet::Cheat => (Route::CheatSheet, t!(text, "cheat-sheet"), html! { <cheat_sheet::CheatSheet /> }),
        Sheet::Payments { winner, cell } => {
            let sheet = html! {
                <>
                    <div class="on-screen stack"><payments::PaymentSheet {winner} marked={cell} /></div>
                    <div class="on-paper cheat-sheet">{cheat_sheet::all_prices(&text, rules)}</div>
                </>
            };
            (Route::TABLE, t!(text, "score-table"), sheet)
        }
        Sheet::Other(fu @ Reference::Fu) => {
            (Route::Reference(fu), t!(text, "tools-fu"), html! { <fu::FuSheet /> })
        }
        Sheet::Other(yaku @ Reference::Yaku) => {
            (Route::Reference(yaku), t!(text, "tools-yaku"), html! { <yaku::YakuSheet /> })
        }
    };
    let options = vec![
        (Route::CheatSheet, t!(text, "sheet-summary")),
        (Route::TABLE, t!(text, "sheet-payments")),
        (Route::Reference(Reference::Fu), t!(text, "sheet-fu")),
        (Route::Reference(Reference::Yaku), t!(text, "sheet-yaku")),
    ];
    let aside = html! {
        <>
            <RulesLink />
            if shown == Sheet::Cheat {
                <PrintButton kind={ButtonKind::Soft} />
            }
        </>
    };
    let onchange = Callback::from(move |route| navigator.replace(route));
    let footer = (tab == Route::TABLE).then(|| {
        let onclick = trainer.start(RunSource::Practice(Practice::ten(ExerciseKind::Table)));
        html! { <Button kind={ButtonKind::Primary} drill=true {onclick}>{t!(text, "drill-the-table")}</Button> }
    });
    html! {
        <Page screen="table" {title} {aside} {footer} class={classes!((shown == Sheet::Cheat).then_some("one-screen"))}>
            <div class="on-screen"><Segmented<Route> label={t!(text, "sheets")} {options} value={Some(tab)} {onchange} /></div>
            if matches!(shown, Sheet::Other(_)) && rules.players() == Players::Three {
                <Note>{t!(text, "examples-of-four")}</Note>
            }
            {sheet}
        </Page>
    }
}
