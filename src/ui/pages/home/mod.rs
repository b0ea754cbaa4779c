//! Home: the day's plan, the ordinary run, and the runs that were paused last.

mod offers;
#[cfg(test)]
mod tests;
mod today;
mod welcome;

use yew::prelude::*;

use crate::text::t;
use crate::trainer::Agenda;
use crate::trainer::coach::{RunSource, Week};
use crate::trainer::exercises::ExerciseKind;
use crate::trainer::links::Route;
use crate::trainer::run::{Format, RunConfig};
use crate::ui::components::{
    BackupReminder, Button, ButtonKind, Hero, Icon, IconButton, IconName, RunRow, TabPage,
};
use crate::ui::context::{use_device, use_navigator, use_settings, use_text, use_watched_trainer};
use offers::Offers;
use today::{Today, week_strip};
use welcome::Welcome;

/// Older paused runs are listed only on Progress.
const PAUSED_SHOWN: usize = 3;

#[component]
pub(crate) fn HomePage() -> Html {
    let (text, trainer, today) = (use_text(), use_watched_trainer(), use_device().time().today);
    let (answers, paused) = trainer.read(|store| {
        (store.learner().answers(), store.paused_runs().take(PAUSED_SHOWN).collect::<Vec<_>>())
    });
    if answers == 0 && paused.is_empty() {
        return html! { <Welcome /> };
    }
    let (agenda, week, lesson) = trainer.read(|store| {
        let achievements = store.achievements();
        (
            Agenda::of(store, today),
            Week::around(today, |day| achievements.practised_on(day)),
            achievements.passed().next(),
        )
    });
    let leading = lesson.filter(|&lesson| agenda.leads_to(lesson));
    let hero = html! {
        <Hero>
            <Masthead />
            {week_strip(&text, &week)}
            <Today agenda={agenda.clone()} lesson={leading} />
        </Hero>
    };
    html! {
        <TabPage screen="home" class="home" {hero}>
            <div class="columns">
                <OrdinaryRun />
                for saved in paused {
                    <RunRow key={saved.id.to_string()} saved={saved.clone()} />
                }
                <Offers {agenda} lesson={lesson.filter(|_| leading.is_none())} />
                <BackupReminder />
            </div>
        </TabPage>
    }
}

#[component]
fn Masthead() -> Html {
    let (text, navigator) = (use_text(), use_navigator());
    html! {
        <div class="masthead">
            <h1 class="brand" tabindex="-1">{"Zanku"}</h1>
            <IconButton
                icon={IconName::Settings}
                label={t!(text, "settings")}
                action="settings"
                onclick={navigator.to(Route::Settings)}
            />
        </div>
    }
}

#[component]
fn OrdinaryRun() -> Html {
    let (text, navigator, trainer) = (use_text(), use_navigator(), use_watched_trainer());
    let config = RunConfig::new(ExerciseKind::Payment, Format::TEN, *use_settings(), 0);
    let best = trainer.read(|store| store.achievements().best(&config)).filter(|&best| best > 0);
    let best = best.map(|best| t!(text, "best", score = best));
    let details = [text.conditions(&config)].into_iter().chain(best);
    html! {
        <div class="row">
            <button type="button" class="grow run-conditions" onclick={navigator.to(Route::Settings)}>
                <span class="row-title">{text.run_name(&RunSource::TEN_HANDS)}</span>
                <span class="row-detail">{text.labels(details)}<Icon name={IconName::Forward} /></span>
            </button>
            <Button kind={ButtonKind::Solid} action="start" onclick={trainer.start(RunSource::TEN_HANDS)}>
                {t!(text, "start")}
            </Button>
        </div>
    }
}
