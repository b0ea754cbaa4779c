//! The format, the way of answering and the themes. They hold for every exercise on the tab.

use yew::prelude::*;

use crate::mahjong::Win;
use crate::named::Named;
use crate::text::t;
use crate::trainer::exercises::ExerciseKind;
use crate::trainer::run::FormatKind;
use crate::trainer::settings::{Answering, Settings, Subject, Themes};
use crate::ui::components::{Chip, Note, Segmented};
use crate::ui::context::{use_settings, use_text};

#[component]
pub(super) fn Options() -> Html {
    let (text, settings) = (use_text(), use_settings());
    let formats: Vec<_> = FormatKind::ALL.iter().map(|&it| (it, text.named("format", it.name()))).collect();
    let ways: Vec<_> = Answering::ALL.iter().map(|&it| (it, text.named("answering", it.name()))).collect();
    html! {
        <div class="practice-options" role="group" aria-label={t!(text, "practice-options")}>
            <Segmented<FormatKind>
                label={t!(text, "format-choice")}
                options={formats}
                value={Some(settings.format)}
                onchange={settings.change_to(|settings, format| Settings { format, ..settings })}
            />
            <p class="format-about note" aria-live="polite">{text.named("format-about", settings.format.name())}</p>
            <Segmented<Answering>
                label={t!(text, "answering-choice")}
                options={ways}
                value={Some(settings.answering)}
                onchange={settings.change_to(|settings, answering| Settings { answering, ..settings })}
            />
            if !settings.answering.suits(ExerciseKind::Payment, settings.format) {
                <Note>{t!(text, "test-is-typed")}</Note>
            }
            <ThemeChoice />
        </div>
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
            <p class="note" id="themes">{t!(text, "themes-title")}</p>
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
                <Note>{t!(text, "theme-set-aside", theme = text.subject(subject))}</Note>
            }
        </div>
    }
}
