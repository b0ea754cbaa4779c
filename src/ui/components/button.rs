//! Buttons.

use yew::html::ChildrenProps;
use yew::prelude::*;

use super::{Icon, IconName};
use crate::text::t;
use crate::ui::context::{use_navigator, use_text};
use crate::ui::platform::page;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum ButtonKind {
    /// Gold: the one main action of a screen.
    Primary,
    #[default]
    Secondary,
    /// A green pill, at the end of a row.
    Solid,
    /// A pale pill.
    Soft,
    /// Text only, with no background.
    Quiet,
    Danger,
}

impl ButtonKind {
    fn class(self) -> &'static str {
        match self {
            Self::Primary => "button primary pressable",
            Self::Secondary => "button secondary pressable",
            Self::Solid => "button pill solid",
            Self::Soft => "button pill soft",
            Self::Quiet => "button quiet",
            Self::Danger => "button danger pressable",
        }
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct ButtonProps {
    #[prop_or_default]
    pub kind: ButtonKind,
    pub onclick: Callback<MouseEvent>,
    /// Its `data-action`.
    #[prop_or_default]
    pub action: Option<AttrValue>,
    /// A smaller second line.
    #[prop_or_default]
    pub detail: Option<AttrValue>,
    #[prop_or_default]
    pub icon: Option<IconName>,
    /// Its `aria-label`, for when its text makes no sense out of context.
    #[prop_or_default]
    pub label: Option<AttrValue>,
    /// Marks it, by `data-drill`, as starting a drill.
    #[prop_or_default]
    pub drill: bool,
    #[prop_or_default]
    pub class: Classes,
    pub children: Html,
}

#[component]
pub(crate) fn Button(props: &ButtonProps) -> Html {
    html! {
        <button
            type="button"
            class={classes!(props.kind.class(), props.class.clone())}
            data-action={props.action.clone()}
            data-drill={props.drill.then_some("")}
            aria-label={props.label.clone()}
            onclick={&props.onclick}
        >
            if let Some(name) = props.icon {
                <Icon {name} />
            }
            <span>
                {props.children.clone()}
                if let Some(detail) = &props.detail {
                    {" "}<span class="button-detail">{detail}</span>
                }
            </span>
        </button>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct IconButtonProps {
    pub icon: IconName,
    pub label: AttrValue,
    pub onclick: Callback<MouseEvent>,
    #[prop_or_default]
    pub action: Option<AttrValue>,
}

#[component]
pub(crate) fn IconButton(props: &IconButtonProps) -> Html {
    html! {
        <button
            type="button"
            class="icon-button"
            aria-label={&props.label}
            data-action={props.action.clone()}
            onclick={&props.onclick}
        >
            <Icon name={props.icon} />
        </button>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct LeaveButtonProps {
    pub label: AttrValue,
}

/// The cross that leaves a run or its result.
#[component]
pub(crate) fn LeaveButton(LeaveButtonProps { label }: &LeaveButtonProps) -> Html {
    let navigator = use_navigator();
    html! { <IconButton icon={IconName::Cross} {label} action="leave" onclick={move |_| navigator.back()} /> }
}

/// Buttons side by side. The primary one, put last, is the widest and lies under the thumb.
#[component]
pub(crate) fn Actions(props: &ChildrenProps) -> Html {
    html! { <div class="actions">{props.children.clone()}</div> }
}

#[derive(PartialEq, Properties)]
pub(crate) struct PrintButtonProps {
    pub kind: ButtonKind,
}

#[component]
pub(crate) fn PrintButton(&PrintButtonProps { kind }: &PrintButtonProps) -> Html {
    let text = use_text();
    html! { <Button {kind} action="print" onclick={|_| page::print()}>{t!(text, "print")}</Button> }
}
