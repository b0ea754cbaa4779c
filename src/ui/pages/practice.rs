//! The Practice tab: a format, themes, and the exercises, each one tap from a run.

use yew::prelude::*;

use crate::mahjong::Win;
use crate::named::Named;
use crate::text::t;
use crate::trainer::coach::{Practice, RunSource};
use crate::trainer::exercises::ExerciseKind;
use crate::trainer::links::{Route, RunLink};
use crate::trainer::run::{FormatKind, RunConfig};
use crate::trainer::settings::{Settings, Subject, Themes};
use crate::ui::components::{Button, ButtonKind, Chip, IconName, Row, Segmented, TabPage};
use crate::ui::context::{use_navigator, use_settings, use_text, use_watched_trainer};

#[component]
pub(crate) fn PracticePage() -> Html {
    let (text, navigator, settings) = (use_text(), use_navigator(), use_settings());
    let latest = use_watched_trainer().read(|store| {
        let mut chosen = store.runs_of(|it| matches!(it, RunSource::Practice(_)));
        chosen.next().map(|saved| saved.run.config().exercise)
    });
    let aside = html! {
        <Button kind={ButtonKind::Soft} onclick={navigator.to(Route::Settings)}>
            {text.labels([text.rules(settings.rules), text.level(settings.difficulty)])}
        </Button>
    };
    let formats: Vec<_> = FormatKind::ALL.iter().map(|&it| (it, text.named("format", it.name()))).collect();
    html! {
        <TabPage screen="practice" title={t!(text, "practice-title")} {aside}>
            <div class="practice">
                <div class="practice-choices">
                    <Segmented<FormatKind>
                        label={t!(text, "format-choice")}
                        options={formats}
                        value={Some(settings.format)}
                        onchange={settings.change_to(|settings, format| Settings { format, ..settings })}
                    />
                    <p class="format-about dim small" aria-live="polite">{text.named("format-about", settings.format.name())}</p>
                    <ThemeChoice />
                </div>
                <div class="exercise-cards">
                    for &kind in ExerciseKind::ALL {
                        <ExerciseCard {kind} latest={latest == Some(kind)} />
                    }
                </div>
            </div>
            <Row
                icon={IconName::Daily}
                title={t!(text, "practice-daily")}
                detail={t!(text, "practice-daily-about")}
                onclick={navigator.to(Route::Run(RunLink::Daily))}
            />
        </TabPage>
    }
}

/// Every theme that goes with the others and the rules is on the page, so that any of them takes one tap.
#[component]
fn ThemeChoice() -> Html {
    let (text, settings) = (use_text(), use_settings());
    let themes = settings.themes.under(settings.rules);
    let set_aside = settings.themes.subject.filter(|_| themes != settings.themes);
    let choosing = |themes: Themes| settings.change(move |settings| Settings { themes, ..settings });
    let subject = |subject: Subject| {
        html! {
            <Chip pressed={themes.subject == Some(subject)} onclick={choosing(themes.with_toggled(subject))}>
                {text.subject(subject)}
            </Chip>
        }
    };
    let (yaku, others): (Vec<_>, Vec<_>) = Subject::all()
        .filter(|&subject| themes.go_with(subject, settings.rules))
        .partition(|it| matches!(it, Subject::Yaku(_)));
    html! {
        <div class="themes" role="group" aria-labelledby="themes">
            <div class="themes-heading">
                <h2 id="themes">{t!(text, "themes-title")}</h2>
                if !themes.is_empty() {
                    <strong>{text.themes(themes)}</strong>
                    <Button kind={ButtonKind::Quiet} action="any-hand" onclick={choosing(Themes::default())}>
                        {t!(text, "themes-clear")}
                    </Button>
                }
            </div>
            <div class="theme-strip">
                <Chip pressed={themes.dealer} onclick={choosing(Themes { dealer: !themes.dealer, ..themes })}>
                    {t!(text, "topic-dealer")}
                </Chip>
                <Chip pressed={themes.tsumo} onclick={choosing(Themes { tsumo: !themes.tsumo, ..themes })}>
                    {text.win(Win::Tsumo)}
                </Chip>
                {for others.into_iter().map(&subject)}
            </div>
            <div class="theme-strip">{for yaku.into_iter().map(&subject)}</div>
            if let Some(subject) = set_aside {
                <p class="dim small">{t!(text, "theme-set-aside", theme = text.subject(subject))}</p>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct ExerciseCardProps {
    kind: ExerciseKind,
    /// It was the last to be chosen.
    latest: bool,
}

#[component]
fn ExerciseCard(&ExerciseCardProps { kind, latest }: &ExerciseCardProps) -> Html {
    let (text, settings, trainer) = (use_text(), *use_settings(), use_watched_trainer());
    let (format, themes) = (settings.format, settings.themes.under(settings.rules));
    let config = RunConfig::new(kind, format.paced(kind.profile()), settings, 0);
    let best = trainer.read(|store| store.achievements().best(&config));
    let best = best.filter(|&best| best > 0 && themes.is_empty());
    let offered = themes.suit(kind, settings.rules);
    let best = best.map(|best| t!(text, "practice-best", score = best));
    let figures = text.labels(text.pace(config.format).into_iter().chain(best));
    html! {
        <button
            type="button"
            class={classes!("card", "pressable", (latest && offered).then_some("latest"))}
            data-exercise={kind.name()}
            disabled={!offered}
            onclick={trainer.start(RunSource::Practice(Practice { themes, ..Practice::new(kind, format) }))}
        >
            <span class="exercise-mark" aria-hidden="true">{text.named("exercise-mark", kind.name())}</span>
            <span class="row-title">{text.named("exercise", kind.name())}</span>
            if offered {
                <span class="row-detail">{text.named("exercise-about", kind.name())}</span>
                if !figures.is_empty() {
                    <span class="exercise-figures">{figures}</span>
                }
            } else {
                <span class="row-detail">{t!(text, "not-with-theme")}</span>
            }
        </button>
    }
}
