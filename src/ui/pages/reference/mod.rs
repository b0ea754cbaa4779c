//! The score table, and the references beside it. Every figure in them comes from the engine.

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
use crate::ui::components::{Button, ButtonKind, Note, Page, Segmented};
use crate::ui::context::{use_navigator, use_settings, use_text, use_trainer};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Sheet {
    Payments { winner: Winner, cell: Option<Cell> },
    Other(Reference),
}

#[derive(PartialEq, Properties)]
pub(crate) struct ReferencePageProps {
    pub shown: Sheet,
}

/// The three sheets are one page, so that the focus stays on the tab that was chosen.
#[component]
pub(crate) fn ReferencePage(&ReferencePageProps { shown }: &ReferencePageProps) -> Html {
    let (text, navigator, trainer) = (use_text(), use_navigator(), use_trainer());
    let players = use_settings().rules.players();
    let (reference, title, sheet) = match shown {
        Sheet::Payments { winner, cell } => {
            (None, t!(text, "score-table"), html! { <payments::PaymentSheet {winner} marked={cell} /> })
        }
        Sheet::Other(fu @ Reference::Fu) => (Some(fu), t!(text, "tools-fu"), html! { <fu::FuSheet /> }),
        Sheet::Other(yaku @ Reference::Yaku) => {
            (Some(yaku), t!(text, "tools-yaku"), html! { <yaku::YakuSheet /> })
        }
    };
    let options = vec![
        (None, t!(text, "sheet-payments")),
        (Some(Reference::Fu), t!(text, "sheet-fu")),
        (Some(Reference::Yaku), t!(text, "sheet-yaku")),
    ];
    let aside = html! { <RulesLink /> };
    let onchange = Callback::from(move |chosen: Option<Reference>| {
        navigator.replace(chosen.map_or(Route::TABLE, Route::Reference))
    });
    let footer = reference.is_none().then(|| {
        let onclick = trainer.start(RunSource::Practice(Practice::ten(ExerciseKind::Table)));
        html! { <Button kind={ButtonKind::Primary} drill=true {onclick}>{t!(text, "drill-the-table")}</Button> }
    });
    html! {
        <Page screen="table" {title} {aside} {footer}>
            <Segmented<Option<Reference>> label={t!(text, "sheets")} {options} value={Some(reference)} {onchange} />
            if reference.is_some() && players == Players::Three {
                <Note>{t!(text, "examples-of-four")}</Note>
            }
            {sheet}
        </Page>
    }
}
