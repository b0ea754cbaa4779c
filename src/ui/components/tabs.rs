//! The five tabs.

use strum::{IntoStaticStr, VariantArray};
use yew::prelude::*;

use super::{Icon, IconName};
use crate::named::Named;
use crate::text::t;
use crate::trainer::links::{Address, Route};
use crate::ui::context::{use_navigator, use_text};
use crate::ui::platform::page;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Tab {
    Home,
    Learn,
    Practice,
    Tools,
    Progress,
}

impl Tab {
    /// The tab whose own page this is. Every other page covers the tabs.
    pub fn showing(route: &Route) -> Option<Self> {
        Self::ALL.iter().copied().find(|tab| tab.route() == *route)
    }

    fn route(self) -> Route {
        match self {
            Self::Home => Route::Home,
            Self::Learn => Route::Learn,
            Self::Practice => Route::Practice,
            Self::Tools => Route::Tools,
            Self::Progress => Route::Progress,
        }
    }

    fn icon(self) -> IconName {
        match self {
            Self::Home => IconName::Home,
            Self::Learn => IconName::Learn,
            Self::Practice => IconName::Practice,
            Self::Tools => IconName::Tools,
            Self::Progress => IconName::Progress,
        }
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct TabBarProps {
    pub current: Tab,
}

#[component]
pub(crate) fn TabBar(&TabBarProps { current }: &TabBarProps) -> Html {
    let (text, navigator) = (use_text(), use_navigator());
    let link = |&tab: &Tab| {
        let navigator = navigator.clone();
        let onclick = Callback::from(move |event: MouseEvent| {
            // With these keys the browser opens another window.
            if event.ctrl_key() || event.meta_key() || event.shift_key() {
                return;
            }
            event.prevent_default();
            if tab == current { page::scroll_to(0.0) } else { navigator.push(tab.route()) }
        });
        html! {
            <a href={Address::from(tab.route()).to_string()} aria-current={(tab == current).then_some("page")} {onclick}>
                <span class="tab-icon"><Icon name={tab.icon()} /></span>
                {text.named("tab", tab.name())}
            </a>
        }
    };
    html! { <nav class="tab-bar" aria-label={t!(text, "tabs")}>{for Tab::ALL.iter().map(link)}</nav> }
}
