//! The format, the way of answering and the themes. They hold for every exercise on the tab.

use yew::prelude::*;

use crate::named::Named;
use crate::text::t;
use crate::trainer::exercises::ExerciseKind;
use crate::trainer::run::FormatKind;
use crate::trainer::settings::{Answering, Settings};
use crate::ui::components::{Note, Segmented, ThemeChoice};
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
            <ThemeChoice
                chosen={settings.themes}
                in_force={settings.themes.under(settings.rules)}
                exercise={ExerciseKind::Payment}
                rules={settings.rules}
                onchange={settings.change_to(|settings, themes| Settings { themes, ..settings })}
            />
        </div>
    }
}
