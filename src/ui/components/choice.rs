//! Ways to choose: one of a few, one of many, or on and off.

use yew::prelude::*;

use super::{IconButton, IconName, row_words};
use crate::mahjong::{Win, Wind};
use crate::scoring::Winner;
use crate::text::{Text, t};
use crate::ui::context::use_text;

#[derive(PartialEq, Properties)]
pub(crate) struct OneOfProps<T: PartialEq> {
    /// What a screen reader calls the group.
    pub label: AttrValue,
    pub options: Vec<(T, String)>,
    /// `None` if no option is chosen.
    pub value: Option<T>,
    pub onchange: Callback<T>,
}

/// A few options in one strip.
#[component]
pub(crate) fn Segmented<T: Clone + PartialEq + 'static>(props: &OneOfProps<T>) -> Html {
    one_of(props, "segmented", "segment")
}

/// Many options, which wrap.
#[component]
pub(crate) fn Chips<T: Clone + PartialEq + 'static>(props: &OneOfProps<T>) -> Html {
    one_of(props, "cluster", "chip")
}

fn one_of<T: Clone + PartialEq + 'static>(
    props: &OneOfProps<T>,
    group_class: &'static str,
    option_class: &'static str,
) -> Html {
    let option = |(value, name): &(T, String)| {
        let (chosen, value) = (props.value.as_ref() == Some(value), value.clone());
        let onclick = props.onchange.reform(move |_| value.clone());
        html! { <button type="button" class={option_class} aria-pressed={chosen.to_string()} {onclick}>{name}</button> }
    };
    html! { <div class={group_class} role="group" aria-label={&props.label}>{for props.options.iter().map(option)}</div> }
}

#[derive(PartialEq, Properties)]
pub(crate) struct ChipProps {
    pub pressed: bool,
    pub onclick: Callback<MouseEvent>,
    pub children: Html,
}

/// One option that is on or off, among others in a `.cluster`.
#[component]
pub(crate) fn Chip(props: &ChipProps) -> Html {
    html! {
        <button type="button" class="chip" aria-pressed={props.pressed.to_string()} onclick={&props.onclick}>
            {props.children.clone()}
        </button>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct StepperProps {
    pub label: AttrValue,
    /// What a screen reader calls the two buttons.
    pub fewer: AttrValue,
    pub more: AttrValue,
    pub value: u8,
    pub onchange: Callback<u8>,
}

/// A small count, with its label.
#[component]
pub(crate) fn Stepper(
    &StepperProps { ref label, ref fewer, ref more, value, ref onchange }: &StepperProps,
) -> Html {
    html! {
        <div class="labelled">
            <span aria-hidden="true">{label}</span>
            <div class="stepper" role="group" aria-label={label}>
                <IconButton icon={IconName::Minus} label={fewer} onclick={onchange.reform(move |_| value.saturating_sub(1))} />
                <output>{value}</output>
                <IconButton icon={IconName::Plus} label={more} onclick={onchange.reform(move |_| value.saturating_add(1))} />
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct SwitchProps {
    pub label: AttrValue,
    #[prop_or_default]
    pub detail: Option<AttrValue>,
    /// A few words beside the label.
    #[prop_or_default]
    pub badge: Option<AttrValue>,
    pub on: bool,
    pub ontoggle: Callback<MouseEvent>,
}

/// A row that is on or off.
#[component]
pub(crate) fn Switch(props: &SwitchProps) -> Html {
    let title = html! {
        <>
            {&props.label}
            if let Some(badge) = &props.badge {
                {" "}<span class="badge">{badge}</span>
            }
        </>
    };
    html! {
        <button type="button" class="row" role="switch" aria-checked={props.on.to_string()} onclick={&props.ontoggle}>
            {row_words(title, props.detail.clone())}
            <span class="knob" />
        </button>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct WinnerChoiceProps {
    pub winner: Winner,
    pub onchange: Callback<Winner>,
}

/// Whose prices a table shows.
#[component]
pub(crate) fn WinnerChoice(&WinnerChoiceProps { winner, ref onchange }: &WinnerChoiceProps) -> Html {
    let text = use_text();
    html! {
        <div class="cluster winner-choices">
            <Segmented<bool>
                label={t!(text, "dealer-or-not")}
                options={vec![(false, t!(text, "non-dealer")), (true, t!(text, "dealer"))]}
                value={Some(winner.dealer)}
                onchange={onchange.reform(move |dealer| Winner { dealer, ..winner })}
            />
            {win_choice(&text, winner.win, onchange.reform(move |win| Winner { win, ..winner }))}
        </div>
    }
}

pub(crate) fn win_choice(text: &Text, value: Win, onchange: Callback<Win>) -> Html {
    let options: Vec<_> = Win::ALL.iter().map(|&win| (win, text.win(win))).collect();
    html! { <Segmented<Win> label={t!(text, "ron-or-tsumo")} {options} {value} {onchange} /> }
}

/// One of these winds, with its label.
pub(crate) fn wind_choice(
    text: &Text,
    label: String,
    winds: &[Wind],
    value: Wind,
    onchange: Callback<Wind>,
) -> Html {
    let options: Vec<_> = winds.iter().map(|&wind| (wind, text.wind(wind))).collect();
    html! {
        <div class="labelled">
            <span aria-hidden="true">{label.clone()}</span>
            <Segmented<Wind> {label} {options} {value} {onchange} />
        </div>
    }
}
