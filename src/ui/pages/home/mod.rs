//! Home: one headline, the day's plan with its button, and the ordinary run.

#[cfg(test)]
mod tests;
mod today;
mod welcome;

use yew::prelude::*;

use crate::text::{Text, t};
use crate::trainer::Agenda;
use crate::trainer::coach::{Lead, RunSource};
use crate::trainer::exercises::ExerciseKind;
use crate::trainer::links::Route;
use crate::trainer::run::{Format, RunConfig};
use crate::ui::components::{
    BackupReminder, Button, ButtonKind, Hero, IconButton, IconName, PaceSummary, RunRow, TabPage,
    covered_summary, row_link,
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
    let (lead, ten_hands) =
        trainer.read(|store| (Lead::of(store.player(time)), RunSource::ten_hands(store.player(time))));
    let covered = if let Lead::Covered(covered) = &lead { Some(covered) } else { None };
    let gains = covered.map(|covered| covered.gains(agenda.lessons())).unwrap_or_default();
    let review = covered.and_then(|covered| {
        let review = trainer.read(|store| covered.review_to_suggest(store.learner().taught()))?;
        let words = t!(text, "covered-lost", percent = covered.at_best);
        Some(html! {
            if agenda.next().is_some_and(RunSource::is_review) {
                <p class="small">{words}</p>
            } else {
                <Button kind={ButtonKind::Quiet} class="to-review" action="review" onclick={trainer.carry_on(review)}>{words}</Button>
            }
        })
    });
    let hero = html! {
        <Hero>
            <Masthead />
            <div class="home-headline">{headline(&text, &lead)}{review}</div>
            <Today agenda={agenda.clone()} {gains} />
        </Hero>
    };
    html! {
        <TabPage screen="home" class="home" {hero}>
            <div class="columns">
                <TenHands source={ten_hands} />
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

fn headline(text: &Text, lead: &Lead) -> Html {
    match lead {
        Lead::Pace(record) => html! { <PaceSummary record={record.clone()} /> },
        Lead::PaceToCome => html! {
            <>
                <h2 class="home-question">{t!(text, "how-fast")}</h2>
                <p>{t!(text, "pace-needs")}</p>
            </>
        },
        Lead::Covered(covered) => covered_summary(text, covered),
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

#[derive(PartialEq, Properties)]
struct TenHandsProps {
    source: RunSource,
}

#[component]
fn TenHands(TenHandsProps { source }: &TenHandsProps) -> Html {
    let (text, navigator, trainer) = (use_text(), use_navigator(), use_trainer());
    let config = RunConfig::new(ExerciseKind::Payment, Format::TEN, *use_settings(), 0);
    html! {
        <div class="row">
            {row_link(text.run_name(source), text.conditions_of(source, &config), navigator.to(Route::Settings))}
            <Button kind={ButtonKind::Soft} action="start" onclick={trainer.start(source.clone())}>
                {t!(text, "start")}
            </Button>
        </div>
    }
}
