//! The Practice tab: Play, with its options folded away, and then a short list of the other ways to practise.

mod options;
mod rows;
#[cfg(test)]
mod tests;

use yew::prelude::*;

use crate::named::Named;
use crate::text::{Text, t};
use crate::trainer::coach::{Practice, RunSource};
use crate::trainer::exercises::{ExerciseGroup, ExerciseKind};
use crate::trainer::links::Route;
use crate::trainer::settings::{Answering, Settings};
use crate::trainer::store::Store;
use crate::ui::components::{Button, ButtonKind, TabPage};
use crate::ui::context::{use_navigator, use_remembered, use_settings, use_text, use_watched_trainer};
use crate::ui::platform::page;
use options::Options;
use rows::{DailyRow, GroupRow, SayItRow};

#[component]
pub(crate) fn PracticePage() -> Html {
    let (text, navigator, settings) = (use_text(), use_navigator(), use_settings());
    let aside = html! {
        <Button kind={ButtonKind::Soft} action="settings" onclick={navigator.to(Route::Settings)}>
            {text.labels([text.rules(settings.rules), text.level(settings.difficulty)])}
        </Button>
    };
    html! {
        <TabPage screen="practice" title={t!(text, "practice-title")} {aside}>
            <div class="columns">
                <WholeHands />
                <div class="practice-rows">
                    <SayItRow />
                    <DailyRow />
                    for &group in ExerciseGroup::ALL {
                        <GroupRow {group} />
                    }
                </div>
            </div>
        </TabPage>
    }
}

/// Play, under a line that names all that is chosen behind Options.
#[component]
fn WholeHands() -> Html {
    let (text, settings, trainer) = (use_text(), use_settings(), use_watched_trainer());
    let (shows_options, show_options) = use_remembered("options", || false);
    let practice = Practice::chosen(ExerciseKind::Payment, *settings);
    let best = trainer.read(|store| best(&text, store, practice));
    let reset = settings.change(Settings::with_practice_reset);
    html! {
        <div class="practice-rows">
            <div class="play-card on-felt">
                <div class="play-words">
                    <h2 class="row-title">{text.named("exercise", practice.exercise.name())}</h2>
                    <p class="row-detail" aria-live="polite">{text.labels([terms(&text, practice)].into_iter().chain(best))}</p>
                </div>
                if settings.has_practice_options() {
                    // The button goes once it is pressed, so it hands the focus on.
                    <Button kind={ButtonKind::Soft} action="reset" onclick={reset.reform(|_| page::focus_screen())}>
                        {t!(text, "practice-reset")}
                    </Button>
                }
                <div class="actions">
                    <Button kind={ButtonKind::Primary} action="play" onclick={trainer.start(RunSource::Practice(practice))}>
                        {t!(text, "practice-play")}
                    </Button>
                    <button
                        type="button"
                        class="button secondary pressable"
                        data-action="options"
                        aria-expanded={shows_options.to_string()}
                        onclick={show_options.reform(move |_| !shows_options)}
                    >
                        {t!(text, "practice-options")}
                    </button>
                </div>
            </div>
            if shows_options {
                <Options />
            }
        </div>
    }
}

/// The format with its time, the way of answering and the themes, as they will be in this run.
fn terms(text: &Text, practice: Practice) -> String {
    let Practice { exercise, format, themes, .. } = practice;
    let answering = if practice.is_aloud() { Answering::Aloud } else { Answering::Typed };
    let terms = [
        Some(text.named("format", format.name())),
        text.pace(format.paced(exercise.profile())),
        Some(text.named("answering", answering.name())),
        (!themes.is_empty()).then(|| text.themes(themes)),
    ];
    text.labels(terms.into_iter().flatten())
}

/// The score that this run would have to beat. A run with a theme sets none.
fn best(text: &Text, store: &Store, practice: Practice) -> Option<String> {
    let score = store.achievements().best(&practice.config(store.settings(), 0))?;
    (score > 0 && practice.themes.is_empty()).then(|| t!(text, "practice-best", score = score))
}
