//! Components that display numbers.

use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub(crate) struct StatsProps {
    /// Each figure's label and value.
    pub items: Vec<(String, String)>,
}

/// A few figures side by side.
#[component]
pub(crate) fn Stats(props: &StatsProps) -> Html {
    html! {
        <dl class="stats">
            for (label, value) in &props.items {
                <div class="card"><dt>{label}</dt><dd>{value}</dd></div>
            }
        </dl>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct RingProps {
    pub value: u32,
    pub max: u32,
    /// What a screen reader says in place of the centre.
    #[prop_or_default]
    pub label: Option<AttrValue>,
    #[prop_or_default]
    pub class: Classes,
    /// What stands in the centre.
    #[prop_or_default]
    pub children: Html,
}

/// A circle that is filled as far as `value` is to `max`. CSS sets `--ring-size` and `--ring-colour`.
#[component]
pub(crate) fn Ring(props: &RingProps) -> Html {
    let filled = format!("{} {}", props.value, props.max.saturating_sub(props.value));
    html! {
        <span class={classes!("ring", props.class.clone())} role={props.label.as_ref().map(|_| "img")} aria-label={props.label.clone()}>
            <svg viewBox="0 0 40 40" aria-hidden="true">
                <circle cx="20" cy="20" r="18" />
                if props.value > 0 {
                    <circle class="ring-filled" cx="20" cy="20" r="18" pathLength={props.max.to_string()} stroke-dasharray={filled} />
                }
            </svg>
            <span>{props.children.clone()}</span>
        </span>
    }
}
