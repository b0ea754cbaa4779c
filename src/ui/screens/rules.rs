//! Every rule that can change an answer, drawn from the switches themselves.

use crate::mahjong::{Preset, Switch, TableRules};
use crate::text::{FIXED_RULES, LEFT_OUT, words};
use crate::ui::dom::{El, div, el, p, span};
use crate::ui::message::Msg;
use crate::ui::parts::Ui;

pub fn rules(ui: &Ui<'_>) -> El {
    let (settings, rules) = (ui.settings, ui.settings.rules);
    let option = |label, option: TableRules| {
        ui.choice(label, option == rules, Msg::Settings(settings.with_rules(option)))
    };
    let presets = ui
        .choices(words::PRESET)
        .flag("data-wraps", true)
        .children(Preset::ALL.iter().map(|&preset| option(ui.text.preset(preset), preset.rules())))
        .maybe(settings.custom_rules.map(|custom| option(ui.say(words::CUSTOM), custom)));
    let switches = |scoring: bool| {
        div("rows").children(
            Switch::ALL
                .iter()
                .filter(|switch| switch.changes_score() == scoring)
                .map(|&switch| row(ui, switch)),
        )
    };
    let body = div("body")
        .child(presets)
        .child(ui.note(words::UNOFFICIAL))
        .child(ui.heading(words::SCORING_RULES))
        .child(switches(true))
        .child(ui.heading(words::DEALING_RULES))
        .child(switches(false))
        .child(ui.heading(words::FIXED))
        .child(el("ul", "points").children(FIXED_RULES.iter().map(|&rule| el("li", "").text(ui.say(rule)))))
        .child(ui.heading(words::NOT_COVERED))
        .child(p("", ui.say(LEFT_OUT)));
    ui.page("rules", &ui.text.rules(rules), body)
}

fn row(ui: &Ui<'_>, switch: Switch) -> El {
    let rules = ui.settings.rules;
    let on = rules.has(switch);
    let (name, meaning) = ui.text.switch(switch, on);
    let differs = (on != Preset::Basic.rules().has(switch)).then(|| span("badge", ui.say(words::DIFFERS)));
    let label = span("grow", name).maybe(differs).child(span("under", &meaning));
    ui.switch(label, on, Msg::Settings(ui.settings.with_rules(rules.with(switch, !on))))
}
