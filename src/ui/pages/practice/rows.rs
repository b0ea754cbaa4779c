//! The rows under Play. Each starts a run, or unfolds the exercises of its group.

use yew::prelude::*;

use super::{best, terms};
use crate::hands::dealing::BATCH;
use crate::named::Named;
use crate::text::t;
use crate::trainer::coach::{Practice, RunSource};
use crate::trainer::exercises::{ExerciseGroup, ExerciseKind};
use crate::trainer::links::{Route, RunLink};
use crate::ui::components::{Fold, Icon, IconName, List, Row};
use crate::ui::context::{use_device, use_navigator, use_settings, use_text, use_watched_trainer};

#[component]
pub(super) fn SayItRow() -> Html {
    let (text, practice) = (use_text(), Practice::say_it(*use_settings()));
    html! {
        <RunStarter {practice} title={t!(text, "practice-say-it")} about={t!(text, "practice-say-it-about")} action="say-it" />
    }
}

/// Once the day's ten are played, it opens their result.
#[component]
pub(super) fn DailyRow() -> Html {
    let (text, navigator, today) = (use_text(), use_navigator(), use_device().time().today);
    let right =
        use_watched_trainer().read(|store| store.achievements().daily(today).map(|played| played.right));
    let detail = match right {
        Some(right) => t!(text, "practice-daily-played", right = right, total = BATCH),
        None => t!(text, "practice-daily-about"),
    };
    html! {
        <Row title={t!(text, "practice-daily")} {detail} action="daily" onclick={navigator.to(Route::Run(RunLink::Daily))} />
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct GroupRowProps {
    pub group: ExerciseGroup,
}

/// A group of one has nothing to choose from, so it starts at once.
#[component]
pub(super) fn GroupRow(&GroupRowProps { group }: &GroupRowProps) -> Html {
    let (text, settings) = (use_text(), *use_settings());
    let title = text.named("exercise-group", group.name());
    let about = text.named("exercise-group-about", group.name());
    if let Some(only) = group.only_exercise() {
        return html! { <RunStarter practice={Practice::chosen(only, settings)} {title} {about} /> };
    }
    let starter = |kind: ExerciseKind| {
        let (title, about) = (text.named("exercise", kind.name()), text.named("exercise-about", kind.name()));
        html! { <RunStarter practice={Practice::chosen(kind, settings)} {title} {about} /> }
    };
    html! {
        <Fold name={group.name()} {title} detail={about}>
            <div class="group-members"><List>{for group.exercises().map(starter)}</List></div>
        </Fold>
    }
}

#[derive(PartialEq, Properties)]
struct RunStarterProps {
    practice: Practice,
    title: AttrValue,
    about: AttrValue,
    /// Its `data-action`.
    #[prop_or_default]
    action: Option<AttrValue>,
}

/// The options hold for every row but may be scrolled out of sight, so while any is chosen each row repeats them.
#[component]
fn RunStarter(&RunStarterProps { practice, ref title, ref about, ref action }: &RunStarterProps) -> Html {
    let (text, settings, trainer) = (use_text(), use_settings(), use_watched_trainer());
    let offered = practice.themes.suit(practice.exercise, settings.rules);
    let terms = settings.has_practice_options().then(|| terms(&text, practice));
    let best = trainer.read(|store| best(&text, store, practice));
    let figures =
        if offered { text.labels(terms.into_iter().chain(best)) } else { t!(text, "not-with-theme") };
    html! {
        <button
            type="button"
            class="row"
            data-exercise={practice.exercise.name()}
            data-action={action}
            disabled={!offered}
            onclick={trainer.start(RunSource::Practice(practice))}
        >
            <span class="grow">
                <span class="row-title">{title}</span>
                <span class="row-detail">{about}</span>
                if !figures.is_empty() {
                    <span class="exercise-figures">{figures}</span>
                }
            </span>
            <Icon name={IconName::Forward} />
        </button>
    }
}
