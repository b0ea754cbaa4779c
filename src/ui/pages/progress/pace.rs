//! The pace over time, under each set of terms that the player has one for.

use yew::prelude::*;

use crate::text::t;
use crate::trainer::Event;
use crate::trainer::coach::RunSource;
use crate::trainer::run::Terms;
use crate::trainer::settings::Level;
use crate::ui::components::{Button, ButtonKind, Card, Chips, PaceSummary};
use crate::ui::context::{use_remembered, use_settings, use_text, use_watched_trainer};

const RECORDS_SHOWN: usize = 4;

#[component]
pub(super) fn PaceCard() -> Html {
    let (text, trainer, settings) = (use_text(), use_watched_trainer(), *use_settings());
    let (chosen, choose) = use_remembered("terms", || None::<Terms>);
    let records: Vec<_> = trainer.read(|store| {
        store.learner().pace_records(Terms::of(settings)).into_iter().take(RECORDS_SHOWN).cloned().collect()
    });
    let Some(record) = records.iter().find(|record| Some(record.terms) == chosen).or(records.first()) else {
        return html! { <NoPace /> };
    };
    let options = Vec::from_iter(records.iter().map(|record| (record.terms, text.terms(record.terms))));
    html! {
        <Card class="stack">
            <PaceSummary record={record.clone()}><p class="dim small">{t!(text, "no-trend-yet")}</p></PaceSummary>
            if options.len() > 1 {
                <Chips<Terms> label={t!(text, "which-answers")} {options} value={Some(record.terms)} onchange={choose.reform(Some)} />
            }
        </Card>
    }
}

#[component]
fn NoPace() -> Html {
    let (text, trainer, settings) = (use_text(), use_watched_trainer(), *use_settings());
    let is_learning = trainer.read(|store| store.learner().taught().is_limited());
    let play = move |_| {
        if !settings.difficulty.hints.is_empty() {
            trainer.send(Event::ChangeSettings(settings.with_level(Level::Standard)));
        }
        trainer.start(RunSource::TEN_HANDS).emit(());
    };
    html! {
        <Card class="stack">
            <p>{t!(text, "pace-needs")}</p>
            if !is_learning {
                <Button kind={ButtonKind::Soft} action="start" onclick={play}>{t!(text, "play-without-hints")}</Button>
            }
        </Card>
    }
}
