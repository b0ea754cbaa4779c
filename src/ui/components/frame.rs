//! The frames of screens.

use yew::prelude::*;

use super::{IconButton, IconName, WrapperProps};
use crate::text::t;
use crate::ui::context::{use_navigator, use_text};

#[derive(PartialEq, Properties)]
pub(crate) struct ScreenProps {
    /// Its `data-screen`.
    pub name: AttrValue,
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
    /// What goes at the end.
    #[prop_or_default]
    pub children: Html,
}

/// A title, with a back button.
#[component]
pub(crate) fn TopBar(props: &TopBarProps) -> Html {
    let (text, navigator) = (use_text(), use_navigator());
    html! {
        <div class="top-bar">
            <IconButton icon={IconName::Back} label={t!(text, "back")} onclick={move |_| navigator.back()} />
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
    pub class: Classes,
    pub children: Html,
}

/// A screen that scrolls under a [`TopBar`].
#[component]
pub(crate) fn Page(props: &PageProps) -> Html {
    html! {
        <Screen name={&props.screen} class={classes!("page", props.class.clone())}>
            <TopBar title={&props.title}>{props.aside.clone()}</TopBar>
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
