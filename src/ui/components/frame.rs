//! The frames of screens.

use yew::prelude::*;

use super::{IconButton, IconName, WrapperProps};
use crate::text::t;
use crate::ui::context::{use_navigator, use_text};

#[derive(PartialEq, Properties)]
pub(crate) struct ScreenProps {
    /// Its `data-screen`.
    pub name: AttrValue,
    #[prop_or_default]
    pub class: Classes,
    pub children: Html,
}

/// The one `<main>` that is shown.
#[component]
pub(crate) fn Screen(props: &ScreenProps) -> Html {
    html! {
        <main class={classes!("screen", props.class.clone())} data-screen={&props.name}>{props.children.clone()}</main>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct TopBarProps {
    pub title: AttrValue,
    /// Draws a cross in place of the arrow.
    #[prop_or_default]
    pub close: bool,
    /// What leaving does, if not going back.
    #[prop_or_default]
    pub onback: Option<Callback<MouseEvent>>,
    /// What goes at the end.
    #[prop_or_default]
    pub children: Html,
}

/// A title, with a back or close button.
#[component]
pub(crate) fn TopBar(props: &TopBarProps) -> Html {
    let (text, navigator) = (use_text(), use_navigator());
    let onclick = props.onback.clone().unwrap_or_else(|| Callback::from(move |_| navigator.back()));
    let (icon, label) =
        if props.close { (IconName::Close, t!(text, "close")) } else { (IconName::Back, t!(text, "back")) };
    html! {
        <div class="top-bar">
            <IconButton {icon} {label} {onclick} />
            <h1 class="grow" tabindex="-1">{&props.title}</h1>
            {props.children.clone()}
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct PageProps {
    /// Its `data-screen`.
    pub screen: AttrValue,
    pub title: AttrValue,
    /// What goes at the end of the top bar.
    #[prop_or_default]
    pub aside: Html,
    /// Stays at the bottom of the screen while the page scrolls.
    #[prop_or_default]
    pub footer: Option<Html>,
    #[prop_or_default]
    pub close: bool,
    #[prop_or_default]
    pub onback: Option<Callback<MouseEvent>>,
    #[prop_or_default]
    pub class: Classes,
    pub children: Html,
}

/// A screen that scrolls under a [`TopBar`].
#[component]
pub(crate) fn Page(props: &PageProps) -> Html {
    html! {
        <Screen name={&props.screen} class={classes!("page", props.class.clone())}>
            <TopBar title={&props.title} close={props.close} onback={props.onback.clone()}>{props.aside.clone()}</TopBar>
            <div class="page-body">{props.children.clone()}</div>
            if let Some(footer) = &props.footer {
                <div class="page-footer">{footer.clone()}</div>
            }
        </Screen>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct TabPageProps {
    /// Its `data-screen`.
    pub screen: AttrValue,
    #[prop_or_default]
    pub title: Option<AttrValue>,
    /// What goes beside the title.
    #[prop_or_default]
    pub aside: Html,
    /// A [`Hero`] that holds the heading, in place of a title.
    #[prop_or_default]
    pub hero: Html,
    #[prop_or_default]
    pub class: Classes,
    #[prop_or_default]
    pub children: Html,
}

/// The screen of one of the five tabs.
#[component]
pub(crate) fn TabPage(props: &TabPageProps) -> Html {
    html! {
        <Screen name={&props.screen} class={classes!("tab-page", props.class.clone())}>
            {props.hero.clone()}
            if let Some(title) = &props.title {
                <div class="tab-heading">
                    <h1 tabindex="-1">{title}</h1>
                    {props.aside.clone()}
                </div>
            }
            <div class="page-body">{props.children.clone()}</div>
        </Screen>
    }
}

/// A panel of felt at the top of a screen.
#[component]
pub(crate) fn Hero(props: &WrapperProps) -> Html {
    html! { <div class={classes!("hero", "on-felt", props.class.clone())}>{props.children.clone()}</div> }
}
