//! Sections, cards and rows.

use yew::html::ChildrenProps;
use yew::prelude::*;

use super::{Icon, IconName, WrapperProps};

#[derive(PartialEq, Properties)]
pub(crate) struct SectionProps {
    pub title: AttrValue,
    #[prop_or_default]
    pub class: Classes,
    pub children: Html,
}

#[component]
pub(crate) fn Section(props: &SectionProps) -> Html {
    html! {
        <section class={classes!("section", props.class.clone())}>
            <h2>{&props.title}</h2>
            {props.children.clone()}
        </section>
    }
}

#[component]
pub(crate) fn Card(props: &WrapperProps) -> Html {
    html! { <div class={classes!("card", props.class.clone())}>{props.children.clone()}</div> }
}

/// Rows that share one card.
#[component]
pub(crate) fn List(props: &ChildrenProps) -> Html {
    html! { <div class="list">{props.children.clone()}</div> }
}

#[component]
pub(crate) fn Note(props: &ChildrenProps) -> Html {
    html! { <p class="note">{props.children.clone()}</p> }
}

#[derive(PartialEq, Properties)]
pub(crate) struct RowProps {
    pub title: AttrValue,
    #[prop_or_default]
    pub detail: Option<AttrValue>,
    /// Drawn on a tint at the start.
    #[prop_or_default]
    pub icon: Option<IconName>,
    /// Anything else to go at the start.
    #[prop_or_default]
    pub lead: Html,
    /// Makes the whole row a button, so its children must hold none.
    #[prop_or_default]
    pub onclick: Option<Callback<MouseEvent>>,
    /// Its `data-action`.
    #[prop_or_default]
    pub action: Option<AttrValue>,
    /// What goes at the end.
    #[prop_or_default]
    pub children: Html,
}

/// A card by itself, or one line of a [`List`].
#[component]
pub(crate) fn Row(props: &RowProps) -> Html {
    let content = html! {
        <>
            if let Some(name) = props.icon {
                <span class="emblem"><Icon {name} /></span>
            }
            {props.lead.clone()}
            {row_words(html! { {&props.title} }, props.detail.clone())}
            {props.children.clone()}
        </>
    };
    html! {
        if let Some(onclick) = &props.onclick {
            <button type="button" class="row" data-action={props.action.clone()} {onclick}>
                {content}
                <Icon name={IconName::Forward} />
            </button>
        } else {
            <div class="row">{content}</div>
        }
    }
}

/// The title of a row, over its detail.
pub(crate) fn row_words(title: Html, detail: Option<AttrValue>) -> Html {
    html! {
        <span class="grow">
            <span class="row-title">{title}</span>
            if let Some(detail) = detail {
                <span class="row-detail">{detail}</span>
            }
        </span>
    }
}

/// The words of a row as a button, where the row has another at its end.
pub(crate) fn row_link(title: String, detail: String, onclick: Callback<MouseEvent>) -> Html {
    html! {
        <button type="button" class="grow row-link" {onclick}>
            <span class="row-title">{title}</span>
            <span class="row-detail">{detail}<Icon name={IconName::Forward} /></span>
        </button>
    }
}
