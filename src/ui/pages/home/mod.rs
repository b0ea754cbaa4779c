//! Home: one headline, the day's plan with its button, and the ordinary run.

#[cfg(test)]
mod tests;
mod today;
mod welcome;

use yew::prelude::*;

use crate::text::t;
use crate::trainer::Agenda;
use crate::trainer::coach::{DayPlan, RunSource};
use crate::trainer::course::Lesson;
use crate::trainer::exercises::ExerciseKind;
use crate::trainer::links::Route;
use crate::trainer::run::{Format, RunConfig, Terms};
use crate::ui::components::{
    BackupReminder, Button, ButtonKind, Hero, IconButton, IconName, PaceSummary, RunRow, TabPage, headline,
    row_link,
};
use crate::ui::context::{
    use_device, use_navigator, use_settings, use_text, use_trainer, use_watched_trainer,
};
use today::Today;
pub(crate) use welcome::FIRST_ANSWER;
use welcome::{Welcome, WhereYouPlay};

/// Older paused runs are listed only on Progress.
const PAUSED_SHOWN: usize = 2;

#[component]
pub(crate) fn HomePage() -> Html {
    let (text, trainer, time) = (use_text(), use_watched_trainer(), use_device().time());
    if trainer.read(|store| store.learner().answers() == 0 && store.paused_runs().next().is_none()) {
        return html! { <Welcome /> };
    }
    let (agenda, streak) =
        trainer.read(|store| (Agenda::of(store, time), store.achievements().streak(time.today)));
    let paused: Vec<_> = trainer.read(|store| {
        store.paused_runs().filter(|saved| !agenda.resumes(store, saved)).take(PAUSED_SHOWN).collect()
    });
    let hero = html! {
        <Hero>
            <Masthead />
            <div class="home-headline"><Headline /></div>
            <Today {agenda} />
        </Hero>
    };
    html! {
        <TabPage screen="home" class="home" {hero}>
            <div class="columns">
                <OrdinaryRun />
                for saved in paused {
                    <RunRow key={saved.id.to_string()} saved={saved.clone()} />
                }
                <WhereYouPlay />
                <BackupReminder />
            </div>
            if streak > 1 {
                <p class="streak">{t!(text, "streak-days", days = streak)}</p>
            }
        </TabPage>
    }
}

/// The one figure that leads: a scorer's pace, or how far a learner has come.
#[component]
fn Headline() -> Html {
    let (text, trainer, terms) = (use_text(), use_watched_trainer(), Terms::of(*use_settings()));
    trainer.read(|store| {
        let (learner, passed) = (store.learner(), store.achievements().passed());
        let is_scorer = DayPlan::is_for_a_scorer(learner, &passed);
        match learner.pace_records(terms).first() {
            Some(&record) if is_scorer || !learner.has_tried_the_course() => html! { <PaceSummary record={record.clone()} /> },
            _ if is_scorer => html! {
                <>
                    <h2 class="home-question">{t!(text, "how-fast")}</h2>
                    <p>{t!(text, "pace-needs")}</p>
                </>
            },
            _ => {
                let (count, total) = (passed.count(), Lesson::all().filter_map(Lesson::number).count());
                html! {
                    <>
                        <h2>{headline(&t!(text, "lessons-of", count = count, total = total), &count.to_string())}</h2>
                        <progress value={count.to_string()} max={total.to_string()} aria-hidden="true" />
                    </>
                }
            }
        }
    })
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
    let (text, navigator, trainer) = (use_text(), use_navigator(), use_trainer());
    let config = RunConfig::new(ExerciseKind::Payment, Format::TEN, *use_settings(), 0);
    html! {
        <div class="row">
            {row_link(text.run_name(&RunSource::TEN_HANDS), text.conditions(&config), navigator.to(Route::Settings))}
            <Button kind={ButtonKind::Soft} action="start" onclick={trainer.start(RunSource::TEN_HANDS)}>
                {t!(text, "start")}
            </Button>
        </div>
    }
}
