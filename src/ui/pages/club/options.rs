//! The choices that make a set.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::mahjong::{Preset, TableRules};
use crate::named::Named;
use crate::text::t;
use crate::trainer::coach::HandSet;
use crate::trainer::exercises::ExerciseKind;
use crate::trainer::run::FormatKind;
use crate::trainer::settings::Level;
use crate::ui::components::{Button, Chips, Note, Segmented, ThemeChoice};
use crate::ui::context::{use_device, use_settings, use_text};

#[derive(PartialEq, Properties)]
pub(super) struct SetOptionsProps {
    pub set: HandSet,
    pub onchange: Callback<HandSet>,
}

#[component]
pub(super) fn SetOptions(&SetOptionsProps { set, ref onchange }: &SetOptionsProps) -> Html {
    let (text, settings, device) = (use_text(), use_settings(), use_device());
    let exercises =
        Vec::from_iter(ExerciseKind::ALL.iter().map(|&it| (it, text.named("exercise", it.name()))));
    let levels = Vec::from_iter(Level::ALL.iter().map(|&it| (it, text.named("level", it.name()))));
    let formats = Vec::from_iter(FormatKind::ALL.iter().map(|&it| match it {
        // Its usual name says how many questions it has.
        FormatKind::Ten => (it, t!(text, "set-untimed")),
        _ => (it, text.named("format", it.name())),
    }));
    let own_rules = Some(settings.rules).filter(|rules| rules.preset().is_none()).or(settings.custom_rules);
    let presets = Preset::ALL.iter().map(|&preset| (preset.rules(), text.preset(preset)));
    let rules = Vec::from_iter(presets.chain(own_rules.map(|rules| (rules, t!(text, "custom")))));
    let on_count = onchange.reform(move |event: InputEvent| {
        let count = event.target_unchecked_into::<HtmlInputElement>().value().parse().unwrap_or(set.count);
        HandSet { count, ..set }
    });
    html! {
        <div class="stack">
            <label class="set-count">
                <b>{t!(text, "question-count", count = set.count)}</b>
                <input type="range" min={HandSet::COUNTS.start().to_string()} max={HandSet::COUNTS.end().to_string()} value={set.count.to_string()} oninput={on_count} />
            </label>
            <Note>{t!(text, "set-exercise")}</Note>
            <Chips<ExerciseKind> label={t!(text, "set-exercise")} options={exercises} value={Some(set.exercise)} onchange={onchange.reform(move |exercise| HandSet { exercise, ..set })} />
            <ThemeChoice chosen={set.themes} in_force={set.themes_in_force()} exercise={set.exercise} rules={set.rules} onchange={onchange.reform(move |themes| HandSet { themes, ..set })} />
            <Note>{t!(text, "set-rules")}</Note>
            <Chips<TableRules> label={t!(text, "set-rules")} options={rules} value={Some(set.rules)} onchange={onchange.reform(move |rules| HandSet { rules, ..set })} />
            <Note>{t!(text, "format-choice")}</Note>
            <Segmented<FormatKind> label={t!(text, "format-choice")} options={formats} value={Some(set.format)} onchange={onchange.reform(move |format| HandSet { format, ..set })} />
            if set.exercise.profile().has_levels() {
                <Note>{t!(text, "difficulty-level")}</Note>
                <Segmented<Level> label={t!(text, "difficulty-level")} options={levels} value={Some(set.level)} onchange={onchange.reform(move |level| HandSet { level, ..set })} />
            }
            <Button action="redeal" onclick={onchange.reform(move |_| HandSet { seed: device.entropy(), ..set })}>{t!(text, "set-other-hands")}</Button>
        </div>
    }
}
